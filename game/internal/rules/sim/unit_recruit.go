package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// recruitCommand starts a payload that is no order.
const recruitCommand = 1 << 7

// Recruit returns the command with which a seat asks for the newcomer's help, or gives it up.
func Recruit(on bool) tick.Payload {
	if on {
		return tick.Payload{recruitCommand, 1}
	}
	return tick.Payload{recruitCommand}
}

// Recruit reports whether a seat has the newcomer's help.
func (w *World) Recruit(seat tick.Seat) bool { return w.score.Recruits.has(UnitOf(seat, 0)) }

func (w *World) setRecruit(seat tick.Seat, on bool) {
	s := w.score
	for id := range squadOf(seat).all {
		s.Recruits.set(id, on)
		w.objects.Wake(objectID(id))
	}
	put(w, scoreObject, s)
}

func (a *actor) recruit() bool {
	if a.w.garrisoned(a.id) {
		return a.w.skilled.has(a.id)
	}
	return a.w.score.Recruits.has(a.id)
}

// useInstincts is what a recruit's soldier does for himself. He is later about all of
// it than a commander who is watching.
func (a *actor) useInstincts() {
	if !a.recruit() || !a.onBeat(thinkBeat) || a.dodge() {
		return
	}
	if a.marchesIntoFire() {
		a.Task.Kind = OrderAttack
	}
	if !a.w.garrisoned(a.id) && a.fallBack() {
		return
	}
	if !a.mayUseInitiative() || a.busy() {
		return
	}
	if a.onBeat(recruitBeat) && a.mayHalt() {
		a.useSpecialUnordered()
	}
}

// busy reports whether the unit has something to see through before it can take up anything new.
func (a *actor) busy() bool { return a.occupied() || a.onDetour() || a.pinned(a.w.frame) }

// marchesIntoFire reports whether a long move has met an enemy head on. A newcomer
// who points at a flag means an advance; a short move, or one aside, means just what it says.
// So does a walker's, which has little to fear from bullets.
func (a *actor) marchesIntoFire() bool {
	if a.Role == Walker {
		return false
	}
	goal := a.Task.Spot.vec()
	if a.Task.Kind != OrderMove || a.Pos.Within(goal, recruitMarch) || a.dashing(a.w.frame) {
		return false
	}
	enemy := a.w.nearest(a.w.near(a.w.sees[a.id]&a.w.fighting, a.Pos, headOnReach), a.Pos)
	ahead := headOnAngle
	if a.underFire(a.w.frame) {
		ahead = fixedpoint.QuarterTurn
	}
	return enemy != NoUnit && bearing(a.Pos, a.w.units[enemy].Pos).Apart(bearing(a.Pos, goal)) < ahead
}

// dodge leaves a warning at the last moment, for cover if there is any. It reports whether the unit is near one.
func (a *actor) dodge() bool {
	warning, warned := a.w.warningAt(a.id.Team(), a.Pos)
	running := a.State == Moving && a.dashing(a.w.frame) && !warning.Near(a.Goal.vec())
	if !warned || running || !a.Pos.Within(warning.Pos, warning.Radius) {
		return warned
	}
	lead := recruits[a.Role.gait()].dodgeTime
	if warning.Weapon == Shell {
		lead += barrageLead
	}
	if warning.Until-a.w.frame > lead {
		return true
	}
	enemy := a.w.nearest(a.w.sees[a.id]&a.w.fighting, a.Pos)
	place, ok := a.pick(a.Pos, int16(warning.Radius.Floor())+dodgeReach, func(at levels.Tile) (fixedpoint.Scalar, bool) {
		if enemy != NoUnit && a.w.coverAt(at, octant(bearing(Centre(at), a.w.units[enemy].Pos))) == NoCover {
			return dodgeOpenPenalty, true
		}
		return 0, true
	})
	if ok && a.takeDetour(dodging, place) {
		a.DashUntil = a.w.frame + dashTime
		a.announce(Dodging)
		if a.Task.Kind == NoOrder {
			a.Task = task{Kind: OrderAttack, Spot: spotOf(a.Pos)} // He goes back once it is quiet.
		}
	}
	return true
}

// returnToPost has a recruit who is done with a target go on to where he was last sent.
func (a *actor) returnToPost() {
	if post := a.memory().Post; a.recruit() && a.Task.Kind == NoOrder && post.Kind != NoOrder {
		post.Kind = OrderAttack
		a.begin(post)
	}
}

// fallBack retreats one who is badly hurt and still in the fight.
func (a *actor) fallBack() bool {
	hurt := a.Health <= percent(roles[a.Role].health, recruits[a.Role.gait()].retreat)
	inFight := a.underFire(a.w.frame) || a.Role == Walker
	if !hurt || !inFight {
		return false
	}
	if leaving := a.retreating() || a.Task.Kind == OrderMove; leaving || a.w.inBase(a.id) {
		return false
	}
	medics := a.w.medics & a.w.fighting & a.id.Team().units() &^ (1 << a.id)
	if a.Role != Walker && a.w.near(medics, a.Pos, medicSearch) != 0 {
		return false // He can be patched up where he is, or revived.
	}
	a.forgetQueue()
	a.announce(Withdrawing)
	a.begin(task{Kind: OrderRetreat})
	return true
}

// useSpecialUnordered uses a special that the commander has left unused for a while.
func (a *actor) useSpecialUnordered() {
	if a.Role == Gunner {
		if a.setUp() {
			a.announce(Improvising)
		}
		return
	}
	if a.w.frame < a.SpecialAt+recruitPatience {
		return
	}
	point, target, found := a.mark()
	if found {
		a.announce(Improvising)
		a.takeAim(point, target)
	}
}

// setUp has a gunner who has halted in a fight set up toward it, unless his arc covers it already.
func (a *actor) setUp() bool {
	enemy := a.w.nearest(a.w.reaches[a.id], a.Pos)
	covering := a.State == Deployed && a.choose(a.w.reaches[a.id]) != NoUnit
	if a.State == Moving || enemy == NoUnit || covering {
		return false
	}
	a.deploy(bearing(a.Pos, a.w.units[enemy].Pos))
	return true
}

// mark returns what is worth a special: the nearest enemy who stands still, or for smoke, whoever fires over a casualty.
func (a *actor) mark() (point fixedpoint.Vec, target UnitID, found bool) {
	weapon, enemies := a.Role.Special(), a.w.sees[a.id]&a.w.fighting
	if weapon == SmokeGrenade {
		casualty := a.w.nearest(a.w.near(a.w.wounded&^a.w.fighting&a.id.Team().units(), a.Pos, medicSearch), a.Pos)
		enemy := a.w.nearest(enemies, a.Pos)
		if casualty == NoUnit || enemy == NoUnit {
			return point, NoUnit, false
		}
		point = a.w.units[casualty].Pos.Lerp(a.w.units[enemy].Pos, fixedpoint.Half)
		return point, NoUnit, a.canStrike(point)
	}
	if armour := enemies & a.w.walkers; armour != 0 && weapon.piercing() {
		enemies = armour
	} else {
		enemies &^= armour
	}
	for id := range enemies.all {
		u := &a.w.units[id]
		sitting := u.State != Moving && !a.w.inBase(id)
		enemies.set(id, sitting && a.canStrike(u.Pos) && !a.w.threatens(id.Team(), u.Pos))
	}
	if target = a.w.nearest(enemies, a.Pos); target == NoUnit {
		return point, NoUnit, false
	}
	return a.w.units[target].Pos, target, true
}
