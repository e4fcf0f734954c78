package netcode

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// ProtocolVersion changes whenever peers of two builds could misunderstand each other.
const ProtocolVersion = wire.Version

// The limits of a session.
const (
	MaxPeers    = wire.MaxPeers   // MaxPeers counts players and spectators, past and present.
	MaxPlayers  = wire.MaxMembers // MaxPlayers is how many there may be at one time.
	MaxSeats    = wire.MaxSeats
	MaxDelay    = 10 * tick.Rate
	MaxWindow   = 30 * tick.Rate
	MaxFrames   = wire.MaxFrame - 2*(MaxDelay+MaxWindow)
	MaxDatagram = wire.MaxSize // MaxDatagram is in bytes.
	MaxNote     = wire.MaxNote // MaxNote is in bytes.
)

// The settings that the design was made for.
const (
	// CommandDelay is a second: a command runs at the current frame + 30.
	CommandDelay = 30
	// HistoryWindow is five seconds of frames that can be rolled back.
	HistoryWindow = 150
	// Redundancy is how many packets in a row a command rides in, unless it is acknowledged first.
	Redundancy = 10
)

// NeverDrop is the [Config.DropAfter] of a match that waits for a silent peer for ever.
const NeverDrop time.Duration = math.MaxInt64

const (
	// usualDropAfter leaves half a second to agree before CommandDelay and HistoryWindow together run out.
	usualDropAfter = 5500 * time.Millisecond
	leastDropAfter = time.Second
	maxFrameRate   = 240
)

// A Peer numbers a player or a spectator, from 0 to MaxPeers-1. Check a number
// that comes from outside: the transports panic on a higher one.
type Peer uint8

// A Player is a peer that writes commands.
type Player struct {
	Peer Peer
	// Incarnation must be higher each time that the peer's process starts.
	Incarnation uint16
	Seat        tick.Seat
	// Guest marks a peer, such as a browser tab, that is given empty seats to
	// run only if no other can be.
	Guest bool
}

// Config describes a match, and this peer's part in it. All but Delay, Self and
// Watch must be the same for every peer, including those who come later.
type Config struct {
	// Key authenticates packets, unless the session is Private. Make a random one for each match.
	Key [32]byte
	// Private encrypts packets, with a key for each pair of peers, so that no spectator
	// can speak for a player. The session then talks only to those with a [Permit].
	Private bool
	// Founders are the players at frame 0.
	Founders []Player
	// Seats is how many there are. The lowest founder runs those without a player.
	Seats int
	// Closed seats are given to no player.
	Closed [MaxSeats]bool
	// FrameRate is the number of frames in a second, up to 240. 0 is [tick.Rate].
	FrameRate int
	// Delay is the number of frames between a command and its effect. The shorter
	// it is, the more often packets are sent: from five a second to one a frame.
	Delay int
	// Window is how many frames the game can rewind. 0 is lockstep.
	Window int
	// LastFrame ends the match, unless it is 0 or the game is over first.
	LastFrame tick.Frame
	// FoundersWait is how long founders wait to hear each other before they start
	// anyway. 0 is twenty seconds.
	FoundersWait time.Duration
	// DropAfter is how long a player may be silent before the others go on without
	// it: a second or more, or [NeverDrop]. 0 is five and a half seconds. They stall
	// meanwhile, once the delay and the window have run out.
	DropAfter time.Duration
	// Heal keeps one peer's desync from stopping a majority who agree. That peer
	// alone halts, finds what differs, and comes back with its world rebuilt from
	// the log: see [Healing]. If it differs a second time it stops.
	Heal bool

	// Self is this peer. Unless it is a founder, it fetches the match so far and
	// asks for Self.Seat, or else any seat without a player.
	Self Player
	// Watch makes this peer a spectator, which asks for no seat.
	Watch bool
}

// Validate says what is wrong with c.
func (c Config) Validate() error {
	switch {
	case c.Seats < 1 || c.Seats > MaxSeats:
		return fmt.Errorf("%d seats: there must be 1 to %d", c.Seats, MaxSeats)
	case len(c.Founders) < 1 || len(c.Founders) > MaxPlayers:
		return fmt.Errorf("%d players: there must be 1 to %d", len(c.Founders), MaxPlayers)
	case c.Delay < 0 || c.Delay > MaxDelay:
		return fmt.Errorf("a delay of %d frames: it must be 0 to %d", c.Delay, MaxDelay)
	case c.Window < 0 || c.Window > MaxWindow:
		return fmt.Errorf("a window of %d frames: it must be 0 to %d", c.Window, MaxWindow)
	case c.FoundersWait < 0:
		return fmt.Errorf("a wait of %v for the founders: it must not be negative", c.FoundersWait)
	case c.FrameRate < 0 || c.FrameRate > maxFrameRate:
		return fmt.Errorf("%d frames a second: it must be 1 to %d", c.FrameRate, maxFrameRate)
	case c.DropAfter != 0 && c.DropAfter < leastDropAfter:
		return fmt.Errorf("dropping a peer after %v: it must be %v or more", c.DropAfter, leastDropAfter)
	case c.LastFrame < 0 || c.LastFrame > MaxFrames:
		return fmt.Errorf("a match of %d frames: it must be at most %d", c.LastFrame, MaxFrames)
	}
	for i, p := range append([]Player{c.Self}, c.Founders...) {
		if p.Peer >= MaxPeers || int(p.Seat) >= c.Seats {
			return fmt.Errorf("peer %d in seat %d: there is no such peer or seat", p.Peer, p.Seat)
		}
		if isFounder := i > 0; isFounder && c.Closed[p.Seat] {
			return fmt.Errorf("peer %d is in seat %d, which is closed", p.Peer, p.Seat)
		}
		for _, other := range c.Founders[:max(i-1, 0)] {
			if other.Peer == p.Peer || other.Seat == p.Seat {
				return errors.New("two founders have the same number or seat")
			}
		}
	}
	return nil
}

func (c Config) withDefaults() Config {
	c.FrameRate = cmp.Or(c.FrameRate, tick.Rate)
	c.LastFrame = cmp.Or(c.LastFrame, MaxFrames)
	c.FoundersWait = cmp.Or(c.FoundersWait, foundersWait)
	c.DropAfter = cmp.Or(c.DropAfter, usualDropAfter)
	return c
}
