package commander

import (
	"slices"

	"wilco/game/internal/rules/sim"
)

// obey turns a request into orders, as a click would, and notes who refuses.
func (c *Commander) obey(intel sim.Intel, r request) {
	if r.Kind == sim.OrderCall {
		r.units = []int{int(intel.Caller(c.Seat))}
	}
	var selection []sim.UnitID
	for _, id := range r.units {
		switch {
		case !isUnit(id) || sim.UnitID(id).Seat() != c.Seat:
			c.refuse(id, r.Kind, sim.NotYourUnit)
		case r.target != nil && !isUnit(*r.target):
			c.refuse(id, r.Kind, sim.NoTarget)
		case c.asked >= maxOrders:
			c.refuse(id, r.Kind, sim.QueueFull)
		case !slices.Contains(selection, sim.UnitID(id)):
			selection = append(selection, sim.UnitID(id))
			c.asked++
		}
	}
	if len(selection) == 0 {
		return
	}
	if r.target != nil {
		r.Target = sim.UnitID(*r.target)
		r.Point = c.view.Units[r.Target].Pos
	}
	for _, part := range intel.AppendParts(nil, c.Seat, selection, r.Order) {
		if part.Reason == sim.Accepted {
			c.orders = append(c.orders, part.Order)
		} else {
			c.refuse(int(part.Order.Unit), r.Kind, part.Reason)
		}
	}
}

func isUnit(id int) bool { return id >= 0 && id < sim.Units }

func (c *Commander) refuse(unit int, kind sim.OrderKind, reason sim.Reason) {
	if len(c.refusals) < maxRefusals {
		c.refusals = append(c.refusals, refusal{Unit: unit, Kind: kind.String(), Reason: reasons[reason], Says: reason.String()})
	}
}

// reasons are names that a program can rely on, whatever the soldiers come to say.
var reasons = [sim.ReasonCount]string{
	sim.NotYourUnit: "not_your_unit", sim.UnitDown: "unit_down", sim.NoPath: "no_path", sim.PinnedDown: "pinned",
	sim.Recharging: "recharging", sim.NoTarget: "no_target", sim.TargetLost: "target_lost", sim.NoLineOfFire: "no_line_of_fire",
	sim.Armoured: "armoured", sim.CannotDo: "cannot_do", sim.QueueFull: "too_many_orders", sim.MatchOver: "match_over",
	sim.FallingBack: "retreating",
}
