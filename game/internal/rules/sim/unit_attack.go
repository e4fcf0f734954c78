package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// attack halts where there is something to shoot at, and otherwise closes in.
// The order is new if it has only now been taken up.
func (a *actor) attack(isNew bool) {
	target := a.Task.target()
	if target == NoUnit {
		a.advance(isNew)
		return
	}
	switch {
	case !a.w.fighting.has(target):
		a.stand()
		a.finish()
		a.returnToPost()
	case !a.w.seen.has(target):
		// It heads for where the target was last seen, and gives up there.
		if a.State != Moving {
			a.setOff(a.Task.Spot.vec())
		}
	case a.w.units[target].retreating() && !a.w.reaches[a.id].has(target) && !a.w.walkers.has(target):
		a.giveUp(TargetLost) // Nobody catches one who runs, and he leads to his friends.
		a.returnToPost()
	case a.w.inBase(target):
		a.giveUp(TargetLost)
	default:
		a.Task.Spot = spotOf(a.w.units[target].Pos)
		if a.w.reaches[a.id].has(target) {
			a.haltInCover(target, isNew)
			if a.State != Moving {
				a.engageArmour(1 << target)
			}
		} else if a.engageArmour(1 << target) {
			a.stand()
		} else if other := a.w.nearest(a.w.reaches[a.id], a.Pos); other != NoUnit && a.recruit() {
			a.haltInCover(other, isNew) // Otherwise he would walk past that enemy's gun.
		} else {
			a.closeIn(a.shotAt(target))
		}
	}
}

// advance walks on until there is a fight, and then takes it up from cover.
func (a *actor) advance(isNew bool) {
	enemy := a.w.nearest(a.w.reaches[a.id], a.Pos)
	if enemy == NoUnit {
		enemy = a.leadersEnemy()
	}
	loaded, wading := a.w.frame >= a.SpecialAt, a.w.wading(TileOf(a.Pos))
	switch {
	case !wading && loaded && a.engageArmour(a.w.walkers):
		a.stand()
	case !wading && enemy != NoUnit:
		a.haltInCover(enemy, isNew)
	case a.State != Moving:
		a.setOff(a.Task.Spot.vec())
	}
}

// haltInCover ends a walk at the nearest cover that faces an enemy, or else on the spot.
// One who has already halted stays where he is: moving him is his commander's job.
func (a *actor) haltInCover(enemy UnitID, isNew bool) {
	settingOut := isNew && a.State == Idle
	arriving := a.State == Moving || settingOut
	if !arriving || !a.takeCover(enemy) {
		a.stand()
	}
}

func (a *actor) takeCover(enemy UnitID) bool {
	from := a.w.units[enemy].Pos
	if a.Role == Walker || a.pinned(a.w.frame) {
		return false
	}
	if covered := a.w.coverAt(TileOf(a.Pos), octant(bearing(a.Pos, from))) != NoCover; covered || a.Pos.Within(from, finishingRange) {
		return false
	}
	s, fighting := a.shotAt(enemy), a.w.reaches[a.id].has(enemy)
	place, ok := a.pick(a.Pos, coverReach, func(at levels.Tile) (fixedpoint.Scalar, bool) {
		centre := Centre(at)
		if a.w.coverAt(at, octant(bearing(centre, from))) == NoCover || centre.Within(from, finishingRange) {
			return 0, false
		}
		if leader, _ := a.leader(); !fighting {
			// From further off he would lose touch with his leader, set off again, and so go to and fro.
			return 0, leader == NoUnit || centre.Within(a.w.units[leader].Pos, togetherReach)
		}
		return 0, a.w.allowsShot(s, at)
	})
	return ok && a.takeDetour(seekingCover, place)
}

// leader returns the foremost of the squadmates that a medic or a rocketeer
// should keep behind, and how far behind him he is; or NoUnit.
func (a *actor) leader() (leader UnitID, behind fixedpoint.Scalar) {
	if !a.Role.trails() || !a.Task.advances() {
		return NoUnit, 0
	}
	goal, least := a.Task.Spot.vec(), fixedpoint.Max
	leader = NoUnit
	for id := range (squadOf(a.id.Seat()) & a.w.fighting).all {
		mate := &a.w.units[id]
		together := mate.Task.advances() && mate.Task.Spot.vec().Within(goal, togetherReach) && mate.Pos.Within(a.Pos, togetherReach)
		if left := Span(mate.Pos, goal); together && !mate.Role.trails() && left < least {
			leader, least = id, left
		}
	}
	return leader, Span(a.Pos, goal) - least
}

// leadersEnemy returns the enemy that has stopped the unit's leader, if it has caught him up.
func (a *actor) leadersEnemy() UnitID {
	gap := trailGap
	if a.State != Moving {
		gap += coverReach * tile // Otherwise he would leave the cover that he has just walked back to.
	}
	leader, behind := a.leader()
	if leader == NoUnit || behind > gap {
		return NoUnit
	}
	return a.w.nearest(a.w.reaches[leader], a.Pos)
}

// A shot is what a place must allow: a line, no longer than reach and through no obstruction, to a tile.
type shot struct {
	at           levels.Tile
	reach        int32
	obstructions obstruction
}

func (t *terrain) allowsShot(s shot, from levels.Tile) bool {
	if !withinTiles(from, s.at, s.reach) {
		return false
	}
	return s.obstructions == 0 || t.clear(from, s.at, s.obstructions)
}

// shotAt returns the shot that the unit needs to attack a target.
func (a *actor) shotAt(target UnitID) shot {
	weapon := a.Role.Weapon()
	if a.w.walkers.has(target) {
		weapon = a.Role.Special()
	}
	return a.sightedShot(weapon, target)
}

func (a *actor) sightedShot(weapon Weapon, target UnitID) shot {
	s := shot{at: TileOf(a.w.units[target].Pos), reach: min(weapons[weapon].reach, a.w.sightOf(&a.unit)), obstructions: blinding}
	if a.w.sightProfiles[target].widest == square(cropSight) {
		s.reach = min(s.reach, cropSight)
	}
	return s
}

// closeIn walks to the nearest place that allows a shot, unless it is on its way to one.
func (a *actor) closeIn(s shot) {
	if a.State == Moving && a.w.allowsShot(s, TileOf(a.Goal.vec())) {
		return
	}
	if place, ok := a.firingPlace(a.Pos, s); !ok || !a.follow(spotOf(place)) {
		a.giveUp(NoLineOfFire)
	}
}

// firingPlace returns the place that allows a shot after the shortest walk from a point.
func (a *actor) firingPlace(from fixedpoint.Vec, s shot) (fixedpoint.Vec, bool) {
	at, ok := a.w.planner.firingPlace(&a.w.terrain, a.Role.gait(), TileOf(from), s)
	if !ok {
		return from, false
	}
	free, ok := a.pick(Centre(at), footingReach, func(at levels.Tile) (fixedpoint.Scalar, bool) { return 0, a.w.allowsShot(s, at) })
	if !ok {
		return Centre(at), true
	}
	return free, true
}
