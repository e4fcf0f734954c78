package match

import (
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

const (
	botName = "Bot"
	// laggingAfter is how long a player's commands may be overdue before it is shown.
	laggingAfter = time.Second
)

// A Snapshot is all that presentation needs for one picture. Reuse one. Its
// events and messages are those since the last, so a peer serves one reader.
type Snapshot struct {
	View      sim.View    // View has the whole world, so hide what the viewer's team does not see.
	Events    []sim.Event // Events are each given once. After a rollback some are from past frames.
	Cancelled []sim.Event // Cancelled were given earlier, and have since been undone.
	Corrected bool        // Corrected is set if there has been a rollback.
	Jumped    bool        // Jumped is set if the view does not follow from the last.
	Messages  []Message
	Pending   []Pending // Pending are the team's orders that have yet to run.

	Seat     tick.Seat // Seat is meaningless while Watching.
	Watching bool      // Watching is set for a spectator, whose view is delayed and whose Pending is empty.
	Seats    [sim.Seats]Seat
	Delay    int
	// Net says, among much else, whether the match has Started, whether this peer is
	// Playing, CatchingUp, Stalled or Stranded, and whether there is a WayBack.
	Net    netcode.Status
	Paused bool  // Paused is set by a solo player's pause, or by Pause.
	Pause  Pause // Pause is that of a match in company, as of the view.

	// Over means that View is the last frame, and confirmed: announce View.Outcome,
	// which is undecided if the match was limited in frames.
	Over    bool
	Tickets [][2]int16 // Tickets has both teams' for each second up to the view.
	Replay  string     // Replay is its path, once it is complete.
	Desync  bool       // Desync is set if the match has stopped.
	Err     error      // Err is why it stopped, once that is known.
}

// A Pending order has been given, and runs in frame Due.
type Pending struct {
	sim.Order
	Due tick.Frame
}

// A Seat is who commands a squad.
type Seat struct {
	Name      string
	Bot       bool
	Lagging   bool // Lagging is set if its commands are overdue.
	Relayed   bool // Relayed is set if they come by way of other peers.
	RoundTrip time.Duration
}

// Snapshot fills s.
func (p *Peer) Snapshot(s *Snapshot) {
	before, world, reconciler := s.View.Frame, p.world, &p.reconciler
	s.Net, s.Seat, s.Delay, s.Watching = p.status, p.status.Self.Seat, p.config.Delay, p.config.Watch
	s.Pause = p.Pause()
	if g := &p.spectator; g.world != nil {
		s.Pause = g.pauses.pause(0)
		world, reconciler, s.Net.CatchingUp = g.world, &g.reconciler, s.Net.CatchingUp || g.catchingUp
	}
	s.Paused = s.Pause.Left > 0
	world.View(&s.View)
	reconciler.deliver(s)
	s.Jumped = s.View.Frame < before || s.View.Frame > before+newsFrames
	s.Messages = p.TakeMessages(s.Messages[:0])
	s.Pending = p.appendPending(s.Pending[:0])
	s.Seats = p.seats()

	s.Over, s.Desync, s.Err = p.status.Finished && p.spectator.over(p), p.session.Desync() != nil, p.err
	s.Tickets = append(s.Tickets[:0], p.tickets[:min(len(p.tickets), int(s.View.Frame/tick.Rate)+1)]...)
	s.Replay = ""
	if p.recording.recorder == nil && p.recording.saving == nil && p.recording.err == nil {
		s.Replay = p.recording.path
	}
}

func (p *Peer) appendPending(pending []Pending) []Pending {
	if !p.status.Playing {
		return pending
	}
	for _, c := range p.session.Log(p.status.Present, tick.Never) {
		if order, ok := sim.Decode(c.Seat, c.Data); ok && sim.TeamOf(c.Seat) == sim.TeamOf(p.status.Self.Seat) {
			pending = append(pending, Pending{order, p.pauses.worldFrame(c.Frame)})
		}
	}
	return pending
}

func (p *Peer) seats() (seats [sim.Seats]Seat) {
	for i := range seats {
		seats[i] = Seat{Name: botName, Bot: true}
	}
	for _, c := range p.players {
		seats[c.Seat] = Seat{
			Name: p.nameOf(c.Peer), RoundTrip: c.RoundTrip,
			Lagging: p.status.Playing && p.isLagging(c),
			Relayed: p.status.Playing && p.status.Started && !c.Direct && c.Quiet <= laggingAfter,
		}
	}
	return seats
}

func (p *Peer) isLagging(c netcode.Contact) bool {
	if !p.status.Started {
		return !c.Direct && p.now > laggingAfter // It is a founder who has not answered.
	}
	return !p.status.Finished && c.Quiet > laggingAfter
}

// Awaited returns the founders who are holding up the start.
func (p *Peer) Awaited() (names []string) {
	for _, seat := range p.seats() {
		if seat.Lagging && !p.status.Started {
			names = append(names, seat.Name)
		}
	}
	return names
}

// sampleTickets keeps the score of each second, for the graph. A rollback writes over it.
func (p *Peer) sampleTickets(world *sim.World) {
	if frame := world.Frame(); frame%tick.Rate == 0 && !p.config.Unattended {
		world.View(&p.scratch)
		p.tickets = append(p.tickets[:frame/tick.Rate], p.scratch.Tickets)
	}
}
