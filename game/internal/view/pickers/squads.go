package pickers

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// GivenSquad returns the squad that a level gives a team's players in place of their own, if it gives one.
func GivenSquad(level *levels.Level, team sim.Team) (sim.Squad, bool) {
	if level == nil || team != sim.Amber {
		return sim.Squad{}, false
	}
	return sim.GivenSquad(level)
}

// ShowSquad draws a squad that cannot be changed, under a heading.
func ShowSquad(u *ui.UI, r canvas.Rect, team sim.Team, squad sim.Squad) {
	u.Heading(r.CutTop(20), words.Text("pickers.squad-match"))
	for slot, role := range squad {
		cell := r.Column(slot, sim.SquadSize, 3)
		u.Well(cell)
		u.Hint(ui.Use{Hovered: !u.In.Touch && cell.Contains(u.In.Pointer)}, cell, hud.RoleHint(role))
		drawRole(u, cell.Inset(1), team, role, ui.Dim)
	}
}

// ChooseSquad draws, under a heading, a button for each unit, which turns it into
// the next role that the squad may have. It reports whether the squad changed.
func ChooseSquad(u *ui.UI, r canvas.Rect, team sim.Team, squad *sim.Squad) (changed bool) {
	u.Heading(r.CutTop(20), words.Text("pickers.choose-squad"))
	for slot, role := range *squad {
		face, ink, pressed := u.BlankButton(r.Column(slot, sim.SquadSize, 3), ui.Button{ID: "pickers.role", Hint: hud.RoleHint(role)})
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
