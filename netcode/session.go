package netcode

import (
	"errors"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// A Session is one peer's part in a match. It is not safe for concurrent use.
type Session struct {
	config Config
	game   Game
	now    time.Duration
	born   time.Duration // born is the time of the first pump.
	pumped bool

	lineage
	clock     clock
	links     []*link
	linkTo    [MaxPeers]*link
	rides     int // rides is how many packets each command rides in.
	notebook  notebook
	diagnosis diagnosis

	healed  bool // healed is set if it has rebuilt its world after a desync.
	leaving bool
	leftAt  time.Duration

	signer   wire.Seal
	in       wire.Packet
	out      wire.Writer
	receiver Receiver
	events   []Event
	stats    Stats
}

// A lineage is what a session knows of one course of the match. It is thrown
// away whole when the peer crosses to another branch.
type lineage struct {
	branch   branch
	forked   bool // forked is set if this peer made the branch.
	roster   roster
	own      *stream // own is nil while this peer has no seat.
	timeline timeline
	progress progress
	ballot   agreement
	detector detector
	supplier supplier
	rival    rival
}

// New returns a session at frame 0.
func New(config Config, game Game) (*Session, error) {
	if err := config.Validate(); err != nil {
		return nil, err
	}
	config = config.withDefaults()
	s := &Session{config: config, game: game, rides: Redundancy, signer: wire.NewSigner(config.Key)}
	s.receiver = s.receive
	s.begin(trunk)
	s.own = s.roster.streamOf(config.Self)
	for _, founder := range config.Founders {
		s.Introduce(founder.Peer)
	}
	return s, nil
}

// begin starts a lineage from a game at frame 0.
func (s *Session) begin(on branch) {
	s.lineage = lineage{branch: on, roster: newRoster(s.config), timeline: timeline{changed: tick.Never}}
	s.ballot = newAgreement(&s.roster)
	s.progress.start(s.game.Checksum(), s.now)
}

// Pump is the session's heartbeat: it takes what has arrived, rolls back if it
// must, simulates up to now, and sends what is due. now is any clock that never
// goes backwards. The events are valid until the next Pump, GoAlone or GoBack.
func (s *Session) Pump(now time.Duration, transport Transport) []Event {
	elapsed := s.setTime(now)
	transport.Drain(s.receiver)
	if s.diagnosis.halted {
		s.diagnose()
		s.heal()
	} else {
		s.weighBranches()
		s.agree()
		s.follow()
		s.runClock(elapsed)
		s.simulate()
		s.confirm()
	}
	s.sendAll(transport)

	events := s.events
	s.events = s.events[:0]
	return events
}

func (s *Session) setTime(now time.Duration) (elapsed time.Duration) {
	if !s.pumped {
		s.pumped, s.born, s.now = true, now, now
		s.resetTimeouts(now)
	}
	elapsed = max(now-s.now, 0)
	s.now += elapsed
	if elapsed > time.Second {
		s.resetTimeouts(s.now) // It was this peer that slept, not the others.
	}
	return elapsed
}

// Why a command or a note is refused.
var (
	ErrNotYourSeat = errors.New("this peer does not command that seat")
	ErrTooFast     = errors.New("too many, too fast")
)

// Issue schedules a command for a seat that this peer commands, and returns the
// frame in which it will run on every peer: the current frame plus the delay.
// The limit is 32 commands for one frame, and 4 a frame on average.
func (s *Session) Issue(seat tick.Seat, data tick.Payload) (tick.Frame, error) {
	if !s.Commands(seat) {
		return 0, ErrNotYourSeat
	}
	command := tick.Command{Frame: s.nextCommandFrame(), Seat: seat, Data: data}
	if !s.own.admits(command) {
		return 0, ErrTooFast
	}
	s.own.append(command)
	s.timeline.add(command)
	return command.Frame, nil
}

// Commands reports whether this peer may issue commands for a seat: its own, or
// one without a player that it is to run a bot for.
func (s *Session) Commands(seat tick.Seat) bool {
	return s.own != nil && !s.leaving && s.roster.owner(seat, s.nextCommandFrame()) == s.own
}

// nextCommandFrame never breaks the frontier's promise, even if the delay was lowered.
func (s *Session) nextCommandFrame() tick.Frame {
	return max(s.progress.due+tick.Frame(s.config.Delay), s.own.frontier+1)
}

// SetDelay changes this peer's command delay. Peers need not have the same.
func (s *Session) SetDelay(frames int) { s.config.Delay = min(max(frames, 0), MaxDelay) }

// SetRedundancy changes how many packets a command rides in, from 1 to [Redundancy].
func (s *Session) SetRedundancy(packets int) { s.rides = min(max(packets, 1), Redundancy) }

// Introduce names a peer other than the founders, whom a latecomer can ask for the match.
func (s *Session) Introduce(peer Peer) {
	if peer < MaxPeers && peer != s.config.Self.Peer && s.linkTo[peer] == nil {
		s.linkTo[peer] = &link{peer: peer}
		s.links = append(s.links, s.linkTo[peer])
	}
}

// within reports whether a moment is no longer ago than span.
func (s *Session) within(span, moment time.Duration) bool { return s.now-moment <= span }
