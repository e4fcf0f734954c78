package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// A detour is a short walk that a unit takes of its own accord. Its task waits, and then goes on.
type detour uint8

const (
	noDetour detour = iota
	seekingCover
	ducking
	makingRoom
	dodging
	aiding
	// enteringWarning is no detour, but a move into a warning that was there when it was ordered.
	enteringWarning
)

func (u *unit) onDetour() bool { return u.Detour != noDetour && u.Detour != enteringWarning }

func (a *actor) takeDetour(e detour, place fixedpoint.Vec) bool {
	r, ok := a.plan(a.Pos, place)
	if ok {
		a.halt()
		a.take(r, spotOf(place))
		a.Detour = e
	}
	return ok
}

// setOff starts the unit toward a point, or gives up the task.
func (a *actor) setOff(point fixedpoint.Vec) {
	if r, goal, ok := a.way(a.Pos, point, a.Task.Kind == OrderAttack); ok {
		a.take(r, spotOf(goal))
	} else {
		a.giveUp(NoPath)
	}
}

func (a *actor) follow(goal spot) bool {
	r, ok := a.plan(a.Pos, goal.vec())
	if ok {
		a.take(r, goal)
	}
	return ok
}

func (a *actor) take(r route, goal spot) {
	put(a.w, a.id.own(firstRoute), r)
	a.Goal, a.Leg = goal, 0
	a.enter(Moving, 0, 0)
}

// walk takes one frame's step along the route.
func (a *actor) walk() {
	r := get[route](a.w, a.id.own(firstRoute))
	corner := r.Corners[a.Leg]
	next, last := Centre(corner), corner == TileOf(a.Goal.vec())
	if last {
		next = a.Goal.vec()
	}
	heading, distance := bearing(a.Pos, next), Span(a.Pos, next)
	facing := a.front(heading)
	speed := a.speed(heading, facing)
	straight := fixedpoint.Polar(heading, speed)
	if warning, ahead := a.warningAhead(a.Pos.Add(straight)); ahead {
		a.walkRound(warning, next, speed)
		return
	}
	if last && distance <= speed {
		a.Pos = next
		a.arrive()
		return
	}
	a.turnBody(facing)
	around := a.neighbours()
	if last && a.goalTaken(next, around) {
		a.arrive()
		return
	}
	moved := a.avoidNeighbours(around, heading, distance, speed) || a.step(straight) || a.slide(corner, speed)
	if !last && a.roundsCorner(&r, distance, around) {
		a.Leg++
	}
	needsRoute := !moved || int32(a.Leg) == r.Count
	if needsRoute && !a.follow(a.Goal) {
		a.giveUp(NoPath)
	}
}

// roundsCorner reports whether the unit, which was so far from its corner, is done with it.
// Among others it makes for the next one early, so that a file does not queue for one point.
func (a *actor) roundsCorner(r *route, distance fixedpoint.Scalar, around unitSet) bool {
	switch {
	case distance < cornerRadius:
		return true
	case around == 0, int32(a.Leg)+1 >= r.Count:
		return false
	}
	near := a.Pos.Within(Centre(r.Corners[a.Leg]), crowdCornerRadius)
	return near && a.w.walkable(a.Role.gait(), TileOf(a.Pos), r.Corners[a.Leg+1])
}

// front returns which way the unit faces as it goes. A walker backs away from
// an enemy, to keep its thick armour toward him; a rocket or a cannon comes first.
func (a *actor) front(heading fixedpoint.Angle) fixedpoint.Angle {
	if a.Role != Walker {
		return heading
	}
	enemies := a.w.sees[a.id] & a.w.fighting
	if piercing := enemies & a.w.piercers; piercing != 0 {
		enemies = piercing
	}
	if enemy := a.w.nearest(enemies, a.Pos); enemy != NoUnit {
		if toward := bearing(a.Pos, a.w.units[enemy].Pos); toward.Apart(heading) > backingAngle {
			return toward
		}
	}
	return heading
}

func (a *actor) speed(heading, facing fixedpoint.Angle) fixedpoint.Scalar {
	speed, now := withTrait(a.w, a.id, Runner, roles[a.Role].speed), a.w.frame
	if a.dashing(now) {
		return percent(speed, dashSpeed)
	}
	if cost := a.w.cost(a.Role.gait(), TileOf(a.Pos)); cost > plainCost {
		speed = speed * plainCost / fixedpoint.Scalar(cost)
	}
	if a.retreating() {
		speed = percent(speed, retreatSpeed)
	}
	if leader, behind := a.leader(); leader != NoUnit && behind < trailGap && !a.onDetour() {
		speed = percent(speed, trailingSpeed)
	}
	switch {
	case facing != heading:
		return percent(speed, backingSpeed)
	case a.Role == Walker && a.Facing.Apart(heading) > wheelingAngle:
		return percent(speed, wheelingSpeed)
	case a.retreating():
		return speed
	case a.pinned(now):
		return percent(speed, pinnedSpeed)
	}
	return percent(speed, stances[a.Stance].speed*(100-a.suppression(now)*suppressedSlowing/100)/100)
}

// step moves the unit unless something is in the way. A walker flattens what it can cross.
func (a *actor) step(by fixedpoint.Vec) bool {
	if _, warned := a.warningAhead(a.Pos.Add(by)); warned {
		return false
	}
	g, from, to := a.Role.gait(), TileOf(a.Pos), TileOf(a.Pos.Add(by))
	if from != to {
		if a.w.cost(g, to) == barred || !a.w.walkable(g, from, to) {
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
	if dx != 0 && a.step(fixedpoint.Vec{X: dx}) {
		return true
	}
	return dy != 0 && a.step(fixedpoint.Vec{Y: dy})
}

// turnBody turns the unit, and its weapon too unless that has a target.
func (a *actor) turnBody(heading fixedpoint.Angle) {
	a.Facing = a.Facing.Toward(heading, turnRates[a.Role.gait()].body)
	if a.Target == NoUnit {
		a.Turret = a.Turret.Toward(heading, turnRates[a.Role.gait()].weapon)
	}
}
