package render

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/netcode/tick"
)

const lastSeenFrames = 12 * tick.Rate

// A relation is what a unit is to whoever is looking, which decides how loudly it is marked.
type relation uint8

const (
	notAllied relation = iota // It is an enemy, or anyone to a spectator.
	ally
	own
)

func (m *Marks) relation(id sim.UnitID) relation {
	switch {
	case len(m.Squad) == 0 || m.Squad[0].Team() != id.Team():
		return notAllied
	case m.Squad[0].Seat() != id.Seat():
		return ally
	}
	return own
}

// lastSeen returns how fresh the mark left by an enemy out of sight is: 0 if there is none.
func (s *Scene) lastSeen(id sim.UnitID) float64 {
	u := &s.view.Units[id]
	if s.Sees(id) || u.LostAt == 0 || s.viewer == sim.NoTeam {
		return 0
	}
	return 1 - s.progress(u.LostAt, u.LostAt+lastSeenFrames)
}

// head returns the top of a unit's figure on the screen.
func (p *painter) head(id sim.UnitID) canvas.Point {
	return p.camera.ToScreen(p.figures[id].shown).Moved(0, -UnitRadius(p.view.Units[id].Role)*0.8*p.camera.Tile())
}

// badges marks everyone but the viewer's own, who have pins.
func (p *painter) badges() {
	size := math.Round(canvas.Clamp(15*math.Sqrt(p.camera.Zoom), 11, 18))
	for id := range sim.UnitID(sim.Units) {
		if fresh := p.lastSeen(id); fresh > 0 {
			at := p.camera.ToScreen(Place(p.view.Units[id].LastSeen))
			p.Icon("unknown", at, size*0.8, Emblem(p.Canvas, id.Team(), at, size, 0.55*math.Sqrt(fresh)))
		}
	}
	p.eachFigure(func(id sim.UnitID, u *sim.UnitView, f *figure) {
		switch related := p.marks.relation(id); {
		case related == own || u.State == sim.Dead:
		case u.State == sim.Downed:
			p.casualtyBadge(id, size)
		case related == ally:
			at := p.head(id).Moved(0, -3)
			Emblem(p.Canvas, id.Team(), at, math.Round(size*0.45), f.opacity)
			if u.Health < u.MaxHealth/2 {
				p.healthBar(id, canvas.Around(at.Moved(0, -8), size, 2))
			}
		default:
			p.badge(id, size)
		}
	})
}

// casualtyBadge calls for a medic. A downed enemy needs none of the viewer's.
func (p *painter) casualtyBadge(id sim.UnitID, size float64) {
	if p.viewer != sim.NoTeam && p.viewer != id.Team() {
		return
	}
	u, opacity, at := &p.view.Units[id], p.figures[id].opacity, p.head(id)
	p.Disc(at, size*0.6, Ink.Fade(0.75*opacity))
	p.Dial(at, size*0.55, 1-p.progress(u.Since, u.Until), 2, TeamColour(id.Team()).Fade(opacity))
	p.Icon("medic", at, size*0.65, Danger.Fade(opacity))
}

func (p *painter) badge(id sim.UnitID, size float64) {
	u, opacity, at := &p.view.Units[id], p.figures[id].opacity, p.head(id).Moved(0, -size*0.9)
	p.Icon(u.Role.String(), at, size*0.82, Emblem(p.Canvas, id.Team(), at, size, opacity))
	if u.Health < u.MaxHealth {
		p.healthBar(id, canvas.Around(at.Moved(0, size*0.72+2), size*1.5, 3))
	}
	if icon, colour := p.Condition(id); icon != "" {
		beside := at.Moved(size*1.15, 0)
		p.Icon(icon, beside.Moved(1, 1), size*0.85, Ink.Fade(0.8*opacity))
		p.Icon(icon, beside, size*0.85, colour.Fade(opacity))
	}
}

func (p *painter) healthBar(id sim.UnitID, bar canvas.Rect) {
	u, f := &p.view.Units[id], &p.figures[id]
	health := float64(u.Health) / float64(max(u.MaxHealth, 1))
	p.Fill(bar.Inset(-1), Ink.Fade(0.8*f.opacity))
	p.Fill(canvas.Rect{X: bar.X, Y: bar.Y, W: bar.W * f.health, H: bar.H}, Chalk.Fade(f.opacity))
	p.Fill(canvas.Rect{X: bar.X, Y: bar.Y, W: bar.W * health, H: bar.H}, HealthColour(health).Fade(f.opacity))
}

// Condition returns the icon of what most needs saying about a unit, if anything does.
// A shield is its cover against whoever is firing at it.
func (s *Scene) Condition(id sim.UnitID) (icon string, colour canvas.Colour) {
	switch u, threat := &s.view.Units[id], s.Threat(id); {
	case s.Warned(id):
		return "warning", Danger
	case u.Retreating:
		return "retreat", Chalk
	case threat.Flanked && u.State != sim.Moving:
		return "broken-shield", Danger
	case u.Pinned:
		return "pinned", Danger
	case u.State == sim.Reviving:
		return "medic", Good
	case threat.Cover != sim.NoCover && u.State != sim.Moving:
		return CoverIcon(threat.Cover), CoverColour(threat.Cover)
	}
	return "", Chalk
}

// HealthColour returns the colour of a share of health.
func HealthColour(health float64) canvas.Colour {
	return Danger.Mix(canvas.RGB(0xf2dc5a), canvas.Ramp(0.2, 0.45, health)).Mix(Good, canvas.Ramp(0.45, 0.75, health))
}
