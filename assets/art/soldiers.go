package art

// A soldier's variant is his team plus twice his pose.
const (
	poseAiming = iota
	poseRunning
	poseProne
	poseCrawling
	poseFallen
	poses
)

// A kit is what sets a role apart. Each part is drawn about its own place,
// through at, which puts it on the body.
type kit struct {
	pack   func(s *sheet, at placing)
	weapon func(s *sheet, at placing)
	head   func(s *sheet, at placing, team int)
	body   func(s *sheet, at placing, team int) // It is the shoulders, which are most of what is seen from afar.
	grip   float64                              // It is how far along the weapon the left hand holds it.
	high   bool                                 // The weapon rides on the shoulder, over the arms.
}

type placing func(shape) shape

func placeAt(x, y, angle float64) placing {
	return func(form shape) shape { return form.placed(x, y, angle) }
}

func soldiers() map[string]subject {
	all := map[string]subject{
		"leg": {w: 24, h: 10, variants: 2, turns: true, paint: func(s *sheet, team int) {
			s.solid(leather.times(0.8), cloth.rounded(2), rod(2, 0, 6, 0, 2.5))
			s.solid(uniforms[team].times(0.62), cloth, taper(-5, 0, 1, 0, 3.4, 2.8))
		}},
	}
	for name, k := range map[string]kit{
		"rifleman":  {body: tunic, pack: bedrollPack, weapon: rifle, head: helmet, grip: 11},
		"gunner":    {body: pauldrons, pack: ammunitionPack, weapon: machineGun, head: goggledHelmet, grip: 9},
		"sniper":    {body: tunic, pack: leafCloak, weapon: longRifle, head: hood, grip: 12},
		"rocketeer": {body: tunic, pack: rocketPack, weapon: launcher, head: stripedHelmet, grip: 9, high: true},
		"medic":     {body: tabard, pack: satchels, weapon: pistol, head: medicHelmet, grip: 7},
	} {
		all[name] = subject{w: 84, h: 56, variants: 2 * poses, turns: true, paint: k.paint}
	}
	return all
}

func (k kit) paint(s *sheet, variant int) {
	switch team, pose := variant%2, variant/2; pose {
	case poseAiming:
		k.upperBody(s, team, 0, 0)
	case poseRunning:
		k.upperBody(s, team, 0, -0.62)
	case poseProne, poseCrawling:
		bend := float64(pose-poseProne) * 4
		lyingLeg(s, team, -8, -3.4, -15+bend/2, -5.5-bend, -22+bend, -6.5)
		lyingLeg(s, team, -8, 3.4, -14-bend/2, 8-bend, -20-bend/2, 7.5-bend/2)
		s.solid(uniforms[team].times(0.9), cloth.rounded(5), box(-3, 0, 16, 14, 5))
		k.upperBody(s, team, 6, -bend/25)
	case poseFallen:
		k.fallen(s, team)
	}
}

func lyingLeg(s *sheet, team int, hipX, hipY, kneeX, kneeY, footX, footY float64) {
	s.solid(leather.times(0.8), cloth.rounded(2), rod(footX, footY, footX-1.5, footY*1.3, 2.2))
	s.solid(uniforms[team].times(0.74), cloth, union(taper(hipX, hipY, kneeX, kneeY, 3.7, 3), rod(kneeX, kneeY, footX+1.5, footY, 2.6)))
}

func (k kit) upperBody(s *sheet, team int, x, swing float64) {
	gunX, gunY := x+4-swing*2, 3.6-swing*5
	if k.high {
		gunX, gunY, swing = x+3, 7.5, swing/4
	}
	gun := placeAt(gunX, gunY, swing)
	leftX, leftY := polar(swing, k.grip)
	rightX, rightY := polar(swing, 4)
	arm := func(side, elbowX, handX, handY float64) {
		s.solid(skin, cloth.rounded(1.5), disc(handX, handY, 2))
		wristX, wristY := handX+(elbowX-handX)*0.3, handY+(side*9-handY)*0.3
		s.solid(uniforms[team], cloth, union(taper(x-1, side*8.4, elbowX, side*9, 3.5, 2.9), taper(elbowX, side*9, wristX, wristY, 2.9, 2.2)))
	}
	arm(-1, x+5.5, gunX+leftX, gunY+leftY-1.4)
	arm(1, x+3.5, gunX+rightX, gunY+rightY+1.4)
	if !k.high {
		k.weapon(s, gun)
	}
	k.body(s, placeAt(x-1.5, 0, 0), team)
	k.pack(s, placeAt(x-8.5, 0, 0))
	if k.high {
		k.weapon(s, gun)
	}
	k.head(s, placeAt(x+0.5, -0.4, 0), team)
}

