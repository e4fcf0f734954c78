package render

import (
	"math"

	"wilco/assets/art"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
)

// lightOf returns the tint of the scenery. Figures and markers have none, so that they stand out at any hour.
func lightOf(level *levels.Level) canvas.Colour {
	light := art.Light(level)
	return canvas.Colour{R: light[0], G: light[1], B: light[2], A: 1}
}

// weather draws what falls or drifts. It is thin, since it must hide nothing.
func (p *painter) weather() {
	tile := p.camera.Tile()
	switch p.level.Scenery.Weather {
	case "rain":
		p.drift(170, canvas.Pt(-5, 22), func(at canvas.Point, i int) {
			p.Line(at, at.Moved(-0.16*tile, 0.7*tile), 1.1, canvas.RGB(0xc4d4e0).Fade(0.22+0.25*chance(i, 3)))
		})
	case "snow":
		p.drift(150, canvas.Pt(0.9, 1.8), func(at canvas.Point, i int) {
			p.Disc(at.Moved(0.3*tile*math.Sin(p.time+float64(i)), 0), 1+1.6*chance(i, 3), canvas.White.Fade(0.85))
		})
	case "leaves":
		p.drift(36, canvas.Pt(2.4, 0.8), func(at canvas.Point, i int) {
			at = at.Moved(0, 0.4*tile*math.Sin(p.time*1.7+float64(i)))
			p.Line(at, at.Add(canvas.Polar(p.time*3+float64(i), 5)), 3, canvas.RGB(0xa8452c).Fade(0.9))
		})
	case "mist":
		p.drift(9, canvas.Pt(0.35, 0.05), func(at canvas.Point, i int) {
			world := p.camera.ToWorld(at)
			edge := canvas.Ramp(0, 4, min(world.X-p.seen.X, p.seen.Max().X-world.X, world.Y-p.seen.Y, p.seen.Max().Y-world.Y))
			p.stretch("glow", 0, world, 0, canvas.Pt(22, 7+4*chance(i, 3)), canvas.RGB(0xe6dfec).Fade(0.3*edge))
		})
	}
}

// drift calls draw for so many specks that cross the view, at about so many tiles a second. They keep their places when the camera moves.
func (p *painter) drift(count int, velocity canvas.Point, draw func(at canvas.Point, i int)) {
	wrap := func(v, from, size float64) float64 { return from + math.Mod(math.Mod(v-from, size)+size, size) }
	for i := range count {
		gone := velocity.Times(p.time * (0.7 + 0.6*chance(i, 2)))
		x, y := chance(i, 0)*p.seen.W+gone.X, chance(i, 1)*p.seen.H+gone.Y
		draw(p.camera.ToScreen(canvas.Pt(wrap(x, p.seen.X, p.seen.W), wrap(y, p.seen.Y, p.seen.H))), i)
	}
}
