package sim

import (
	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// A special strikes a point that is fixed when the aiming starts, and shown to
// both teams from then on. So whoever leaves in time is safe.

func (w Weapon) lobbed() bool   { return w == Grenade || w == SmokeGrenade }
func (w Weapon) piercing() bool { return w == Rocket || w == Cannon }

// stoppedBy returns what the weapon cannot be fired through.
func (w Weapon) stoppedBy() obstruction {
	switch {
	case w.lobbed():
		return 0
	case w.piercing():
		return solid
	}
	return blinding
}

// specialReady reports whether the unit's special is loaded, and it has the nerve to use it.
func (u *unit) specialReady(now tick.Frame) bool { return now >= u.SpecialAt && !u.pinned(now) }

// prepare brings the unit to where it can use its special, and starts aiming.
func (a *actor) prepare() {
	point, target := a.Task.Spot.vec(), a.Task.target()
	if a.Role == Gunner {
		a.deploy(bearing(a.Pos, point))
		return
	}
	tracked := target != NoUnit && a.targetRefusal(target) == Accepted
	if tracked {
		point = a.w.units[target].Pos
		a.Task.Spot = spotOf(point)
	}
	switch {
	case a.Role == Sniper && !tracked:
		a.giveUp(TargetLost)
	case !a.canStrike(point), a.Role == Sniper && !a.w.sees[a.id].has(target):
		a.closeIn(a.specialShot(point, target))
	case !a.specialReady(a.w.frame):
		a.stand()
	case tracked:
		a.takeAim(point, target)
	default:
		a.takeAim(point, NoUnit)
	}
}

func (a *actor) deploy(facing fixedpoint.Angle) {
	a.Facing, a.Turret, a.Target, a.Rounds = facing, facing, NoUnit, 0
	a.enter(Deploying, a.w.frame, deployTime)
}

// specialShot returns the shot that the unit's special needs. A sniper must see his target.
func (a *actor) specialShot(point fixedpoint.Vec, target UnitID) shot {
	weapon := a.Role.Special()
	if weapon == AimedShot && target != NoUnit {
		return a.sightedShot(weapon, target)
	}
	return shot{at: TileOf(point), reach: weapons[weapon].reach, obstructions: weapon.stoppedBy()}
}

func (a *actor) canStrike(point fixedpoint.Vec) bool {
	return a.w.allowsShot(a.specialShot(point, NoUnit), TileOf(a.Pos))
}

// engageArmour reports whether one of the given enemy walkers can be struck
// from here. It takes aim if it is loaded and the walker stands still.
func (a *actor) engageArmour(among unitSet) bool {
	if !a.Role.Special().piercing() {
		return false
	}
	for id := range (among & a.w.walkers & a.w.fighting & a.w.sees[a.id]).all {
		walker := &a.w.units[id]
		if !a.canStrike(walker.Pos) {
			continue
		}
		if walker.State != Moving && a.specialReady(a.w.frame) {
			a.takeAim(walker.Pos, id)
		}
		return true
	}
	return false
}

func (a *actor) takeAim(point fixedpoint.Vec, target UnitID) {
	weapon := a.Role.Special()
	a.enter(Aiming, a.w.frame, weapons[weapon].aim)
	a.Aim, a.Target, a.Rounds, a.Turret = spotOf(point), target, 0, bearing(a.Pos, point)
	if a.Role != Walker {
		a.Facing = a.Turret
	}
	a.say(EventAim, Event{Other: target, To: a.Aim.vec(), Weapon: weapon})
}

func (a *actor) launch() {
	now, weapon := a.w.frame, a.Role.Special()
	past := a.memory()
	m := missile{
		From: a.Pos, To: a.Aim.vec(), Launched: now, Bursts: now + max(weapons[weapon].flight, 1),
		Weapon: weapon, Unit: a.id, Crater: past.Crater,
	}
	m.Lands = min(m.Bursts, now+lobTime)
	put(a.w, a.id.own(firstMissile), m)
	a.w.objects.SleepUntil(a.id.own(firstMissile), m.Bursts)
	kind := EventLaunch
	if weapon == AimedShot {
		kind = EventShot
	}
	a.say(kind, Event{Other: a.Target, To: m.To, Weapon: weapon, Amount: int16(m.Lands - now)})

	past.Crater = (past.Crater + 1) % cratersPerUnit
	a.remember(past)
	a.SpecialAt, a.ReadyAt = now+withTrait(a.w, a.id, Handy, a.Role.Recharge()), now+specialRecovery
	a.halt()
	if a.Task.Kind == OrderSpecial {
		a.finish()
	}
}

func (w *World) tickMissile(id objectID) {
	m := get[missile](w, id)
	if !w.due(id, m.Bursts) {
		return
	}
	w.remove(id)
	switch m.Weapon {
	case AimedShot:
		w.snipe(id, &m)
	case SmokeGrenade:
		w.startCloud(m.Unit.own(firstCloud), m.Unit, m.To)
	default:
		w.explode(m.Unit.own(firstBlast), blast{Pos: m.To, From: m.From, Weapon: m.Weapon, Unit: m.Unit})
		if at := TileOf(m.To); w.cells[w.cell(at)].diggable() {
			put(w, firstCrater+objectID(m.Unit)*cratersPerUnit+objectID(m.Crater), crater{Tile: at, Weapon: uint32(m.Weapon)})
		}
	}
}

// snipe downs whoever is still on the spot, whatever his cover, unless smoke hides him.
func (w *World) snipe(id objectID, m *missile) {
	if w.clear(TileOf(m.From), TileOf(m.To), blinding) {
		for victim := range w.near(w.fighting&^w.walkers&m.Unit.Team().Enemy().units(), m.To, AimedShot.Radius()).all {
			w.hurt(victim, harm{object: id, by: m.Unit, from: m.From, weapon: AimedShot, damage: weapons[AimedShot].damage})
			return
		}
	}
	w.emit(id, EventMiss, Event{Unit: m.Unit, Other: NoUnit, Pos: m.To, To: m.From, Weapon: AimedShot})
}

func (w *World) startCloud(id objectID, by UnitID, at fixedpoint.Vec) {
	put(w, id, cloud{Pos: at, Since: w.frame, Until: w.frame + smokeTime})
	w.objects.Wake(id)
	w.emit(id, EventSmoke, Event{Unit: by, Other: NoUnit, Pos: at, Weapon: SmokeGrenade})
}

func (w *World) tickCloud(id objectID) {
	if w.due(id, get[cloud](w, id).Until) {
		w.remove(id)
	}
}

// position returns where a missile is in a frame.
func (m *missile) position(now tick.Frame) fixedpoint.Vec {
	flown := fixedpoint.Scalar(min(now, m.Lands)-m.Launched) * fixedpoint.One / fixedpoint.Scalar(m.Lands-m.Launched)
	return m.From.Lerp(m.To, flown)
}
