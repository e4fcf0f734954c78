package sim

// tend is what a medic does without orders, pinned or not: revive the nearest casualty, or
// else patch up the worst hurt of those around who are not under fire.
func (a *actor) tend() {
	needy := a.w.near(a.w.needy&a.id.Team().units(), a.Pos, medicSearch)
	if casualty := a.w.nearest(needy&^a.w.fighting, a.Pos); casualty != NoUnit && a.goTo(casualty) {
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
