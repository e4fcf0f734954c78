package sim

import (
	"wilco/netcode/tick"
)

// An actor is a unit in the middle of its turn: a copy that is changed freely,
// and written back once.
type actor struct {
	unit
	id UnitID
	w  *World
}

func (w *World) actor(id UnitID) actor { return actor{w.units[id], id, w} }

func (a *actor) save() { put(a.w, objectID(a.id), a.unit) }

func (a *actor) memory() memory { return get[memory](a.w, a.id.own(firstMemory)) }

func (a *actor) remember(m memory) { put(a.w, a.id.own(firstMemory), m) }

func (a *actor) say(kind EventKind, e Event) {
	e.Unit, e.Pos = a.id, a.Pos
	a.w.emit(objectID(a.id), kind, e)
}

// tickUnit keeps a unit awake for as long as it changes. After that only a
// timer, a beat, or something that wakes it can make it change again.
func (w *World) tickUnit(object objectID) {
	id := UnitID(object)
	a := w.actor(id)
	switch {
	case a.State == Absent, w.frame < w.starts:
	case !a.State.Fighting():
		a.awaitReturn()
	default:
		a.act()
	}
	if a.unit != w.units[id] {
		a.save()
	} else {
		w.objects.SleepUntil(object, a.alarm())
	}
}

func (a *actor) act() {
	if a.w.frame == a.w.starts && a.Task.Kind != NoOrder {
		a.resume()
	}
	from := a.Pos
	walking := a.State == Moving
	a.healAtBase()
	a.useInstincts()
	a.obey()
	if walking || a.Pos != from {
		a.makeRoom()
	}
	a.fight()
}

// onBeat reports whether it is the unit's turn to think. Units that must keep
// an eye on something do so on their beat, and sleep in between.
func (a *actor) onBeat(period tick.Frame) bool { return a.sinceBeat(period) == 0 }

func (a *actor) nextBeat(period tick.Frame) tick.Frame {
	return a.w.frame + period - a.sinceBeat(period)
}

// sinceBeat staggers the units alike in both teams, so that neither is quicker on the draw.
func (a *actor) sinceBeat(period tick.Frame) tick.Frame {
	return (a.w.frame + tick.Frame(a.id%unitsPerTeam)) % period
}

// alarm returns the next frame in which the unit might act of its own accord.
func (a *actor) alarm() tick.Frame {
	if a.w.frame < a.w.starts {
		return a.w.starts
	}
	alarm := tick.Never
	if a.Until > a.w.frame {
		alarm = a.Until
	}
	if !a.State.Fighting() {
		return alarm
	}
	if a.State == Moving || a.Task.Kind == OrderFace || a.dashing(a.w.frame) {
		return a.w.frame + 1
	}
	if a.w.reaches[a.id] != 0 {
		ready := max(a.ReadyAt, a.PinnedUntil)
		if ready <= a.w.frame {
			ready = a.nextBeat(thinkBeat)
		}
		alarm = min(alarm, ready)
	}
	if a.recruit() || a.needsToThink() {
		alarm = min(alarm, a.nextBeat(thinkBeat))
	}
	if a.healing() || a.hasPatients() {
		alarm = min(alarm, a.nextBeat(careBeat))
	}
	return alarm
}

// needsToThink reports whether think may find the unit something to do on its next beat.
func (a *actor) needsToThink() bool {
	if a.occupied() {
		return false
	}
	huntsArmour := a.Role == Rocketeer && a.w.sees[a.id]&a.w.walkers != 0
	return a.Task.Kind != NoOrder || a.mayDemolish() || huntsArmour
}

// occupied reports whether the unit is in a timed state: aiming, setting up or reviving, if it is on its feet.
func (u *unit) occupied() bool { return u.Until != 0 }

func (u *unit) dashing(now tick.Frame) bool { return now < u.DashUntil }

// flushed reports whether the unit is sprinting out of a warning. Until the sprint is over it has no cover, and holds its fire.
func (u *unit) flushed(now tick.Frame) bool {
	return u.dashing(now) && u.Detour != ducking && u.Role != Walker
}

// mayUseInitiative reports whether the unit's task leaves it free to break off for something else.
func (u *unit) mayUseInitiative() bool { return u.Task.Kind == NoOrder || u.Task.Kind == OrderAttack }

// enter starts a state, which is timed unless duration is 0.
func (u *unit) enter(s State, now, duration tick.Frame) {
	u.State, u.Since, u.Until = s, 0, 0
	if duration > 0 {
		u.Since, u.Until = now, now+duration
	}
	if s != Moving {
		u.Detour = noDetour
	}
	if s != Aiming {
		u.Aim = spot{}
	}
}

// halt stops whatever the unit's body is doing.
func (a *actor) halt() {
	if a.State == Aiming || a.State == Reviving {
		a.Target = NoUnit
	}
	a.enter(Idle, 0, 0)
}

func (u *unit) pinned(now tick.Frame) bool { return now < u.PinnedUntil && !u.dashing(now) }

func (u *unit) underFire(now tick.Frame) bool { return now < u.CalmAt }

// suppression runs from 0 to 100, at which the unit is pinned.
func (u *unit) suppression(now tick.Frame) int32 {
	return int32(min(max(u.CalmAt-now, 0), pinAt) * 100 / pinAt)
}

func (u *unit) retreating() bool { return u.Task.Kind == OrderRetreat && u.State.Fighting() }

// posture is the unit's stance as it is, rather than as it was ordered.
func (u *unit) posture(now tick.Frame) Stance {
	switch hurrying := u.dashing(now) || u.retreating(); {
	case u.State == Moving && hurrying:
		return Stand
	case u.pinned(now):
		return Prone
	}
	return u.Stance
}

func (u *unit) reach() int32 {
	if u.State == Deployed {
		return deployedReach
	}
	return weapons[u.Role.Weapon()].reach
}