func (k kit) fallen(s *sheet, team int) {
	k.weapon(s, placeAt(-2, 17, -0.25))
	lyingLeg(s, team, -6, -3, -12, -8, -19, -5)
	lyingLeg(s, team, -6, 3, -13, 5, -20, 8)
	s.solid(skin, cloth.rounded(1.5), disc(17, -11, 2), disc(-3, 12.5, 2))
	s.solid(uniforms[team], cloth, union(rod(6, -6, 9, -12, 2.8), rod(9, -12, 14, -11.5, 2.3)),
		union(rod(6, 6, 4, 12, 2.8), rod(4, 12, -0.5, 12.5, 2.3)))
	s.solid(uniforms[team], cloth.rounded(5), box(1, 0, 18, 15, 5))
	s.flat(leather, box(-4.5, 0, 1.8, 14, 0), rod(-4, -4, 8, -4.5, 0.7), rod(-4, 4, 8, 4.5, 0.7))
	s.solid(skin, cloth, disc(12, 1, 4))
	k.head(s, placeAt(15.5, 2.5, 0.6), team)
}

func tunic(s *sheet, at placing, team int) {
	s.solid(uniforms[team], cloth.rounded(5), at(box(0, 0, 10.5, 22, 5)))
	s.flat(leather.fade(0.85), at(rod(-4.5, -6.6, 4.3, -6.6, 0.8)), at(rod(-4.5, 6.6, 4.3, 6.6, 0.8)))
}

// pauldrons make the gunner the broadest, and square.
func pauldrons(s *sheet, at placing, team int) {
	s.solid(gunGrey, plate, at(box(0, 0, 11, 22, 2)))
	s.solid(helmets[team].times(0.92), plate.rounded(2), at(box(0.5, -10.6, 13, 8, 1.5)), at(box(0.5, 10.6, 13, 8, 1.5)))
	s.flat(ink.fade(0.7), at(box(0.5, -10.6, 12, 1.4, 0)), at(box(0.5, 10.6, 12, 1.4, 0)))
}

func tabard(s *sheet, at placing, team int) {
	tunic(s, at, team)
	s.solid(linen, cloth.rounded(3), at(box(0, 0, 11, 13, 3)))
}

func stripedHelmet(s *sheet, at placing, team int) {
	helmet(s, at, team)
	s.flat(danger, at(box(0.4, 0, 12, 3, 1)))
}

func helmet(s *sheet, at placing, team int) {
	s.solid(helmets[team].times(0.8), plate.rounded(1.5), at(oval(0.4, 0, 6.7, 6.1)))
	s.solid(helmets[team].times(1.08), finish{bevel: 5, outline: 0.25}, at(disc(0, 0, 4.9)))
	s.flat(white.fade(0.3), at(rod(-3, 0, 3, 0, 0.7)))
}

func goggledHelmet(s *sheet, at placing, team int) {
	s.solid(helmets[team].times(0.8), plate.rounded(1.5), at(box(0.4, 0, 12.6, 12, 4)))
	s.solid(gunGrey.times(1.2), finish{bevel: 4, outline: 0.25}, at(box(0, 0, 9.6, 9, 3.4)))
	s.flat(leather, at(box(1.6, 0, 1.6, 10.4, 0.5)))
	s.solid(rgb(0xbfe0e0), metal, at(disc(2.4, -2, 1.5)), at(disc(2.4, 2, 1.5)))
}

func medicHelmet(s *sheet, at placing, team int) {
	s.solid(helmets[team], plate.rounded(1.5), at(oval(0.4, 0, 6.7, 6.1)))
	s.solid(linen, finish{bevel: 3, outline: 0.25}, at(disc(0, 0, 5)))
	s.flat(healing, at(cross(4.4, 1.6)))
}

func hood(s *sheet, at placing, team int) {
	s.solid(helmets[team], cloth.rounded(5), at(taper(1, 0, -5.5, 0, 5.2, 1.8)))
	s.flat(ink.fade(0.35), at(rod(-5, 0, 3, 0, 0.4)))
}

func cross(reach, half float64) shape {
	return union(box(0, 0, 2*reach, 2*half, 0), box(0, 0, 2*half, 2*reach, 0))
}

func bedrollPack(s *sheet, at placing) {
	s.solid(webbing, cloth, at(box(0, 0, 7, 12, 2)))
	s.solid(burlap.times(0.85), cloth.rounded(2), at(box(-3, 0, 4, 15, 1.8)))
	s.flat(leather, at(box(-1, -3.4, 8.4, 1.1, 0)), at(box(-1, 3.4, 8.4, 1.1, 0)))
}

