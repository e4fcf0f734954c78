package art

import "math"

// A building is one way of making walls. Whatever it lays is the same in every tile, so that it runs on without a seam.
type building struct {
	lay         func(s *sheet, form shape, variant int)
	main, other colour // These are the colours of what it breaks into.
}

var (
	brickwork = building{masonry, brick, plaster}

	buildings = map[string]building{
		"timber":   {timberwork, rgb(0x5a3c28), oldWood},
		"iron":     {ironwork, rgb(0x5f7570), rust},
		"concrete": {concretework, rgb(0xa9aaa2), steel},
		"stone":    {stonework, rgb(0x77746e), stone},
	}
)

func (b building) wall(s *sheet, variant int) { b.lay(s, run(variant, wallWidth), variant) }

func timberwork(s *sheet, form shape, variant int) {
	s.flat(ink.fade(0.85), form.grown(0.6))
	for _, angle := range arms(variant) {
		for i, y := range []float64{-5.6, 0, 5.6} {
			log := box(16, y, 49, 5.2, 2).placed(0, 0, angle).within(form)
			s.solid(rgb(0x6e4a30).times(0.9+0.14*float64(i%2)), finish{bevel: 2.6, grain: 0.2}, log)
		}
	}
	s.solid(rgb(0xb39468), plank, disc(0, 0, 4.6).within(form))
	s.flat(leather.fade(0.6), disc(0, 0, 2.4).edge(0.6).within(form))
}

func ironwork(s *sheet, form shape, variant int) {
	s.solid(gunGrey, finish{bevel: 1.5, outline: 0.9}, form)
	at := along(variant)
	for x := -18.0; x <= 18; x += 4 {
		s.solid(rgb(0x7c948e), finish{bevel: 1.8, gloss: 0.2}, at(box(x, 0, 3.4, 60, 0)).within(form.grown(-2)))
	}
	s.weather(rust.fade(0.75), 5, 0.3)
}

func concretework(s *sheet, form shape, variant int) {
	at := along(variant)
	s.solid(rgb(0xb4b5ac), finish{bevel: 5, outline: 0.9, grain: 0.08}, form.grown(1.5))
	s.stain(ink.fade(0.4), 0.8, at(box(12, 0, 0.8, 60, 0)))
	s.stain(rgb(0x4f5c48).fade(0.55), 2, at(oval(s.dice.between(-4, 4), 0, 6, 14).placed(0, 0, 0.5).ragged(2, 3)))
	s.flat(ink.fade(0.5), at(disc(-9, -4, 0.8)).within(form), at(disc(-9, 4, 0.8)).within(form))
}

func stonework(s *sheet, form shape, variant int) {
	form = form.grown(1)
	s.solid(rgb(0x3f3e3c), finish{bevel: 1, outline: 0.9}, form)
	at := along(variant)
	for row := -2; row <= 2; row++ {
		for column := -2; column <= 2; column++ {
			x, y := float64(column)*16+float64(row&1)*8, float64(row)*9-4.5
			shade := rgb(0x807b72).times(1 + 0.2*noise(math.Mod(x+64, 32)*3.3, y*5.1))
			s.solid(shade, rock.rounded(2), at(box(x, y, 15, 8, 1.5)).within(form))
		}
	}
}
