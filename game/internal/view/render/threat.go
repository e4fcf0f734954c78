package render

import (
	"slices"

	"wilco/game/internal/rules/sim"
)

// lullSeconds bridges the pauses in a fire fight, so that shields and arrows do not flicker.
const lullSeconds = 1.5

// An engagement is a figure's part in a fight, as it last was.
type engagement struct {
	threat      sim.Threat
	threatUntil float64 // It is on the scene's time.
	victim      sim.UnitID
	victimUntil float64
	warned      bool // It is of the viewer's team, and stands where something is about to strike.
}

// engage notes who is firing at whom. It need only be called for a new view.
func (s *Scene) engage() {
	s.dangers = s.dangers[:0]
	if s.viewer != sim.NoTeam {
		s.dangers = s.Intel(s.viewer).AppendWarnings(s.dangers)
	}
	for id := range sim.UnitID(sim.Units) {
		u, e := &s.view.Units[id], &s.figures[id].engagement
		e.warned = id.Team() == s.viewer && slices.ContainsFunc(s.dangers, func(w sim.Warning) bool { return u.Pos.Within(w.Pos, w.Radius) })
		if threat := s.view.Threat(id); threat.Shooters > 0 {
			e.threat, e.threatUntil = threat, s.time+lullSeconds
		}
		if victim := s.victimOf(id); victim != sim.NoUnit && u.State.Fighting() {
			e.victim, e.victimUntil = victim, s.time+lullSeconds
		}
	}
}

// victimOf returns whom a unit is firing at, or has in the ring of its special.
func (s *Scene) victimOf(id sim.UnitID) sim.UnitID {
	u := &s.view.Units[id]
	if u.Target < sim.Units && u.Target.Team() != id.Team() {
		return u.Target
	}
	if u.State != sim.Aiming || u.Role.Special() == sim.SmokeGrenade {
		return sim.NoUnit
	}
	for other := range sim.UnitID(sim.Units) {
		if v := &s.view.Units[other]; other.Team() != id.Team() && v.State.Fighting() && v.Pos.Within(u.Aim, u.Role.Special().Radius()) {
			return other
		}
	}
	return sim.NoUnit
}

// Threat returns the fire that a unit is under, or was a moment ago.
func (s *Scene) Threat(id sim.UnitID) sim.Threat {
	if e := &s.figures[id].engagement; s.time < e.threatUntil && s.view.Units[id].State.Fighting() {
		return e.threat
	}
	return sim.Threat{Worst: sim.NoUnit}
}

// Warned reports whether one of the viewer's team stands in a warning.
func (s *Scene) Warned(id sim.UnitID) bool {
	return s.figures[id].engagement.warned && s.view.Units[id].State.Fighting()
}

// Victim returns whom a unit is attacking, or was a moment ago; or NoUnit.
func (s *Scene) Victim(id sim.UnitID) sim.UnitID {
	if e := &s.figures[id].engagement; s.time < e.victimUntil && s.view.Units[id].State.Fighting() {
		return e.victim
	}
	return sim.NoUnit
}
