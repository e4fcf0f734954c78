package lobby

import (
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// mode returns that of the match under way, or else of the next.
func (r *Room) mode() levels.Mode {
	fingerprint := r.state.Settings.Level
	if r.state.Phase == Playing {
		fingerprint = r.state.Match.Level
	}
	if level := r.level(fingerprint); level != nil {
		return level.Mode
	}
	return levels.Conquest
}

// seatCount returns how many seats, from the first, the mode has.
func (r *Room) seatCount() int {
	if mode := r.mode(); mode == levels.Holdout || mode == levels.Mission {
		return sim.SeatsPerTeam
	}
	return sim.Seats
}

// hasSquad reports whether a seat is one that can be played. A mission under way has only those that it began with.
func (r *Room) hasSquad(seat int) bool {
	spec := &r.state.Settings.Spec
	if r.state.Phase == Playing {
		spec = &r.state.Match.Spec
	}
	return seat < r.seatCount() && spec.Setup.Squads[seat] != sim.Squad{}
}

// leaveEmptySeats moves those whose seats the mode does not have to others, or else to the queue.
func (r *Room) leaveEmptySeats() {
	for _, m := range r.members {
		if !m.Seated() || r.hasSquad(m.Seat) || r.isPlayed(m.Seat) {
			continue
		}
		if seat, ok := r.freeSeat(m); ok {
			m.Seat = seat
		} else {
			r.unseat(m)
		}
	}
}

// assignSquads gives the players their squads, unless the match has been begun before. A mission has no bots.
func (r *Room) assignSquads(spec *match.Spec) {
	for seat := range sim.Seats {
		switch m := r.holder(seat); {
		case spec.Past.Frames > 0:
		case m != nil:
			spec.Setup.Squads[seat] = m.Squad
		case r.mode() == levels.Mission:
			spec.Setup.Squads[seat] = sim.Squad{}
		}
	}
}

// swapSides follows an assault with its return match, if the map is still the same.
func (r *Room) swapSides(result match.Result) {
	settings := *r.state.Settings
	if settings.Level != r.state.Match.Level || r.mode() != levels.Assault {
		return
	}
	settings.Spec.SwapSides(result.Winner, result.Elapsed)
	r.state.Settings = &settings
	for _, m := range r.members {
		if m.Seated() {
			m.Seat = (m.Seat + sim.SeatsPerTeam) % sim.Seats
		}
	}
}
