package sim

import (
	"wilco/netcode/tick"
)

// A walker is dropped from the air to the soldier who waits for it. He stands
// under it, in the state Deploying, and both teams can watch it come down.

// AwaitsDrop reports whether a walker is coming down to the soldier. It lands at Until.
func (u *UnitView) AwaitsDrop() bool { return u.State == Deploying && u.Until-u.Since == dropTime }

// walkerIsDue reports whether the soldier waits for a walker, and his commander can pay for it.
func (a *actor) walkerIsDue() bool {
	seat := a.id.Seat()
	return a.w.resources[seat].Meter >= WalkerPrice && !a.w.hasWalker(seat) && a.memory().Wanted == Walker
}

// sendWalker starts the drop of a seat's walker, if one is due and its soldier is free to stop for it.
func (w *World) sendWalker(seat tick.Seat) {
	for id := range (squadOf(seat) & w.fighting).all {
		a := w.actor(id)
		free := a.mayUseInitiative() && !a.busy() && !a.dashing(w.frame) && a.mayHalt()
		if !free || !a.walkerIsDue() || !a.walkerCanLeave() || w.threatens(id.Team(), a.Pos) {
			continue
		}
		a.Target, a.Rounds = NoUnit, 0
		a.enter(Deploying, w.frame, dropTime)
		a.save()
		w.objects.Wake(objectID(id))
	}
}

// walkerCanLeave reports whether a walker could get home from where the soldier stands. Indoors it could not.
func (a *actor) walkerCanLeave() bool {
	at := TileOf(a.Pos)
	if !a.w.passable(onLegs, at) {
		return false
	}
	_, found := a.w.planner.plan(&a.w.terrain, onLegs, at, TileOf(a.home()))
	return found
}

// boardWalker ends the drop, and pays for it. Nothing lands if the meter has been spent meanwhile.
func (a *actor) boardWalker() {
	a.halt()
	if !a.walkerIsDue() {
		return
	}
	a.w.charge(a.id.Seat(), -WalkerPrice)
	a.Role, a.Health, a.Stance = Walker, roles[Walker].health, Stand
	a.CalmAt, a.PinnedUntil, a.SpecialAt = 0, 0, a.w.frame
	a.say(EventReturned, Event{Other: NoUnit, Amount: int16(Walker)})
	a.makeRoom()
}
