package render

import (
	"math"
	"math/rand/v2"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
	"wilco/netcode/tick"
)

var (
	fire      = canvas.RGB(0xffa23a)
	spark     = canvas.RGB(0xffe9a8)
	dustGrey  = canvas.RGB(0xc4b493)
	sootBlack = canvas.RGB(0x3a3632)
	earth     = canvas.RGB(0x54432f)
	wind      = canvas.Pt(0.5, -0.22)
)

// An event older than this, when a rollback reveals it, is left to the view to tell.
const staleFrames = 45

// show starts the effects of an event.
func (s *Scene) show(e sim.Event) {
	if s.view.Frame-e.Frame > staleFrames {
		return
	}
	at, known := Place(e.Pos), e.Unit < sim.Units
	fell := e.Kind == sim.EventDowned || e.Kind == sim.EventKilled
	if fell && known {
		s.figures[e.Unit].struckFrom = Place(e.To)
	}
	switch {
	case e.Kind == sim.EventBlast:
		s.explosion(e.Key, at, e.Weapon)
	case e.Kind == sim.EventShot && known:
		s.shot(e)
	case !s.Lit(at):
	case e.Kind == sim.EventMiss:
		s.impact(e.Key, at, e.Prop)
	case e.Kind == sim.EventBroken:
		s.debris(e.Key, at, debrisColour(e.Prop), 12, 5)
		s.dust(e.Key, at, 4, 1.3)
	case !known || !s.Sees(e.Unit):
	case e.Kind == sim.EventHit:
		s.figures[e.Unit].hurt = 1
		s.sparks(e.Key, at, at.Sub(Place(e.To)).Angle(), 3, canvas.RGB(0xff6a4a))
	case e.Kind == sim.EventRicochet:
		back := Place(e.To).Sub(at).Angle()
		s.sparks(e.Key, at.Add(canvas.Polar(back, 0.55)), back, 4, spark)
	case e.Kind == sim.EventLaunch:
		s.launch(e)
	case e.Kind == sim.EventKilled && s.view.Units[e.Unit].Role == sim.Walker:
		s.explosion(e.Key, at, sim.Fuel)
		s.debris(e.Key, at, TeamColour(e.Team), 14, 8)
	case e.Kind == sim.EventDowned:
		s.dust(e.Key, at, 3, 0.7)
	case e.Kind == sim.EventHealed || e.Kind == sim.EventRevived:
		s.particles.add(particle{
			cause: e.Key, picture: "icon-medic", at: at.Add(anyWay(0.1, 0.4)), velocity: canvas.Pt(0, -0.9),
			from: 0.25, to: 0.45, colour: Good, hold: 0.5, life: 0.9,
		})
	case e.Kind == sim.EventReturned:
		s.particles.add(particle{cause: e.Key, picture: "ripple", layer: onGround, at: at, from: 0.4, to: 2.2, colour: TeamColour(e.Team), life: 0.7})
		if sim.Role(e.Amount) == sim.Walker {
			s.dust(e.Key, at, 14, 1.6)
		}
	}
}

func (s *Scene) shot(e sim.Event) {
	from, to := Place(e.Pos), Place(e.To)
	if s.Sees(e.Unit) {
		f := &s.figures[e.Unit]
		f.recoil, f.turret = 1, to.Sub(from).Angle()
		from = f.muzzle(s.view.Units[e.Unit].Role, e.Weapon)
		s.flash(e.Key, from, f.turret, 1)
		s.particles.add(particle{
			cause: e.Key, picture: "chip", layer: onGround, at: f.shown, velocity: canvas.Polar(f.turret+between(1.2, 1.9), between(4, 7)),
			drag: 9, spin: 40, from: 0.35, to: 0.35, length: 0.6, colour: canvas.RGB(0xe8c060), hold: 0.8, life: 4,
		})
	} else if !s.Lit(to) {
		return
	}
	path := to.Sub(from)
	flight := canvas.Clamp(float64(e.Amount)/tick.Rate, 0.1, 0.4)
	tracer := particle{
		cause: e.Key, picture: "streak", at: from.Lerp(to, min(0.8/path.Len(), 1)), velocity: path.Times(max(1-1.4/path.Len(), 0) / flight),
		angle: path.Angle(), from: 2.2, to: 2.2, length: 2.2, colour: TeamColour(e.Team).Fade(0.75), hold: 0.9, life: flight,
	}
	s.particles.add(tracer)
	tracer.from, tracer.to, tracer.colour = 0.9, 0.9, spark.Light()
	s.particles.add(tracer)
	if e.Weapon == sim.SniperRifle || e.Weapon == sim.AimedShot {
		s.particles.add(particle{
			cause: e.Key, picture: "streak", at: from.Lerp(to, 0.5), velocity: wind.Times(0.3), angle: path.Angle(),
			from: 0.7, to: 1.8, length: path.Len(), colour: canvas.White.Fade(0.55), life: 0.9,
		})
	}
}