func ammunitionPack(s *sheet, at placing) {
	s.solid(rgb(0x4d563f), metal, at(box(-1, -4.6, 8.5, 8, 1)), at(box(-1, 4.6, 8.5, 8, 1)))
	s.flat(brass, at(box(-2, -4.6, 1.2, 5, 0)), at(box(-2, 4.6, 1.2, 5, 0)))
	for i := range 7 {
		x, y := polar(-2.3+float64(i)*0.29, 10)
		s.solid(brass.times(1.15), pebble, at(rod(x+9, y+1, x*1.26+9, y*1.26+1, 0.9)))
	}
}

func leafCloak(s *sheet, at placing) {
	s.solid(rgb(0x2c3820), cloth, at(polygon(5, -10, 5, 10, -15, 0)))
	for i := range 60 {
		x, y := s.dice.around(1)
		x, y = x*9.5-2.5, y*(6.5+x*5)
		leaf := s.dice.tone([]colour{rgb(0x3e5a2c), rgb(0x8c9c4e), rgb(0x26361c)}[i%3], 0.15)
		s.solid(leaf, finish{bevel: 1.5, outline: 0.45}, at(taper(x+1, y, x-3.5, y*1.3, 1.9, 0.6)))
	}
}

func rocketPack(s *sheet, at placing) {
	s.solid(webbing.times(0.8), cloth, at(box(0, -2, 7, 12, 2)))
	for _, y := range []float64{-5.5, -0.5} {
		s.solid(steel, metal, at(rod(2, y, -3, y, 1.3)))
		s.solid(danger, metal, at(taper(-3.5, y, -7.5, y, 2.2, 0.8)))
	}
}

func satchels(s *sheet, at placing) {
	s.solid(linen.times(0.9), cloth.rounded(2), at(box(4, -11, 7, 4.5, 1.5)), at(box(4, 11, 7, 4.5, 1.5)))
	s.solid(linen, cloth.rounded(2), at(box(-2.5, 0, 11, 15, 2)))
	s.flat(healing, at(cross(4.2, 1.5).placed(-3, 0, 0)))
}

func rifle(s *sheet, at placing) {
	s.solid(linen, metal, at(taper(18, 0.6, 23, 0.6, 0.7, 0.3)))
	s.solid(gunGrey, metal, at(rod(8, 0, 18.5, 0, 0.9)))
	s.solid(wood.times(1.15), metal, at(taper(-3, 0, 13.5, 0, 1.9, 1.3)))
	s.flat(gunGrey, at(rod(4, 0, 9, 0, 0.8)))
}

func machineGun(s *sheet, at placing) {
	s.solid(gunGrey, metal, at(rod(18, 0, 21, -5, 0.7)), at(rod(18, 0, 21, 5, 0.7)), at(taper(18, 0, 23, 0, 1, 1.6)))
	s.solid(gunGrey.times(1.25), metal, at(box(9, 0, 24, 5.8, 1.2)))
	s.solid(steel.times(1.35), metal, at(path(1.5, 12, -11, 15, -5, 15, 3, 12, 8)))
	s.flat(ink, at(disc(13.5, 0, 0.8)), at(disc(16.5, 0, 0.8)))
	s.solid(steel, metal, at(disc(7.5, 0, 4.2)))
	s.flat(gunGrey, at(disc(7.5, 0, 2.6).edge(0.6)), at(disc(7.5, 0, 0.9)))
}

func longRifle(s *sheet, at placing) {
	s.solid(gunGrey, metal, at(rod(8, 0, 29, 0, 1.1)), at(box(29.5, 0, 3.6, 3.4, 0.6)))
	s.solid(leather.times(1.4), metal, at(taper(-3, 0, 16, 0, 1.8, 1.2)))
	s.solid(gunGrey, metal, at(taper(3, -0.5, 10, -0.5, 1.2, 1.7)))
	s.flat(rgb(0xc9f2ff), at(disc(11, -0.5, 0.9)))
}

func launcher(s *sheet, at placing) {
	s.solid(danger.times(1.1), metal.rounded(3), at(taper(17, 0, 24.5, 0, 5, 1)))
	s.solid(rgb(0x66704c), metal.rounded(3), at(box(-2, 0, 33, 7.6, 1)))
	s.solid(gunGrey, metal, at(polygon(-16, -4, -22, -6, -22, 6, -16, 4)), at(box(13.5, 0, 2.4, 7.4, 0.6)))
	s.flat(linen.fade(0.85), at(box(8, 0, 2.6, 7.2, 0)), at(box(-11, 0, 2.6, 7.2, 0)))
}

func pistol(s *sheet, at placing) { s.solid(gunGrey, metal, at(box(9, 0, 8, 2.2, 0.6))) }
