package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// Units choose tiles of their own to stop on.

// A claim is a place that another unit has or is heading for, and the room to leave it.
type claim struct {
	at   levels.Tile
	room fixedpoint.Scalar
}

// appendClaims appends the claims, within reach of a point, of everyone whom the unit's team knows of.
func (a *actor) appendClaims(claims []claim, point fixedpoint.Vec, reach fixedpoint.Scalar) []claim {
	allies := a.id.Team().units()
	for id := range ((allies | a.w.seen) &^ (1 << a.id)).all {
		other := &a.w.units[id]
		place := other.Pos
		if other.State == Moving && allies.has(id) {
			place = other.Goal.vec()
		} else if other.State == Moving || !other.State.inField() {
			continue
		}
		if Span(place, point) < reach+a.room(other) {
			claims = append(claims, claim{TileOf(place), a.room(other)})
		}
	}
	return claims
}

// claimed reports whether the middle of a tile is in anyone's room, widened by a margin.
func claimed(claims []claim, at levels.Tile, margin fixedpoint.Scalar) bool {
	for _, c := range claims {
		if Centre(at).Within(Centre(c.at), c.room+margin) {
			return true
		}
	}
	return false
}

// footing returns the tile nearest to a point on which one can stand, and which
// is not claimed. It prefers one that is not on the far side of a wall.
func (t *terrain) footing(g gait, point fixedpoint.Vec, claims []claim) (best levels.Tile, ok bool) {
	middle, least := TileOf(point), fixedpoint.Max
	for ring := int16(0); ring <= footingReach && least > fixedpoint.Scalar(ring)*tile-tile/2; ring++ {
		for y := middle.Y - ring; y <= middle.Y+ring; y++ {
			for x := middle.X - ring; x <= middle.X+ring; x++ {
				at := levels.Tile{X: x, Y: y}
				inside := max(x-middle.X, middle.X-x, y-middle.Y, middle.Y-y) < ring
				if inside || !t.passable(g, at) {
					continue
				}
				if d := Span(point, Centre(at)) + t.penaltyOf(g, middle, at, claims); d < least {
					best, least, ok = at, d, true
				}
			}
		}
	}
	return best, ok
}

func (t *terrain) penaltyOf(g gait, wanted, at levels.Tile, claims []claim) (penalty fixedpoint.Scalar) {
	for _, c := range claims {
		if Centre(at).Within(Centre(c.at), c.room) {
			penalty += 2 * footingReach * tile
		}
	}
	if !t.walkable(g, wanted, at) {
		penalty += footingReach * tile
	}
	return penalty
}

// destination returns where the unit would stop if sent to a point: there, or
// on the nearest tile that leaves room for the others.
func (a *actor) destination(point fixedpoint.Vec) (fixedpoint.Vec, bool) {
	claims := a.appendClaims(make([]claim, 0, Units), point, 2*footingReach*tile)
	at, ok := a.w.footing(a.Role.gait(), point, claims)
	centre, play := Centre(at), stoppingPlay
	if claimed(claims, at, tile) {
		play = 0
	}
	return fixedpoint.Vec{
		X: min(max(point.X, centre.X-play), centre.X+play),
		Y: min(max(point.Y, centre.Y-play), centre.Y+play),
	}, ok
}

// A tileRating says whether a tile will do, and how much further a unit would go to do better.
type tileRating func(levels.Tile) (penalty fixedpoint.Scalar, suits bool)

func anywhere(levels.Tile) (fixedpoint.Scalar, bool) { return 0, true }

// pick returns the nearest tile to a point that suits a rating. It is free, dry,
// under no warning, and straight off, so that no search is needed to get there.
func (a *actor) pick(around fixedpoint.Vec, reach int16, rate tileRating) (best fixedpoint.Vec, ok bool) {
	w, g, middle := a.w, a.Role.gait(), TileOf(around)
	radius, least := fixedpoint.Scalar(reach)*tile+tile/2, fixedpoint.Max
	claims := a.appendClaims(make([]claim, 0, Units), around, radius+tile)
	for y := middle.Y - reach; y <= middle.Y+reach; y++ {
		for x := middle.X - reach; x <= middle.X+reach; x++ {
			at := levels.Tile{X: x, Y: y}
			distance := Span(around, Centre(at))
			if distance >= min(least, radius) || !w.passable(g, at) || w.wading(at) {
				continue
			}
			penalty, suits := rate(at)
			if !suits || distance+penalty >= least {
				continue
			}
			if w.walkable(g, middle, at) && !claimed(claims, at, 0) && !w.threatens(a.id.Team(), Centre(at)) {
				best, least, ok = Centre(at), distance+penalty, true
			}
		}
	}
	return best, ok
}

// way returns how the unit would go from one point toward another, and where it
// would stop. An advance gets as near as it can to a place that is closed to it.
func (a *actor) way(from, point fixedpoint.Vec, advancing bool) (r route, goal fixedpoint.Vec, ok bool) {
	if goal, ok = a.destination(point); ok {
		r, ok = a.plan(from, goal)
	}
	if ok || !advancing {
		return r, goal, ok
	}
	if goal, ok = a.firingPlace(from, shot{at: TileOf(point), reach: nearEnough}); ok {
		r, ok = a.plan(from, goal)
	}
	return r, goal, ok
}

func (a *actor) plan(from, to fixedpoint.Vec) (route, bool) {
	return a.w.planner.plan(&a.w.terrain, a.Role.gait(), TileOf(from), TileOf(to))
}

// room returns how far apart two units like to stand.
func (u *unit) room(other *unit) fixedpoint.Scalar { return u.Role.Bulk() + other.Role.Bulk() }

// neighbours returns those on their feet who may be in the unit's way.
func (a *actor) neighbours() unitSet {
	return a.w.near(a.w.fighting&^(1<<a.id), a.Pos, a.Role.Bulk()+bulk[onLegs])
}

// crowded reports whether the unit is in the room of one who stands still.
func (a *actor) crowded() bool {
	for id := range a.neighbours().all {
		if other := &a.w.units[id]; other.State != Moving && a.Pos.Within(other.Pos, a.room(other)) {
			return true
		}
	}
	return false
}

// mayHalt reports whether the unit can stop here: not in a ford, nor on someone.
func (a *actor) mayHalt() bool {
	if a.State != Moving {
		return true
	}
	return !a.w.wading(TileOf(a.Pos)) && !a.crowded()
}

// makeRoom has a unit that has just come to rest on another step aside.
func (a *actor) makeRoom() {
	if a.State != Idle || !a.crowded() {
		return
	}
	if place, ok := a.pick(a.Pos, footingReach, anywhere); ok && !place.Within(a.Pos, leastDetour) {
		a.takeDetour(makingRoom, place)
	}
}