func (s *Scene) flash(cause sim.Key, at canvas.Point, angle, size float64) {
	s.particles.add(particle{cause: cause, picture: "glow", at: at, from: 2.4 * size, to: 2.4 * size, colour: fire.Light().Fade(0.5), life: 0.14})
	s.particles.add(particle{cause: cause, picture: "flash", variant: rand.IntN(3), at: at, angle: angle, from: size, to: size, colour: canvas.White, hold: 0.6, life: 0.11})
	s.particles.add(particle{
		cause: cause, picture: "puff", variant: rand.IntN(4), at: at, velocity: canvas.Polar(angle, 1.6).Add(wind), drag: 2,
		from: 0.15 * size, to: 0.55 * size, colour: canvas.White.Fade(0.3), life: 0.7,
	})
}

func (s *Scene) launch(e sim.Event) {
	f, angle := &s.figures[e.Unit], Place(e.To).Sub(Place(e.Pos)).Angle()
	f.recoil = 1
	switch e.Weapon {
	case sim.Cannon:
		f.cannon = 1
		s.flash(e.Key, f.muzzle(sim.Walker, sim.Cannon), angle, 2.6)
		s.dust(e.Key, f.shown, 6, 1.2)
		s.jolts = append(s.jolts, jolt{f.shown, s.time, 2})
	case sim.Rocket:
		behind := f.shown.Add(canvas.Polar(angle, -0.6))
		s.flash(e.Key, behind, angle+math.Pi, 1.8)
		s.dust(e.Key, behind, 4, 0.9)
	}
}

func (s *Scene) impact(cause sim.Key, at canvas.Point, prop levels.Prop) {
	if ground := s.level.GroundAt(int(at.X), int(at.Y)); ground == levels.Water || ground == levels.Ford {
		s.splash(cause, at, 0.7)
		return
	}
	s.dust(cause, at, 1, 0.5)
	s.debris(cause, at, debrisColour(prop), 2, 2.5)
}

func debrisColour(prop levels.Prop) canvas.Colour {
	switch prop {
	case levels.NoProp:
		return earth
	case levels.Wall, levels.Window, levels.Door:
		return canvas.RGB(0xa86c52)
	case levels.Tree, levels.Hedge:
		return canvas.RGB(0x5d7a3a)
	case levels.LowWall, levels.Rock, levels.Wreck, levels.RailCar:
		return canvas.RGB(0x9a9890)
	}
	return canvas.RGB(0xb09a68)
}

func (s *Scene) dust(cause sim.Key, at canvas.Point, count int, size float64) {
	for range count {
		s.particles.add(particle{
			cause: cause, picture: "puff", variant: rand.IntN(4), at: at, velocity: anyWay(0.4, 2).Times(size).Add(wind), drag: 2,
			from: size * 0.3, to: size * between(0.8, 1.2), colour: dustGrey.Fade(0.55), life: between(0.5, 0.8) + size*0.6,
		})
	}
}

func (s *Scene) debris(cause sim.Key, at canvas.Point, colour canvas.Colour, count int, speed float64) {
	for range count {
		size := between(0.3, 0.45+speed/12)
		s.particles.add(particle{
			cause: cause, picture: "chip", variant: rand.IntN(4), at: at, velocity: anyWay(0.6, 2).Times(speed), drag: 5, spin: between(-30, 30),
			from: size * 1.5, to: size, colour: colour.Times(between(0.7, 1.2)), hold: 0.7, life: between(0.6, 1.5),
		})
	}
}

func (s *Scene) sparks(cause sim.Key, at canvas.Point, angle float64, count int, colour canvas.Colour) {
	for range count {
		way := angle + between(-0.9, 0.9)
		s.particles.add(particle{
			cause: cause, picture: "streak", at: at, velocity: canvas.Polar(way, between(4, 10)), drag: 6, angle: way,
			from: 0.7, to: 0.4, length: 0.35, colour: colour, hold: 0.4, life: between(0.15, 0.3),
		})
	}
}

func (s *Scene) splash(cause sim.Key, at canvas.Point, size float64) {
	s.particles.add(particle{cause: cause, picture: "ripple", layer: onGround, at: at, from: 0.2, to: size * 1.3, colour: canvas.White.Fade(0.6), life: 0.9})
}

func (s *Scene) footprint(at canvas.Point, angle float64) {
	s.particles.add(particle{picture: "walker-foot", layer: onGround, at: at, angle: angle, from: 1, to: 1, colour: canvas.Black.Fade(0.15), hold: 0.5, life: 9})
	s.dust(sim.Key{}, at, 1, 0.7)
}

