package field

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
)

func walks(o sim.Order) bool {
	advance := o.Kind == sim.OrderAttack && o.Target == sim.NoUnit
	return o.Kind == sim.OrderMove || advance
}

// orderAt returns the armed order at a place. With none armed it is to attack the enemy there, or else to go there.
func (c *Commander) orderAt(at canvas.Point, enemy sim.UnitID) sim.Order {
	order := sim.Order{Kind: sim.OrderMove, Point: c.onLevel(at), Target: sim.NoUnit}
	call, calling := CallOf(c.Armed)
	switch {
	case calling:
		order.Kind, order.Call = sim.OrderCall, call
	case c.Armed == binding.Attack, c.Armed == Unarmed && enemy != sim.NoUnit:
		order.Kind, order.Target = sim.OrderAttack, enemy
	case c.Armed == binding.Face:
		order.Kind = sim.OrderFace
	case c.Armed == binding.Special:
		order.Kind = sim.OrderSpecial
		if id, ok := c.Specialist(); ok && c.unit(id).Role == sim.Sniper {
			order.Target = enemy
		}
	}
	if walks(order) && len(c.selected) > 1 {
		order.Point = sim.Centre(sim.TileOf(order.Point)) // Its preview was made for the middle of the tile.
	}
	return order
}

// carryOut gives an order that was pointed out, or pings its place if that is what was armed.
func (c *Commander) carryOut(order sim.Order, shift bool) {
	if kind, pinging := PingOf(c.Armed); pinging {
		c.ping(kind, order.Point)
	} else {
		c.give(order, shift)
	}
	c.Armed = Unarmed
}

// Specialist returns the selected unit that would use its special: the first that is ready to.
func (c *Commander) Specialist() (sim.UnitID, bool) {
	id := c.intel().Specialist(c.selected)
	return id, id != sim.NoUnit
}

func (c *Commander) onLevel(at canvas.Point) fixedpoint.Vec {
	level := c.field.Scene.Level()
	return render.Vec(canvas.Rect{W: float64(level.Width), H: float64(level.Height)}.Inset(0.2).Nearest(at))
}

func (c *Commander) give(order sim.Order, shift bool) {
	order.Queued = shift || c.Queue
	c.giveTo(c.selected, order)
}

// giveTo sends each of a selection its part of an order. One of those who obey
// answers for them all, and each who refuses says why.
func (c *Commander) giveTo(selection []sim.UnitID, order sim.Order) {
	c.choosingRole = sim.NoUnit
	intel, channel := c.intel(), c.field.Channel
	parts := intel.AppendParts(nil, c.seat, selection, order)
	if order.Kind == sim.OrderStance && len(parts) > 1 { // Nobody meant the walker to lie down.
		parts = slices.DeleteFunc(parts, func(p sim.Part) bool { return c.unit(p.Order.Unit).Role == sim.Walker })
	}
	var obeyed []sim.Order
	for _, part := range parts {
		if part.Reason != sim.Accepted {
			continue
		}
		due, err := c.link.Order(part.Order)
		if err != nil {
			c.reportUnsent(err)
			return
		}
		p := pending{render.Pending{Order: part.Order, Given: c.field.Scene.View().Frame, Due: due}, routeOf(part.Order, intel.AppendPath(nil, part.Order))}
		c.pending, obeyed = append(c.pending, p), append(obeyed, part.Order)
		c.Observe(p.Pending)
	}
	answered := len(obeyed) > 0
	if answered {
		speaker := obeyed[max(slices.IndexFunc(obeyed, func(o sim.Order) bool { return c.unit(o.Unit).State.Fighting() }), 0)]
		channel.Acknowledge(speaker, c.unit(speaker.Unit).Role)
		if moves(order) {
			c.field.follower.resume(channel.Now)
		}
	}
	var given [sim.ReasonCount]bool // One speaks for all who have the same reason.
	for _, part := range parts {
		switch id := part.Order.Unit; {
		case part.Reason == sim.Accepted:
		case part.Reason == sim.FallingBack: // The retreating are left alone without a word.
		case given[part.Reason]:
		case answered:
			channel.RefuseAfter(id, c.unit(id).Role, part.Reason)
		default:
			channel.Refuse(id, c.unit(id).Role, part.Reason)
			answered = true
		}
		given[part.Reason] = true
	}
}

func (c *Commander) ping(kind bot.PingKind, point fixedpoint.Vec) {
	if err := c.link.PingAs(kind, point); err != nil {
		c.reportUnsent(err)
	}
}

func (c *Commander) reportUnsent(err error) {
	c.field.Channel.Write(radio.Line{Speaker: words.Text("orders.not-sent"), Text: words.OfError(err), Team: sim.NoTeam, Kind: radio.Trouble})
}

func routeOf(order sim.Order, path []fixedpoint.Vec) render.Route {
	route := render.Route{Unit: order.Unit, Kind: order.Kind, Strong: true}
	if !order.Queued && len(path) > 0 {
		path = path[1:] // The route starts wherever the unit is drawn.
	}
	for _, corner := range path {
		route.Points = append(route.Points, render.Place(corner))
	}
	return route
}

// traceRoutes notes the way that each unit is on, and then its queued goals.
func (c *Commander) traceRoutes() {
	c.routes = c.routes[:0]
	for _, id := range c.squad {
		orders := c.unit(id).Orders
		route := render.Route{Unit: id, Kind: sim.OrderMove}
		waiting := c.field.Scene.View().Planning() > 0 || !c.unit(id).State.Fighting()
		underWay := waiting || c.unit(id).State == sim.Moving
		if underWay && orders[0].Kind != sim.NoOrder {
			route = routeOf(orders[0], c.intel().AppendPath(nil, orders[0]))
		}
		for _, next := range orders[1:] {
			if next.Kind == sim.OrderMove || next.Kind == sim.OrderAttack {
				route.Points = append(route.Points, render.Place(next.Point))
			}
		}
		c.routes = append(c.routes, route)
	}
}

// moves reports whether an order is one that its unit must get up for.
func moves(o sim.Order) bool { return o.Kind != sim.OrderRole && o.Kind != sim.OrderCall }
