package sim

import (
	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// treatWounded is what a medic does without orders or in an attack, pinned or not: go
// to a casualty, which it reports; or else patch up the worst hurt of those
// around who are not under fire.
func (a *actor) treatWounded() bool {
	if a.goToCasualty() {
		return true
	}
	wounded := a.w.wounded & a.id.Team().units()
	worst := NoUnit
	for id := range a.w.near(wounded&a.w.fighting, a.Pos, healRadius).all {
		u := &a.w.units[id]
		if u.underFire(a.w.frame) {
			continue
		}
		if worst == NoUnit || u.Health < a.w.units[worst].Health {
			worst = id
		}
	}
	if worst == a.id {
		a.heal(medicHealing, a.id)
	} else if worst != NoUnit {
		patient := a.w.actor(worst)
		patient.heal(medicHealing, a.id)
		patient.save()
	}
	return false
}

// hasPatients reports whether the unit is a medic whose team has someone hurt, however far off.
func (a *actor) hasPatients() bool { return a.Role == Medic && a.w.wounded&a.id.Team().units() != 0 }

// goToCasualty goes to the nearest casualty who can be saved, and whom no other medic has reached.
func (a *actor) goToCasualty() bool {
	allies := a.id.Team().units()
	casualties := a.w.near(a.w.wounded&^a.w.fighting&allies, a.Pos, medicSearch)
	for id := range (a.w.medics & allies &^ (1 << a.id)).all {
		if other := &a.w.units[id]; other.State == Reviving {
			casualties.set(other.Target, false)
		}
	}
	for casualties != 0 {
		casualty := a.w.nearest(casualties, a.Pos)
		if a.goTo(casualty) {
			return true
		}
		casualties.set(casualty, false)
	}
	return false
}

// goTo kneels by a casualty, or walks over if the way is short, safe and in time.
func (a *actor) goTo(casualty UnitID) bool {
	u := &a.w.units[casualty]
	place, free := a.pick(u.Pos, 1, anywhere)
	mayKneel := !free || place == a.Pos || !a.crowded()
	if mayKneel && a.Pos.Within(u.Pos, reviveRadius) {
		a.enter(Reviving, a.w.frame, reviveTime)
		a.Target, a.Facing = casualty, bearing(a.Pos, u.Pos)
		a.Turret = a.Facing
		return true
	}
	if !free {
		place = u.Pos // He lies in a ford, or in a crowd.
	}
	r, ok := a.plan(a.Pos, place)
	if !ok || a.w.threatens(a.id.Team(), u.Pos) {
		return false
	}
	length := r.length(a.Pos)
	inTime := tick.Frame(length/roles[a.Role].speed)+reviveTime < u.Until-a.w.frame
	whole := r.Corners[r.Count-1] == TileOf(place)
	return whole && length <= medicWalk && inTime && a.takeDetour(aiding, place)
}

func (r *route) length(from fixedpoint.Vec) (length fixedpoint.Scalar) {
	for _, corner := range r.Corners[:r.Count] {
		length, from = length+Span(from, Centre(corner)), Centre(corner)
	}
	return length
}

func (a *actor) revive() {
	casualty := a.w.actor(a.Target)
	a.halt()
	if casualty.State != Downed {
		return
	}
	casualty.halt()
	casualty.Health = percent(roles[casualty.Role].health, revivedHealth)
	casualty.say(EventRevived, Event{Other: a.id})
	casualty.resume()
	casualty.makeRoom()
	casualty.save()
	a.w.objects.Wake(objectID(casualty.id))
	a.w.credit(a.id, Figures{Revives: 1})
	a.w.awardMerit(a.id)
}

func (a *actor) heal(amount int16, by UnitID) {
	amount = min(amount, roles[a.Role].health-a.Health)
	a.Health += amount
	a.say(EventHealed, Event{Other: by, Amount: amount})
}
