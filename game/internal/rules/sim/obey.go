package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// command gives a unit an order whose frame has come.
func (w *World) command(o Order) {
	a := w.actor(o.Unit)
	if a.State == Absent {
		return
	}
	w.credit(o.Unit, Figures{Orders: 1})
	t := w.taskOf(o)
	switch reason := a.refusal(t, o.Queued); {
	case reason != Accepted:
		a.say(EventFailed, Event{Other: NoUnit, Reason: reason, Amount: int16(t.Kind)})
	case o.Queued && a.Task.Kind != NoOrder:
		m := get[memory](w, a.id.own(firstMemory))
		m.Queue[m.Queued] = t
		m.Queued++
		put(w, a.id.own(firstMemory), m)
	case t.Kind == OrderStance:
		a.Stance = Stance(t.Argument) // without breaking step
		a.say(EventStarted, Event{Other: NoUnit, Amount: int16(t.Kind)})
	default:
		a.forgetQueue()
		a.begin(t)
	}
	a.save()
	w.objects.Wake(objectID(a.id))
}

func (w *World) taskOf(o Order) task {
	o.Point = w.clamp(o.Point)
	return o.task()
}

// refusal says why the unit will not even try a task. It goes only by what the
// unit's team knows.
func (a *actor) refusal(t task, queued bool) Reason {
	later := queued && a.Task.Kind != NoOrder
	switch {
	case !a.State.Fighting():
		return UnitDown
	case later && get[memory](a.w, a.id.own(firstMemory)).Queued == MaxQueued:
		return QueueFull
	case t.Kind == OrderStance && a.Role == Walker:
		return CannotDo
	case t.Kind == OrderSpecial && !later && a.pinned(a.w.frame):
		return PinnedDown
	case t.Kind == OrderSpecial && !later && a.w.frame < a.SpecialAt:
		return Recharging
	case t.Kind == OrderSpecial && a.Role == Sniper, t.Kind == OrderAttack && t.target() != NoUnit:
		return a.objection(t.target())
	}
	return Accepted
}

// objection says why the unit cannot go after a target.
func (a *actor) objection(target UnitID) Reason {
	switch {
	case !(a.w.seen & a.w.fighting & a.id.Team().Enemy().units()).has(target):
		return NoTarget
	case a.w.walkers.has(target) && !a.Role.Special().piercing(), a.w.inBase(target):
		return Armoured
	}
	return Accepted
}

func (a *actor) forgetQueue() {
	m := get[memory](a.w, a.id.own(firstMemory))
	m.Queue, m.Queued = [MaxQueued]task{}, 0
	put(a.w, a.id.own(firstMemory), m)
}

// begin takes up a task in place of the current one.
func (a *actor) begin(t task) {
	a.Task = t
	a.say(EventStarted, Event{Other: NoUnit, Amount: int16(t.Kind)})
	if t.Kind == OrderStance {
		a.Stance = Stance(t.Argument)
		a.finish()
		return
	}
	if a.State != Deployed || t.Kind != OrderAttack || !a.bears(t.target()) {
		a.halt()
	}
	switch t.Kind {
	case OrderMove:
		a.dashIfWarned()
		a.setOff(t.Spot.vec())
	case OrderRetreat:
		a.PinnedUntil = 0
		a.dashIfWarned()
		a.setOff(Centre(a.nearestSpawn()))
	case OrderAttack:
		a.attack()
	case OrderSpecial:
		a.prepare()
	case OrderStop:
		a.finish()
	}
}

// finish goes on to the next queued task, if there is one.
func (a *actor) finish() {
	a.Task = task{}
	m := get[memory](a.w, a.id.own(firstMemory))
	if m.Queued == 0 {
		return
	}
	next := m.Queue[0]
	m.Queue, m.Queued = [MaxQueued]task{m.Queue[1], m.Queue[2]}, m.Queued-1
	put(a.w, a.id.own(firstMemory), m)
	a.begin(next)
}

func (a *actor) giveUp(reason Reason) {
	a.say(EventFailed, Event{Other: NoUnit, Reason: reason, Amount: int16(a.Task.Kind)})
	a.halt()
	a.finish()
}

