package field

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// CallOf returns the call that an action makes, if it makes one.
func CallOf(action binding.Action) (sim.Call, bool) {
	return sim.Call(action - binding.Barrage), action >= binding.Barrage && action <= binding.Flare
}

// Meter returns what the meter will hold once the calls on the air are paid for.
func (c *Commander) Meter() int16 {
	meter := c.field.Scene.View().Resources[c.seat].Meter
	for _, p := range c.pending {
		if p.Order.Kind == sim.OrderCall {
			meter -= p.Order.Call.Price()
		}
	}
	return max(meter, 0)
}

// armCall arms a call, or says at once that it cannot be made.
func (c *Commander) armCall(action binding.Action) {
	call, _ := CallOf(action)
	order := sim.Order{Unit: c.intel().Caller(c.seat), Kind: sim.OrderCall, Call: call}
	reason := c.intel().Check(c.seat, order)
	if reason == sim.Accepted && c.Meter() < call.Price() {
		reason = sim.Recharging
	}
	if reason != sim.Accepted {
		c.field.Channel.Refuse(order.Unit, c.unit(order.Unit).Role, reason)
		return
	}
	c.Armed = action
}

// showCall shows what a call would cover.
func (c *Commander) showCall(u *ui.UI, order sim.Order) {
	order.Unit = c.intel().Caller(c.seat)
	camera, colour := c.field.Camera, render.OrderColour(sim.OrderSpecial)
	for place := range c.intel().Foresee(order).Places {
		at, radius := camera.ToScreen(render.Place(place)), order.Call.Radius().Float()*camera.Tile()
		u.Disc(at, radius, colour.Fade(0.14))
		u.Ring(at, radius, 2, colour)
	}
	tag(u, order.Call.String(), "", render.Chalk)
}
