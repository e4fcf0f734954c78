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

// lastSeenMarks shows where enemies went out of sight.
func (p *painter) lastSeenMarks() {
	size := math.Round(canvas.Clamp(15*math.Sqrt(p.camera.Zoom), 11, 18))
	for id := range sim.UnitID(sim.Units) {
		if fresh := p.lastSeen(id); fresh > 0 {
			at := p.camera.ToScreen(Place(p.view.Units[id].LastSeen))
			if !p.isClear(at, size/2) {
				continue
			}
			p.Icon("unknown", at, size*0.8, Emblem(p.Canvas, id.Team(), at, size, 0.55*math.Sqrt(fresh)))
		}
	}

}

// groundGauge draws, on the ground under a unit, the health that it has left or the time until it bleeds out.
// Fire that is pinning it down shows as an orange glow.
func (p *painter) groundGauge(id sim.UnitID, u *sim.UnitView, f *figure) {
	at, radius := p.camera.ToScreen(f.shown), UnitRadius(u.Role)*p.camera.Tile()
	switch health := float64(u.Health) / float64(max(u.MaxHealth, 1)); {
	case u.State == sim.Downed:
		p.Dial(at, radius, 1-p.progress(u.Since, u.Until), 2, Danger.Fade(f.opacity))
	case u.State.Fighting() && health < 1:
		p.Ring(at, radius, 4, Ink.Fade(0.6*f.opacity))
		p.Dial(at, radius, health, 3, HealthColour(health).Fade(f.opacity))
	}
	if u.Suppression > 0 && u.State.Fighting() {
		p.Band(at, 0, 1.3*radius, 0, 2*math.Pi, fire.Fade(f.opacity*float64(u.Suppression)/100), canvas.Colour{})
	}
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
