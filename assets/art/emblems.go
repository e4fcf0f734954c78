package art

import "math"

// A badge's variant is its team. A portrait's is its team plus twice its role,
// counted from the rifleman.
var emblems = map[string]subject{
	"badge": {w: 32, h: 32, variants: 2, paint: func(s *sheet, team int) {
		s.solid([2]colour{helmets[0], uniforms[1]}[team], finish{bevel: 1.2, outline: 1}, teamShape(team, 9.5))
	}},
	"badge-rim": {w: 38, h: 38, variants: 2, paint: func(s *sheet, team int) {
		s.flat(ink.fade(0.8), teamShape(team, 9.5).grown(3))
		s.flat(white, teamShape(team, 9.5).grown(2.2))
	}},
	// A pin stands over each of the player's own units, and nothing else on the field is as white.
	"pin": {w: 36, h: 44, variants: 1, paint: func(s *sheet, _ int) {
		drop := union(disc(0, 0, 11), polygon(-6.5, 8, 6.5, 8, 0, 17))
		s.flat(ink, drop.grown(2.4))
		s.flat(white, drop)
	}},
	// The second variant of these two is a walker's.
	"footing": {w: 92, h: 92, variants: 2, paint: func(s *sheet, variant int) {
		radius := [2]float64{20, 40}[variant]
		s.flat(ink.fade(0.45), disc(0, 0, radius+2.5))
		s.flat(white, disc(0, 0, radius).edge(2.6))
	}},
	"brackets": {w: 96, h: 96, variants: 2, paint: func(s *sheet, variant int) {
		reach := [2]float64{22, 41}[variant]
		corners := spokes(4, path(1.4, reach-9, reach, reach, reach, reach, reach-9))
		s.flat(ink.fade(0.75), corners.grown(1.2))
		s.flat(white, corners)
	}},
	"portrait": {w: 48, h: 52, variants: plainPortraits * Looks, paint: portrait},
	"logo":     {w: 330, h: 96, variants: 1, paint: logo},
	"screw": {w: 12, h: 12, variants: 4, paint: func(s *sheet, variant int) {
		s.solid(rgb(0x85866f), metal.rounded(3), disc(0, 0, 3.4))
		s.flat(ink.fade(0.8), box(0, 0, 6, 1, 0).placed(0, 0, float64(variant)*0.9+0.3))
	}},
	"knob": {w: 32, h: 32, variants: 1, paint: func(s *sheet, _ int) {
		s.solid(soot.times(1.3), metal, union(disc(0, 0, 11), spokes(14, disc(11, 0, 1.5))))
		s.solid(gunGrey.times(1.3), plate.rounded(4), disc(0, 0, 8))
		s.flat(linen, rod(0, -3, 0, -10, 0.9))
	}},
	"wear": {w: 128, h: 128, variants: 1, paint: func(s *sheet, _ int) {
		for range 500 {
			x, y := s.dice.between(-62, 62), s.dice.between(-62, 62)
			s.flat([]colour{ink, white.fade(0.5)}[s.dice.IntN(2)].fade(s.dice.between(0.1, 0.6)), disc(x, y, s.dice.between(0.3, 0.8)))
		}
		for range 7 {
			x, y := s.dice.between(-50, 50), s.dice.between(-50, 50)
			dx, dy := s.dice.around(13)
			s.flat(white.fade(0.45), taper(x, y, x+dx, y+dy, 0.4, 0.1))
		}
	}},
}

