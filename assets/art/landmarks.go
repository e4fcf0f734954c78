package art

import "math"

var landmarks = map[string]subject{
	"mast":       {w: 90, h: 90, variants: 1, height: 26, paint: mast},
	"gun":        {w: 100, h: 60, variants: 1, height: 10, paint: fieldGun},
	"fountain":   {w: 76, h: 76, variants: 1, height: 6, paint: fountain},
	"turntable":  {w: 104, h: 104, variants: 1, paint: turntable},
	"boat":       {w: 50, h: 90, variants: 1, height: 4, paint: boat},
	"windmill":   {w: 84, h: 84, variants: 1, height: 40, paint: windmill},
	"sails":      {w: 180, h: 180, variants: 1, turns: true, paint: sails},
	"watertower": {w: 96, h: 96, variants: 1, height: 40, paint: waterTower},
	"watchtower": {w: 90, h: 90, variants: 1, height: 40, paint: watchtower},
	"lighthouse": {w: 116, h: 116, variants: 1, height: 44, paint: lighthouse},
	"belfry":     {w: 112, h: 112, variants: 1, height: 44, paint: belfry},
}

// radial calls paint with so many evenly spread angles.
func radial(count int, paint func(i int, angle float64)) {
	for i := range count {
		paint(i, 2*math.Pi*float64(i)/float64(count))
	}
}

// roof paints one that rises to a point, each face lit by the way that it looks.
func roof(s *sheet, c colour, radius float64, faces int) {
	half := math.Pi / float64(faces)
	radial(faces, func(_ int, angle float64) {
		ax, ay := polar(angle-half, radius)
		bx, by := polar(angle+half, radius)
		s.solid(c.lit(1+0.3*math.Cos(angle+2.3)), finish{bevel: 0.8, outline: 0.6, grain: 0.1}, polygon(0, 0, ax, ay, bx, by))
		for course := 0.25; course < 1; course += 0.15 {
			s.flat(ink.fade(0.22), rod(ax*course, ay*course, bx*course, by*course, 0.35))
		}
	})
}

func mast(s *sheet, _ int) {
	s.solid(stone, plate, box(0, 0, 24, 24, 2))
	radial(3, func(_ int, angle float64) {
		x, y := polar(angle+0.5, 40)
		s.flat(linen.fade(0.6), rod(0, 0, x, y, 0.4))
		s.solid(steel, metal, disc(x, y, 2))
	})
	radial(4, func(i int, angle float64) {
		s.solid([]colour{danger, linen}[i%2], metal, taper(13, 0, 2, 0, 1.8, 1).placed(0, 0, angle+math.Pi/4), rod(8, -8, 8, 8, 0.9).placed(0, 0, angle))
	})
	s.solid(steel.times(1.4), metal, rod(-24, 0, 24, 0, 1), rod(-18, -9, -18, 9, 0.8), rod(-8, -12, -8, 12, 0.8), rod(8, -12, 8, 12, 0.8), rod(18, -9, 18, 9, 0.8))
	s.solid(danger, plate, disc(0, 0, 3))
}

func fieldGun(s *sheet, _ int) {
	paint := uniforms[1].mix(steel, 0.55)
	s.solid(paint.times(0.8), metal, taper(4, 3, 30, 15, 2.6, 2), taper(4, -3, 30, -15, 2.6, 2))
	s.solid(soot, cloth, box(0, -15, 22, 6, 2.5), box(0, 15, 22, 6, 2.5))
	s.solid(paint, plate, box(-5, 0, 5, 28, 1.5), box(4, 0, 20, 10, 2))
	s.solid(gunGrey.times(1.3), plate, taper(8, 0, -42, 0, 3.4, 2.4), box(-43, 0, 7, 7, 1.5))
	s.solid(brass, metal, rod(16, 21, 24, 23, 1.6), rod(15, 25, 23, 27, 1.6))
}

func fountain(s *sheet, _ int) {
	radial(10, func(_ int, angle float64) {
		s.solid(s.dice.tone(plaster, 0.08), rock, box(29, 0, 9, 19, 2).placed(0, 0, angle))
	})
	s.flat(rgb(0x4f8088), disc(0, 0, 25))
	s.haze(linen.fade(0.45), 2, disc(0, 0, 16).ragged(1, 3).edge(0.8))
	s.solid(plaster, rock.rounded(4), disc(0, 0, 10))
	s.solid(rgb(0x5f9078), plate, disc(0, 0, 5))
}

