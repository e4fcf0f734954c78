package client

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// givenSquad returns the squad that a level gives a team's players in place of their own, if it gives one.
func givenSquad(level *levels.Level, team sim.Team) (sim.Squad, bool) {
	if level == nil || level.Plot.Squad == "" || team != sim.Amber {
		return sim.Squad{}, false
	}
	squad, err := sim.ParseSquad(level.Plot.Squad)
	return squad, err == nil
}

// fixedSquad returns the squad of whoever plays a seat in a room's next match, if it is not theirs to choose.
func fixedSquad(s *driver.State, seat int) (sim.Squad, bool) {
	if squad, given := givenSquad(s.Level, teamOfSeat(seat)); given {
		return squad, true
	}
	spec := &s.Lobby.Settings.Spec
	resumed := spec.Past.Frames > 0
	return spec.Setup.Squads[seat], resumed
}

// squadInSeat returns the squad that a seat will field as the room now stands.
func squadInSeat(s *driver.State, seat int) sim.Squad {
	squad, fixed := fixedSquad(s, seat)
	switch member, taken := s.Lobby.Holder(seat); {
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
	if chosen == (sim.Squad{}) || !sim.Commanded(config.Level, team) {
		return sim.Squad{}
	}
	if squad, given := givenSquad(config.Level, team); given {
		return squad
	}
	return chosen
}

// offerSquad draws the player's squad in a room, and asks for another if they change it.
func offerSquad(u *ui.UI, r canvas.Rect, d *driver.Driver, s *driver.State) {
	seat := max(s.Self.Seat, 0) // one who waits is shown as Amber
	if squad, fixed := fixedSquad(s, seat); fixed {
		showSquad(u, r, teamOfSeat(seat), squad)
	} else if squad := s.Self.Squad; chooseSquad(u, r, teamOfSeat(seat), &squad) {
		d.Wish(lobby.Wish{Squad: &squad})
	}
}

// showSquad draws a squad that cannot be changed, under a heading.
func showSquad(u *ui.UI, r canvas.Rect, team sim.Team, squad sim.Squad) {
	u.Heading(r.CutTop(20), "Your squad for this match")
	for slot, role := range squad {
		cell := r.Column(slot, sim.SquadSize, 3)
		u.Well(cell)
		u.Hint(ui.Use{Hovered: !u.In.Touch && cell.Contains(u.In.Pointer)}, cell, hud.RoleHint(role))
		drawRole(u, cell.Inset(1), team, role, ui.Dim)
	}
}

// chooseSquad draws, under a heading, a button for each unit, which turns it into
// the next role that the squad may have. It reports whether the squad changed.
func chooseSquad(u *ui.UI, r canvas.Rect, team sim.Team, squad *sim.Squad) (changed bool) {
	u.Heading(r.CutTop(20), "Your squad: press to change")
	for slot, role := range *squad {
		face, ink, pressed := u.Key(r.Column(slot, sim.SquadSize, 3), ui.Button{Name: "Role", Hint: hud.RoleHint(role)})
		drawRole(u, face, team, role, ink)
		for pressed {
			squad[slot], changed = squad[slot]%(sim.RoleCount-1)+1, true
			pressed = squad.Validate() != nil
		}
	}
	return changed
}

func drawRole(u *ui.UI, r canvas.Rect, team sim.Team, role sim.Role, ink canvas.Colour) {
	u.Label(hud.RoleTitle(role), r.CutBottom(20), canvas.Style{Size: 12, Align: canvas.Centre, Colour: ink})
	hud.Portrait(u, r.Pad(4, 2), team, role, canvas.White)
}
