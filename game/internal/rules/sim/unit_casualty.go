package sim

import (
	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// A harm is damage on its way to a unit.
type harm struct {
	object objectID // The event is keyed by this object.
	by     UnitID
	from   fixedpoint.Vec
	weapon Weapon
	damage int16
	// flanking is a blow to a walker's thinner armour.
	flanking bool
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
	added := Figures{Damage: int32(damage)}
	if a.Health == 0 {
		added.Kills = 1
		a.fall(h)
	}
	if h.by.Team() != id.Team() {
		w.credit(h.by, added)
		if a.Health == 0 && h.weapon != Shell {
			w.awardMerit(h.by)
		}
	}
	if !w.wounded.has(id) || a.Health == 0 {
		for medic := range (w.medics & id.Team().units()).all {
			w.objects.Wake(objectID(medic))
		}
	}
	a.save()
}

func (a *actor) fall(h harm) {
	news := Event{Other: h.by, To: h.from, Weapon: h.weapon, Cause: a.cause(h)}
	m := a.memory()
	m.Fate = Fate{By: h.by, Weapon: h.weapon, Cause: news.Cause}
	a.remember(m)
	a.forgetQueue()
	a.Task, a.Target, a.Rounds = task{}, NoUnit, 0
	a.CalmAt, a.PinnedUntil, a.DashUntil = 0, 0, 0
	a.w.credit(a.id, Figures{Losses: 1})
	a.w.objects.Wake(objectID(a.id))
	if a.Role == Walker {
		a.die(news, bleedTime)
		return
	}
	a.enter(Downed, a.w.frame, withTrait(a.w, a.id, Stubborn, tick.Frame(bleedTime)))
	a.say(EventDowned, news)
}

func (a *actor) cause(h harm) Cause {
	switch {
	case h.flanking:
		return Flanked
	case h.weapon.Radius() > 0:
		return InWarning
	case a.Role == Walker:
		return Outgunned
	case !a.retreating():
		return a.exposure(h.from)
	}
	if m := a.memory(); a.w.frame < m.RanAt+retreatCauseTime && m.RetreatCause != NoCause {
		return m.RetreatCause
	}
	return Fleeing
}

// exposure says how the unit stands to fire from a point.
func (a *actor) exposure(from fixedpoint.Vec) Cause {
	switch {
	case a.w.coverFrom(&a.unit, from) != NoCover:
		return Outgunned
	case a.flushed(a.w.frame):
		return InTheOpen
	case a.w.shelter(TileOf(a.Pos)).Best() != NoCover:
		return Flanked
	}
	return InTheOpen
}

// noteRetreatCause remembers what a unit is running from: that, and not the running, is the lesson if he falls at once.
func (a *actor) noteRetreatCause() {
	m := a.memory()
	m.RetreatCause, m.RanAt, m.Hurt = NoCause, a.w.frame, a.Health < roles[a.Role].health
	for id := range (a.w.fighting & a.id.Team().Enemy().units()).all {
		mayBeWorse := m.RetreatCause == NoCause || m.RetreatCause == Outgunned
		if enemy := &a.w.units[id]; enemy.Target == a.id && mayBeWorse {
			m.RetreatCause = a.exposure(enemy.Pos)
		}
	}
	a.remember(m)
}

// die costs tickets, and books a place in the first wave after a wait.
func (a *actor) die(news Event, wait tick.Frame) {
	now := a.w.frame
	a.Stance = Stand
	a.enter(Dead, now, nextWave(now+wait)-now)
	if !a.w.reinforce || a.w.garrisoned(a.id) {
		a.Since, a.Until = 0, 0
	}
	news.Amount = int16(a.w.stripes(a.id))
	m := a.memory()
	m.Merit = 0
	if a.isVeteran(&m) {
		if bearer := a.settleVeteran(&m); bearer != NoUnit {
			news.Other = bearer
		}
	}
	a.remember(m)
	a.say(EventKilled, news)
	a.w.spendTickets(a.id.Team(), roles[a.Role].tickets)
}

func nextWave(after tick.Frame) tick.Frame { return after + waveTime - after%waveTime }

// awaitReturn is the turn of a unit that is downed or dead.
func (a *actor) awaitReturn() {
	switch {
	case a.Until == 0 || a.w.frame < a.Until:
	case a.State == Downed:
		a.die(Event{Other: NoUnit}, 0)
	default:
		a.comeBack()
	}
}

// comeBack returns a unit to its spawn, with the orders that it was given while it waited.
func (a *actor) comeBack() {
	m := a.memory()
	role := m.Wanted
	if role == Walker {
		role = a.Role.onFoot()
	}
	m.Life++
	a.remember(m)
	if role != a.Role {
		a.Stance = Stand
		a.forgetQueue()
		if !a.Task.walks() {
			a.Task = task{} // It was meant for another weapon.
		}
	}
	fresh := a.w.fresh(a.id, role)
	fresh.SpecialAt, fresh.Stance, fresh.Task = a.SpecialAt, a.Stance, a.Task
	a.unit = fresh
	if place, free := a.pick(a.Pos, footingReach, anywhere); free {
		a.Pos = place
	}
	a.say(EventReturned, Event{Other: NoUnit, Amount: int16(role)})
	if a.retreating() {
		a.finish() // The order came too late, and he should not stay behind for it.
		if a.Task.Kind != NoOrder {
			return
		}
	}
	a.resume()
}
