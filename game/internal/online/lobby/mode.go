package lobby

import (
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// mode returns that of the match under way, or else of the next.
func (r *Room) mode() levels.Mode {
	fingerprint := r.state.Settings.Level
	if r.state.Phase == Playing {
		fingerprint = r.firstMatch().Level
	}
	if level := r.level(fingerprint); level != nil {
		return level.Mode
	}
	return levels.Conquest
}

// spec returns that of the match under way at a table, or else of the next that would begin there.
func (r *Room) spec(index int) *match.Spec {
	if t := r.tableOn(index); t != nil {
		return &t.Match.Spec
	} else if r.state.Phase == Playing {
		return &r.firstMatch().Spec
	}
	return &r.state.Settings.Spec
}

// openSeats returns those of a table that are not closed, and that the mode has.
func (r *Room) openSeats() []tick.Seat {
	onlyAmber := r.mode() == levels.Holdout || r.mode() == levels.Mission
	return slices.DeleteFunc(r.spec(0).OpenSeats(), func(seat tick.Seat) bool { return onlyAmber && sim.TeamOf(seat) == sim.Blue })
}

// hasSquad reports whether a seat is one that can be played. A mission under way has only those that it began with.
func (r *Room) hasSquad(table, seat int) bool {
	return slices.Contains(r.openSeats(), tick.Seat(seat)) && r.spec(table).Setup.Squads[seat] != sim.Squad{}
}

// Handicap returns that of a seat in the next match. A player's goes with the player, and a bot's stays with the seat.
func (s *State) Handicap(seat int) sim.Handicap {
	if m, held := s.Holder(0, seat); held && !s.Dealt && s.Settings.Spec.Past.Frames == 0 && !s.Settings.Spec.Setup.Veterans.Any() {
		return m.Handicap
	}
	return s.Settings.Spec.Setup.Handicap[seat]
}

// leaveEmptySeats moves those whose seats cannot be played to others, or else to the queue.
func (r *Room) leaveEmptySeats() {
	for _, m := range r.members {
		if !m.Seated() || r.hasSquad(m.Table, m.Seat) || r.isPlayed(m.Table, m.Seat) {
			continue
		}
		if seat, ok := r.freeSeat(m.Table, m); ok {
			m.Seat = seat
		} else {
			r.unseat(m)
		}
	}
}

// assignSquads gives the players their squads and handicaps, unless the match has been begun before. A mission has no bots.
func assignSquads(spec *match.Spec, players []*member, mode levels.Mode) {
	if spec.Past.Frames > 0 {
		return
	}
	given := spec.Setup
	if mode == levels.Mission {
		clear(spec.Setup.Squads[:])
	}
	for _, m := range players {
		spec.Setup.Squads[m.Seat], spec.Setup.Handicap[m.Seat] = m.Squad, m.Handicap
	}
	if given.Veterans.Any() { // A campaign has chosen these.
		spec.Setup.Squads[sim.VeteranSeat], spec.Setup.Handicap = given.Squads[sim.VeteranSeat], given.Handicap
	}
}

// swapSides follows an assault with its return match, if the map is still the same.
func (r *Room) swapSides(t *table, result match.Result) {
	settings := *r.state.Settings
	if settings.Level != t.Match.Level || r.mode() != levels.Assault {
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