func (s *Scene) explosion(cause sim.Key, at canvas.Point, weapon sim.Weapon) {
	if weapon == sim.AimedShot || weapon == sim.SmokeGrenade {
		s.dust(cause, at, 3, 0.7)
		return
	}
	radius := max(weapon.Radius().Float(), 1)
	add := func(p particle) {
		p.cause, p.variant, p.at = cause, 0, at.Add(p.at)
		if p.picture == "puff" || p.picture == "flame" {
			p.variant = rand.IntN(4)
		}
		s.particles.add(p)
	}
	add(particle{picture: "scorch", layer: onGround, angle: anyAngle(), from: radius * 0.7, to: radius * 0.7, colour: canvas.White.Fade(0.7), hold: 0.7, life: 25})
	add(particle{picture: "ripple", layer: onGround, from: 0.5, to: radius * 2.6, colour: dustGrey.Fade(0.8), life: 0.45})
	s.dust(cause, at, 6, radius*0.75)
	for range 7 {
		add(particle{
			picture: "puff", at: anyWay(0, radius*0.35), velocity: anyWay(0.2, 0.9).Add(wind), drag: 0.4, spin: between(-0.4, 0.4),
			from: radius * 0.35, to: radius * between(0.8, 1.15), colour: sootBlack.Times(between(0.8, 1.7)).Fade(0.7),
			hold: 0.15, age: -between(0.03, 0.2), life: between(1.4, 2.8),
		})
	}
	s.debris(cause, at, earth, 16, radius*3.5)
	for i := range 9 {
		add(particle{
			picture: "flame", velocity: anyWay(0.3, 1).Times(radius * float64(9-i) * 0.5), drag: 6, angle: anyAngle(), spin: between(-2, 2),
			from: radius * 0.25, to: radius * between(0.55, 0.85), colour: canvas.White, hold: 0.4, age: -0.012 * float64(i), life: between(0.4, 0.7),
		})
	}
	for i := range 4 {
		s.sparks(cause, at.Add(canvas.Polar(float64(i)*math.Pi/2, radius/2)), float64(i)*math.Pi/2, 4, spark)
	}
	add(particle{picture: "glow", from: radius * 3.6, to: radius * 4.2, colour: fire.Light().Fade(0.8), life: 0.4})
	s.jolts = append(s.jolts, jolt{at, s.time, 2 * radius})
}

func (s *Scene) trail(from, to canvas.Point) {
	for d := 0.0; d < from.Dist(to); d += 0.35 {
		s.particles.add(particle{
			picture: "puff", variant: rand.IntN(4), at: from.Lerp(to, d/from.Dist(to)), velocity: anyWay(0, 0.3).Add(wind.Times(0.5)),
			from: 0.22, to: 0.7, colour: canvas.White.Fade(0.5), life: between(0.7, 1.3),
		})
	}
}

// emitFumes feeds the fires and exhausts that the view says are there.
func (s *Scene) emitFumes(seconds float64) {
	every := func(period float64) bool { return rand.Float64() < seconds/period }
	burn := func(at canvas.Point) {
		if every(0.08) {
			s.particles.add(particle{
				picture: "flame", variant: rand.IntN(4), at: at.Add(anyWay(0, 0.3)), velocity: wind, angle: anyAngle(), spin: 2,
				from: 0.75, to: 0.3, colour: canvas.White, hold: 0.4, life: 0.55,
			})
		}
		if every(0.25) {
			s.fume(at, 1.7, sootBlack.Fade(0.55))
		}
	}
	for _, prop := range s.view.Props {
		if prop.Burning {
			burn(Middle(prop.Tile))
		}
	}
	for i := range s.figures {
		switch f, u := &s.figures[i], &s.view.Units[i]; {
		case u.Role != sim.Walker || f.opacity < 1:
		case u.State == sim.Dead:
			burn(f.shown)
		case every(0.45 - 0.25*f.pace):
			pipe := f.shown.Add(canvas.Pt(-0.85, 0.38*float64(rand.IntN(2)*2-1)).Turned(f.facing))
			s.fume(pipe, 1.3-0.7*f.health, sootBlack.Times(1+2*f.health).Fade(0.65-0.35*f.health))
		}
	}
}

func (s *Scene) fume(at canvas.Point, size float64, colour canvas.Colour) {
	s.particles.add(particle{
		picture: "puff", variant: rand.IntN(4), at: at, velocity: wind.Times(1.6).Add(anyWay(0, 0.25)), spin: between(-0.5, 0.5),
		from: size * 0.2, to: size, colour: colour, life: size * 1.6,
	})
}
