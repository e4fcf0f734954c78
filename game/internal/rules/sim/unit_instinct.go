package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// Orders take a second to arrive, so soldiers must save themselves.

// duck is for a soldier who has just been pinned while walking into fire from a
// point. Rather than crawl on, he dives behind something, or stays down where
// he is. He gives up a move; an attack goes on when he has his nerve back.
func (a *actor) duck(from fixedpoint.Vec) {
	onward := a.State == Moving && a.Facing.Apart(bearing(a.Pos, from)) < fixedpoint.QuarterTurn
	nearlyThere := a.Pos.Within(a.Goal.vec(), duckReach*tile)
	if !onward || nearlyThere || a.dashing(a.w.frame) {
		return
	}
	place, covered := a.pick(a.Pos, duckReach, func(at levels.Tile) (fixedpoint.Scalar, bool) {
		return 0, a.w.coverAt(at, octant(bearing(Centre(at), from))) != NoCover
	})
	if !covered {
		var dry bool
		if place, dry = a.pick(a.Pos, duckReach, anywhere); !dry {
			return // In mid-ford, the only way is on.
		}
	}
	if a.Task.Kind != OrderAttack && a.Task.Kind != NoOrder {
		a.forgetQueue()
		a.giveUp(PinnedDown)
	}
	if a.takeDetour(ducking, place) && covered {
		a.DashUntil = a.w.frame + duckTime
	}
}

// dashIfWarned lets a unit that is sent away from a grenade, a sniper's aim or
// the like run for its life, however it lay and even if it was pinned. It is then flushed.
func (a *actor) dashIfWarned() {
	if a.w.threatens(a.id.Team(), a.Pos) {
		a.DashUntil = a.w.frame + dashTime
	}
}

// resume takes up the order that the unit has held while it could not move. With none, it rejoins its squad.
func (a *actor) resume() {
	if a.Task.Kind == NoOrder {
		a.rejoin()
	} else {
		a.begin(a.Task)
	}
}

// rejoin advances to the squad. A recruit who has none in the field goes back to where he was last sent.
func (a *actor) rejoin() {
	if a.w.garrisoned(a.id) {
		return
	}
	place, ok := a.squadsPlace()
	if post := a.memory().Post; !ok && a.recruit() && post.Kind != NoOrder {
		place, ok = post.Spot.vec(), true
	}
	if !ok || a.Pos.Within(place, rejoinDistance) {
		return
	}
	if _, _, reachable := a.way(a.Pos, place, true); reachable {
		a.announce(Rejoining)
		a.begin(task{Kind: OrderAttack, Spot: spotOf(place)})
	}
}

// squadsPlace returns where the most central of the squadmates in the field is, or is bound.
func (a *actor) squadsPlace() (best fixedpoint.Vec, ok bool) {
	places := make([]fixedpoint.Vec, 0, SquadSize)
	for id := range (squadOf(a.id.Seat()) & a.w.fighting &^ (1 << a.id)).all {
		mate := &a.w.units[id]
		place := mate.Pos
		if mate.Task.walks() {
			place = mate.Task.Spot.vec()
		}
		if !mate.retreating() && !a.w.atBase(a.id.Team(), place) {
			places = append(places, place)
		}
	}
	least := fixedpoint.Max
	for _, place := range places {
		var apart fixedpoint.Scalar
		for _, other := range places {
			apart += Span(place, other)
		}
		if apart < least {
			best, least, ok = place, apart, true
		}
	}
	return best, ok
}

func (a *actor) announce(deed Initiative) {
	a.say(EventInitiative, Event{Other: NoUnit, Amount: int16(deed)})
}
