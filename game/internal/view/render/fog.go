package render

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
)

const fogSeconds = 0.35

var fogColour = canvas.RGB(0x0d1520).Fade(0.5)

// fog follows what the viewer's team can see, and takes a moment to roll in or lift.
type fog struct {
	lit     []bool
	changed []float32 // when each tile last came into or went out of sight
	now     float64
	corners []float64 // scratch
}

func newFog(level *levels.Level) fog {
	tiles := level.Width * level.Height
	return fog{lit: make([]bool, tiles), changed: make([]float32, tiles), now: fogSeconds}
}

func (f *fog) update(survey *sim.Survey, viewer sim.Team, seconds float64, atOnce bool) {
	f.now += seconds
	if viewer == sim.NoTeam {
		return
	}
	switch lit, changed := survey.Light(viewer); {
	case atOnce:
		copy(f.lit, lit)
		clear(f.changed)
	case changed:
		for i := range lit {
			if lit[i] != f.lit[i] {
				f.lit[i], f.changed[i] = lit[i], float32(f.now-fogSeconds*(1-f.settled(i)))
			}
		}
	}
}

func (f *fog) settled(tile int) float64 { return min((f.now-float64(f.changed[tile]))/fogSeconds, 1) }

// thickness returns how fogged the nearest tile of the level is, from 0 to 1.
func (s *Scene) thickness(x, y int) float64 {
	tile := min(max(y, 0), s.level.Height-1)*s.level.Width + min(max(x, 0), s.level.Width-1)
	switch {
	case s.viewer == sim.NoTeam:
		return 0
	case s.fog.lit[tile]:
		return 1 - s.fog.settled(tile)
	}
	return s.fog.settled(tile)
}

// Lit reports whether a point of the world is out of the viewer's fog.
func (s *Scene) Lit(at canvas.Point) bool { return s.thickness(int(at.X), int(at.Y)) < 1 }

func (p *painter) fog() {
	p.veil(1, fogColour)
	p.margins()
}

// veil draws the fog as a mesh with cells of so many tiles. Each corner
// averages the tiles round it, which is what softens the edge.
func (p *painter) veil(cell int, colour canvas.Colour) {
	if p.viewer == sim.NoTeam {
		return
	}
	left, top := int(math.Floor(p.seen.X)), int(math.Floor(p.seen.Y))
	across, down := int(p.seen.W)/cell+3, int(p.seen.H)/cell+3
	corners := p.Scene.fog.corners[:0]
	for i := range across * down {
		x, y := left+i%across*cell, top+i/across*cell
		sum := 0.0
		for dy, row := range [4]float64{1, 3, 3, 1} {
			for dx, column := range [4]float64{1, 3, 3, 1} {
				sum += row * column * p.thickness(x+dx-2, y+dy-2)
			}
		}
		corners = append(corners, canvas.Ramp(0.1, 1, sum/64))
	}
	p.Scene.fog.corners = corners
	for row := range down - 1 {
		above, below := corners[row*across:], corners[(row+1)*across:]
		for from, to := 0, 1; to < across; from, to = to, to+1 {
			even := func(i int) bool { return above[i] == above[from] && below[i] == above[from] }
			for to+1 < across && even(from) && even(to) && even(to+1) {
				to++
			}
			if above[from]+above[to]+below[from]+below[to] > 0 {
				area := canvas.Rect{X: float64(left + from*cell), Y: float64(top + row*cell), W: float64((to - from) * cell), H: float64(cell)}
				p.Shade(p.camera.rect(area), [4]canvas.Colour{
					colour.Fade(above[from]), colour.Fade(above[to]), colour.Fade(below[to]), colour.Fade(below[from]),
				})
			}
		}
	}
}

// margins darkens what lies beyond the level.
func (p *painter) margins() {
	level, frame := p.camera.rect(extent(p.level)), p.camera.Frame
	dusk, night := fogColour.Fade(0.6), canvas.RGB(0x0b0f12).Fade(0.8)
	rings := [3]canvas.Rect{level, level.Inset(-2 * p.camera.Tile()), level.Inset(-max(frame.W, frame.H))}
	corner := func(r canvas.Rect, i int) canvas.Point {
		return r.Min().Moved(r.W*share(i%4 == 1 || i%4 == 2), r.H*share(i%4 >= 2))
	}
	for i, inside := range []canvas.Colour{dusk, night} {
		for side := range 4 {
			p.Quad([4]canvas.Point{corner(rings[i], side), corner(rings[i], side+1), corner(rings[i+1], side+1), corner(rings[i+1], side)},
				[4]canvas.Colour{inside, inside, night, night})
		}
	}
}
