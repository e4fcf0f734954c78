package sim

import (
	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// fight is what a unit does of its own accord: pick a target, turn, and fire.
func (a *actor) fight() {
	if a.occupied() {
		return
	}
	targets := a.w.reaches[a.id]
	if !targets.has(a.Target) || !a.mayFire() {
		a.Target, a.Rounds = NoUnit, 0
	}
	if targets == 0 || a.w.frame < a.ReadyAt || !a.mayFire() {
		return
	}
	if a.mayChoose() {
		a.Target = a.choose(targets)
	}
	if a.Target == NoUnit {
		return
	}
	aim := bearing(a.Pos, a.w.units[a.Target].Pos)
	a.Turret = a.Turret.Toward(aim, turnRates[a.Role.gait()].weapon)
	if a.State == Idle && a.Role != Walker && a.Task.Kind != OrderFace {
		a.Facing = a.Turret
	}
	if a.Turret == aim {
		a.shoot()
	}
}

// mayChoose reports whether the unit picks a target now: never within a burst, and with none, only on its beat or as it becomes able to fire.
func (a *actor) mayChoose() bool {
	if a.Rounds > 0 {
		return false
	}
	justReady := a.w.frame == max(a.ReadyAt, a.PinnedUntil)
	return a.Target != NoUnit || a.onBeat(thinkBeat) || justReady
}

func (a *actor) mayFire() bool {
	mustHalt := a.Role == Gunner || a.Role == Sniper
	if mustHalt && a.State == Moving {
		return false
	}
	return !a.pinned(a.w.frame) && !a.retreating() && !a.flushed(a.w.frame)
}

// bears reports whether the unit's weapon can be turned on a target within its reach.
func (a *actor) bears(target UnitID) bool {
	if !a.w.reaches[a.id].has(target) {
		return false
	}
	return a.State != Deployed || a.Facing.Apart(bearing(a.Pos, a.w.units[target].Pos)) <= GunArc
}

// choose prefers the target it was given, and then the near and the exposed.
func (a *actor) choose(targets unitSet) UnitID {
	if ordered := a.Task.target(); a.bears(ordered) {
		return ordered
	}
	best, least := NoUnit, fixedpoint.Max
	for id := range targets.all {
		if !a.bears(id) {
			continue
		}
		enemy := &a.w.units[id]
		effort := Span(a.Pos, enemy.Pos) + fixedpoint.Scalar(a.w.coverFrom(enemy, a.Pos))*coverPenalty
		if a.Role == Gunner && enemy.pinned(a.w.frame+second) {
			effort += pinnedPenalty // He stays pinned for now, so the next should be pinned.
		}
		if enemy.flushed(a.w.frame) {
			effort -= flushedBonus
		}
		if enemy.Role == Walker {
			effort -= armourBonus
		}
		if id == a.Target {
			effort -= sameTargetBonus
		}
		if effort < least {
			best, least = id, effort
		}
	}
	return best
}

// coverFrom returns the cover that a unit has against fire from a point. One who sprints out of a warning has none.
func (w *World) coverFrom(u *unit, from fixedpoint.Vec) Cover {
	if u.flushed(w.frame) {
		return NoCover
	}
	return w.coverAt(TileOf(u.Pos), octant(bearing(u.Pos, from)))
}

func (a *actor) shoot() {
	w, weapon, enemy := a.w, a.Role.Weapon(), &a.w.units[a.Target]
	rules, cover, distance := &weapons[weapon], w.coverFrom(enemy, a.Pos), Span(a.Pos, enemy.Pos)
	flight := 1 + tick.Frame(distance/bulletSpeed)
	b := bullet{
		From: a.Pos, To: enemy.Pos, Arrives: w.frame + flight, Suppression: rules.suppression,
		Weapon: weapon, Unit: a.id, Target: a.Target,
		Hits: w.roll(objectID(a.id), rollHit, hitSides) < a.chance(enemy, cover, distance),
	}
	if a.State == Deployed {
		b.Suppression = percent(b.Suppression, deployedSuppression)
	}
	if !b.Hits {
		b.To = a.stray(enemy, cover)
	}
	id := firstBullet + objectID(a.id)*bulletsPerUnit + objectID(a.Bullet)
	put(w, id, b)
	w.objects.SleepUntil(id, b.Arrives)
	a.say(EventShot, Event{Other: a.Target, To: b.To, Weapon: weapon, Amount: int16(flight)})

	a.Bullet = (a.Bullet + 1) % bulletsPerUnit
	a.Rounds++
	a.ReadyAt = w.frame + burstGap
	if a.Rounds == rules.burst {
		a.Rounds = 0
		a.ReadyAt = w.frame + rules.reload + tick.Frame(w.roll(objectID(a.id), rollReload, 2*reloadJitter+1)-reloadJitter)
	}
}

// hitSides is the number of sides of the die that decides a hit.
const hitSides = 1000

// chance returns the odds of a hit, out of hitSides.
func (a *actor) chance(enemy *unit, cover Cover, distance fixedpoint.Scalar) int32 {
	now := a.w.frame
	chance := percent(int32(hitSides), weapons[a.Role.Weapon()].accuracy)
	chance = percent(chance, 100+rangeEffect-2*rangeEffect*int32(distance.Floor())/a.reach())
	chance = percent(chance, 100-a.suppression(now)*suppressedAim/100)
	chance = percent(chance, 100+StripeAimPercent*a.w.edge(a.id))
	chance = withTrait(a.w, a.id, Marksman, chance)
	if a.w.lit(a.id.Team(), TileOf(enemy.Pos)) {
		chance = percent(chance, flareExposure)
	}
	switch a.State {
	case Moving:
		chance = percent(chance, movingAim)
	case Deployed:
		chance = percent(chance, deployedAim)
	default:
		chance = percent(chance, stances[a.Stance].aim)
	}
	if a.Role == Sniper && enemy.State == Moving {
		chance = percent(chance, sniperAimAtMovers)
	}
	if enemy.Role == Walker {
		return percent(chance, walkerExposure)
	}
	// Lying down is for the open: it adds nothing to cover.
	exposure := min(covers[cover].exposure, stances[enemy.posture(now)].exposure)
	if enemy.retreating() {
		exposure = min(exposure, retreatExposure)
	} else if enemy.flushed(now) {
		exposure = flushedExposure
	} else if enemy.pinned(now) && distance > finishingRange {
		exposure = percent(exposure, pinnedExposure)
	}
	return percent(chance, exposure)
}

// stray returns where a miss lands: in the target's cover, or in the dirt nearby.
func (a *actor) stray(enemy *unit, cover Cover) fixedpoint.Vec {
	scatter := fixedpoint.Angle(a.w.roll(objectID(a.id), rollScatter, 2*int32(fixedpoint.HalfTurn)))
	if cover != NoCover {
		front := enemy.Pos.Add(fixedpoint.Polar(bearing(enemy.Pos, a.Pos), missDistance))
		return front.Add(fixedpoint.Polar(scatter, coverMissScatter))
	}
	return enemy.Pos.Add(fixedpoint.Polar(scatter, missDistance))
}
