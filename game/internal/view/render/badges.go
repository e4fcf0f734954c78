package render

import (
	"math"
	"slices"
	"strconv"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/netcode/tick"
)

const lastSeenFrames = 12 * tick.Rate

// lastSeen returns how fresh the mark left by an enemy out of sight is: 0 if there is none.
func (s *Scene) lastSeen(id sim.UnitID) float64 {
	u := &s.view.Units[id]
	if s.Sees(id) || u.LostAt == 0 || s.viewer == sim.NoTeam {
		return 0
	}
	return 1 - s.progress(u.LostAt, u.LostAt+lastSeenFrames)
}

func (p *painter) badges(marks Marks) {
	if marks.Bare {
		return
	}
	size := math.Round(canvas.Clamp(17*math.Sqrt(p.camera.Zoom), 11, 19))
	for i := range p.view.Units {
		id := sim.UnitID(i)
		if fresh := p.lastSeen(id); fresh > 0 {
			at := p.camera.ToScreen(Place(p.view.Units[i].LastSeen))
			p.Icon("unknown", at, size*0.8, Emblem(p.Canvas, id.Team(), at, size, 0.55*math.Sqrt(fresh)))
		}
	}
	p.eachFigure(func(id sim.UnitID, u *sim.UnitView, f *figure) {
		at := p.camera.ToScreen(f.shown).Moved(0, -Girth(u.Role)*0.85*p.camera.Tile()-size*0.9)
		switch u.State {
		case sim.Dead:
		case sim.Downed:
			p.Disc(at, size*0.7, Ink.Fade(0.75*f.opacity))
			p.Dial(at, size*0.65, 1-p.progress(u.Since, u.Until), 2, TeamColour(id.Team()).Fade(f.opacity))
			p.Icon("medic", at, size*0.75, Danger.Mix(Chalk, 0.5+0.5*math.Sin(p.time*6)).Fade(f.opacity))
		default:
			p.badge(id, at, size, marks)
		}
	})
}

func (p *painter) badge(id sim.UnitID, at canvas.Point, size float64, marks Marks) {
	u, f := &p.view.Units[id], &p.figures[id]
	own := slices.Contains(marks.Squad, id)
	if own {
		p.Picture("badge-rim", int(id.Team()), at, size/21, canvas.White)
	}
	p.Icon(u.Role.String(), at, size*0.82, Emblem(p.Canvas, id.Team(), at, size, f.opacity))
	if own {
		p.Text(strconv.Itoa(id.Slot()+1), at.Moved(-size*1.15, 0), canvas.Style{Size: 13, Bold: true, Align: canvas.Centre, Colour: Chalk, Shadow: true})
	}
	if u.Health < u.MaxHealth || u.Suppression > 0 {
		bar := canvas.Around(at.Moved(0, size*0.72+3), size*1.7, 3)
		health := float64(u.Health) / float64(max(u.MaxHealth, 1))
		p.Fill(bar.Inset(-1), Ink.Fade(0.8*f.opacity))
		p.Fill(canvas.Rect{X: bar.X, Y: bar.Y, W: bar.W * f.health, H: bar.H}, Chalk.Fade(f.opacity))
		p.Fill(canvas.Rect{X: bar.X, Y: bar.Y, W: bar.W * health, H: bar.H}, HealthColour(health).Fade(f.opacity))
		p.Fill(canvas.Rect{X: bar.X, Y: bar.Y + 4, W: bar.W * float64(u.Suppression) / 100, H: 2}, fire.Fade(f.opacity))
	}
	if icon, colour := Condition(u); icon != "" {
		beside := at.Moved(size*1.25, 0)
		p.Icon(icon, beside.Moved(1, 1), size*0.9, Ink.Fade(0.8*f.opacity))
		p.Icon(icon, beside, size*0.9, colour.Fade(f.opacity))
	}
}

// Condition returns the icon of what most needs saying about a unit, if anything does.
func Condition(u *sim.UnitView) (icon string, colour canvas.Colour) {
	switch cover := u.Shelter.Best(); {
	case u.Pinned:
		return "pinned", Danger
	case u.Retreating:
		return "retreat", Chalk
	case u.State == sim.Reviving:
		return "medic", Good
	case cover != sim.NoCover && u.State != sim.Moving && u.Role != sim.Walker:
		return CoverIcon(cover), CoverColour(cover)
	}
	return "", Chalk
}

// HealthColour returns the colour of a share of health.
func HealthColour(health float64) canvas.Colour {
	return Danger.Mix(canvas.RGB(0xf2dc5a), canvas.Ramp(0.2, 0.45, health)).Mix(Good, canvas.Ramp(0.45, 0.75, health))
}
