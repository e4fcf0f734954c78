package render

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
)

// The poses of a soldier's pictures.
const (
	poseAiming = iota
	poseRunning
	poseProne
	poseCrawling
	poseFallen
)

const (
	soldierSize, walkerSize     = 1.12, 1.22
	soldierStride, walkerStride = 1.5, 2.3 // A pair of steps covers this many tiles.
	walkerStep                  = 0.42     // It is how far a foot swings either way.
)

var shade = canvas.RGB(0x080c1a)

// walk moves a figure's legs, and leaves what each footfall leaves.
func (s *Scene) walk(id sim.UnitID, distance float64) {
	f, walker := &s.figures[id], s.view.Units[id].Role == sim.Walker
	stride := soldierStride
	if walker {
		stride = walkerStride
	}
	before := f.stride
	f.stride += min(distance, 0.5) * 2 * math.Pi / stride
	footfall := math.Floor(f.stride/math.Pi + 0.5)
	if footfall == math.Floor(before/math.Pi+0.5) || f.opacity < 1 {
		return
	}
	side := 2*math.Mod(footfall, 2) - 1
	ground := s.level.GroundAt(int(f.shown.X), int(f.shown.Y))
	switch {
	case ground == levels.Ford:
		s.splash(sim.Key{}, f.shown, 0.8+oneIf(walker))
	case walker:
		s.footprint(f.foot(side), f.facing)
	case ground == levels.Road || ground == levels.Plough || ground == levels.Gravel:
		s.dust(sim.Key{}, f.shown, 1, 0.3)
	}
}

// Footfalls counts a unit's steps, for the sound of them.
func (s *Scene) Footfalls(unit sim.UnitID) int { return int(s.figures[unit].stride/math.Pi + 0.5) }

func (f *figure) foot(side float64) canvas.Point {
	return f.shown.Add(canvas.Pt(side*walkerStep*math.Sin(f.stride)*f.pace+0.08, side*0.84).Turned(f.facing))
}

// eachFigure calls draw for every unit that is on the screen and not in the fog.
func (p *painter) eachFigure(draw func(id sim.UnitID, u *sim.UnitView, f *figure)) {
	for i := range p.figures {
		if f := &p.figures[i]; f.opacity > 0 && p.view.Units[i].Role != sim.NoRole && p.near(f.shown, 2.5) {
			draw(sim.UnitID(i), &p.view.Units[i], f)
		}
	}
}

func (p *painter) casualties() {
	p.eachFigure(func(id sim.UnitID, u *sim.UnitView, f *figure) {
		if u.State.Fighting() {
			return
		}
		team, tint := int(id.Team()), canvas.White.Fade(f.opacity)
		if u.State == sim.Dead {
			tint = tint.Fade(canvas.Ramp(float64(u.Until), float64(u.Until)-30, p.clock))
		}
		if u.Role == sim.Walker {
			p.put("scorch", team, f.shown, 0, 1.5, tint)
			p.put("walker-wreck", team, f.shown, f.facing, walkerSize, tint)
			return
		}
		if u.State == sim.Dead {
			tint = tint.Times(0.5).Fade(0.8)
		}
		falling := canvas.Ramp(0, 0.22, f.fallen)
		angle := f.facing + 2.2*falling + 0.05*math.Sin(p.time*3)*oneIf(u.State == sim.Downed)
		size := canvas.Pt(0.55+0.45*falling, 1).Times(soldierSize)
		p.stretch(u.Role.String(), team+2*poseFallen, f.shown.Moved(0.05, 0.06), angle, size, shade.Fade(0.35*float64(tint.A)))
		p.stretch(u.Role.String(), team+2*poseFallen, f.shown, angle, size, tint)
	})
}

func (p *painter) fighters() {
	for _, walkers := range []bool{false, true} {
		p.eachFigure(func(id sim.UnitID, u *sim.UnitView, f *figure) {
			switch {
			case !u.State.Fighting() || walkers != (u.Role == sim.Walker):
			case walkers:
				p.walker(int(id.Team()), f, p.tint(id))
			default:
				p.soldier(int(id.Team()), u, f, p.tint(id))
			}
		})
	}
}

// tint flashes a figure that is hit. Allies wear a duller shade of the viewer's own colours.
func (p *painter) tint(id sim.UnitID) canvas.Colour {
	f, cloth := &p.figures[id], canvas.White
	switch p.marks.relation(id) {
	case ally:
		cloth = canvas.RGB(0xccd0d8)
	case own:
		cloth = cloth.Times(1.08)
	}
	return cloth.Times(1.06 + 0.6*f.hurt).Fade(f.opacity)
}

func (p *painter) soldier(team int, u *sim.UnitView, f *figure, tint canvas.Colour) {
	swing := math.Sin(f.stride) * f.pace
	pose, angle, size := poseAiming, f.turret, soldierSize*(0.88+0.12*f.height)
	switch {
	case f.height < 0.25:
		pose, size = poseProne, soldierSize
		if swing > 0.1 {
			pose = poseCrawling
		}
	case f.pace > 0.5 && u.Target == sim.NoUnit:
		pose, angle = poseRunning, f.facing+0.14*swing
	case u.State == sim.Reviving:
		pose, angle = poseRunning, f.facing+0.15*math.Sin(p.time*9)
	}
	at := f.shown.Add(canvas.Polar(angle, -0.08*f.recoil))
	if u.Pinned {
		angle += 0.04 * math.Sin(p.time*31)
	}
	name, variant := u.Role.String(), team+2*pose
	reach := 0.05 + 0.13*f.height
	p.stretch("glow", 0, at.Moved(reach*0.9, reach*1.1), 0.9, canvas.Pt(1.25+0.4*f.height, 1.2), shade.Fade(0.75*f.opacity))
	p.put(name, variant, at.Moved(reach*0.5, reach*0.65), angle, size, shade.Fade(0.28*f.opacity))
	if pose < poseProne {
		for _, side := range []float64{-1, 1} {
			step := side * (0.3*swing + 0.2*(1-f.height)*(1-f.pace))
			p.put("leg", team, f.shown.Add(canvas.Pt(step, side*0.14).Turned(f.facing)), f.facing, size, tint)
		}
	}
	p.put(name, variant, at, angle, size, tint)
	if head := 0.5 + 6*oneIf(pose >= poseProne); u.Role != sim.Sniper {
		p.put("sheen", 0, at.Add(canvas.Polar(angle, head*size/TileSize)), 0, size, canvas.White.Fade(f.opacity))
	}
}

