package netcode

import (
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// An EventKind is something that a pump has to tell.
type EventKind uint8

// The events.
const (
	// RolledBack: at Frame, the game went back Depth frames and caught up.
	RolledBack EventKind = iota + 1
	// Rebuilt: at Frame, the game was reset, to be run again from the log.
	Rebuilt
	// Dropped: Peer no longer plays Seat from Frame on.
	Dropped
	// Joined: Peer plays Seat from Frame on.
	Joined
	// Rejoined: likewise, for a peer that has played before.
	Rejoined
	// Noted: Peer said Note.
	Noted
	// Forked: this peer went on alone at Frame.
	Forked
	// Crossed: this peer moved to another branch. What it had confirmed is void,
	// and its incarnation may have changed.
	Crossed
	// Desynced: Peer's world differs by Frame, and the session has stopped.
	Desynced
	// Healing: after Desynced, with [Config.Heal], this peer has its finding, Desync,
	// and starts again from the log. Crossed follows.
	Healing
)

// An Event has the fields that its kind mentions.
type Event struct {
	Kind   EventKind
	Frame  tick.Frame
	Depth  int
	Peer   Peer
	Seat   tick.Seat
	Note   []byte
	Desync *Desync
}

// Stats are a session's running totals.
type Stats struct {
	Rollbacks, RollbackFramesMax, ResimulatedFrames int
	// Stall is the time for which the simulation was due to advance and could not.
	Stall time.Duration
	// BytesSent includes 28 of IP and UDP header for each packet.
	PacketsSent, BytesSent, PacketsRejected int
}

// Status is how a session stands.
type Status struct {
	Self    Player
	Playing bool // Playing is set while Self has a seat.
	Started bool // Started is set if the countdown is over.
	// Clock is match time. Frame f is due at f/FrameRate seconds.
	Clock time.Duration
	// Present is the game's frame. Settled has all its commands, as far as this
	// peer can tell; Confirmed is final on this branch, and has Checksum.
	Present, Settled, Confirmed tick.Frame
	Checksum                    uint64
	// Epoch counts changes of membership. Branch is 0 unless somebody has gone on
	// alone; only peers on one branch agree.
	Epoch, Branch int

	InTouch    bool // InTouch is set if some other player is heard, on any branch.
	CatchingUp bool // CatchingUp is set while the game is not yet at the frame that is due. Do not draw it then.
	Stalled    bool // Stalled is set if the game is waiting for somebody's commands.
	Finished   bool // Finished is set if the last frame is confirmed.
	Forked     bool // Forked is set if this peer went on alone.
	// Stranded is how long the peer has been without a majority, or 0. It may wait,
	// or [Session.GoAlone].
	Stranded time.Duration
	// WayBack means that others are heard playing another branch: see [Session.GoBack].
	WayBack bool
	Stats
}

// Status returns how the session stands.
func (s *Session) Status() Status {
	p := &s.progress
	countedDown := s.own != nil && s.clock.running && s.clock.time >= 0
	return Status{
		Self: s.config.Self, Playing: s.own != nil, Clock: s.clock.time,
		Started: countedDown || p.present > 0,
		Present: p.present, Settled: s.settled(), Confirmed: p.confirmed, Checksum: p.confirmedSum,
		Epoch: s.roster.epoch(), Branch: int(s.branch),
		CatchingUp: p.present < max(p.due, p.confirmed) && !p.over, Stalled: s.clock.stalled && !p.over,
		InTouch:  s.anyLink(func(l *link) bool { return l.flags&wire.Member != 0 && s.within(silentAfter, l.heardAt) }),
		Finished: s.finished(), Forked: s.forked, Stranded: s.stranded(), WayBack: s.hasWayBack(), Stats: s.stats,
	}
}

// A Contact is a player, and how it is reached from here.
type Contact struct {
	Player
	// Frontier is the last frame for which all its commands are held.
	Frontier tick.Frame
	// Quiet is how long ago that last grew.
	Quiet time.Duration
	// Direct means that its packets arrive; if not, others relay its commands.
	Direct    bool
	RoundTrip time.Duration
	// Interval is the time between packets to it.
	Interval time.Duration
}

// AppendPlayers appends the current players, this peer among them, lowest first.
func (s *Session) AppendPlayers(contacts []Contact) []Contact {
	for _, m := range s.roster.members {
		c := Contact{Player: m.Player, Frontier: m.frontier, Quiet: s.now - m.grewAt, Direct: m == s.own}
		if l := s.linkOf(m); l != nil {
			c.Direct, c.RoundTrip = s.hears(l), l.rtt
			c.Interval, _ = s.intervalFor(l)
		}
		contacts = append(contacts, c)
	}
	return contacts
}

// Log returns the commands of the frames after one, up to and including another,
// in the order in which they run. Those up to the confirmed frame are final, and
// those past the present are the queue. The slice is the session's own, valid
// until its next call.
func (s *Session) Log(after, through tick.Frame) []tick.Command {
	return s.timeline.between(after, through)
}

// Checksum returns the game's checksum at one of the last 2,048 frames.
func (s *Session) Checksum(frame tick.Frame) (uint64, bool) { return s.progress.sum(max(frame, 0)) }
