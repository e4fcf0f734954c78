package field

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/netcode/tick"
)

// A Link is a commander's line to a match.
type Link interface {
	// Order sends an order, and returns the frame at which it will be obeyed.
	Order(sim.Order) (tick.Frame, error)
	// PingAs points the allies at a place.
	PingAs(bot.PingKind, fixedpoint.Vec) error
}

const (
	// routeFrames is how often the routes of moving units are traced again.
	routeFrames = 4
	// secondPressSeconds is how soon a selection must be asked for again, for the camera to go to it.
	secondPressSeconds = 0.4
)

// Unarmed is the armed action of a commander who has none.
const Unarmed = binding.Actions

// A Commander is the player's hand on one squad.
type Commander struct {
	// Classic allows one unit to be selected at a time.
	Classic bool
	// Armed is the action that waits for a place to be pointed at.
	Armed binding.Action
	// Queue latches the shift key, for those who have none.
	Queue bool
	// Observe, if set, is told of every order that is sent.
	Observe func(render.Pending)

	field        *Field
	link         Link
	seat         tick.Seat
	squad        []sim.UnitID
	groups       [len(GroupKeys)][]sim.UnitID
	selected     []sim.UnitID
	selectedAt   float64 // It is on the channel's clock.
	hovered      sim.UnitID
	choosingRole sim.UnitID
	press        heldPress
	preview      preview
	pending      []pending
	routes       []render.Route
	routedAt     tick.Frame
}

// A pending order is shown with its route from the frame of the click.
type pending struct {
	render.Pending
	route render.Route
}

// Command puts the player in charge of a seat.
func (f *Field) Command(link Link, seat tick.Seat) *Commander {
	f.Commander = &Commander{field: f, link: link, seat: seat, Armed: Unarmed, hovered: sim.NoUnit, choosingRole: sim.NoUnit, Observe: func(render.Pending) {}}
	return f.Commander
}

// Seat returns the seat that is commanded.
func (c *Commander) Seat() tick.Seat { return c.seat }

// Squad returns the seat's units.
func (c *Commander) Squad() []sim.UnitID { return c.squad }

// Selected returns the units that the next order will go to.
func (c *Commander) Selected() []sim.UnitID { return c.selected }

func (c *Commander) intel() sim.Intel { return c.field.Scene.Intel(sim.TeamOf(c.seat)) }

func (c *Commander) unit(id sim.UnitID) *sim.UnitView { return &c.field.Scene.View().Units[id] }

// Select makes a unit the only one selected, or with add joins it to the rest or drops it from them.
func (c *Commander) Select(id sim.UnitID, add bool) {
	switch i := slices.Index(c.selected, id); {
	case !slices.Contains(c.squad, id):
	case !add || c.Classic:
		c.choose([]sim.UnitID{id})
		u := c.unit(id)
		if willReturn := u.Until != 0 && u.Until != tick.Never; willReturn && !u.State.Fighting() {
			c.choosingRole = id
		}
	case i >= 0:
		c.choose(slices.Delete(slices.Clone(c.selected), i, i+1))
	default:
		c.choose(append(slices.Clone(c.selected), id))
	}
}

// SelectWhere selects the units that pass a test, if any do.
func (c *Commander) SelectWhere(wanted func(sim.UnitID) bool) {
	group := slices.DeleteFunc(slices.Clone(c.squad), func(id sim.UnitID) bool { return !wanted(id) })
	if len(group) > 0 && !c.Classic {
		c.choose(group)
	}
}

// choose selects a group. Asked for the same one twice in quick succession, it shows where that is.
func (c *Commander) choose(group []sim.UnitID) {
	f := c.field
	again := slices.Equal(group, c.selected) && f.Channel.Now < c.selectedAt+secondPressSeconds
	c.selected, c.selectedAt, c.Armed, c.choosingRole = group, f.Channel.Now, Unarmed, sim.NoUnit
	f.follower.resume(f.Channel.Now)
	if at, ok := c.focus(); ok && again {
		f.LookAt(at)
	}
}

func (c *Commander) middle(units []sim.UnitID) (at canvas.Point) {
	for _, id := range units {
		at = at.Add(render.Place(c.unit(id).Pos).Times(1 / float64(len(units))))
	}
	return at
}

