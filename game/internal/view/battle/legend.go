package battle

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// drawLegend says what the marks on the field mean.
func drawLegend(a *shell.App, r canvas.Rect) {
	u := a.UI
	pin := func(paper canvas.Colour) func(canvas.Point) { return func(at canvas.Point) { u.Disc(at, 8, paper) } }
	icon := func(name string, colour canvas.Colour) func(canvas.Point) {
		return func(at canvas.Point) { u.Icon(name, at, 18, colour) }
	}
	entries := []struct {
		text phrase.Phrase
		mark func(canvas.Point)
	}{
		{"marks.own", pin(canvas.White)},
		{"marks.selected", pin(render.Good)},
		{"marks.trouble", pin(render.Danger)},
		{"marks.enemy", func(at canvas.Point) { render.Emblem(u.Canvas, sim.Blue, at, 10, 1) }},
		{"marks.health", func(at canvas.Point) { u.Dial(at, 9, 0.6, 3, render.HealthColour(0.6)) }},
		{"marks.suppression", func(at canvas.Point) { u.Band(at, 0, 13, 0, 2*math.Pi, ui.Lamp, canvas.Colour{}) }},
		{"marks.danger", func(at canvas.Point) { u.Ring(at, 9, 2, render.Danger) }},
		{"marks.downed", icon("medic", render.Danger)},
		{"marks.cover", icon("shield", render.Good)},
		{"marks.flanked", icon("broken-shield", render.Danger)},
		{"marks.last-seen", icon("unknown", ui.Bright)},
		{"marks.ping", icon("warning", ui.Alarm)},
	}
	u.Grid("legend", r, len(entries), canvas.Pt(300, 34), func(i int, cell canvas.Rect) {
		entries[i].mark(cell.CutLeft(32).Centre())
		u.Label(words.Of(entries[i].text), cell, ui.Body.Sized(15))
	})
}
