package sim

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
		a.Stance = Stance(t.Argument) // He does not break step.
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
	planning := a.w.starts > 0 && a.w.frame <= a.w.starts
	return !a.State.Fighting() || planning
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

// targetRefusal says why the unit cannot go after a target.
func (a *actor) targetRefusal(target UnitID) Reason {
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
		if a.Role != Walker { // It may have been queued before he boarded.
			a.Stance = Stance(t.Argument)
		}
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
