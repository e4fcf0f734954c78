package art

import (
	"math"

	"wilco/levels"
)

const textureSide = 256 // A texture repeats after this many points.

// A surface is the close look of one kind of ground.
type surface struct {
	base  colour
	paint func(s *sheet, base colour)
}

var surfaces = [levels.GroundKinds]surface{
	levels.Grass:  {rgb(0x587440), grass},
	levels.Mud:    {rgb(0x615039), mud},
	levels.Road:   {rgb(0x797466), dirt},
	levels.Field:  {rgb(0x778558), crops},
	levels.Gravel: {rgb(0x7c776b), gravel},
	levels.Rail:   {base: rgb(0x5a544b)},
	levels.Floor:  {rgb(0x6c5846), boards},
	levels.Bridge: {rgb(0x786f5e), boards},
	levels.Water:  {base: rgb(0x39565f)},
	levels.Ford:   {rgb(0x7b7d66), gravel},
	levels.Paving: {rgb(0x8b877a), cobbles},
	levels.Plough: {rgb(0x6b543c), furrows},
}

// A texture is a square that repeats, with a side that is a power of two.
type texture struct {
	mask   int
	pixels []colour
}

func (t *texture) at(x, y int) colour { return t.pixels[(y&t.mask)*(t.mask+1)+x&t.mask] }

func newTexture(kind levels.Ground, surface surface, density float64) *texture {
	if surface.paint == nil || density < 0.5 {
		return &texture{pixels: []colour{surface.base}}
	}
	s := newSheet(textureSide, textureSide, density)
	s.wraps, s.dice = true, newDice(uint64(kind))
	for i := range s.pixels {
		s.pixels[i] = s.dice.tone(surface.base, 0.035)
	}
	surface.paint(s, surface.base)
	return &texture{mask: s.bounds.Dx() - 1, pixels: s.pixels}
}

// strew calls paint at count places all over a texture.
func (s *sheet) strew(count int, paint func(x, y float64)) {
	for range count {
		paint(s.dice.between(0, textureSide), s.dice.between(0, textureSide))
	}
}

func mottle(s *sheet, base colour, count int, spread float64) {
	s.strew(count, func(x, y float64) {
		s.haze(s.dice.tone(base, spread).fade(0.5), 5, disc(x, y, s.dice.between(2, 6)))
	})
}

func stones(s *sheet, c colour, count int, largest float64) {
	s.strew(count, func(x, y float64) {
		r := s.dice.between(0.6, largest)
		s.flat(ink.fade(0.28), disc(x+0.5, y+0.7, r))
		s.flat(s.dice.tone(c, 0.22), disc(x, y, r))
	})
}

func grass(s *sheet, base colour) {
	mottle(s, base, 320, 0.14)
	s.strew(1500, func(x, y float64) {
		s.flat(base.times(0.62).fade(0.4), rod(x-0.6, y+0.7, x+1.8, y+0.9, 0.7))
		blade := base.lit(s.dice.between(1.02, 1.3)).fade(0.75)
		for i := range 3 {
			dx, dy := polar(-2.1+0.6*float64(i)+s.dice.between(-0.25, 0.25), s.dice.between(2, 4.2))
			s.flat(blade, taper(x, y, x+dx, y+dy, 0.5, 0.2))
		}
	})
}

func mud(s *sheet, base colour) {
	mottle(s, base, 420, 0.22)
	s.strew(260, func(x, y float64) {
		dx, dy := s.dice.around(5)
		s.flat(base.times(1.25).fade(0.5), rod(x+0.7, y+0.9, x+dx+0.7, y+dy+0.9, 0.9))
		s.flat(base.times(0.7).fade(0.6), rod(x, y, x+dx, y+dy, 0.9))
	})
	stones(s, base.times(1.3), 120, 1.3)
}

func dirt(s *sheet, base colour) {
	mottle(s, base, 420, 0.11)
	stones(s, base.times(1.08), 520, 1)
	stones(s, stone.times(1.1), 45, 1.8)
}

func gravel(s *sheet, base colour) {
	mottle(s, base, 200, 0.14)
	stones(s, base.times(1.08), 4600, 1.5)
}

func crops(s *sheet, base colour) {
	for y := 0.0; y < textureSide; y += 8 {
		s.haze(rgb(0x54482a).fade(0.6), 3, box(textureSide/2, y+2, textureSide-1, 2.2, 0))
	}
	s.strew(4200, func(x, y float64) {
		y = math.Floor(y/8)*8 + s.dice.between(-2.5, 1.2)
		s.flat(base.lit(s.dice.between(0.85, 1.28)), taper(x, y, x+s.dice.between(0.2, 1.8), y-s.dice.between(2, 3.6), 0.35, 0.7))
	})
}

func furrows(s *sheet, base colour) {
	s.visit(box(0, 0, textureSide-2/s.density, textureSide-2/s.density, 0), 0, func(pixel *colour, _, x, y float64) {
		wobble := 0.35*math.Sin(x*2*math.Pi/128) + 0.4*noise(x/2, y/2)
		*pixel = pixel.lit(1 + 0.2*math.Sin(y*2*math.Pi*24/textureSide+wobble))
	})
	stones(s, base.times(1.1), 900, 1.3)
	s.strew(260, func(x, y float64) {
		s.flat(s.dice.tone(rgb(0x74864a), 0.15), disc(x, (math.Floor(y*24/textureSide)+0.3)*textureSide/24, s.dice.between(0.8, 1.6)))
	})
}

func boards(s *sheet, base colour) {
	const width = 6.4
	s.flat(base.times(0.45), box(0, 0, textureSide, textureSide, 0))
	for y := 0.0; y < textureSide-1; y += width {
		start := s.dice.between(0, 64)
		for x := start; x < start+textureSide-1; x += 64 {
			timber := s.dice.tone(base, 0.1)
			s.flat(timber, box(x, y, 63.4, width-0.7, 0))
			for range 4 {
				gx, gy := x+s.dice.between(-30, 10), y+s.dice.between(-2, 2)
				s.flat(s.dice.tone(timber, 0.2).fade(0.6), rod(gx, gy, gx+20, gy, 0.35))
			}
			s.flat(ink.fade(0.45), disc(x-29.5, y, 0.5), disc(x+29.5, y, 0.5))
		}
	}
}

func cobbles(s *sheet, base colour) {
	const course, pitch = 6.4, 8
	s.flat(base.times(0.78), box(0, 0, textureSide, textureSide, 0))
	for y := 0.0; y < textureSide-1; y += course {
		start := s.dice.between(0, pitch)
		for x := start; x < start+textureSide-1; x += pitch {
			shade := s.dice.tone(base.mix(burlap, s.dice.between(0, 0.2)), 0.09)
			s.solid(shade, finish{bevel: 0.6}, box(x, y+s.dice.between(-0.3, 0.3), pitch-s.dice.between(0.6, 1.2), course-0.8, 1.7))
		}
	}
	s.strew(60, func(x, y float64) { s.haze(rgb(0x5c6840).fade(0.3), 6, disc(x, y, s.dice.between(1, 5))) })
}
