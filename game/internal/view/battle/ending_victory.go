package battle

import (
	"math"
	"strings"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// drawVerdict writes the verdict, between two branches of laurel if it is the player's victory.
func (e *ending) drawVerdict(u *ui.UI, r canvas.Rect, style canvas.Style) {
	if !e.won {
		u.Label(strings.ToUpper(e.verdict), r, style)
		return
	}
	radius := style.Size * 0.6
	width := u.Label(strings.ToUpper(e.verdict), r.Pad(2*radius, 0), style)
	for _, side := range [...]float64{-1, 1} {
		drawLaurel(u, r.Centre().Moved(side*(width/2+radius/6), 0), radius, side, render.Gold.Fade(float64(style.Colour.A)))
	}
}

// drawHonours draws a mission's medal as it is pinned on: large, in a wreath, and beside what each medal takes.
func (e *ending) drawHonours(u *ui.UI, r canvas.Rect, level *levels.Level) {
	const parsWidth, parsHeight, largest, pinSeconds = 420, 96, 84, 0.5
	defer u.Clip(r.Inset(-ui.Gap / 2))()
	place := r
	if r.W >= parsWidth+2*largest {
		both := r.Middle(parsWidth+3*largest, r.H)
		DrawPars(u, both.CutRight(parsWidth).Middle(parsWidth, parsHeight), level, e.medal)
		place = both
	}
	size := min(place.H/2, place.W/2.4, largest)
	at, pinned := place.Centre().Moved(0, size/10), canvas.Ramp(0, pinSeconds, e.age-verdictSeconds)
	drawRays(u, at, 2.2*size, render.Gold.Fade(0.5*pinned))
	for _, side := range [...]float64{-1, 1} {
		drawLaurel(u, at, size*0.8, side, render.Gold.Times(0.85))
	}
	hud.Medal(u, e.medal, true, at.Moved(0, (pinned-1)*place.H), size)
}

// drawLaurel draws half a wreath round a point: the left for a side of -1, and the right for 1.
func drawLaurel(u *ui.UI, centre canvas.Point, radius, side float64, colour canvas.Colour) {
	const pairs, foot, sweep, spread = 6, 0.42 * math.Pi, 0.68 * math.Pi, 0.5
	place := func(step canvas.Point) canvas.Point { return centre.Moved(side*step.X, step.Y) }
	var stem []canvas.Point
	for i := range pairs {
		angle := foot - sweep*float64(i)/(pairs-1)
		root, length := canvas.Polar(angle, radius), radius*(0.5-0.025*float64(i))
		stem = append(stem, place(root))
		for _, turn := range [...]float64{-spread * 1.4, spread} {
			along := canvas.Polar(angle-math.Pi/2+turn, length)
			across := along.Turned(math.Pi / 2).Times(0.2 * side)
			at := func(share, aside float64) canvas.Point {
				return place(root.Add(along.Times(share)).Add(across.Times(aside)))
			}
			u.Polygon([]canvas.Point{at(0, 0), at(0.3, -0.9), at(0.6, -0.9), at(1, 0), at(0.6, 0.9), at(0.3, 0.9)}, colour.Times(0.9+0.15*turn))
		}
	}
	u.Polyline(stem, max(radius/24, 1), colour.Times(0.7))
}

// drawRays draws light that spreads from a point, and slowly turns.
func drawRays(u *ui.UI, centre canvas.Point, reach float64, colour canvas.Colour) {
	const rays, turnRate = 14, 0.08
	for i := range rays {
		u.Band(centre, 0, reach, u.Time*turnRate+2*math.Pi*float64(i)/rays, math.Pi/rays, colour, canvas.Colour{})
	}
}

// drawStreamers draws scraps of paper that fall through the screen once, so many seconds after the victory.
func drawStreamers(u *ui.UI, age float64, team canvas.Colour) {
	const count, lastStart, fallSeconds, sway, size = 110, 2.5, 3.5, 22, 6
	whole, colours := u.Whole(), [...]canvas.Colour{team, ui.Bright, render.Gold, team.Times(0.7)}
	for i := range count {
		// Multiples of these irrational steps spread evenly, with no dice to keep.
		scatter := func(step float64) float64 { return math.Mod(float64(i+1)*step, 1) }
		fallen := (age - lastStart*scatter(math.Sqrt2)) / (fallSeconds * (0.7 + 0.3*scatter(math.E)))
		if fallen < 0 || fallen > 1 {
			continue
		}
		spin := age*(3+4*scatter(math.Pi)) + float64(i)
		at := canvas.Pt(whole.X+whole.W*scatter(math.Phi)+sway*math.Sin(spin/2), whole.Y-size+(whole.H+2*size)*fallen)
		half := canvas.Polar(spin/3, size)
		u.Line(at.Sub(half), at.Add(half), 1+size*0.7*math.Abs(math.Sin(spin)), colours[i%len(colours)])
	}
}