// logo is the game's name, cut as a stencil.
func logo(s *sheet, _ int) {
	ring := box(0, 0, 54, 72, 21).without(box(0, 0, 22, 42, 8))
	letters := []shape{
		polygon(-44, -36, -27, -36, -19, 8, -8, -36, 8, -36, 19, 8, 27, -36, 44, -36, 29, 36, 11, 36, 0, -6, -11, 36, -29, 36).
			without(union(rod(-18, 8, -11, 38, 1.7), rod(20, 8, 27, 38, 1.7))).placed(-108, 0, 0),
		box(-47, 0, 17, 72, 1),
		polygon(-22, -36, -5, -36, -5, 21, 22, 21, 22, 36, -22, 36).without(box(-3.3, 28, 3.4, 20, 0)).placed(-5, 0, 0),
		ring.without(box(20, 0, 30, 22, 0)).without(box(0, 0, 3.4, 80, 0)).placed(51, 0, 0),
		ring.without(box(0, 0, 3.4, 80, 0)).placed(113, 0, 0),
	}
	for _, letter := range letters {
		s.haze(ink.fade(0.6), 5, letter.placed(2, 4, 0))
		s.solid(helmets[0], finish{bevel: 2, outline: 0.9, gloss: 0.5}, letter)
		s.stain(rgb(0xd9741a).fade(0.7), 1, letter.grown(-0.5).within(box(0, 30, 999, 44, 0)))
	}
	s.weather(soot.fade(0.5), 2.2, -0.05)
}

// A portrait's variant is its team, plus twice its role, plus plainPortraits times its look. Look 0 is the role's usual face.
const plainPortraits, Looks = 12, 16

// PortraitVariant returns the variant of "portrait" for a team, a role and a look, each counted from 0.
func PortraitVariant(team, role, look int) int { return team + 2*role + plainPortraits*look }

// features draws what tells one look from another, over a face.
func features(s *sheet, look int, face colour) {
	hair := []colour{leather, soot, rgb(0xb5651d)}[look%3]
	switch look / 4 {
	case 1:
		s.flat(hair, taper(-0.3, 6.6, -5, 7.6, 1.3, 0.6), taper(0.3, 6.6, 5, 7.6, 1.3, 0.6))
	case 2:
		for _, side := range []float64{-1, 1} {
			s.flat(ink.fade(0.85), disc(side*4.2, 0.6, 3.5).without(disc(side*4.2, 0.6, 2.7)))
		}
	case 3:
		s.flat(hair.fade(0.9), box(0, 1, 19, 26, 8.5).without(box(0, -4, 30, 17, 0)).without(oval(0, 6.6, 5, 3.6)))
	default:
		if look > 0 {
			s.flat(face.times(0.6), path(0.5, 7.4, 1.6, 6, 5, 6.4, 7.6))
		}
	}
}

func portrait(s *sheet, variant int) {
	team, role, look := variant%2, variant%plainPortraits/2, variant/plainPortraits
	if role == 5 {
		walkerPortrait(s, team)
		return
	}
	face := []colour{skin, rgb(0xc48f66), rgb(0xe8bf9f), rgb(0x8f5f40), rgb(0xd9a47c)}[(role+look)%5]
	if role == 3 {
		s.solid(rgb(0x66704c), metal.rounded(4), rod(11, 24, 18, -8, 4))
		s.solid(danger, metal.rounded(4), taper(18.4, -11, 20, -20, 4.2, 1))
	}
	s.solid(uniforms[team].times(0.85), cloth.rounded(7), box(0, 29, 43, 30, 11))
	s.flat(leather, box(-12, 24, 3.4, 18, 0), box(12, 24, 3.4, 18, 0))
	s.solid(face.times(0.75), cloth, box(0, 12, 10, 12, 4))
	s.solid(uniforms[team], plank, polygon(-9, 12, 0, 19, -6, 22), polygon(9, 12, 0, 19, 6, 22))
	if role == 2 {
		s.solid(uniforms[team].times(0.8), cloth.rounded(6), oval(0, -2, 15, 18))
	}
	s.solid(face, finish{bevel: 5, outline: 0.7}, union(box(0, 1, 19, 25, 8.5), oval(0, 1, 11.2, 2.8)))
	for _, side := range []float64{-1, 1} {
		s.flat(linen, oval(side*4.2, 0.4, 2.3, 1.3))
		s.flat(ink, disc(side*4, 0.4, 1.15), taper(side*1.9, -1.4, side*6.8, -2.5, 0.85, 0.5))
	}
	s.flat(face.times(0.66), path(0.55, 0.8, 2, 1.6, 5, -1, 5.4))
	s.flat(rgb(0x6b3428), path(0.55, -3, 8.7, 1, 8.9, 3.2, 8.1))
	features(s, look, face)
	headgear(s, team, role)
}

