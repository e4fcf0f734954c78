package sim

import (
	"wilco/fixedpoint"
)

// Units keep out of warnings, and out of each other's way. They go round, or
// wait their turn; but one that can do neither squeezes past, so no bridge or door can jam.

// warningAhead returns a warning that a step would take the unit into.
func (a *actor) warningAhead(to fixedpoint.Vec) (Warning, bool) {
	orderedToFlee := a.dashing(a.w.frame) && a.Detour == noDetour && a.Task.Kind == OrderMove
	if a.Detour == enteringWarning || orderedToFlee {
		return Warning{}, false
	}
	for _, warning := range a.w.warnings(a.id.Team()) {
		inside := a.Pos.Within(warning.Pos, warning.Radius)
		if !inside && warning.Near(to) && nearer(to, a.Pos, warning.Pos) {
			return warning, true
		}
	}
	return Warning{}, false
}

// nearer reports, exactly, whether one point is nearer than another to a third.
func nearer(one, other, to fixedpoint.Vec) bool {
	squared := func(v fixedpoint.Vec) int64 { return int64(v.X)*int64(v.X) + int64(v.Y)*int64(v.Y) }
	return squared(one.Sub(to)) < squared(other.Sub(to))
}

// walkRound walks round a warning that lies across the way to a point. If the point
// is in it, or there is no way round, the unit halts until the warning is over.
func (a *actor) walkRound(warning Warning, next fixedpoint.Vec, speed fixedpoint.Scalar) {
	const outward = fixedpoint.QuarterTurn + fixedpoint.QuarterTurn/16
	inward := bearing(a.Pos, warning.Pos)
	round := inward + outward
	if bearing(a.Pos, next)-inward > fixedpoint.HalfTurn {
		round = inward - outward
	}
	by := fixedpoint.Polar(round, speed)
	if warning.Near(next) || a.tooNear(a.Pos.Add(by), a.neighbours()) != NoUnit || !a.step(by) {
		a.halt()
		return
	}
	a.turnBody(a.front(round))
}

// goalTaken reports whether the unit is about to reach a goal that someone has since stopped on.
func (a *actor) goalTaken(goal fixedpoint.Vec, around unitSet) bool {
	for id := range around.all {
		other := &a.w.units[id]
		if other.State != Moving && goal.Within(other.Pos, a.gap(other)) && a.Pos.Within(other.Pos, a.room(other)) {
			return true
		}
	}
	return false
}

// gap returns how near one unit comes to another in passing.
func (u *unit) gap(other *unit) fixedpoint.Scalar { return percent(u.room(other), passingGap) }

// tooNear returns someone whom a step would bring the unit too near, or NoUnit.
// One that it is already squeezing past does not count.
func (a *actor) tooNear(to fixedpoint.Vec, around unitSet) UnitID {
	for id := range around.all {
		other := &a.w.units[id]
		squeezing := a.Pos.Within(other.Pos, a.room(other)/2) && !a.follows(other)
		if to.Within(other.Pos, a.gap(other)) && nearer(to, a.Pos, other.Pos) && !squeezing {
			return id
		}
	}
	return NoUnit
}

// follows reports whether another unit is walking away from this one.
func (a *actor) follows(other *unit) bool {
	return other.State == Moving && other.Facing.Apart(bearing(a.Pos, other.Pos)) < fixedpoint.QuarterTurn
}

// avoidNeighbours takes a step that keeps clear of the neighbours, or waits for one to
// move on. It reports false if the unit should just walk straight.
func (a *actor) avoidNeighbours(around unitSet, heading fixedpoint.Angle, distance, speed fixedpoint.Scalar) bool {
	if around == 0 {
		return false
	}
	ahead := a.ahead(around, heading)
	blocker := a.tooNear(a.Pos.Add(fixedpoint.Polar(heading, speed)), around)
	if blocker != NoUnit {
		ahead = blocker
	} else if ahead == NoUnit || distance < tile {
		return false
	}
	other, dashing := &a.w.units[ahead], a.dashing(a.w.frame)
	if a.follows(other) && !dashing {
		speed = percent(speed, followingSpeed) // This draws a bunch out into a file.
	}
	away := fixedpoint.Angle(1)
	if bearing(a.Pos, other.Pos)-heading < fixedpoint.HalfTurn {
		away = -away
	}
	if blocker == NoUnit {
		return a.swerve(around, heading+away*swerveAngle, speed) || a.step(fixedpoint.Polar(heading, speed))
	}
	for _, turn := range [...]fixedpoint.Angle{away * swerveAngle, away * sidestepAngle, -away * swerveAngle} {
		by := fixedpoint.Polar(heading+turn, speed)
		if a.tooNear(a.Pos.Add(by), around) == NoUnit && a.step(by) {
			return true
		}
	}
	// Now and then it will not wait, so that units who wait for each other come free.
	patient := a.sinceBeat(patienceBeat) > impatientTime && !dashing
	hasRightOfWay := other.State == Moving && ahead < a.id
	givesWay := a.follows(other) || hasRightOfWay
	return givesWay && patient && ahead.Team() == a.id.Team()
}

// ahead returns someone in whose room the unit is, and whom it is heading toward; or NoUnit.
func (a *actor) ahead(around unitSet, heading fixedpoint.Angle) UnitID {
	for id := range around.all {
		other := &a.w.units[id]
		if a.Pos.Within(other.Pos, a.room(other)) && bearing(a.Pos, other.Pos).Apart(heading) < fixedpoint.QuarterTurn {
			return id
		}
	}
	return NoUnit
}

// swerve steps aside in good time, if there is room.
func (a *actor) swerve(around unitSet, aside fixedpoint.Angle, speed fixedpoint.Scalar) bool {
	// It looks half a tile out, so as not to be pressed against a wall.
	g, beyond := a.Role.gait(), TileOf(a.Pos.Add(fixedpoint.Polar(aside, tile/2)))
	by := fixedpoint.Polar(aside, speed)
	return a.w.cost(g, beyond) <= a.w.cost(g, TileOf(a.Pos)) && a.tooNear(a.Pos.Add(by), around) == NoUnit && a.step(by)
}
