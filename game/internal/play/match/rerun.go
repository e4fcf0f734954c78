package match

import (
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A Rerun plays the confirmed frames of a match again, in a world of its own. It needs no replay.
type Rerun struct {
	match  *Match
	world  *sim.World
	pauses pauseClock
}

// Rerun returns one that is at the match's first frame. It still works once the match is done.
func (m *Match) Rerun() *Rerun {
	r := &Rerun{match: m}
	m.Use(func(p *Peer) {
		r.world, _ = p.newWorld(0, func(*sim.World) {}) // The peer's own was made from these.
		r.pauses = p.newPauseClock()
	})
	return r
}

// Advance runs up to a frame, or to the last that is confirmed. It fills the view, and appends the events on the way.
func (r *Rerun) Advance(to tick.Frame, view *sim.View, events []sim.Event) []sim.Event {
	r.match.Use(func(p *Peer) {
		for r.world.Frame() < to && r.pauses.frame < p.status.Confirmed {
			if commands, runs := r.pauses.next(p); runs {
				r.world.Step(commands)
				events = append(events, r.world.Events(r.world.Frame())...)
			}
		}
	})
	r.world.View(view)
	return events
}
