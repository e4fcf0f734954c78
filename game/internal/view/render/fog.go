package render

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
)

const (
	fogSeconds   = 0.35
	lookInterval = 0.1 // The team's sight is checked after these seconds.
	mapInterval  = 0.1 // A map's fog is drawn again after these seconds.
)

var fogColour = canvas.RGB(0x0d1520).Fade(0.5)

// fog follows what the viewer's team can see, and takes a moment to roll in or lift.
type fog struct {
	lit               []bool
	changed           []float32 // It is when each tile last came into or went out of sight.
	now               float64
	looked, changedAt float64 // They say when sight was last checked, and last found changed.
	field, chart      mesh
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
	if lookedLately := f.now-f.looked < lookInterval && seconds > 0; lookedLately && !atOnce {
		return
	}
	f.looked = f.now
	switch lit, changed := survey.Light(viewer); {
	case atOnce:
		copy(f.lit, lit)
		clear(f.changed)
		f.field.grid, f.chart.grid = grid{}, grid{}
	case changed:
		f.changedAt = f.now
		for i := range lit {
			if lit[i] != f.lit[i] {
				f.lit[i], f.changed[i] = lit[i], float32(f.now-fogSeconds*(1-f.settled(i)))
			}
		}
	}
}

func (f *fog) settled(tile int) float64 {
	return canvas.Clamp((f.now-float64(f.changed[tile]))/fogSeconds, 0, 1)
}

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
	p.drawFog(&p.Scene.fog.field, 1, 0, fogColour)
	p.margins()
}

// A grid is the corners of cells of so many tiles.
type grid struct{ left, top, across, down, cell int }

// A mesh is the fog over a grid, as it was when last worked out.
type mesh struct {
	grid
	made          float64
	patches       []fogPatch
	rows, corners []float64
}

type fogPatch struct {
	area    canvas.Rect // It is in tiles.
	corners [4]float64
}

// drawFog draws the fog as a mesh with cells of so many tiles, which may be so many seconds old.
func (p *painter) drawFog(m *mesh, cell int, age float64, colour canvas.Colour) {
	if p.viewer == sim.NoTeam {
		return
	}
	f := &p.Scene.fog
	g := grid{int(math.Floor(p.seen.X)), int(math.Floor(p.seen.Y)), int(p.seen.W)/cell + 3, int(p.seen.H)/cell + 3, cell}
	rolling := m.made < f.changedAt+fogSeconds
	stale := rolling && f.now-m.made >= age
	if g != m.grid || stale {
		m.grid, m.made = g, f.now
		m.soften(p.Scene)
		m.merge()
	}
	origin, tile := p.camera.ToScreen(canvas.Point{}), p.camera.Tile()
	for i := range m.patches {
		r, k := &m.patches[i].area, &m.patches[i].corners
		p.Shade(canvas.Rect{X: origin.X + r.X*tile, Y: origin.Y + r.Y*tile, W: r.W * tile, H: r.H * tile},
			[4]canvas.Colour{colour.Fade(k[0]), colour.Fade(k[1]), colour.Fade(k[2]), colour.Fade(k[3])})
	}
}

// soften gives each corner an average of the four by four tiles round it: along rows first, and then down.
func (m *mesh) soften(s *Scene) {
	m.rows, m.corners = m.rows[:0], m.corners[:0]
	stride := min(m.cell, 4) // Each corner's first row is this far from the last's.
	for row := range (m.down-1)*stride + 4 {
		below := min(row/stride, m.down-1)
		y := m.top + below*m.cell + row - below*stride - 2
		var near [4]float64
		for column := range m.across {
			fresh := 4
			if column > 0 {
				fresh = stride
			}
			for x := m.left + column*m.cell + 2 - fresh; x < m.left+column*m.cell+2; x++ {
				near = [4]float64{near[1], near[2], near[3], s.thickness(x, y)}
			}
			m.rows = append(m.rows, near[0]+3*(near[1]+near[2])+near[3])
		}
	}
	for i := range m.across * m.down {
		at := m.rows[i/m.across*stride*m.across+i%m.across:]
		m.corners = append(m.corners, canvas.Ramp(0.1, 1, (at[0]+3*(at[m.across]+at[2*m.across])+at[3*m.across])/64))
	}
}

// merge makes one patch of each run of cells that are evenly fogged.
func (m *mesh) merge() {
	m.patches = m.patches[:0]
	for row := range m.down - 1 {
		above, below := m.corners[row*m.across:], m.corners[(row+1)*m.across:]
		for from, to := 0, 1; to < m.across; from, to = to, to+1 {
			even := func(i int) bool { return above[i] == above[from] && below[i] == above[from] }
			evenCell := even(from) && even(to)
			for evenCell && to+1 < m.across && even(to+1) {
				to++
			}
			if above[from]+above[to]+below[from]+below[to] > 0 {
				area := canvas.Rect{X: float64(m.left + from*m.cell), Y: float64(m.top + row*m.cell), W: float64((to - from) * m.cell), H: float64(m.cell)}
				m.patches = append(m.patches, fogPatch{area, [4]float64{above[from], above[to], below[to], below[from]}})
			}
		}
	}
}

// margins darkens what lies beyond the level.
func (p *painter) margins() {
	level, frame := p.camera.rect(extent(p.level)), p.camera.Frame
	if level.Contains(frame.Min()) && level.Contains(frame.Max()) {
		return
	}
	dusk, night := fogColour.Fade(0.6), canvas.RGB(0x0b0f12).Fade(0.8)
	rings := [3]canvas.Rect{level, level.Inset(-2 * p.camera.Tile()), level.Inset(-max(frame.W, frame.H))}
	corner := func(r canvas.Rect, i int) canvas.Point {
		return r.Min().Moved(r.W*oneIf(i%4 == 1 || i%4 == 2), r.H*oneIf(i%4 >= 2))
	}
	for i, inside := range []canvas.Colour{dusk, night} {
		for side := range 4 {
			p.Quad([4]canvas.Point{corner(rings[i], side), corner(rings[i], side+1), corner(rings[i+1], side+1), corner(rings[i+1], side)},
				[4]canvas.Colour{inside, inside, night, night})
		}
	}
}
