package art

import "math"

var nature = map[string]subject{
	"tree":     {w: 76, h: 76, variants: 8, height: 26, paint: tree},
	"stump":    {w: 44, h: 44, variants: 3, height: 4, paint: stump},
	"rock":     {w: 46, h: 46, variants: 4, height: 13, paint: boulder},
	"haystack": {w: 46, h: 46, variants: 2, height: 15, paint: haystack},
	"reeds":    {w: 32, h: 32, variants: 3, paint: reeds},
	"weeds":    {w: 30, h: 30, variants: 8, paint: weeds},
}

// foliage is one clump of leaves, lit on its upper left.
func foliage(s *sheet, x, y, radius float64, green colour) {
	green = s.dice.tone(green, 0.08)
	s.solid(green, finish{bevel: radius, lift: 2, grain: 0.16}, disc(x, y, radius).ragged(radius/4.5, 1.9))
	for range int(radius * 1.3) {
		dx, dy := s.dice.around(radius * 0.85)
		s.flat(green.lit(1.3-0.3*(dx+dy)/radius).fade(0.8), oval(0, 0, 1.4, 0.8).placed(x+dx, y+dy, s.dice.between(0, 3)))
	}
}

func tree(s *sheet, variant int) {
	if variant >= 6 {
		fir(s)
		return
	}
	broadleaf(s, []colour{rgb(0x4f6c35), rgb(0x5d7438), rgb(0x456438), rgb(0x6d7a37), rgb(0x527040), rgb(0x7c7538)}[variant])
}

func broadleaf(s *sheet, green colour) {
	s.flat(green.times(0.42), disc(0, 0, 24).ragged(4, 4))
	for layer, ring := range []struct {
		count          int
		radius, clumps float64
	}{{11, 20, 8}, {7, 12, 8.5}, {3, 4.5, 8}} {
		turn := s.dice.between(0, 6)
		for i := range ring.count {
			x, y := polar(turn+2*math.Pi*float64(i)/float64(ring.count), ring.radius*s.dice.between(0.85, 1.12))
			light := 0.82 + 0.15*float64(layer) - (x+y)/135
			foliage(s, x-float64(layer), y-float64(layer), ring.clumps*s.dice.between(0.8, 1.1), green.lit(light))
		}
	}
}

func fir(s *sheet) {
	green := rgb(0x3a5a40)
	s.flat(green.times(0.4), disc(0, 0, 19).ragged(3, 3))
	for layer, radius := range []float64{27, 21, 15, 9, 4} {
		count := 19 - 3*layer
		for i := range count {
			angle := 2*math.Pi*float64(i)/float64(count) + float64(layer)
			x, y := polar(angle, radius*s.dice.between(0.85, 1.05))
			light := 0.82 + 0.12*float64(layer) - 0.22*(x+y)/radius
			s.solid(green.lit(light), finish{bevel: 2.5, lift: 1.4, grain: 0.2}, taper(x*0.45, y*0.45, x, y, 1.5+radius/8, 0.8).ragged(1, 1.3))
		}
	}
}

func stump(s *sheet, _ int) {
	for range 9 {
		x, y := s.dice.around(17)
		s.flat(leather, rod(x*0.5, y*0.5, x, y+2, 0.6))
		s.flat(s.dice.tone(rgb(0x4d5c30), 0.2), disc(x, y, 2.4).ragged(1.2, 1.3))
	}
	for i := range 5 {
		x, y := polar(float64(i)*1.26+s.dice.between(0, 0.5), 11)
		s.solid(leather.times(1.2), plank, taper(0, 0, x, y, 3.4, 0.8))
	}
	s.solid(leather.times(1.3), rock, disc(0, 0, 7).ragged(1, 2))
	s.flat(rgb(0xc9ab78), disc(0, 0, 5.2).ragged(1, 2))
	s.flat(wood.fade(0.7), disc(0, 0, 3.3).edge(0.5), disc(0, 0, 1.4).edge(0.5))
}

// shard is an angular stone.
func shard(d dice, x, y, radius float64) shape {
	var corners []float64
	turn := d.between(0, 6)
	for i := range 6 {
		dx, dy := polar(turn+float64(i)*math.Pi/3+d.between(-0.3, 0.3), radius*d.between(0.75, 1.1))
		corners = append(corners, x+dx, y+dy)
	}
	return polygon(corners...)
}

func boulder(s *sheet, _ int) {
	for range 5 {
		x, y := polar(s.dice.between(0, 7), 15)
		s.solid(s.dice.tone(stone, 0.15), rock, shard(s.dice, x, y, s.dice.between(2.5, 5)))
	}
	s.solid(stone.times(0.9), rock.rounded(8), shard(s.dice, 0, 0, 17))
	s.solid(stone.times(1.1), finish{bevel: 4, lift: 2, grain: 0.14}, shard(s.dice, -2, -2, 10))
	s.weather(rgb(0x66743f).fade(0.55), 5, 0.2)
}

func haystack(s *sheet, _ int) {
	straw := rgb(0xbfa35a)
	s.solid(straw.times(0.85), finish{bevel: 15, outline: 0.4}, disc(0, 0, 16).ragged(1, 2))
	for i := range 260 {
		angle, from := s.dice.between(0, 2*math.Pi), 15*(1-float64(i)/270)
		ax, ay := polar(angle, from)
		bx, by := polar(angle+s.dice.between(-0.15, 0.15), from+4.5)
		s.flat(s.dice.tone(straw, 0.16).lit(1.05-(ax+ay)/55), rod(ax, ay, bx, by, 0.45))
	}
	s.solid(wood, plank, disc(0, 0, 1.6))
}

func reeds(s *sheet, _ int) {
	for i := range 26 {
		x, y := s.dice.around(7)
		tipX, tipY := x*1.6+s.dice.between(-1, 3), y*1.3-s.dice.between(2, 6)
		s.flat(ink.fade(0.16), rod(x, y, x+4, y+3, 0.6))
		s.flat(s.dice.tone(rgb(0x7f8f4c), 0.25), taper(x, y, tipX, tipY, 0.7, 0.3))
		if i%5 == 0 {
			s.flat(leather.times(1.2), rod(tipX, tipY, tipX+0.3, tipY-1.6, 0.8))
		}
	}
}

// weeds are too low to hide behind, and are drawn flat so that nobody tries.
func weeds(s *sheet, variant int) {
	for range 5 {
		x, y := s.dice.around(8)
		s.haze(ink.fade(0.18), 3, disc(x+1, y+1.5, 2.5))
		for range 7 {
			dx, dy := polar(s.dice.between(-3.4, 0.3), s.dice.between(2.5, 5))
			s.flat(s.dice.tone(rgb(0x72854a), 0.25), taper(x, y, x+dx, y+dy, 0.7, 0.25))
		}
	}
	if variant < 4 {
		petal := []colour{rgb(0xe6e2cc), rgb(0xb5513f), rgb(0xd2c276), rgb(0xa79ac0)}[variant]
		for range 9 {
			x, y := s.dice.around(11)
			s.flat(ink.fade(0.25), disc(x+0.6, y+0.8, 1.1))
			s.flat(petal, disc(x, y, s.dice.between(0.7, 1.15)))
		}
	}
}
