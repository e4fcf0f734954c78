package render

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/netcode/tick"
)

// warnings shows where something is about to strike, to both teams.
func (p *painter) warnings() {
	for i := range p.view.Units {
		id, u := sim.UnitID(i), &p.view.Units[i]
		weapon := u.Role.Special()
		if harmless := weapon == sim.NoWeapon || weapon == sim.SmokeGrenade; harmless || u.State != sim.Aiming {
			continue
		}
		if !p.Sees(id) && !p.Lit(Place(u.Aim)) {
			continue
		}
		progress := p.progress(u.Since, u.Until)
		if weapon == sim.Grenade {
			progress = 0
		} else {
			from, to := p.camera.ToScreen(p.figures[i].muzzle(u.Role, weapon)), p.camera.ToScreen(Place(u.Aim))
			p.Line(from, to, 1+progress, p.alarm(id).Fade(0.3+0.5*progress))
		}
		p.danger(Place(u.Aim), max(weapon.Radius().Float(), 0.7), progress, p.alarm(id))
	}
	for _, missile := range p.view.Projectiles {
		switch to := Place(missile.To); {
		case missile.Weapon == sim.SmokeGrenade:
		case missile.Unit.Team() != p.viewer && !p.Lit(to):
		case missile.Weapon == sim.Grenade:
			p.danger(to, missile.Radius.Float(), p.progress(missile.Launched, missile.Bursts), p.alarm(missile.Unit))
		default:
			p.danger(to, missile.Radius.Float(), 1, p.alarm(missile.Unit))
		}
	}
	for _, prop := range p.view.Props {
		if prop.Burning {
			p.danger(Middle(prop.Tile), sim.Fuel.Radius().Float(), 0, Danger)
		}
	}
}

// alarm returns the colour of a unit's warnings: paler for the viewer's own side.
func (p *painter) alarm(unit sim.UnitID) canvas.Colour {
	if unit.Team() == p.viewer {
		return canvas.RGB(0xffc9a0)
	}
	return Danger
}

// danger draws a zone to get out of, which fills as time runs out.
func (p *painter) danger(centre canvas.Point, radius, progress float64, colour canvas.Colour) {
	if !p.near(centre, radius) {
		return
	}
	at, size := p.camera.ToScreen(centre), radius*p.camera.Tile()
	pulse := 0.85 + 0.15*math.Sin(p.time*14)
	p.Band(at, size*0.55, size, 0, 2*math.Pi, canvas.Colour{}, colour.Fade(0.3*pulse))
	if progress > 0 {
		p.Disc(at, size*progress, colour.Fade(0.16))
	}
	p.Ring(at, size, 5, Ink.Fade(0.45))
	p.Ring(at, size, 2, colour.Fade(pulse))
	for i := range 4 {
		angle := math.Pi/4 + float64(i)*math.Pi/2
		p.Arc(at, size, angle-0.25, 0.5, 4, colour)
		p.Line(at.Add(canvas.Polar(angle, size)), at.Add(canvas.Polar(angle, size*0.8)), 2, colour)
	}
}

func (p *painter) missiles() {
	for _, missile := range p.view.Projectiles {
		m := p.Scene.missiles[missile.Object]
		if m == nil || !p.near(m.shown, 3) || !p.Lit(m.shown) {
			continue
		}
		angle := Place(missile.To).Sub(Place(missile.From)).Angle()
		switch missile.Weapon {
		case sim.Grenade, sim.SmokeGrenade:
			t := p.progress(missile.Launched, missile.Lands)
			height, variant := 4*t*(1-t), int(oneIf(missile.Weapon == sim.SmokeGrenade))
			p.put("grenade", variant, m.shown.Moved(0.05+0.3*height, 0.05), angle+14*t, 1.3, shade.Fade(0.4))
			p.put("grenade", variant, m.shown.Moved(0, -1.2*height), angle+14*t, 1.3+0.7*height, canvas.White)
			if t == 1 && math.Mod(p.time, 0.25) < 0.12 {
				p.put("glow", 0, m.shown, 0, 1, Danger.Light())
			}
		case sim.Rocket:
			p.put("flash", int(p.time*30)%3, m.shown.Add(canvas.Polar(angle, -0.2)), angle+math.Pi, 1.1, canvas.White)
			p.put("missile", 0, m.shown, angle, 1.3, canvas.White)
		default:
			p.put("glow", 0, m.shown, 0, 2, fire.Light())
			p.stretch("streak", 0, m.shown, angle, canvas.Pt(2, 2.6), spark)
		}
	}
}

func (p *painter) smoke() {
	const puffs = 13
	for _, cloud := range p.view.Smoke {
		centre, radius := Place(cloud.Pos), cloud.Radius.Float()
		if !p.near(centre, 2*radius) {
			continue
		}
		age, left := (p.clock-float64(cloud.Since))/tick.Rate, (float64(cloud.Until)-p.clock)/tick.Rate
		grown, thick := 1-math.Exp(-2.5*max(age, 0)), canvas.Ramp(0, 2, left)*canvas.Ramp(0, 0.3, age)
		p.put("glow", 0, centre.Moved(0.7, 0.9), 0, 2.8*radius*grown, shade.Fade(0.4*thick))
		for i := range puffs {
			dice := chance(int(cloud.Pos.X), i)
			offset := canvas.Polar(float64(i)*2.4+age*(dice-0.5)*0.25, radius*0.78*math.Sqrt(1-float64(i)/puffs)*grown)
			light := 0.86 - 0.05*(offset.X+offset.Y)/radius*2 + 0.008*float64(i)
			size := radius * (0.85 + 0.3*dice + 0.06*math.Sin(age+float64(i))) * grown
			at := centre.Add(offset).Add(wind.Times(age * 0.04))
			sheer := p.opacityOver(at)
			p.put("puff", i%4, at, 0.3*math.Sin(age*0.3+float64(i)), size, p.light.Mix(canvas.RGB(0xf2f1ea), 0.55).Times(light).Fade(0.6*thick*sheer*sheer))
		}
	}
}