func (p *painter) walker(team int, f *figure, tint canvas.Colour) {
	sway := math.Cos(f.stride) * f.pace
	hull := f.shown.Add(canvas.Pt(0, 0.05*sway).Turned(f.facing)).Add(canvas.Polar(f.turret, -0.14*f.cannon*f.cannon))
	shadow := shade.Fade(0.2 * f.opacity)
	p.stretch("glow", 0, hull.Moved(0.35, 0.45), 0.9, canvas.Pt(3.3, 2.7), shade.Fade(0.8*f.opacity))
	p.put("walker-hull", team, hull.Moved(0.36, 0.46), f.facing, walkerSize, shadow)
	p.put("walker-cannon", 0, hull.Moved(0.42, 0.54), f.turret, walkerSize, shadow)
	for _, side := range []float64{-1, 1} {
		lift := max(side*sway, 0)
		foot, hip := f.foot(side), hull.Add(canvas.Pt(-0.2, side*0.5).Turned(f.facing))
		p.put("walker-foot", team, foot.Moved(0.05+0.1*lift, 0.06+0.13*lift), f.facing, walkerSize, shade.Fade(0.35*f.opacity))
		p.put("walker-foot", team, foot, f.facing+side*0.12, walkerSize*(1+0.13*lift), tint)
		leg := foot.Sub(hip)
		p.stretch("walker-leg", team, hip.Lerp(foot, 0.5), leg.Angle(), canvas.Pt(leg.Len()*TileSize/26, walkerSize), tint)
	}
	p.put("walker-hull", team, hull, f.facing+0.05*sway, walkerSize, tint)
	p.put("walker-turret", team, hull.Moved(0.07, 0.09), f.turret, walkerSize, shade.Fade(0.4*f.opacity))
	p.put("walker-cannon", 0, hull.Add(canvas.Polar(f.turret, -0.3*f.cannon)), f.turret, walkerSize, tint)
	p.put("walker-turret", team, hull.Add(canvas.Polar(f.turret, -0.03*f.recoil)), f.turret, walkerSize, tint)
	p.put("sheen", 0, hull, 0, 2.5, canvas.White.Fade(0.55*f.opacity))
}

// DrawGhost draws a pale likeness of a unit at some point of the world.
func (s *Scene) DrawGhost(c *canvas.Canvas, camera Camera, unit sim.UnitID, at canvas.Point, tint canvas.Colour) {
	p := painter{Canvas: c, Scene: s, camera: camera, density: spriteDensity(camera.Zoom * c.Scale())}
	name, size := s.view.Units[unit].Role.String(), soldierSize
	if s.view.Units[unit].Role == sim.Walker {
		name, size = "walker-hull", walkerSize
	}
	p.put(name, int(unit.Team()), at, s.figures[unit].facing, size, tint)
}

// muzzle returns where a figure's shots come from.
func (f *figure) muzzle(role sim.Role, weapon sim.Weapon) canvas.Point {
	offset := canvas.Pt(0.88+0.2*oneIf(f.height < 0.25), 0.12)
	switch {
	case weapon == sim.Cannon:
		offset = canvas.Pt(1.62, 0.05)
	case role == sim.Walker:
		offset = canvas.Pt(0.9, -0.3)
	case role == sim.Sniper:
		offset.X += 0.28
	case role == sim.Medic:
		offset.X -= 0.3
	}
	return f.shown.Add(offset.Turned(f.turret))
}

// drops draws each walker that is coming down under its canopy, over the ring in which it will land.
func (p *painter) drops() {
	const highest, canopyAbove, canopyRadius, panels = 7.0, 1.5, 1.7, 6 // All but the last are in tiles.
	p.eachFigure(func(id sim.UnitID, u *sim.UnitView, f *figure) {
		if !u.AwaitsDrop() {
			return
		}
		fallen, colour := p.progress(u.Since, u.Until), TeamColour(id.Team())
		p.put("ripple", 0, f.shown, 0, 3.2-fallen, colour.Fade(f.opacity))
		above, opacity := *f, f.opacity*min(4*fallen, 1)
		above.shown, above.pace, above.opacity = f.shown.Moved(0, -highest*(1-fallen)), 0, f.opacity*fallen*fallen
		p.walker(int(id.Team()), &above, canvas.White.Fade(opacity))
		load, canopy := p.camera.ToScreen(above.shown), p.camera.ToScreen(above.shown.Moved(0.2*math.Sin(p.time*3), -canopyAbove))
		radius := canopyRadius * p.camera.Tile()
		for panel := range panels {
			cloth := [...]canvas.Colour{colour, Chalk}[panel%2].Fade(opacity)
			p.Line(load, canopy.Moved(radius*(2*float64(panel)/(panels-1)-1), 0), 1, Chalk.Fade(0.7*opacity))
			p.Band(canopy, 0, radius, math.Pi*(1+float64(panel)/panels), math.Pi/panels, cloth.Times(0.7), cloth)
		}
	})
}
