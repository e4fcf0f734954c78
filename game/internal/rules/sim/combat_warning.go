package sim

import (
	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// A Warning is a place that is about to be struck. Both teams know of it.
type Warning struct {
	Pos    fixedpoint.Vec
	Radius fixedpoint.Scalar
	Until  tick.Frame // It strikes then. A barrage's warning stays until its last shell.
	Weapon Weapon
}

// A warningList is what is about to hurt a team. Every step of every unit
// consults it, so it is kept until observe finds that its sources have changed.
type warningList struct {
	all   []Warning
	fresh bool
}

func (x *index) outdateWarnings() { x.warned[Amber].fresh, x.warned[Blue].fresh = false, false }

// warnings returns what is about to hurt a team. The slice holds until the world changes.
func (w *World) warnings(team Team) []Warning {
	list := &w.warned[team]
	if !list.fresh {
		list.all, list.fresh = w.appendWarnings(list.all[:0], team), true
	}
	return list.all
}

func (w *World) appendWarnings(all []Warning, team Team) []Warning {
	all = append(all, w.fires...)
	add := func(pos fixedpoint.Vec, weapon Weapon, until tick.Frame) {
		if weapons[weapon].damage > 0 {
			all = append(all, Warning{Pos: pos, Radius: weapon.Radius(), Until: until, Weapon: weapon})
		}
	}
	for id := range (w.aiming & team.Enemy().units()).all {
		u := &w.units[id]
		add(u.Aim.vec(), u.Role.Special(), u.Until+u.Role.Special().Flight())
	}
	for _, id := range w.live {
		if id >= firstBlast {
			break
		}
		if m := get[missile](w, id); m.Unit.Team() != team {
			add(m.To, m.Weapon, m.Bursts)
		}
	}
	w.underWay(Barrage, func(c *call) {
		if c.Unit.Team() != team {
			all = append(all, Warning{Pos: c.Pos, Radius: Barrage.Radius(), Until: c.Since + Barrage.Warning(), Weapon: Shell})
		}
	})
	return all
}

// AppendWarnings appends what is about to hurt the team.
func (i Intel) AppendWarnings(warnings []Warning) []Warning {
	return append(warnings, i.w.warnings(i.team)...)
}

// Near reports whether a point is in the warning, or too close to its rim for comfort.
func (warning Warning) Near(point fixedpoint.Vec) bool {
	return point.Within(warning.Pos, warning.Radius+warningMargin)
}

// warningAt returns the first to strike of the warnings that a point is near.
func (w *World) warningAt(team Team, point fixedpoint.Vec) (first Warning, warned bool) {
	for _, warning := range w.warnings(team) {
		sooner := !warned || warning.Until < first.Until
		if sooner && warning.Near(point) {
			first, warned = warning, true
		}
	}
	return first, warned
}

func (w *World) threatens(team Team, point fixedpoint.Vec) bool {
	_, warned := w.warningAt(team, point)
	return warned
}
