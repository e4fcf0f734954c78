package sim

import (
	"wilco/fixedpoint"
)

// obey carries the current task one frame further.
func (a *actor) obey() {
	if a.occupied() {
		a.waitForTimer()
		return
	}
	if !a.onDetour() {
		a.think()
	}
	if a.State == Moving {
		a.walk()
	}
}

// think decides what the task, or the lack of one, calls for now.
func (a *actor) think() {
	if a.Role == Medic && a.mayUseInitiative() && a.onBeat(careBeat) && a.treatWounded() {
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
	case a.Task.Kind == OrderMove: // It was held up by a warning.
		a.setOff(a.Task.Spot.vec())
	case a.retreating() && a.w.inBase(a.id):
		a.recover()
	case a.retreating():
		a.setOff(a.home())
	case a.Task.Kind == NoOrder && a.demolishObjective():
	case a.Task.Kind == NoOrder && a.Role == Rocketeer:
		a.engageArmour(a.w.walkers)
	}
}

// waitForTimer is the turn of a unit in a timed state, which fire may interrupt.
func (a *actor) waitForTimer() {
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
	case a.Until-a.Since == dropTime:
		a.boardWalker()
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
	purpose, target := a.Detour, a.Task.target()
	wasDetour := a.onDetour()
	a.halt()
	if purpose == ducking {
		a.DashUntil = 0
	}
	switch {
	case purpose == aiding:
		a.goToCasualty()
	case wasDetour:
	case a.Task.walks():
		a.finishWalk()
	case a.retreating():
		a.recover()
	case a.Task.Kind == OrderAttack && !a.w.seen.has(target):
		a.giveUp(TargetLost)
		a.returnToPost()
	}
}

// finishWalk ends a move or an advance: with a turn, if it was given a facing.
func (a *actor) finishWalk() {
	facing, faced := a.Task.facing()
	if !faced {
		a.finishAndReport()
		return
	}
	ahead := spotOf(a.Pos.Add(fixedpoint.Polar(facing, tile)))
	a.Task = task{Kind: OrderFace, Spot: ahead}
	if a.Role == Gunner {
		a.Task.Kind = OrderSpecial
		a.deploy(facing)
	}
}

func (a *actor) finishAndReport() {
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
	a.finishAndReport()
	if rejoins && a.Task.Kind == NoOrder {
		a.rejoin()
	}
}
