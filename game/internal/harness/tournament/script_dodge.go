package tournament

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	// dodgeEvery is as often as an outside commander is shown the field.
	dodgeEvery = 10
	// dodgeMargin is how far beyond a warning's rim a unit is sent.
	dodgeMargin = fixedpoint.One * 3 / 2
	// dodgeTime is how long a unit is left to get there.
	dodgeTime = tick.Rate
	dodgeTurn = fixedpoint.QuarterTurn / 2
)

// dodge is the one reflex that a program can have for nothing. It sends each unit
// straight out of any warning, and then back to what it was doing.
func (s *scripted) dodge(intel sim.Intel, delay tick.Frame) (orders []sim.Order) {
	warnings := intel.AppendWarnings(nil)
	if len(warnings) == 0 {
		return nil
	}
	intel.View(&s.view)
	for slot := range sim.SquadSize {
		id := sim.UnitOf(s.seat, slot)
		u := &s.view.Units[id]
		in := slices.IndexFunc(warnings, func(w sim.Warning) bool { return w.Near(u.Pos) })
		if in < 0 || !u.State.Fighting() || intel.Frame() < s.dodgingUntil[slot] {
			continue
		}
		if refuge, found := wayOut(intel, u, warnings[in], warnings); found {
			s.dodgingUntil[slot] = intel.Frame() + delay + dodgeTime
			orders = append(orders,
				sim.Order{Unit: id, Kind: sim.OrderMove, Point: refuge},
				sim.Order{Unit: id, Kind: sim.OrderAttack, Point: s.goal, Target: sim.NoUnit, Queued: true})
		}
	}
	return orders
}

// wayOut returns the nearest place beyond a warning's rim that is under no other.
func wayOut(intel sim.Intel, u *sim.UnitView, from sim.Warning, all []sim.Warning) (fixedpoint.Vec, bool) {
	outward := u.Pos.Sub(from.Pos).Angle()
	for _, turns := range []int{0, 1, -1, 2, -2, 3, -3, 4} {
		place := from.Pos.Add(fixedpoint.Polar(outward+fixedpoint.Angle(turns)*dodgeTurn, from.Radius+dodgeMargin))
		safe := !slices.ContainsFunc(all, func(w sim.Warning) bool { return w.Near(place) })
		if safe && intel.Passable(u.Role, sim.TileOf(place)) {
			return place, true
		}
	}
	return fixedpoint.Vec{}, false
}
