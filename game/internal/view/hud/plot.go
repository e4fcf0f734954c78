package hud

import (
	"fmt"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// plotSides fills the two sides of the score in a match of objectives: who Amber is or what it has left, and what it must do.
func plotSides(u *ui.UI, left, right canvas.Rect, view *sim.View, size float64) {
	if view.StartTickets > 0 {
		tickets(u, left, view, sim.Amber, size)
	} else {
		render.Emblem(u.Canvas, sim.Amber, left.CutLeft(20*size).Centre(), 13*size, 1)
		twoLines(u, left.Pad(4, 0), "Attacks", fmt.Sprintf("line %d of %d", view.Plot.Step+1, view.Plot.Steps), canvas.Left, size)
	}
	task, detail := radio.Task(view, sim.Amber), ""
	for _, flag := range view.Flags {
		if flag.Stage == sim.Open && flag.Left > 0 {
			detail = "for " + Clock(flag.Left)
		}
	}
	if p := view.Plot; p.Rounds > 0 {
		task, detail = fmt.Sprintf("Wave %d/%d", min(p.Round, p.Rounds), p.Rounds), fmt.Sprint("score ", view.Score())
		if p.RoundAt > view.Frame {
			detail = "comes in " + Clock(p.RoundAt-view.Frame)
		}
	}
	twoLines(u, right, task, detail, canvas.Right, size)
}

func twoLines(u *ui.UI, r canvas.Rect, first, second string, align canvas.Align, size float64) {
	if second != "" {
		u.Label(second, r.CutBottom(r.H*0.44), canvas.Style{Size: 13 * size, Align: align, Colour: ui.Bright})
	}
	u.Label(strings.ToUpper(first), r, canvas.Style{Size: min(17*size, r.W/7), Bold: true, Align: align, Colour: render.TeamColour(sim.Amber)})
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
