package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// command gives a unit an order whose frame has come.
func (w *World) command(o Order) {
	a := w.actor(o.Unit)
	if a.State == Absent || w.garrisoned(o.Unit) {
		return
	}
	w.credit(o.Unit, Figures{Orders: 1})
	t := w.taskOf(o)
	switch reason := a.refusal(t, o.Queued); {
	case reason != Accepted:
		a.say(EventFailed, Event{Other: NoUnit, Reason: reason, Amount: int16(t.Kind)})
	case orderKinds[t.Kind].atOnce != nil:
		orderKinds[t.Kind].atOnce(w, a.id, t)
	case o.Queued && a.Task.Kind != NoOrder:
		m := a.memory()
		m.Queue[m.Queued] = t
		m.Queued++
		a.remember(m)
	case t.Kind == OrderStance:
		a.Stance = Stance(t.Argument) // without breaking step
		a.say(EventStarted, Event{Other: NoUnit, Amount: int16(t.Kind)})
	case a.waiting():
		a.forgetQueue()
		a.Task = t
	default:
		a.forgetQueue()
		a.begin(t)
		a.makeRoom()
	}
	if m := a.memory(); t.walks() {
		m.Post = t
		a.remember(m)
	}
	a.save()
	w.objects.Wake(objectID(a.id))
}

// waiting reports whether the unit must hold its orders for now: it has fallen, or the match has yet to start.
func (a *actor) waiting() bool {
	return !a.State.Fighting() || a.w.frame <= a.w.starts && a.w.starts > 0
}

func (w *World) taskOf(o Order) task {
	o.Point = w.clamp(o.Point)
	return o.task()
}

// refusal says why the unit will not even try a task. It goes only by what the
// unit's team knows.
func (a *actor) refusal(t task, queued bool) Reason {
	later, rules := queued && a.Task.Kind != NoOrder, &orderKinds[t.Kind]
	goneForGood := a.State == Dead && a.Until == 0
	switch {
	case goneForGood && t.Kind != OrderCall:
		return UnitDown
	case later && rules.atOnce == nil && a.memory().Queued == MaxQueued:
		return QueueFull
	case rules.refuse != nil:
		return rules.refuse(*a, t, later)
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
	m := a.memory()
	m.Queue, m.Queued = [MaxQueued]task{}, 0
	a.remember(m)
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
	if !a.covers(t) {
		a.halt()
	}
	if begin := orderKinds[t.Kind].begin; begin != nil {
		*a = begin(*a)
	}
}

// covers reports whether a gunner can carry out a task without packing up.
func (a *actor) covers(t task) bool {
	if a.State != Deployed || t.Kind != OrderAttack {
		return false
	}
	if t.advances() {
		return a.choose(a.w.reaches[a.id]) != NoUnit
	}
	return a.bears(t.target())
}

// finish goes on to the next queued task, if there is one.
func (a *actor) finish() {
	a.Task = task{}
	m := a.memory()
	if m.Queued == 0 {
		return
	}
	next := m.Queue[0]
	m.Queue, m.Queued = [MaxQueued]task{m.Queue[1], m.Queue[2]}, m.Queued-1
	a.remember(m)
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
	if !a.onErrand() {
		a.think()
	}
	if a.State == Moving {
		a.stride()
	}
}

// think decides what the task, or the lack of one, calls for now.
func (a *actor) think() {
	free := a.Task.Kind == NoOrder || a.Task.Kind == OrderAttack
	if a.Role == Medic && free && a.onBeat(careBeat) && a.tend() {
		return
	}
	switch {
	case a.Task.Kind == OrderFace:
		a.face()
	case !a.onBeat(thinkBeat):
	case a.Task.Kind == OrderAttack && a.mayHalt():
		a.attack(false)
	case a.Task.Kind == OrderSpecial && a.mayHalt():
		a.prepare()
	case a.State == Moving:
	case a.Task.Kind == OrderMove: // it was held up by a warning
		a.setOff(a.Task.Spot.vec())
	case a.retreating() && a.w.inBase(a.id):
		a.recover()
	case a.retreating():
		a.setOff(a.home())
	case a.Task.Kind == NoOrder && a.sabotage():
	case a.Task.Kind == NoOrder && a.Role == Rocketeer:
		a.engageArmour(a.w.walkers)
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
		if a.Task.Kind == OrderSpecial {
			a.finish()
		}
	}
}

func (a *actor) face() {
	heading := bearing(a.Pos, a.Task.Spot.vec())
	a.turnBody(heading)
	if a.Facing == heading {
		a.finish()
	}
}

// stand stops walking, but leaves a gunner set up and a rocketeer aiming.
func (a *actor) stand() {
	if a.State == Moving {
		a.halt()
	}
}

// arrive is the end of the route, which is the end of most tasks.
func (a *actor) arrive() {
	errand, target := a.Errand, a.Task.target()
	detour := a.onErrand()
	a.halt()
	switch {
	case errand == aiding:
		a.aid()
	case detour:
	case a.Task.walks():
		a.settle()
	case a.retreating():
		a.recover()
	case a.Task.Kind == OrderAttack && !a.w.seen.has(target):
		a.giveUp(TargetLost)
		a.carryOn()
	}
}

// settle ends a move or an advance: with a turn, if it was given a facing.
func (a *actor) settle() {
	facing, faced := a.Task.facing()
	if !faced {
		a.conclude()
		return
	}
	ahead := spotOf(a.Pos.Add(fixedpoint.Polar(facing, tile)))
	a.Task = task{Kind: OrderFace, Spot: ahead}
	if a.Role == Gunner {
		a.Task.Kind = OrderSpecial
		a.deploy(facing)
	}
}

func (a *actor) conclude() {
	a.finish()
	if a.Task.Kind == NoOrder {
		a.say(EventArrived, Event{Other: NoUnit})
	}
}

// recover ends a retreat once the unit is well. One who came back hurt then rejoins his squad.
func (a *actor) recover() {
	if a.healing() {
		return
	}
	rejoins := a.memory().Hurt
	a.Stance = Stand
	a.conclude()
	if rejoins && a.Task.Kind == NoOrder {
		a.rejoin()
	}
}

func (a *actor) home() fixedpoint.Vec { return Centre(a.w.nearestSpawn(a.id.Team(), a.Pos)) }

func (w *World) nearestSpawn(team Team, point fixedpoint.Vec) levels.Tile {
	return nearestOf(w.spawns[team], point)
}

func nearestOf(spawns []levels.Tile, point fixedpoint.Vec) levels.Tile {
	at, nearest := TileOf(point), spawns[0]
	for _, spawn := range spawns {
		if tilesSquared(at, spawn) < tilesSquared(at, nearest) {
			nearest = spawn
		}
	}
	return nearest
}
