package art

import "math"

// Wrecks and rail cars join their neighbours as walls do.
var clutter = map[string]subject{
	"drum":      {w: 36, h: 36, variants: 2, height: 10, paint: drums},
	"crate":     {w: 42, h: 42, variants: 3, height: 9, paint: crates},
	"wreck":     {w: 34, h: 34, variants: 32, joins: true, height: 13, paint: lorry},
	"railcar":   {w: 34, h: 34, variants: 48, joins: true, height: 20, paint: railCar},
	"rubble":    {w: 52, h: 52, variants: 4, height: 3, paint: brickwork.rubble},
	"splinters": {w: 44, h: 44, variants: 3, paint: splinters},
	"scorch":    {w: 72, h: 72, variants: 3, paint: scorch},
	"crater":    {w: 84, h: 84, variants: 3, paint: crater},
	"cracks":    {w: 30, h: 30, variants: 3, paint: cracks},
	"rug":       {w: 44, h: 44, variants: 6, paint: furnishing},
	"flag-base": {w: 34, h: 34, variants: 1, height: 3, paint: flagBase},
	"camp":      {w: 76, h: 76, variants: 2, paint: camp},
}

func drums(s *sheet, variant int) {
	for _, at := range [][][2]float64{{{-6, -6}, {7.5, -2}, {-2, 7.5}}, {{-5, -5}, {6, 6}}}[variant] {
		x, y := at[0], at[1]
		s.solid(rgb(0xb8402c), plate, disc(x, y, 7.4))
		s.flat(ink.fade(0.45), disc(x, y, 5.6).edge(0.8))
		s.flat(rgb(0xf3dfa0), taper(x, y+1.2, x+0.4, y-3, 2.1, 0.3))
		s.solid(steel, pebble, disc(x+3.4, y+2, 1))
	}
	s.weather(rust.fade(0.45), 3, 0.15)
}

func crates(s *sheet, variant int) {
	crate := func(x, y, size float64, c colour) {
		at := placeAt(x, y, s.dice.between(-0.2, 0.2))
		s.solid(c.times(0.8), plate.rounded(1), at(box(0, 0, size, size, 0.6)))
		for line := -size/2 + 4; line < size/2; line += 4 {
			s.flat(ink.fade(0.35), at(box(0, line, size-2, 0.5, 0)))
		}
		inner := size/2 - 2.5
		s.solid(c.times(1.1), plank, at(rod(-inner, inner, inner, -inner, 1.3)), at(box(0, 0, size-2.6, size-2.6, 0).edge(2.6)))
	}
	timber := rgb(0xa2824f)
	switch variant {
	case 0:
		crate(0, 0, 25, timber)
	case 1:
		crate(-4, -5, 19, timber)
		crate(7, 7, 15, webbing)
	default:
		crate(1, 1, 25, webbing)
		crate(-3, -3, 15, timber)
	}
}

// lengthwise returns how to lay a vehicle, and where its ends are in this tile.
func lengthwise(variant int) (at placing, from, to float64) {
	at, from, to = placeAt(0, 0, 0), -14, 14
	if variant&5 == 0 && variant&10 != 0 {
		at, variant = placeAt(0, 0, math.Pi/2), variant>>1
	}
	if variant&1 != 0 {
		to = 40
	}
	if variant&4 != 0 {
		from = -40
	}
	return at, from, to
}

