package render

import (
	"math"

	"wilco/game/internal/canvas"
	"wilco/game/internal/sim"
	"wilco/levels"
)

const (
	sweepFrames = 5 // between two looks round
	fogSeconds  = 0.35
	sightRays   = 160
)

var fogColour = canvas.RGB(0x0d1520).Fade(0.42)

// fog is a picture of what the viewer's team can see. Which enemies it sees is
// for the rules to say, and never depends on this.
type fog struct {
	tiles   []fogTile
	sweep   uint32 // the number of the last look round
	sweptAt int    // its frame
	now     float64
	instant bool // the next sweep shows at once
	corners []float64
}

type fogTile struct {
	seen, smoky uint32  // the last sweep in which it was so
	changed     float32 // when it last came into or went out of sight
}

func newFog(level *levels.Level) fog {
	return fog{tiles: make([]fogTile, level.Width*level.Height), sweep: 2, now: 1, instant: true}
}

func (f *fog) forget() { f.sweep, f.instant = f.sweep+2, true }

func (f *fog) update(s *Scene, seconds float64) {
	f.now += seconds
	if s.viewer == sim.NoTeam || !f.instant && int(s.view.Frame) < f.sweptAt+sweepFrames {
		return
	}
	f.sweep, f.sweptAt = f.sweep+1, int(s.view.Frame)
	for _, cloud := range s.view.Smoke {
		centre, radius := Place(cloud.Pos), cloud.Radius.Float()
		for y := int(centre.Y - radius); y <= int(centre.Y+radius); y++ {
			for x := int(centre.X - radius); x <= int(centre.X+radius); x++ {
				if s.level.Contains(x, y) && centre.Dist(canvas.Pt(float64(x)+0.5, float64(y)+0.5)) < radius-1 {
					f.tiles[y*s.level.Width+x].smoky = f.sweep
				}
			}
		}
	}
	for id := range s.view.Units {
		if u := &s.view.Units[id]; sim.UnitID(id).Team() == s.viewer && u.State.Fighting() {
			f.look(s, Place(u.Pos), float64(u.Role.Sight()))
		}
	}
	for i := range f.tiles {
		if t := &f.tiles[i]; t.seen == f.sweep-1 {
			t.changed = float32(f.now)
		}
	}
	f.instant = false
}

func (f *fog) look(s *Scene, eye canvas.Point, sight float64) {
	const stride = 0.7
	for ray := range sightRays {
		step := canvas.Polar(2*math.Pi*float64(ray)/sightRays, stride)
		at := eye
		for gone := 0.0; gone < sight && at.X >= 0 && at.Y >= 0 && s.level.Contains(int(at.X), int(at.Y)); gone += stride {
			i := int(at.Y)*s.level.Width + int(at.X)
			t := &f.tiles[i]
			if t.seen < f.sweep-1 && !f.instant {
				t.changed = float32(f.now)
			}
			t.seen = f.sweep
			if gone > 1 && (sim.BlocksSight(s.props.now[i]) || t.smoky == f.sweep) {
				break
			}
			at = at.Add(step)
		}
	}
}

// thickness returns how fogged the nearest tile of the level is, from 0 to 1.
func (s *Scene) thickness(x, y int) float64 {
	if s.viewer == sim.NoTeam {
		return 0
	}
	t := &s.fog.tiles[min(max(y, 0), s.level.Height-1)*s.level.Width+min(max(x, 0), s.level.Width-1)]
	settled := min((s.fog.now-float64(t.changed))/fogSeconds, 1)
	if t.seen == s.fog.sweep {
		return 1 - settled
	}
	return settled
}

// Lit reports whether a point of the world is out of the viewer's fog.
func (s *Scene) Lit(at canvas.Point) bool { return s.thickness(int(at.X), int(at.Y)) < 1 }

func (p *painter) fog() {
	p.veil(1)
	p.margins()
}

// veil draws the fog as a mesh with cells of so many tiles. Each corner
// averages the tiles round it, which is what softens the edge.
func (p *painter) veil(cell int) {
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
					fogColour.Fade(above[from]), fogColour.Fade(above[to]), fogColour.Fade(below[to]), fogColour.Fade(below[from]),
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