func turntable(s *sheet, _ int) {
	s.solid(stone.times(0.8), plank, disc(0, 0, 47).edge(6))
	s.haze(ink.fade(0.5), 3, disc(0, 0, 44))
	s.flat(steel, disc(0, 0, 37).edge(1.2))
	at := placeAt(0, 0, -0.5)
	s.solid(oldWood.times(0.7), plank, at(box(0, 0, 88, 26, 1)))
	s.solid(steel.times(1.4), metal, at(rod(-44, -7.5, 44, -7.5, 1)), at(rod(-44, 7.5, 44, 7.5, 1)))
	s.solid(rust, metal, at(box(0, -14, 80, 3, 0)), at(box(0, 14, 80, 3, 0)))
}

func boat(s *sheet, _ int) {
	hull := oval(0, -2, 15, 38).within(box(0, -8, 40, 70, 0)).placed(0, 0, 0.2)
	at := placeAt(0, 0, 0.2)
	s.solid(rgb(0xd9d4c0), plate, hull)
	s.solid(wood, plank, hull.grown(-3))
	s.solid(oldWood.times(1.2), plank, at(box(0, -14, 24, 5, 0)), at(box(0, 6, 25, 5, 0)), at(rod(-5, -22, 4, 22, 1)))
}

func windmill(s *sheet, _ int) {
	s.solid(plaster, finish{bevel: 10, outline: 0.9, grain: 0.1}, disc(0, 0, 38))
	roof(s, rgb(0x6b4a3c), 31, 8)
}

func sails(s *sheet, _ int) {
	radial(4, func(_ int, angle float64) {
		at := placeAt(0, 0, angle)
		s.flat(linen.fade(0.85), at(box(52, 10, 62, 18, 0)))
		for x := 22.0; x <= 83; x += 10 {
			s.flat(leather, at(rod(x, 0, x, 19, 0.6)))
		}
		s.solid(wood, plank, at(rod(21, 19, 83, 19, 0.7)), at(taper(0, 0, 85, 0, 2.6, 1.4)))
	})
	s.solid(gunGrey, plate, disc(0, 0, 6))
}

func waterTower(s *sheet, _ int) {
	radial(4, func(_ int, angle float64) {
		s.solid(gunGrey, metal, taper(20, 0, 44, 0, 3, 2).placed(0, 0, angle+math.Pi/4))
	})
	s.solid(steel, metal, rod(0, 0, 0, 43, 3.4))
	s.solid(gunGrey, plate, disc(0, 0, 34))
	roof(s, rgb(0x9a4f3c), 31, 12)
	s.solid(steel, plate, disc(0, 0, 5))
	s.weather(rust.fade(0.4), 6, 0.3)
}

func watchtower(s *sheet, _ int) {
	radial(4, func(_ int, angle float64) {
		s.solid(wood, plank, taper(20, 0, 54, 0, 2.8, 2).placed(0, 0, angle+math.Pi/4))
	})
	s.solid(oldWood, plank, box(0, 0, 58, 58, 1))
	radial(4, func(_ int, angle float64) {
		for y := -24.0; y < 28; y += 8 {
			s.flat([]colour{danger, linen}[int(y+24)/8%2], box(28, y, 3, 8, 0).placed(0, 0, angle))
		}
	})
	roof(s, rgb(0x56664e), 31, 4)
}

func lighthouse(s *sheet, _ int) {
	for i, radius := range []float64{52, 45, 38, 31} {
		s.solid([]colour{linen, danger}[i%2], finish{bevel: 8, outline: 0.6, lift: 2, grain: 0.05}, disc(0, 0, radius))
	}
	s.solid(gunGrey, metal, disc(0, 0, 25).edge(2))
	s.flat(rgb(0xfff0b8), disc(0, 0, 19))
	roof(s, rgb(0x4f8070), 14, 8)
}

func belfry(s *sheet, _ int) {
	s.solid(stone.times(0.85), rock.rounded(4), box(0, 0, 96, 96, 2))
	roof(s, rgb(0x3f7068), 56, 4)
	s.weather(rgb(0xe8eef4).fade(0.6), 9, 0.25)
	radial(4, func(_ int, angle float64) {
		s.solid(stone, rock.rounded(7), disc(58, 0, 9).placed(0, 0, angle+math.Pi/4))
	})
	s.solid(brass, plate, disc(0, 0, 5))
}