func (c *Commander) selectNext() {
	from := -1
	if len(c.selected) > 0 {
		from = slices.Index(c.squad, c.selected[0])
	}
	for i := range c.squad {
		if id := c.squad[(from+1+i)%len(c.squad)]; c.unit(id).State.Fighting() {
			c.choose([]sim.UnitID{id})
			if at := c.field.Scene.Position(id); !c.field.Camera.Sees().Inset(3).Contains(at) {
				c.field.LookAt(at)
			}
			return
		}
	}
}

// Do acts as if the key of an action had been pressed. An action that needs a place is armed.
func (c *Commander) Do(action binding.Action, shift bool) {
	switch action {
	case binding.Unit1, binding.Unit2, binding.Unit3, binding.Unit4, binding.Unit5:
		c.Select(sim.UnitOf(c.seat, int(action-binding.Unit1)), shift)
	case binding.NextUnit:
		c.selectNext()
	case binding.WholeSquad:
		c.SelectWhere(func(sim.UnitID) bool { return true })
	case binding.Stand, binding.Crouch, binding.Prone:
		c.give(sim.Order{Kind: sim.OrderStance, Stance: sim.Stance(action - binding.Stand)}, shift)
	case binding.Stop:
		c.give(sim.Order{Kind: sim.OrderStop}, false)
	case binding.Retreat:
		c.give(sim.Order{Kind: sim.OrderRetreat}, false)
	case c.Armed:
		c.Armed = Unarmed
	case binding.Ping, binding.PingDefend, binding.PingDanger:
		c.Armed = action
	case binding.Barrage, binding.Screen, binding.Flare:
		c.armCall(action)
	case binding.Move, binding.Attack, binding.Special, binding.Face:
		if len(c.selected) > 0 {
			c.Armed = action
		}
	}
}

// PingOf returns the kind of ping that an action makes, if it makes one.
func PingOf(action binding.Action) (bot.PingKind, bool) {
	return bot.PingKind(action - binding.Ping), action >= binding.Ping && action <= binding.PingDanger
}

// Stance returns the stance that the first selected soldier will have once the orders on the air reach him.
func (c *Commander) Stance() (stance sim.Stance, ok bool) {
	i := slices.IndexFunc(c.selected, func(id sim.UnitID) bool { return c.unit(id).Role != sim.Walker })
	if i < 0 {
		return sim.Stand, false
	}
	stance = c.unit(c.selected[i]).Stance
	for _, p := range c.pending {
		if p.Order.Unit == c.selected[i] && p.Order.Kind == sim.OrderStance {
			stance = p.Order.Stance
		}
	}
	return stance, true
}

// HasPendingOrder reports whether an order to a unit is on the air.
func (c *Commander) HasPendingOrder(id sim.UnitID) bool {
	return slices.ContainsFunc(c.pending, func(p pending) bool { return p.Order.Unit == id && moves(p.Order) })
}

// refresh keeps up with the view.
func (c *Commander) refresh() {
	view := c.field.Scene.View()
	if c.squad == nil {
		for slot := range sim.SquadSize {
			if id := sim.UnitOf(c.seat, slot); c.unit(id).Role != sim.NoRole {
				c.squad = append(c.squad, id)
			}
		}
		if len(c.squad) > 0 {
			c.field.Camera.Centre = c.middle(c.squad)
		}
	}
	waiting := len(c.pending)
	c.pending = slices.DeleteFunc(c.pending, func(p pending) bool { return p.Due <= view.Frame })
	if len(c.pending) < waiting || view.Frame/routeFrames != c.routedAt/routeFrames {
		c.routedAt = view.Frame
		c.traceRoutes()
	}
}

func (c *Commander) mark(marks *render.Marks) {
	marks.Squad, marks.Selected, marks.Hovered = c.squad, c.selected, []sim.UnitID{c.hovered}
	marks.Routes = nil
	for _, route := range c.routes {
		route.Strong = slices.Contains(c.selected, route.Unit)
		replaced := slices.ContainsFunc(c.pending, func(p pending) bool {
			return p.Order.Unit == route.Unit && !p.Order.Queued && len(p.route.Points) > 0
		})
		if !replaced {
			marks.Routes = append(marks.Routes, route)
		}
	}
	for _, p := range c.pending {
		if p.Order.Kind != sim.OrderRole {
			marks.Pending, marks.Routes = append(marks.Pending, p.Pending), append(marks.Routes, p.route)
		}
	}
}
