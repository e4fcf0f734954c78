package art

import "math"

// The variant of a thing that joins its neighbours has a bit for each of them. Higher bits choose among its looks.
const (
	joinsEast = 1 << iota
	joinsSouth
	joinsWest
	joinsNorth

	eastWest, northSouth = joinsEast | joinsWest, joinsNorth | joinsSouth
	everySide            = eastWest | northSouth
)

var walls = map[string]subject{
	"wall":     {w: 34, h: 34, variants: 32, joins: true, height: 20, paint: brickwork.wall},
	"window":   {w: 34, h: 34, variants: 32, joins: true, height: 20, paint: brickwork.window},
	"door":     {w: 44, h: 44, variants: 32, joins: true, height: 12, paint: door},
	"lowwall":  {w: 44, h: 44, variants: 32, joins: true, height: 7, paint: lowWall},
	"fence":    {w: 38, h: 38, variants: 32, joins: true, height: 8, paint: fence},
	"sandbags": {w: 48, h: 48, variants: 32, joins: true, height: 6, paint: sandbags},
	"hedge":    {w: 52, h: 52, variants: 32, joins: true, height: 14, paint: hedge},
}

const wallWidth = 17

// arms returns the angles toward a tile's neighbours. Something on its own, or
// at the end of a run, still fills its tile.
func arms(variant int) (angles []float64) {
	links := variant & everySide
	switch links {
	case 0, joinsEast, joinsWest:
		links = eastWest
	case joinsSouth, joinsNorth:
		links = northSouth
	}
	for _, side := range []int{2, 3, 0, 1} { // The upper left comes first, so that shadows fall on what follows.
		if links>>side&1 != 0 {
			angles = append(angles, float64(side)*math.Pi/2)
		}
	}
	return angles
}

// run is the footprint of a wall, reaching well into the neighbours it joins.
func run(variant int, width float64) shape {
	var parts []shape
	for _, angle := range arms(variant) {
		reach := 14.0
		if variant>>int(math.Round(angle/(math.Pi/2)))&1 != 0 {
			reach = 40
		}
		parts = append(parts, box((reach-width/2)/2, 0, reach+width/2, width, 1).placed(0, 0, angle))
	}
	return union(parts...)
}

// along is the direction of a door or window.
func along(variant int) placing {
	switch variant & everySide {
	case joinsSouth, joinsNorth, northSouth, northSouth | joinsEast, northSouth | joinsWest:
		return placeAt(0, 0, math.Pi/2)
	}
	return placeAt(0, 0, 0)
}

// masonry is brick between two skins of plaster, laid the same in every tile
// so that it runs on without a seam.
func masonry(s *sheet, form shape, variant int) {
	s.solid(plaster, finish{bevel: 3, outline: 0.85}, form)
	core := form.grown(-3.2)
	s.flat(rgb(0x54382e), core.grown(0.6))
	at := along(variant)
	for row := -5; row <= 5; row++ {
		for column := -2; column <= 2; column++ {
			x, y := float64(column)*8+float64(row&1)*4, float64(row)*3.55
			shade := brick.times(1 + 0.16*noise(math.Mod(x+32, 32)*3.3, y*5.1))
			if math.Abs(x) < 11 {
				shade = s.dice.tone(brick, 0.17)
			}
			s.solid(shade, finish{bevel: 0.7}, at(box(x, y, 7.3, 2.9, 0.3)).within(core))
		}
	}
}

func (b building) window(s *sheet, variant int) {
	at := along(variant)
	s.solid(stone.times(1.1), plank, at(box(0, 0, 24, wallWidth+3, 1)))
	s.solid(rgb(0x8fc0cc), finish{bevel: 1, outline: 0.7, gloss: 0.5}, at(box(0, 0, 22, 6, 0)))
	s.flat(white.fade(0.6), at(rod(-7, 2, -4, -2, 0.7)), at(rod(4, 2, 7, -2, 0.7)))
	s.solid(linen, plank, at(box(0, 0, 1.6, 7, 0)))
	b.lay(s, run(variant, wallWidth).without(at(box(0, 0, 20, 24, 0))), variant)
}

