package art

import "math"

// A walker is put together on the field from these parts. Variants are by
// team; the wreck has no colours left.
var walkers = map[string]subject{
	"walker-foot":   {w: 40, h: 26, variants: 2, turns: true, paint: walkerFoot},
	"walker-leg":    {w: 40, h: 16, variants: 2, turns: true, paint: walkerLeg},
	"walker-hull":   {w: 64, h: 52, variants: 2, turns: true, paint: walkerHull},
	"walker-turret": {w: 52, h: 44, variants: 2, turns: true, paint: walkerTurret},
	"walker-cannon": {w: 92, h: 14, variants: 1, turns: true, paint: walkerCannon},
	"walker-wreck":  {w: 88, h: 76, variants: 2, turns: true, paint: walkerWreck},
}

func walkerFoot(s *sheet, team int) {
	s.solid(gunGrey.times(1.2), plate, taper(0, 0, -11, 0, 4, 2.4))
	for _, angle := range []float64{-0.55, 0.55, 0} {
		s.solid(steel, plate.rounded(2), polygon(0, -3, 11, -2.8, 15, 0, 11, 2.8, 0, 3).placed(0, 0, angle))
	}
	s.solid(uniforms[team].times(0.75), plate, box(0, 0, 12, 11, 3))
	s.solid(gunGrey, metal, disc(0, 0, 3))
}

// walkerLeg runs from the hip, at -13, to the ankle, at 13.
func walkerLeg(s *sheet, team int) {
	s.solid(rgb(0xc4cacb), metal, rod(0, -1.8, 13, -1.4, 1.1), rod(0, 1.8, 13, 1.4, 1.1))
	s.solid(uniforms[team].times(0.85), plate, taper(-12, 0, 2, 0, 5, 3.8))
	s.solid(steel, metal.rounded(3), disc(3, 0, 3.4))
	s.rivets(-11, 0, -3, 0, 3)
}

func walkerHull(s *sheet, team int) {
	s.solid(gunGrey, plate, box(-3, 0, 11, 42, 3))
	s.solid(gunGrey.times(1.35), plate, box(-19, 0, 16, 22, 3))
	for y := -5.0; y <= 5; y += 2.5 {
		s.flat(ink.fade(0.8), rod(-25, y, -19, y, 0.6))
	}
	for _, y := range []float64{-11, 11} {
		s.solid(rust, metal.rounded(2), disc(-24, y, 3.6))
		s.flat(ink, disc(-24, y, 2.1))
	}
	s.solid(uniforms[team].times(0.78), plate.rounded(4), polygon(-16, -12, -10, -16, 10, -16, 20, -7, 20, 7, 10, 16, -10, 16, -16, 12).grown(0.5))
	for _, side := range []float64{-1, 1} {
		s.solid(uniforms[team], plate, box(-3, side*18.5, 17, 7, 2.5))
		s.rivets(-9, side*18.5, 3, side*18.5, 4)
		s.solid(rgb(0xfff3c0), metal, disc(17.5, side*8, 1.8))
	}
	s.weather(soot.fade(0.35), 5, 0.3)
}

func walkerTurret(s *sheet, team int) {
	s.solid(gunGrey, metal, rod(8, -8, 23, -8, 1.3), box(15, -8, 9, 4, 1))
	s.solid(webbing, cloth, box(-14, 0, 6, 15, 2))
	s.solid(helmets[team].times(0.98), plate.rounded(5), box(0, 0, 26, 25, 9))
	s.solid(steel, plate, box(12, 1.5, 7, 11, 2))
	s.flat(ink.fade(0.3), box(0, 0, 20, 19, 6.5).edge(0.5))
	for i := range 5 {
		ax, ay := polar(0.9+float64(i)*0.5, 11)
		s.rivets(ax, ay, ax, -ay, 2)
	}
	s.solid(uniforms[team].times(0.8), metal.rounded(2), disc(-3, -1.5, 5.6))
	s.flat([2]colour{ink, white}[team].fade(0.9), teamShape(team, 3).placed(-3, -1.5, 0))
	s.flat(rgb(0x17323a), box(6.2, -3, 1.8, 7, 0.6))
	s.weather(rust.fade(0.3), 4, 0.15)
}

func walkerCannon(s *sheet, _ int) {
	s.solid(gunGrey.times(1.5), metal.rounded(2.5), box(26, 1.5, 28, 4.6, 1), box(18, 1.5, 12, 6.6, 1.5))
	s.solid(gunGrey, metal, box(39, 1.5, 6, 7, 1.2))
	s.flat(ink, box(39, 1.5, 1, 6, 0))
}

func walkerWreck(s *sheet, team int) {
	s.solid(steel, plate, union(rod(-4, -16, -20, -25, 3.5), rod(-20, -25, -6, -31, 2.5)), rod(0, 16, 18, 26, 3.5), box(22, 27, 15, 10, 3))
	walkerHull(s, team)
	s.solid(steel, metal, box(24, 0, 30, 4.6, 1).placed(0, 0, -math.Pi/5))
	s.solid(uniforms[team], plate, box(2, -2, 24, 23, 8).ragged(1.5, 3))
	s.stain(soot.fade(0.68), 1, box(0, 0, 99, 99, 0))
	s.weather(rust.fade(0.6), 5, 0.3)
	s.stain(ink, 4, disc(1, -2, 7).ragged(3, 3))
}

// teamShape is a diamond for Amber and a square for Blue.
func teamShape(team int, size float64) shape {
	if team == 0 {
		return box(0, 0, 1.95*size, 1.95*size, size/5).placed(0, 0, math.Pi/4)
	}
	return box(0, 0, 2*size, 2*size, size/4)
}