// obey carries the current task one frame further.
func (a *actor) obey() {
	if a.Until != 0 {
		a.persevere()
		return
	}
	switch {
	case a.Task.Kind == OrderFace:
		a.face()
	case a.Task.Kind == OrderAttack && a.onBeat(thinkBeat) && a.mayHalt():
		a.attack()
	case a.Task.Kind == OrderSpecial && a.onBeat(thinkBeat) && a.mayHalt():
		a.prepare()
	case a.Task.Kind == NoOrder && a.Role == Medic && a.onBeat(careBeat):
		a.tend()
	case a.Task.Kind == NoOrder && a.Role == Rocketeer && a.onBeat(thinkBeat):
		a.engageArmour(a.w.walkers)
	}
	if a.State == Moving {
		a.stride()
	}
}

// persevere waits out a timed state, unless it is interrupted.
func (a *actor) persevere() {
	switch {
	case a.pinned(a.w.frame) && a.State == Aiming && a.Task.Kind == OrderSpecial:
		a.giveUp(PinnedDown)
	case a.pinned(a.w.frame) && a.State == Aiming:
		a.halt()
	case a.w.frame < a.Until:
	case a.State == Aiming:
		a.launch()
	case a.State == Reviving:
		a.revive()
	default:
		a.enter(Deployed, 0, 0)
		a.say(EventDeployed, Event{Other: NoUnit})
		a.finish()
	}
}

func (a *actor) face() {
	heading := bearing(a.Pos, a.Task.Spot.vec())
	a.turnBody(heading)
	if a.Facing == heading {
		a.finish()
	}
}

// attack halts where there is something to shoot at, and otherwise closes in.
func (a *actor) attack() {
	target := a.Task.target()
	if target == NoUnit {
		a.advance()
		return
	}
	switch {
	case !a.w.fighting.has(target):
		a.stand()
		a.finish()
	case !a.w.seen.has(target):
		// It heads for where the target was last seen, and gives up there.
		if a.State != Moving {
			a.approach(a.Task.Spot.vec())
		}
	case a.w.inBase(target):
		a.giveUp(TargetLost)
	default:
		a.Task.Spot = spotOf(a.w.units[target].Pos)
		if a.w.reaches[a.id].has(target) || a.engageArmour(1<<target) {
			a.stand()
		} else {
			a.approach(a.Task.Spot.vec())
		}
	}
}

func (a *actor) advance() {
	ready := a.w.frame >= a.SpecialAt
	if ready && a.engageArmour(a.w.walkers) || a.w.reaches[a.id] != 0 {
		a.stand()
	} else if a.State != Moving {
		a.setOff(a.Task.Spot.vec())
	}
}

// stand stops walking, but leaves a gunner set up and a rocketeer aiming.
func (a *actor) stand() {
	if a.State == Moving {
		a.halt()
	}
}

// approach walks toward a point that may have moved since the route was planned.
func (a *actor) approach(point fixedpoint.Vec) {
	if a.State != Moving || !a.Goal.vec().Within(point, (footingReach+2)*tile) {
		a.setOff(point)
	}
}

// arrive is the end of the route, which is the end of most tasks.
func (a *actor) arrive() {
	a.halt()
	switch target := a.Task.target(); {
	case a.Task.Kind == OrderSpecial && target == NoUnit:
		if !a.canStrike(a.Task.Spot.vec()) {
			a.giveUp(NoLineOfFire)
		}
	case target != NoUnit && !a.w.seen.has(target):
		a.giveUp(TargetLost)
	case target != NoUnit:
		if !a.w.sees[a.id].has(target) && a.w.units[target].State != Moving {
			a.giveUp(NoLineOfFire)
		}
	default:
		if a.retreating() {
			a.Stance = Stand
		}
		a.finish()
		if a.Task.Kind == NoOrder {
			a.say(EventArrived, Event{Other: NoUnit})
		}
	}
}

func (a *actor) nearestSpawn() levels.Tile {
	at, spawns := TileOf(a.Pos), a.w.spawns[a.id.Team()]
	nearest := spawns[0]
	for _, spawn := range spawns {
		if tilesSquared(at, spawn) < tilesSquared(at, nearest) {
			nearest = spawn
		}
	}
	return nearest
}