func door(s *sheet, variant int) {
	at := along(variant)
	s.solid(rgb(0x4f6b5c), plank, at(box(9, 0, 18, 2.8, 0.4).placed(-11, 2, 1.15)))
	s.solid(wood, plank, at(box(-14.3, 0, 4.6, wallWidth+3, 0.6)), at(box(14.3, 0, 4.6, wallWidth+3, 0.6)))
}

func lowWall(s *sheet, variant int) {
	s.flat(rgb(0x45443d), run(variant, 10).within(box(0, 0, 33, 33, 0)))
	lay := func(at placing, x, y, size float64) {
		form := box(0, 0, size*s.dice.between(1, 1.3), size*s.dice.between(0.8, 1), 2).placed(x, y, s.dice.between(-0.4, 0.4))
		s.solid(s.dice.tone(stone.mix(burlap, s.dice.between(0, 0.35)), 0.16), rock.rounded(1.8), at(form))
	}
	for _, angle := range arms(variant) {
		for x := 0.0; x < 16; x += 6.4 {
			lay(placeAt(0, 0, angle), x, -3.4, 6)
			lay(placeAt(0, 0, angle), x+1, 3.4, 6)
		}
	}
	for _, angle := range arms(variant) {
		lay(placeAt(0, 0, angle), 4, 0, 6.5)
		lay(placeAt(0, 0, angle), 12, 0, 6.5)
	}
	s.weather(rgb(0x5f7040).fade(0.45), 4, 0.15)
}

func fence(s *sheet, variant int) {
	for _, angle := range arms(variant) {
		at := placeAt(0, 0, angle)
		s.solid(s.dice.tone(oldWood, 0.1), plank, at(rod(0, -2, 17, -2+s.dice.between(-0.4, 0.4), 1.1)))
		s.solid(s.dice.tone(oldWood.times(1.25), 0.1), plank, at(rod(0, 1.6, 17, 1.6, 1.2)))
		s.solid(wood, plank, at(box(16, 0, 3.4, 6.4, 0.6)))
	}
	s.solid(wood.times(1.2), plank, box(0, 0, 5, 7, 0.8))
}

func sandbags(s *sheet, variant int) {
	bag := func(at placing, x, y, light float64) {
		place := placeAt(x, y, s.dice.between(-0.13, 0.13))
		s.solid(s.dice.tone(burlap.times(light), 0.07), cloth, at(place(box(0, 0, 11.4, 7.6, 3))))
		s.flat(leather.fade(0.3), at(place(rod(3.6, -2.2, 3.6, 2.2, 0.3))))
	}
	for _, angle := range arms(variant) {
		for _, x := range []float64{0, 10.7} {
			bag(placeAt(0, 0, angle), x, -4.6, 0.84)
			bag(placeAt(0, 0, angle), x, 4.6, 0.84)
		}
	}
	for _, angle := range arms(variant) {
		bag(placeAt(0, 0, angle), 5.3, 0, 1.08)
		bag(placeAt(0, 0, angle), 16, 0, 1.08)
	}
}

func hedge(s *sheet, variant int) {
	green := rgb(0x47602f)
	for _, angle := range arms(variant) {
		s.flat(green.times(0.5), rod(0, 0, 9, 0, 11).placed(0, 0, angle).ragged(2, 3))
	}
	for layer, spread := range []float64{7.5, 3.5} {
		for _, angle := range arms(variant) {
			for i := range 7 - 3*layer {
				along, across := s.dice.between(0, 16), spread*float64(i%2*2-1)*s.dice.between(0.5, 1)
				sin, cos := math.Sincos(angle)
				foliage(s, along*cos-across*sin, along*sin+across*cos, s.dice.between(4.5, 6), green.times(0.9+0.25*float64(layer)))
			}
		}
	}
	for range variant >> 4 * 5 {
		x, y := s.dice.around(9)
		s.flat(linen.fade(0.8), disc(x, y, 0.7))
	}
}
