// Package hud draws what lies over a battlefield: the score, the minimap, the
// squad's cards, the order buttons, the radio log, and the figures at the end.
package hud

import (
	"fmt"
	"math"
	"strconv"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

const margin = 8

const lastMinute = 60 * tick.Rate // The clock is red in it.

// Names are the players' names, by seat.
type Names [sim.Seats]string

// Clock returns a number of frames as minutes and seconds.
func Clock(frames tick.Frame) string {
	seconds := int(max(frames, 0)) / tick.Rate
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Score draws the tickets, the flags and the clock at the top of the screen,
// size times as large as in play, and returns the room that it took.
func Score(u *ui.UI, view *sim.View, part Side, size float64) canvas.Rect {
	screen := u.Bounds()
	flags := min(36*size*float64(max(len(view.Flags), 2)), screen.W/3)
	width, height := min(flags+370*size, screen.W-2*margin), 58*size
	if u.Compact() {
		width, height = min(flags+230*size, width), 46*size
	}
	whole := canvas.Rect{X: (screen.W - width) / 2, Y: -8, W: width, H: height + 8}
	room := u.Slab(whole).Pad(6, 0)
	room.CutTop(6)
	side := (room.W - flags - 12) / 2
	if left, right := room.CutLeft(side), room.CutRight(side); view.Plot.Steps > 0 {
		objectiveSides(u, left, right, view, part, size)
	} else {
		tickets(u, left, view, sim.Amber, size)
		tickets(u, right, view, sim.Blue, size)
	}
	room = room.Middle(flags, room.H)
	left := view.Limit - view.Frame
	clock := canvas.Style{Size: 13 * size, Bold: true, Align: canvas.Centre, Colour: ui.Dim}
	if left < lastMinute {
		clock.Colour = ui.Alarm
	}
	reading := left
	if view.Plot.Rounds > 0 && left >= lastMinute {
		reading = view.Elapsed() // A holdout ends by its waves, long before its limit.
	}
	u.Label(Clock(reading), room.CutBottom(13*size), clock)
	for i, flag := range view.Flags {
		at := room.Column(i, len(view.Flags), 0).Centre().Moved(0, -1)
		if flag.Contested {
			u.Picture("glow", 0, at, 1.7*size, render.Danger.Fade(0.7+0.3*math.Sin(u.Time*6)))
		}
		render.ObjectiveEmblem(u.Canvas, i, flag, part.Team, at, 19*size)
	}
	return whole
}

func tickets(u *ui.UI, r canvas.Rect, view *sim.View, team sim.Team, size float64) {
	held := radio.FlagsHeld(view)
	colour, left := render.TeamColour(team), max(view.Tickets[team], 0)
	bar := r.CutBottom(10*size).Pad(0, size)
	u.Round(bar, 2, canvas.Black.Fade(0.6))
	cut, cutBar, align := r.CutLeft, bar.CutLeft, canvas.Left
	if team == sim.Blue {
		cut, cutBar, align = r.CutRight, bar.CutRight, canvas.Right
	}
	u.Plate(cutBar(bar.W*float64(left)/float64(max(view.StartTickets, 1))), 2, colour, colour.Times(0.75))
	render.Emblem(u.Canvas, team, cut(20*size).Centre(), 13*size, 1)
	cut(6)
	number, style := strconv.Itoa(int(left)), canvas.Style{Size: 24 * size, Bold: true, Align: align, Colour: colour}
	u.Label(number, cut(u.Measure(number, style)+8), style)
	if view.Plot.Steps == 0 && held[team] < held[team.Enemy()] {
		bleeding := ui.Alarm.Fade(0.85 + 0.15*math.Sin(u.Time*5))
		u.Icon("pinned", cut(14*size).Centre(), 13*size, bleeding)
		cut(4)
		if r.W > 56*size {
			u.Label(words.Text("score.falling"), r, ui.Caption.Sized(12*size).Aligned(align).In(bleeding))
		}
	}
}