func lorry(s *sheet, variant int) {
	at, from, to := lengthwise(variant)
	paint := rgb(0x62664e)
	s.solid(soot, cloth.rounded(2), at(box(3, -12.5, 11, 5, 2)), at(box(3, 12.5, 11, 5, 2)))
	bedEnd := to
	if to < 16 {
		bedEnd = -12
	}
	if from < bedEnd-4 {
		s.solid(leather, plank, at(box((from+bedEnd)/2, 0, bedEnd-from, 24, 1)))
		for y := -8.0; y <= 8; y += 4 {
			s.flat(ink.fade(0.5), at(box((from+bedEnd)/2, y, bedEnd-from, 0.6, 0)))
		}
		s.solid(paint, metal, at(box((from+bedEnd)/2, 0, bedEnd-from-2, 23, 1).edge(2.2)))
	}
	if to > 16 {
		s.solid(steel.times(0.9), metal, at(rod(-4, -11, -3, 11, 0.9)), at(rod(8, -11, 6, 3, 0.9)))
		s.stain(ink.fade(0.7), 7, at(disc(2, 2, 6).ragged(3, 3)))
	} else {
		s.solid(paint.times(0.85), plate, at(box(6, -9.5, 14, 5.5, 2.6)), at(box(6, 9.5, 14, 5.5, 2.6)))
		s.solid(paint, plate.rounded(5), at(box(6, 0, 17, 13, 3)))
		s.solid(rgb(0x1d2a2c), metal, at(box(-1, 0, 6, 19, 1)))
		s.solid(paint.times(1.15), plate, at(box(-6, 0, 11, 22, 3)))
		s.solid(steel, metal, at(rod(15, -10, 14.4, 10, 0.9)))
		s.stain(ink.fade(0.75), 6, at(disc(7, -1, 4).ragged(2, 2)))
	}
	s.weather(rust.fade(0.75), 4, 0.4)
}

func railCar(s *sheet, variant int) {
	at, from, to := lengthwise(variant)
	middle, span := (from+to)/2, to-from
	body := at(box(middle, 0, span, 28, 2))
	s.solid(gunGrey, metal, at(box(0, -8, 33, 3.5, 1)), at(box(0, 8, 33, 3.5, 1)))
	switch variant >> 4 {
	case 0: // It carries a van.
		s.solid(rgb(0x7d4b3b), finish{bevel: 12, outline: 0.9}, body)
		for x := -12.0; x <= 12; x += 8 {
			s.solid(rgb(0x8d5846), finish{bevel: 0.8, lift: 0.7}, at(box(x, 0, 1.5, 26, 0)))
		}
		s.solid(oldWood, finish{bevel: 0.8, outline: 0.5}, at(box(middle, 0, span-3, 5, 0)))
	case 1: // It carries coal.
		s.solid(rgb(0x59635f), finish{bevel: 1.5, outline: 0.9}, body)
		hold := body.grown(-3)
		s.flat(ink, hold)
		for range 130 {
			x, y := s.dice.between(-17, 17), s.dice.between(-17, 17)
			if hold.distance(x, y) < -1.2 {
				s.solid(s.dice.tone(rgb(0x37383c), 0.35), finish{bevel: 1.6, gloss: 0.25}, shard(s.dice, x, y, 2.4))
			}
		}
	default: // It carries a tank.
		s.solid(gunGrey, finish{bevel: 1, outline: 0.9}, body)
		s.solid(rgb(0x8d9490), finish{bevel: 13, outline: 0.7, gloss: 0.3}, at(box(middle, 0, span, 25, 10)))
		s.stain(ink.fade(0.4), 0.6, at(union(box(-8, 0, 1.2, 26, 0), box(8, 0, 1.2, 26, 0))))
		if to < 16 {
			s.solid(steel, plate, at(disc(-3, 0, 4.5)))
		}
	}
	s.stain(rust.fade(0.3), 5, at(oval(s.dice.between(-5, 5), 7, 6, 4).ragged(2, 2)))
}

func (b building) rubble(s *sheet, _ int) {
	s.haze(b.other.times(0.75).fade(0.6), 10, disc(0, 0, 16).ragged(4, 5))
	for i := range 44 {
		x, y := s.dice.around(20 - float64(i)/4)
		if i%3 == 0 {
			s.solid(s.dice.tone(b.other.times(0.85), 0.15), rock.rounded(1.5), shard(s.dice, x, y, s.dice.between(2, 4.6)))
		} else {
			s.solid(s.dice.tone(b.main, 0.2), plank, box(0, 0, s.dice.between(3, 6), 2.8, 0.3).placed(x, y, s.dice.between(0, 3)))
		}
	}
}

func splinters(s *sheet, _ int) {
	for range 11 {
		x, y := s.dice.around(13)
		s.solid(s.dice.tone(oldWood, 0.25), pebble, taper(-s.dice.between(2, 6), 0, 2, 0, 0.4, 1.2).placed(x, y, s.dice.between(0, 6)))
	}
}

