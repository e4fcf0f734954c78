package art

import "math"

// Most effects are white, and take their colour where they are drawn.
var effects = map[string]subject{
	"glow": {w: 32, h: 32, variants: 1, paint: func(s *sheet, _ int) {
		s.visit(disc(0, 0, 15), 0, func(pixel *colour, d, _, _ float64) { *pixel = white.fade(math.Pow(clamp(-d/15), 2)) })
	}},
	"puff":  {w: 48, h: 48, variants: 4, paint: puff},
	"flame": {w: 48, h: 48, variants: 4, paint: fireball},
	"flash": {w: 56, h: 26, variants: 3, paint: muzzleFlash},
	"streak": {w: 34, h: 6, variants: 1, paint: func(s *sheet, _ int) {
		s.visit(taper(-16, 0, 14, 0, 0.6, 1.8), 1, func(pixel *colour, d, x, _ float64) {
			*pixel = white.fade(ramp(0.8, -1.2, d) * ramp(-18, 12, x))
		})
	}},
	"chip": {w: 8, h: 8, variants: 4, paint: func(s *sheet, _ int) { s.solid(white.times(0.9), pebble, shard(s.dice, 0, 0, 2.6)) }},
	"ripple": {w: 34, h: 34, variants: 1, paint: func(s *sheet, _ int) {
		s.haze(white, 2.5, disc(0, 0, 14).edge(1.2))
	}},
	"glint": {w: 24, h: 8, variants: 3, paint: func(s *sheet, _ int) {
		s.haze(white, 1.2, oval(0, 0, 9, 0.6).ragged(0.7, 3))
		s.haze(white.fade(0.6), 1.2, oval(s.dice.between(-5, 5), 2.6, 4, 0.4))
	}},
	"sheen": {w: 16, h: 16, variants: 1, paint: func(s *sheet, _ int) {
		s.haze(ink.fade(0.3), 2.5, disc(0, 0, 5.4).without(disc(-1.6, -1.8, 5.6)))
		s.haze(white.fade(0.5), 2.6, oval(-1.9, -2.1, 1.7, 1.4))
	}},
	"grenade": {w: 16, h: 8, variants: 2, turns: true, paint: func(s *sheet, smoke int) {
		s.solid(burlap, metal, rod(-6, 0, 1, 0, 1))
		s.solid([]colour{rgb(0x4c5a38), linen}[smoke], metal, box(3.5, 0, 6, 4.6, 1.2))
	}},
	"missile": {w: 24, h: 10, variants: 1, turns: true, paint: func(s *sheet, _ int) {
		s.solid(steel, metal, polygon(-9, -3.4, -4, 0, -9, 3.4), rod(-7, 0, 2, 0, 1.3))
		s.solid(danger, metal, taper(3, 0, 8.5, 0, 2.7, 0.8))
	}},
}

// lumps calls paint over a cauliflower of smoke, with how thick and how well lit it is.
func lumps(s *sheet, variant int, paint func(thickness, light float64) colour) {
	shift := float64(variant) * 13
	thick := func(x, y float64) float64 {
		return 1 - length(x, y)/17 + 0.36*billow(x/8+shift, y/8) + 0.08*noise(x/2.5, y/2.5+shift)
	}
	s.visit(disc(0, 0, 23), 0, func(pixel *colour, d, x, y float64) {
		here := thick(x, y)
		*pixel = paint(here, here-thick(x-2, y-2.4)).fade(ramp(0, -4, d))
	})
}

func puff(s *sheet, variant int) {
	lumps(s, variant, func(thickness, light float64) colour {
		return white.times(min(0.85+0.55*light, 1)).fade(ramp(-0.12, 0.5, thickness))
	})
}

func fireball(s *sheet, variant int) {
	lumps(s, variant, func(thickness, _ float64) colour {
		heat := rgb(0xb8260c).mix(rgb(0xff8c1c), ramp(0.1, 0.45, thickness)).mix(rgb(0xfff0a8), ramp(0.45, 0.95, thickness))
		return heat.fade(ramp(-0.05, 0.25, thickness))
	})
}

func muzzleFlash(s *sheet, _ int) {
	reach, spread := s.dice.between(15, 22), s.dice.between(6, 9)
	star := union(taper(4, 0, reach, 0, 3.4, 0.3), taper(2, 0, 8, spread, 2, 0.2), taper(2, 0, 8, -spread, 2, 0.2))
	s.haze(rgb(0xff9a2a), 3, star.grown(0.6))
	s.haze(rgb(0xfffbe0), 1.5, star.grown(-0.9))
}
