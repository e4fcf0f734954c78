package hud

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// Chart draws both teams' tickets, given for each second up to a view.
func Chart(u *ui.UI, r canvas.Rect, view *sim.View, tickets [][2]int16) {
	axis := r.CutBottom(15)
	u.Label(words.Text("chart.tickets"), axis, ui.Caption)
	u.Label(Clock(view.Frame), axis, ui.Caption.Aligned(canvas.Right))
	r = r.Pad(2, 4)
	for i := range 5 {
		u.Fill(canvas.Rect{X: r.X, Y: r.Y + r.H*float64(i)/4, W: r.W, H: 1}, ui.Dim.Fade(0.14))
	}
	if len(tickets) < 2 {
		return
	}
	steps := min(len(tickets)-1, int(r.W/4))
	for team := range sim.NoTeam {
		colour := render.TeamColour(team)
		var line []canvas.Point
		for step := range steps + 1 {
			i := step * (len(tickets) - 1) / steps
			left := float64(max(tickets[i][team], 0)) / float64(max(view.StartTickets, 1))
			at := canvas.Pt(r.X+r.W*float64(i)/float64(len(tickets)-1), r.Y+r.H*(1-left))
			line = append(line, at)
			if step > 0 {
				from, wash := line[step-1], colour.Fade(0.18*left)
				u.Quad([4]canvas.Point{from, at, {X: at.X, Y: r.Max().Y}, {X: from.X, Y: r.Max().Y}}, [4]canvas.Colour{wash, wash})
			}
		}
		u.Polyline(line, 2.5, colour)
		render.Emblem(u.Canvas, team, line[steps], 9, 1)
	}
}
