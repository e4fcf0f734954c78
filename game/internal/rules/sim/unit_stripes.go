package sim

// A Hero is the soldier of a squad who has earned most in one life.
type Hero struct {
	Unit  UnitID
	Role  Role  // It is NoRole until someone has earned a stripe.
	Life  uint8 // It is the same as UnitView's.
	Merit uint8
}

// StripesFor returns the stripes that so much merit earns.
func StripesFor(merit uint8) (stripes int32) {
	for _, needed := range stripeMerits {
		if merit >= needed {
			stripes++
		}
	}
	return stripes
}

func (w *World) stripes(id UnitID) int32 { return StripesFor(w.merits[id]) }

// edge returns how many stripes' worth of aim and guard a unit has.
func (w *World) edge(id UnitID) int32 { return w.stripes(id) + int32(w.seasonings[id]) }

// harmTo returns the damage that a bullet or a blast does to a unit, given its edge, its trait and its seat's handicap.
func (w *World) harmTo(id UnitID, damage int16) int16 {
	return percent(withTrait(w, id, Tough, damage), 100-StripeGuardPercent*w.edge(id)+w.handicaps[id.Seat()].ExtraHarm())
}

// awardMerit gives a soldier a point of merit: for an enemy downed, a friend revived or a flag taken.
func (w *World) awardMerit(id UnitID) {
	a := w.actor(id)
	if a.Role == Walker || a.State == Dead || w.without[id.Team()]&Stripes != 0 {
		return
	}
	m, before := a.memory(), w.stripes(id)
	most := uint8(MostMerit)
	if w.Recruit(id.Seat()) && !w.garrisoned(id) && !a.isVeteran(&m) {
		most = stripeMerits[1] - 1 // Soldiers who save themselves would all be veterans.
	}
	m.Merit = max(m.Merit, min(m.Merit+1, most))
	if a.isVeteran(&m) {
		m.VeteranMerit = m.Merit
	}
	a.remember(m)
	stripes := w.stripes(id)
	if stripes > before {
		a.say(EventPromoted, Event{Other: NoUnit, Amount: int16(stripes)})
	}
	if d := w.resources[id.Seat()]; stripes > 0 && m.Merit > d.Hero.Merit {
		d.Hero = Hero{Unit: id, Role: a.Role, Life: m.Life, Merit: m.Merit}
		put(w, firstResources+objectID(id.Seat()), d)
	}
}
