package hud

import (
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// A Side is the mode that is played, and the team whose task the score states.
type Side struct {
	Mode levels.Mode
	Team sim.Team
}

// objectiveSides fills the two sides of the score in a match of objectives: what Amber has left, and what the player must do.
func objectiveSides(u *ui.UI, left, right canvas.Rect, view *sim.View, part Side, size float64) {
	if view.StartTickets > 0 {
		tickets(u, left, view, sim.Amber, size)
	} else {
		render.Emblem(u.Canvas, sim.Amber, left.CutLeft(20*size).Centre(), 13*size, 1)
		heading(u, left.Pad(4, 0), words.Text("score.attacks"), sim.Amber, canvas.Left, size)
	}
	task, detail := part.task(view)
	if detail != "" {
		u.Label(detail, right.CutBottom(right.H*0.44), canvas.Style{Size: 13 * size, Align: canvas.Right, Colour: ui.Bright})
	}
	heading(u, right, task, part.Team, canvas.Right, size)
}

// task says what the team must do now, and how far that has got.
func (part Side) task(view *sim.View) (task, detail string) {
	p := view.Plot
	if p.Rounds > 0 {
		task, detail = words.Text("score.wave", "number", min(p.Round, p.Rounds), "all", p.Rounds), words.Text("score.points", "count", view.Score())
		if p.RoundAt > view.Frame {
			detail = words.Text("score.comes-in", "time", Clock(p.RoundAt-view.Frame))
		}
		return task, detail
	}
	if part.Mode == levels.Assault {
		detail = words.Text("score.line", "number", min(p.Step+1, p.Steps), "all", p.Steps)
	}
	for _, flag := range view.Flags {
		if flag.Stage == sim.Open && flag.Left > 0 {
			detail = timeToStay(view, flag)
		}
	}
	return radio.Task(view, part.Team), detail
}

// timeToStay says how long an objective must still be kept, or why that time is standing still.
func timeToStay(view *sim.View, flag sim.FlagView) string {
	if flag.Goal == sim.Survive && !isManned(view, flag) {
		return words.Text("score.nobody-there")
	}
	return words.Text("score.stay-for", "time", Clock(flag.Left))
}

func isManned(view *sim.View, flag sim.FlagView) bool {
	for id := range sim.UnitID(sim.Units) {
		unit := &view.Units[id]
		counts := id.Team() == sim.Amber && unit.State.Fighting()
		if counts && unit.Pos.Within(flag.Pos, sim.FlagRadius) {
			return true
		}
	}
	return false
}

// headingEms is the width of a long task, such as "Destroy B, C", as a multiple of the text's size.
const headingEms = 7.5

func heading(u *ui.UI, r canvas.Rect, text string, team sim.Team, align canvas.Align, size float64) {
	u.Label(strings.ToUpper(text), r, canvas.Style{Size: min(17*size, r.W/headingEms), Bold: true, Align: align, Colour: render.TeamColour(team)})
}

var medalColours = [...]canvas.Colour{sim.Bronze: canvas.RGB(0xc07a48), sim.Silver: canvas.RGB(0xd5dbe0), sim.Gold: render.Gold}

// Medal draws one on its ribbon, so many points across; or its empty place, if it has not been won.
func Medal(u *ui.UI, medal sim.Medal, won bool, at canvas.Point, size float64) {
	if !won {
		u.Ring(at, size/2-1, 1.5, ui.Dim.Fade(0.5))
		return
	}
	for _, side := range [...]float64{-1, 1} {
		u.Line(at, at.Moved(side*size*0.3, -size*0.8), size*0.3, badNews.Times(1.3+0.2*side))
	}
	u.Disc(at, size/2+1, render.Ink)
	u.Disc(at, size/2, medalColours[medal])
	u.Icon("star", at, size*0.7, medalColours[medal].Times(0.55))
}
