package hud

import (
	"fmt"
	"math"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// ChanceBar shows each team's chance of winning under the score, and returns its lower edge.
// It needs the whole view, so it is only for spectators and replays.
func ChanceBar(u *ui.UI, top float64, view *sim.View) float64 {
	amber := analysis.Chance(view)
	plate := canvas.Rect{X: u.Bounds().W/2 - 130, Y: top + 2, W: 260, H: 24}
	u.Round(plate, 5, ui.Night.Fade(0.8))
	room, percent := plate.Pad(6, 0), int(math.Round(100*amber))
	bar := room.CutBottom(6).Moved(0, -2)
	u.Fill(bar, render.TeamColour(sim.Blue))
	u.Fill(bar.CutLeft(bar.W*amber), render.TeamColour(sim.Amber))
	u.Label(fmt.Sprint(percent, "%"), room.CutLeft(40), ui.Caption.Tight().In(render.TeamColour(sim.Amber)))
	u.Label(fmt.Sprint(100-percent, "%"), room.CutRight(40), ui.Caption.Tight().Aligned(canvas.Right).In(render.TeamColour(sim.Blue)))
	u.Label(words.Text("chance.title"), room, ui.Caption.Tight().Aligned(canvas.Centre))
	return plate.Max().Y
}

// ChanceChart draws the chance through a match, Amber's upward and Blue's downward, and numbers its turning points.
func ChanceChart(u *ui.UI, r canvas.Rect, a *analysis.Analysis) {
	last := max(a.Chances[len(a.Chances)-1].Frame, 1)
	axis := r.CutBottom(15)
	axis.CutRight(u.Label(Clock(last), axis, ui.Caption.Aligned(canvas.Right)) + 4)
	u.Label(words.Text("chance.title"), axis, ui.Caption)
	r = r.Pad(8, 6)
	place := func(c analysis.ChanceAt) canvas.Point {
		return canvas.Pt(r.X+r.W*float64(c.Frame)/float64(last), r.Y+r.H*(1-c.Amber))
	}
	var line []canvas.Point
	even, stride := r.Centre().Y, max(len(a.Chances)*3/int(max(r.W, 1)), 1)
	for i := (len(a.Chances) - 1) % stride; i < len(a.Chances); i += stride {
		at, leader := place(a.Chances[i]), sim.Amber
		if at.Y > even {
			leader = sim.Blue
		}
		if len(line) > 0 {
			from, wash := line[len(line)-1], render.TeamColour(leader).Fade(0.45)
			u.Quad([4]canvas.Point{from, at, {X: at.X, Y: even}, {X: from.X, Y: even}}, [4]canvas.Colour{wash, wash, wash, wash})
		}
		line = append(line, at)
	}
	u.Fill(r.Middle(r.W, 1), ui.Dim.Fade(0.5))
	if len(line) > 1 {
		u.Polyline(line, 2, ui.Bright)
	}
	for i, point := range a.TurningPoints {
		Numbered(u, place(a.Chances[min(int(point.Frame/tick.Rate), len(a.Chances)-1)]), i+1)
	}
}

// Numbered draws a number on a disc.
func Numbered(u *ui.UI, at canvas.Point, number int) {
	u.Disc(at, 9, ui.Bright)
	u.Text(fmt.Sprint(number), at, ui.Caption.Tight().Aligned(canvas.Centre).In(ui.Night))
}
