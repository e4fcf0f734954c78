package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// Units never block one another. They swerve for the look of it, and choose
// tiles of their own to stop on; so no bridge or door can jam.

// A claim is a place that another unit has or is heading for, and the room to leave it.
type claim struct {
	at   levels.Tile
	room fixedpoint.Scalar
}

// destination returns where the unit would stop if sent to a point: there, or
// on the nearest tile that leaves room for everyone whom its team knows of.
func (a *actor) destination(point fixedpoint.Vec) (fixedpoint.Vec, bool) {
	claims, allies := make([]claim, 0, Units), a.id.Team().units()
	play := tile / 4 // how far from the middle of a tile it may stop
	for id := range ((allies | a.w.seen) &^ (1 << a.id)).all {
		other := &a.w.units[id]
		place := other.Pos
		if other.State == Moving && allies.has(id) {
			place = other.Goal.vec()
		} else if other.State == Moving || other.State == Absent || other.State == Dead {
			continue
		}
		if distance := Span(place, point); distance < 2*footingReach*tile {
			claims = append(claims, claim{TileOf(place), a.room(other)})
			if distance < a.room(other)+tile {
				play = 0
			}
		}
	}
	at, ok := a.w.footing(a.Role.gait(), point, claims)
	centre := Centre(at)
	return fixedpoint.Vec{
		X: min(max(point.X, centre.X-play), centre.X+play),
		Y: min(max(point.Y, centre.Y-play), centre.Y+play),
	}, ok
}

// room returns how far apart two units like to stand.
func (u *unit) room(other *unit) fixedpoint.Scalar {
	return bulk[u.Role.gait()] + bulk[other.Role.gait()]
}

// crowding returns a unit that this one is too close to, among those that pass a test.
func (a *actor) crowding(matters func(other *unit) bool) *unit {
	for id := range a.w.near(a.w.fighting&^(1<<a.id), a.Pos, bulk[a.Role.gait()]+bulk[onLegs]).all {
		if other := &a.w.units[id]; a.Pos.Within(other.Pos, a.room(other)) && matters(other) {
			return other
		}
	}
	return nil
}

// mayHalt reports whether the unit can stop here without standing on someone.
func (a *actor) mayHalt() bool {
	return a.State != Moving || a.crowding(func(other *unit) bool { return other.State != Moving }) == nil
}

// setOff starts the unit toward a point, or gives up the task.
func (a *actor) setOff(point fixedpoint.Vec) {
	if goal, ok := a.destination(point); !ok || !a.follow(spotOf(goal)) {
		a.giveUp(NoPath)
	}
}

func (a *actor) follow(goal spot) bool {
	r, ok := a.w.planner.plan(&a.w.terrain, a.Role.gait(), TileOf(a.Pos), TileOf(goal.vec()))
	if ok {
		put(a.w, a.id.own(firstRoute), r)
		a.Goal, a.Leg = goal, 0
		a.enter(Moving, 0, 0)
	}
	return ok
}

// stride takes one frame's step along the route.
func (a *actor) stride() {
	r := get[route](a.w, a.id.own(firstRoute))
	corner := r.Corners[a.Leg]
	next, last := Centre(corner), corner == TileOf(a.Goal.vec())
	if last {
		next = a.Goal.vec()
	}
	heading, distance := bearing(a.Pos, next), Span(a.Pos, next)
	speed := a.speed(heading)
	if last && distance <= speed {
		a.Pos = next
		a.arrive()
		return
	}
	a.turnBody(heading)
	ahead := a.crowding(func(other *unit) bool { return bearing(a.Pos, other.Pos).Apart(heading) < fixedpoint.QuarterTurn })
	if ahead != nil && ahead.State == Moving && a.w.frame >= a.DashUntil {
		speed = percent(speed, followingSpeed) // so that a bunch draws out into a file
	}
	swerved := ahead != nil && distance > tile && a.swerve(ahead, heading, speed)
	moved := swerved || a.step(fixedpoint.Polar(heading, speed)) || a.slide(corner, speed)
	if !last && distance < cornerRadius {
		a.Leg++
	}
	if (!moved || int32(a.Leg) == r.Count) && !a.follow(a.Goal) {
		a.giveUp(NoPath)
	}
}

func (a *actor) speed(heading fixedpoint.Angle) fixedpoint.Scalar {
	speed, now := roles[a.Role].speed, a.w.frame
	if now < a.DashUntil {
		return percent(speed, dashSpeed)
	}
	if cost := a.w.cost(a.Role.gait(), TileOf(a.Pos)); cost > plainCost {
		speed = speed * plainCost / fixedpoint.Scalar(cost)
	}
	switch {
	case a.Role == Walker && a.Facing.Apart(heading) > fixedpoint.QuarterTurn/2:
		return speed / 2
	case a.retreating():
		return percent(speed, retreatSpeed)
	case a.pinned(now):
		return percent(speed, pinnedSpeed)
	}
	return percent(speed, stances[a.Stance].speed*(100-a.suppression(now)*suppressedSlowing/100)/100)
}

// swerve steps around whoever is just ahead, if there is room.
func (a *actor) swerve(other *unit, heading fixedpoint.Angle, speed fixedpoint.Scalar) bool {
	aside := heading + swerveAngle
	if bearing(a.Pos, other.Pos)-heading < fixedpoint.HalfTurn {
		aside = heading - swerveAngle
	}
	// It looks half a tile out, so as not to be pressed against a wall.
	g, beyond := a.Role.gait(), TileOf(a.Pos.Add(fixedpoint.Polar(aside, tile/2)))
	return a.w.cost(g, beyond) <= a.w.cost(g, TileOf(a.Pos)) && a.step(fixedpoint.Polar(aside, speed))
}

// step moves the unit unless something is in the way. A walker flattens what it can cross.
func (a *actor) step(by fixedpoint.Vec) bool {
	g, from, to := a.Role.gait(), TileOf(a.Pos), TileOf(a.Pos.Add(by))
	if from != to {
		if a.w.cost(g, to) == barred || !a.w.straight(g, from, to, barred-1) {
			return false
		}
		if g == onLegs && props[a.w.cells[a.w.cell(to)].prop].flimsy {
			a.w.damageProp(to, crushDamage, a.id)
		}
	}
	a.Pos = a.Pos.Add(by)
	return true
}

// slide goes along a wall that the unit has brushed, toward a corner of its route.
func (a *actor) slide(corner levels.Tile, speed fixedpoint.Scalar) bool {
	at := TileOf(a.Pos)
	toward := func(from, to int16) fixedpoint.Scalar { return speed * fixedpoint.Scalar(min(max(to-from, -1), 1)) }
	dx, dy := toward(at.X, corner.X), toward(at.Y, corner.Y)
	return dx != 0 && a.step(fixedpoint.Vec{X: dx}) || dy != 0 && a.step(fixedpoint.Vec{Y: dy})
}

// turnBody turns the unit, and its weapon too unless that has a target.
func (a *actor) turnBody(heading fixedpoint.Angle) {
	a.Facing = a.Facing.Toward(heading, turnRates[a.Role.gait()].body)
	if a.Target == NoUnit {
		a.Turret = a.Turret.Toward(heading, turnRates[a.Role.gait()].weapon)
	}
}
