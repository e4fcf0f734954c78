package sim

import (
	"cmp"

	"wilco/fixedpoint"
	"wilco/netcode/tick"
)

// These are the conclusions that a player draws from a view. They read nothing
// else, so they hold for a replay too.

// A Threat is the small-arms fire that a unit is under.
type Threat struct {
	Shooters int
	Worst    UnitID // It is the nearest of those against whom the unit has least cover, or NoUnit if nobody fires.
	Cover    Cover  // The unit has this cover against Worst.
	Flanked  bool   // It has cover, but not on Worst's side.
}

// FiringAt reports whether one unit has its small arms on another.
func (v *View) FiringAt(shooter, victim UnitID) bool {
	u := &v.Units[shooter]
	return u.Target == victim && u.State.Fighting() && u.State != Aiming && u.State != Reviving
}

// Threat returns the fire that a unit is under now.
func (v *View) Threat(id UnitID) Threat {
	u, threat, nearest := &v.Units[id], Threat{Worst: NoUnit}, fixedpoint.Max
	for enemy := range id.Team().Enemy().units().all {
		if !v.FiringAt(enemy, id) {
			continue
		}
		from := v.Units[enemy].Pos
		cover, distance := u.Shelter.Against(bearing(u.Pos, from)), Span(u.Pos, from)
		worse := cmp.Or(cmp.Compare(cover, threat.Cover), cmp.Compare(distance, nearest)) < 0
		if threat.Shooters == 0 || worse {
			threat.Worst, threat.Cover, nearest = enemy, cover, distance
		}
		threat.Shooters++
	}
	threat.Flanked = threat.Shooters > 0 && threat.Cover == NoCover && u.Shelter.Best() != NoCover
	return threat
}

// Idle reports whether a unit waits for its commander: it has no order, no fight and no flag to hold.
func (v *View) Idle(id UnitID) bool {
	u := &v.Units[id]
	fighting := u.Target != NoUnit || u.Suppression > 0
	if u.State != Idle || u.Orders[0].Kind != NoOrder || fighting {
		return false
	}
	for _, f := range v.Flags {
		if f.Stage == Open && u.Pos.Within(f.Pos, FlagRadius) {
			return false
		}
	}
	return true
}

// Planning returns how long it is until anyone may move: 0 once the match is under way.
func (v *View) Planning() tick.Frame { return max(v.Starts-v.Frame, 0) }

// Destination returns the place that the unit's orders last send it to, if they send it anywhere.
func (u *UnitView) Destination() (place fixedpoint.Vec, ok bool) {
	for _, o := range u.Orders {
		if o.Kind.travels() {
			place, ok = o.Point, true
		}
	}
	return place, ok
}

// Destination returns where most of a seat's squad is bound, if any of it has orders to go anywhere.
func (v *View) Destination(seat tick.Seat) (place fixedpoint.Vec, ok bool) {
	most := 0
	for id := range squadOf(seat).all {
		goal, bound := v.Units[id].Destination()
		if !bound {
			continue
		}
		company := 0
		for mate := range squadOf(seat).all {
			if other, bound := v.Units[mate].Destination(); bound && other.Within(goal, 2*FlagRadius) {
				company++
			}
		}
		if company > most {
			place, ok, most = goal, true, company
		}
	}
	return place, ok
}

// Reach returns how many tiles the unit's small arms carry as it stands.
func (u *UnitView) Reach() int { return int((&unit{Role: u.Role, State: u.State}).reach()) }

// SpecialReach returns how many tiles the role's special carries: for a gunner, his gun once it is set up.
func (r Role) SpecialReach() int {
	if r == Gunner {
		return deployedReach
	}
	return r.Special().Reach()
}