func scorch(s *sheet, _ int) {
	for range 30 {
		x, y := polar(s.dice.between(0, 7), s.dice.between(18, 32))
		s.haze(ink.fade(0.16), 4, taper(0, 0, x, y, 4, 0.3))
	}
	s.haze(ink.fade(0.5), 16, disc(0, 0, 15).ragged(5, 5))
}

func crater(s *sheet, variant int) {
	earth := rgb(0x5e4c38)
	scorch(s, variant)
	s.haze(earth.fade(0.8), 10, disc(0, 0, 23).ragged(5, 4))
	s.solid(earth.times(1.2), finish{bevel: 5, grain: 0.3}, disc(0, 0, 16).edge(9).ragged(1.6, 3))
	s.haze(earth.times(0.72), 3, disc(0, 0, 12.5).ragged(1.5, 3))
	s.haze(ink.fade(0.62), 6, disc(-1.5, -2, 11).without(disc(6, 7, 10)))
	for range 26 {
		x, y := polar(s.dice.between(0, 7), s.dice.between(15, 33))
		s.solid(s.dice.tone(earth, 0.3), pebble, shard(s.dice, x, y, s.dice.between(0.9, 2.2)))
	}
}

func cracks(s *sheet, _ int) {
	s.haze(ink.fade(0.4), 7, disc(0, 0, 5).ragged(3, 2))
	for i := range 6 {
		ax, ay := polar(float64(i)+s.dice.Float64(), 4)
		bx, by := polar(float64(i)+s.dice.Float64(), 9)
		s.flat(ink.fade(0.85), taper(0, 0, ax, ay, 0.9, 0.6), taper(ax, ay, bx, by, 0.6, 0.2))
	}
}

// furnishing is what lies flat on a floor: rugs, a trapdoor, spilt papers.
func furnishing(s *sheet, variant int) {
	at := placeAt(0, 0, s.dice.between(-0.15, 0.15))
	switch variant {
	case 0, 1, 2:
		dye := []colour{rgb(0x80463c), rgb(0x4d6263), rgb(0x77704a)}[variant]
		s.solid(dye, finish{bevel: 0.6, outline: 0.25, grain: 0.12}, at(box(0, 0, 36, 25, 1)))
		s.flat(burlap.fade(0.55), at(box(0, 0, 30, 19, 0).edge(1.3)), at(polygon(-10, 0, 0, -6, 10, 0, 0, 6).edge(1)), at(disc(0, 0, 1.6)))
	case 3:
		s.solid(wood.times(0.8), plank, box(0, 0, 19, 19, 0))
		s.flat(gunGrey, box(0, -5, 18, 1.5, 0), box(0, 5, 18, 1.5, 0), disc(5, 0, 1.8).edge(0.8))
	default:
		for range 6 {
			x, y := s.dice.around(12)
			s.solid(s.dice.tone(plaster, 0.1), finish{bevel: 0.3, outline: 0.2}, box(0, 0, 4.4, 6, 0).placed(x, y, s.dice.between(0, 3)))
		}
	}
}

func flagBase(s *sheet, _ int) {
	for i := range 9 {
		s.solid(s.dice.tone(stone.times(1.15), 0.1), rock.rounded(1.5), box(9, 0, 6.5, 6.6, 1.5).placed(0, 0, float64(i)*2*math.Pi/9))
	}
	s.solid(stone.times(1.25), rock, disc(0, 0, 6.5))
	s.solid(gunGrey, metal, disc(0, 0, 3))
}

// camp is the ground sheet that marks where a team returns.
func camp(s *sheet, team int) {
	s.solid(rgb(0x5d5e48), finish{bevel: 1.5, outline: 0.4, lift: 1, grain: 0.14}, box(0, 0, 58, 58, 3).ragged(0.8, 9))
	s.flat(helmets[team].fade(0.7), teamShape(team, 17).edge(3.5))
	s.flat(linen.fade(0.7), cross(8, 2.6))
	s.weather(rgb(0x5d5e48).fade(0.6), 3, 0.25)
	for _, at := range [][2]float64{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}} {
		s.solid(burlap, cloth, box(0, 0, 11, 7, 3).placed(at[0]*26, at[1]*26, -0.7*at[0]*at[1]))
	}
}
