package field

import (
	"cmp"
	"math"
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/levels"
)

// send gives the order that a place suggests: attack an enemy, or else go there.
func (c *Commander) send(at canvas.Point, enemy sim.UnitID, shift bool) {
	order := sim.Order{Kind: sim.OrderMove, Point: c.onLevel(at), Target: enemy}
	if enemy != sim.NoUnit {
		order.Kind = sim.OrderAttack
	}
	c.give(c.selected, order, shift)
}

// fire carries out the armed action at a place.
func (c *Commander) fire(at canvas.Point, enemy sim.UnitID, shift bool) {
	order, units := sim.Order{Point: c.onLevel(at), Target: sim.NoUnit}, c.selected
	switch c.Armed {
	case binding.Ping:
		c.ping(order.Point)
		units = nil
	case binding.Move:
		order.Kind = sim.OrderMove
	case binding.Face:
		order.Kind = sim.OrderFace
	case binding.Attack:
		order.Kind, order.Target = sim.OrderAttack, enemy
	case binding.Special:
		if id, ok := c.Specialist(); ok {
			order.Kind, units = sim.OrderSpecial, []sim.UnitID{id}
			if c.unit(id).Role == sim.Sniper {
				order.Target = enemy
			}
		}
	}
	c.give(units, order, shift)
	c.Armed = Unarmed
}

// Specialist returns the selected unit that would use its special: the first that is ready to.
func (c *Commander) Specialist() (sim.UnitID, bool) {
	for _, id := range c.selected {
		if u := c.unit(id); u.State.Fighting() && u.SpecialAt <= c.field.Scene.View().Frame {
			return id, true
		}
	}
	if len(c.selected) == 0 {
		return sim.NoUnit, false
	}
	return c.selected[0], true
}

func (c *Commander) onLevel(at canvas.Point) fixedpoint.Vec {
	level := c.field.Scene.Level()
	return render.Vec(canvas.Rect{W: float64(level.Width), H: float64(level.Height)}.Inset(0.2).Nearest(at))
}

// give sends each unit its own copy of an order. The group answers with one
// voice: an acknowledgement if any of them will obey, and otherwise the reason.
func (c *Commander) give(units []sim.UnitID, order sim.Order, shift bool) {
	if len(units) == 0 {
		return
	}
	order.Queued = (shift || c.Queue) && order.Kind != sim.OrderStop && order.Kind != sim.OrderRetreat
	var accepted []pending
	refusal, refuser := sim.Accepted, units[0]
	intel := c.intel()
	places := c.spread(intel, units, order)
	for i, id := range units {
		order.Unit, order.Point = id, places[i]
		if reason := intel.Check(c.seat, order); reason == sim.Accepted {
			accepted = append(accepted, pending{render.Pending{Order: order}, routeOf(order, intel.AppendPath(nil, order))})
		} else if refusal == sim.Accepted || refusal == sim.UnitDown {
			refusal, refuser = reason, id
		}
	}
	if len(accepted) == 0 {
		c.field.Channel.Refuse(refuser, c.unit(refuser).Role, refusal)
		return
	}
	for _, p := range accepted {
		due, err := c.link.Order(p.Order)
		if err != nil {
			c.complain(err)
			return
		}
		p.Given, p.Due = c.field.Scene.View().Frame, due
		c.pending = append(c.pending, p)
		c.Observe(p.Pending)
	}
	first := accepted[0].Order
	c.field.Channel.Acknowledge(first, c.unit(first.Unit).Role)
}

func (c *Commander) ping(point fixedpoint.Vec) {
	if err := c.link.Ping(point); err != nil {
		c.complain(err)
	}
}

func (c *Commander) complain(err error) {
	c.field.Channel.Write(radio.Line{Speaker: "Not sent:", Text: err.Error(), Team: sim.NoTeam, Kind: radio.Trouble})
}

func routeOf(order sim.Order, path []fixedpoint.Vec) render.Route {
	route := render.Route{Unit: order.Unit, Kind: order.Kind, Strong: true}
	if !order.Queued && len(path) > 0 {
		path = path[1:] // the route starts wherever the unit is drawn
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
		if c.unit(id).State == sim.Moving && orders[0].Kind != sim.NoOrder {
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

// spread returns a place for each unit of a group that is sent to one point:
// near it, in sight of it, apart from each other, and in cover if there is any.
func (c *Commander) spread(intel sim.Intel, units []sim.UnitID, order sim.Order) []fixedpoint.Vec {
	places := slices.Repeat([]fixedpoint.Vec{order.Point}, len(units))
	walking := order.Kind == sim.OrderMove || order.Kind == sim.OrderAttack && order.Target == sim.NoUnit
	if len(units) == 1 || !walking {
		return places
	}
	const reach = 3
	goal, origin, middle := render.Place(order.Point), sim.TileOf(order.Point), c.middle(units)
	var taken []canvas.Point
	byRole := slices.SortedFunc(slices.Values(units), func(a, b sim.UnitID) int {
		return cmp.Compare(c.unit(a).Role, c.unit(b).Role) // walkers last: they need no cover
	})
	for _, id := range byRole {
		u, least := c.unit(id), math.Inf(1)
		abreast := render.Place(u.Pos).Sub(middle)
		wanted, best := goal.Add(abreast.Times(min(1.5/max(abreast.Len(), 0.01), 1))), goal
		for i := range (2*reach + 1) * (2*reach + 1) {
			tile := levels.Tile{X: origin.X + int16(i%(2*reach+1)-reach), Y: origin.Y + int16(i/(2*reach+1)-reach)}
			at := render.Middle(tile)
			crowded := slices.ContainsFunc(taken, func(other canvas.Point) bool { return other.Dist(at) < 0.3+1.2*render.Girth(u.Role) })
			if crowded || !intel.Passable(u.Role, tile) || !intel.Clear(origin, tile) {
				continue
			}
			cost := at.Dist(wanted) + at.Dist(goal)/2
			if u.Role != sim.Walker && intel.ShelterAt(render.Vec(at)).Best() != sim.NoCover {
				cost -= 1.5
			}
			if cost < least {
				best, least = at, cost
			}
		}
		taken, places[slices.Index(units, id)] = append(taken, best), render.Vec(best)
	}
	return places
}
