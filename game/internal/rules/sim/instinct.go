package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// Orders take a second to arrive, so soldiers must save themselves.

// duck is for a soldier who has just been pinned while walking into fire from a
// point. Rather than crawl on, he gives up his orders and dives behind
// something, or stays down where he is.
func (a *actor) duck(from fixedpoint.Vec) {
	onward := a.State == Moving && a.Facing.Apart(bearing(a.Pos, from)) < fixedpoint.QuarterTurn
	if nearlyThere := a.Pos.Within(a.Goal.vec(), duckReach*tile); !onward || nearlyThere || a.w.frame < a.DashUntil {
		return
	}
	a.forgetQueue()
	a.giveUp(PinnedDown)
	place, covered := a.refuge(from)
	if !covered {
		place, _ = a.destination(a.Pos)
	}
	if a.follow(spotOf(place)) {
		a.Task = task{Kind: OrderMove, Spot: a.Goal}
	}
	if covered {
		a.DashUntil = a.w.frame + duckTime
	}
}

// refuge returns the nearest free tile, straight off, that has cover against fire from a point.
func (a *actor) refuge(from fixedpoint.Vec) (best fixedpoint.Vec, ok bool) {
	here, least := TileOf(a.Pos), fixedpoint.Scalar(duckReach)*tile+tile/2
	for y := here.Y - duckReach; y <= here.Y+duckReach; y++ {
		for x := here.X - duckReach; x <= here.X+duckReach; x++ {
			at := levels.Tile{X: x, Y: y}
			distance := Span(a.Pos, Centre(at))
			if distance >= least || !a.w.passable(onFoot, at) || !a.w.straight(onFoot, here, at, barred-1) ||
				a.w.coverAt(at, octant(bearing(Centre(at), from))) == NoCover {
				continue
			}
			if place, _ := a.destination(Centre(at)); TileOf(place) == at {
				best, least, ok = place, distance, true
			}
		}
	}
	return best, ok
}

// dashIfWarned lets a unit that is sent away from a grenade, a sniper's aim or
// the like run for its life, however it lay and even if it was pinned.
func (a *actor) dashIfWarned() {
	if a.w.threatens(a.id.Team(), a.Pos) {
		a.DashUntil = a.w.frame + dashTime
	}
}
