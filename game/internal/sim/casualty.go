package sim

import (
	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// A harm is damage on its way to a unit.
type harm struct {
	object objectID // that the event is keyed by
	by     UnitID
	from   fixedpoint.Vec
	weapon Weapon
	damage int16
}

// hurt records damage. It does not wake the unit, unless the unit falls.
func (w *World) hurt(id UnitID, h harm) {
	a := w.actor(id)
	damage := min(h.damage, a.Health)
	if damage <= 0 || w.inBase(id) {
		return
	}
	a.Health -= damage
	w.emit(h.object, EventHit, Event{Unit: id, Other: h.by, Pos: a.Pos, To: h.from, Weapon: h.weapon, Amount: damage})
	deeds := Figures{Damage: int32(damage)}
	if a.Health == 0 {
		deeds.Kills = 1
		a.fall(h)
	}
	if h.by.Team() != id.Team() {
		w.credit(h.by, deeds)
	}
	if !w.needy.has(id) || a.Health == 0 {
		for medic := range (w.medics & id.Team().units()).all {
			w.objects.Wake(objectID(medic))
		}
	}
	a.save()
}

func (a *actor) fall(h harm) {
	a.forgetQueue()
	a.Task, a.Target, a.Rounds = task{}, NoUnit, 0
	a.CalmAt, a.PinnedUntil, a.DashUntil = 0, 0, 0
	a.w.credit(a.id, Figures{Losses: 1})
	a.w.objects.Wake(objectID(a.id))
	if a.Role == Walker {
		a.die(h.by, bleedTime)
		return
	}
	a.enter(Downed, a.w.frame, bleedTime)
	a.say(EventDowned, Event{Other: h.by, Weapon: h.weapon})
}

// die costs tickets, and books a place in the first wave after a wait.
func (a *actor) die(by UnitID, wait tick.Frame) {
	now := a.w.frame
	a.enter(Dead, now, nextWave(now+wait)-now)
	if !a.w.reinforce {
		a.Since, a.Until = 0, 0
	}
	a.say(EventKilled, Event{Other: by})
	a.w.spendTickets(a.id.Team(), roles[a.Role].tickets)
}

func nextWave(after tick.Frame) tick.Frame { return after + waveTime - after%waveTime }

// lie is the turn of a unit that is downed or dead.
func (a *actor) lie() {
	switch {
	case a.Until == 0 || a.w.frame < a.Until:
	case a.State == Downed:
		a.die(NoUnit, 0)
	default:
		fresh := a.w.recruit(a.id, a.Role)
		fresh.SpecialAt, fresh.Specials = a.SpecialAt, a.Specials
		a.unit = fresh
		a.say(EventReturned, Event{Other: NoUnit})
	}
}

func (a *actor) healing() bool {
	return a.Health < roles[a.Role].health && a.w.inBase(a.id)
}

// mend heals a unit that is in its base.
func (a *actor) mend() {
	if a.onBeat(careBeat) && a.healing() {
		a.heal(percent(roles[a.Role].health, baseHealing), NoUnit)
	}
}

func (a *actor) heal(amount int16, by UnitID) {
	amount = min(amount, roles[a.Role].health-a.Health)
	a.Health += amount
	a.say(EventHealed, Event{Other: by, Amount: amount})
}

// tend is what a medic does without orders, pinned or not: revive the nearest casualty, or
// else patch up the worst hurt of those around who are not under fire.
func (a *actor) tend() {
	needy := a.w.near(a.w.needy&a.id.Team().units(), a.Pos, medicSearch)
	if casualty := a.nearestOf(needy &^ a.w.fighting); casualty != NoUnit && a.goTo(casualty) {
		return
	}
	worst := NoUnit
	for id := range a.w.near(needy&a.w.fighting, a.Pos, healRadius).all {
		u := &a.w.units[id]
		if u.CalmAt <= a.w.frame && (worst == NoUnit || u.Health < a.w.units[worst].Health) {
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
}

func (a *actor) nearestOf(units unitSet) UnitID {
	nearest := NoUnit
	for id := range units.all {
		if nearest == NoUnit || Span(a.Pos, a.w.units[id].Pos) < Span(a.Pos, a.w.units[nearest].Pos) {
			nearest = id
		}
	}
	return nearest
}

// goTo kneels by a casualty, or walks over if there is a way.
func (a *actor) goTo(casualty UnitID) bool {
	pos := a.w.units[casualty].Pos
	if a.Pos.Within(pos, reviveRadius) {
		a.enter(Reviving, a.w.frame, reviveTime)
		a.Target, a.Facing = casualty, bearing(a.Pos, pos)
		a.Turret = a.Facing
		return true
	}
	if beside, ok := a.destination(pos); ok && beside.Within(pos, reviveRadius-tile/8) {
		pos = beside
	}
	if !a.follow(spotOf(pos)) {
		return false
	}
	a.Task = task{Kind: OrderMove, Spot: a.Goal}
	return true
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
	casualty.save()
	a.w.objects.Wake(objectID(casualty.id))
	a.w.credit(a.id, Figures{Revives: 1})
}
