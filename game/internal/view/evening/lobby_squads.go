package evening

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// fixedSquad returns the squad of whoever plays a seat in a room's next match, if it is not theirs to choose.
func fixedSquad(s *driver.State, seat int) (sim.Squad, bool) {
	spec := &s.Lobby.Settings.Spec
	if seat == sim.VeteranSeat && spec.Setup.Veterans.Any() {
		return spec.Setup.Squads[seat], true
	}
	if squad, given := pickers.GivenSquad(s.Level, teamOfSeat(seat)); given {
		return squad, true
	}
	resumed := spec.Past.Frames > 0
	return spec.Setup.Squads[seat], resumed
}

// squadInSeat returns the squad that a seat will field as the room now stands.
func squadInSeat(s *driver.State, seat int) sim.Squad {
	squad, fixed := fixedSquad(s, seat)
	switch member, taken := s.Lobby.Holder(0, seat); {
	case taken && !fixed:
		return member.Squad
	case !taken && !hasBots(s.Level):
		return sim.Squad{}
	}
	return squad
}

// fieldedSquad returns the squad with which a seat begins a match. Waves have none.
func fieldedSquad(config match.Config, seat tick.Seat) sim.Squad {
	chosen, team := config.Setup.Squads[seat], sim.TeamOf(seat)
	if chosen == (sim.Squad{}) || config.Setup.Closed[seat] || !sim.Commanded(config.Level, team) {
		return sim.Squad{}
	}
	if squad, given := pickers.GivenSquad(config.Level, team); given && (seat != sim.VeteranSeat || !config.Setup.Veterans.Any()) {
		return squad
	}
	return chosen
}

// offerSquad draws the player's squad in a room, and asks for another if they change it.
func offerSquad(u *ui.UI, r canvas.Rect, d *driver.Driver, s *driver.State) {
	seat := max(s.Self.Seat, 0) // One who waits is shown as Amber.
	if squad, fixed := fixedSquad(s, seat); fixed {
		pickers.ShowSquad(u, r, teamOfSeat(seat), squad)
	} else if squad := s.Self.Squad; pickers.ChooseSquad(u, r, teamOfSeat(seat), &squad) {
		d.Wish(lobby.Wish{Squad: &squad})
	}
}