func headgear(s *sheet, team, role int) {
	if role == 2 {
		s.solid(rgb(0x55683a), cloth, polygon(-11, 3.6, 11, 3.6, 8, 14, 0, 19, -8, 14))
		s.solid(helmets[team], cloth, oval(0, -3, 14.5, 17).without(oval(0, 7, 13, 11.5)).within(box(0, -12, 40, 26, 0)))
		for range 16 {
			x, y := polar(s.dice.between(-3.6, 0.5), 14)
			s.solid(s.dice.tone(rgb(0x66793f), 0.25), plank, taper(x*0.85, y-3, x*1.2, y*1.1-2, 2, 0.5))
		}
		return
	}
	shell := helmets[team]
	if role == 4 {
		shell = linen
	}
	s.flat(leather, path(0.6, -9.5, -2, -8, 8, -3, 13), path(0.6, 9.5, -2, 8, 8, 3, 13))
	s.solid(shell.times(0.92), plate.rounded(9), oval(0, -6, 13.4, 14).within(box(0, -15, 40, 20, 0)))
	s.solid(helmets[team].times(0.8), metal, box(0, -5.6, 31, 3.2, 1.6))
	switch role {
	case 0:
		s.flat([2]colour{ink, white}[team].fade(0.8), teamShape(team, 2.5).placed(0, -12.5, 0))
	case 1:
		s.solid(leather, plank, box(0, -11, 24, 2.6, 0), union(taper(-0.5, 6.6, -6, 8.4, 1.5, 0.7), taper(0.5, 6.6, 6, 8.4, 1.5, 0.7)))
		s.solid(rgb(0xa8d0d4), plate, disc(-4.4, -11, 3.3), disc(4.4, -11, 3.3))
		for i := range 7 {
			x, y := -17+float64(i)*3, 16+float64(i)*1.6
			s.solid(brass, metal, rod(x, y, x-2, y+5, 1.2))
		}
	case 3:
		s.flat(danger, box(0, -13.5, 3.4, 12, 0))
	case 4:
		s.flat(healing, cross(4, 1.4).placed(0, -13, 0))
	}
}

func walkerPortrait(s *sheet, team int) {
	for _, side := range []float64{-1, 1} {
		s.solid(steel, plate, path(2.8, side*10, 4, side*17, 13, side*12, 25))
		s.solid(uniforms[team].times(0.8), plate, disc(side*17, 13, 4), box(side*14, 2, 9, 11, 3))
		s.solid(rust, metal, box(side*11, -16, 4, 13, 1))
	}
	s.solid(uniforms[team].times(0.75), plate, polygon(-12, -2, 12, -2, 8, 12, -8, 12))
	s.solid(helmets[team].times(0.92), plate.rounded(5), box(0, -7, 29, 20, 7))
	s.solid(uniforms[team], metal, box(0, -18, 13, 3.4, 1.5))
	s.flat(ink, box(0, -11, 18, 3.4, 1.5))
	s.flat(rgb(0xbff0ff), box(-4, -11, 5, 1.4, 0.6), box(4, -11, 5, 1.4, 0.6))
	s.solid(steel, plate, disc(2, -2, 5.4), disc(-8.5, -2.5, 2.2))
	s.flat(ink, disc(2, -2, 3), disc(-8.5, -2.5, 1))
	for i := range 4 {
		s.flat(ink.fade(0.6), box(float64(i)*3-4.5, 8, 1.2, 4.5, 0.5))
	}
	s.rivets(-12, -12, -12, -3, 3)
	s.rivets(12, -12, 12, -3, 3)
	s.weather(rust.fade(0.35), math.Pi, 0.15)
}
