package field

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// A Link is a commander's line to a match.
type Link interface {
	// Order sends an order, and returns the frame at which it will be obeyed.
	Order(sim.Order) (tick.Frame, error)
	// Ping points the allies at a place.
	Ping(fixedpoint.Vec) error
}

// routeFrames is how often the routes of moving units are traced again.
const routeFrames = 4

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

	field    *Field
	link     Link
	seat     tick.Seat
	squad    []sim.UnitID
	selected []sim.UnitID
	hovered  sim.UnitID
	pending  []pending
	routes   []render.Route
	routedAt tick.Frame
}

// A pending order is shown with its route from the frame of the click.
type pending struct {
	render.Pending
	route render.Route
}

// Command puts the player in charge of a seat.
func (f *Field) Command(link Link, seat tick.Seat) *Commander {
	f.Commander = &Commander{field: f, link: link, seat: seat, Armed: Unarmed, hovered: sim.NoUnit, Observe: func(render.Pending) {}}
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

// Select makes a unit the only one selected, or with add joins it to the rest.
// Asked for the unit that it already has, it shows where that is.
func (c *Commander) Select(id sim.UnitID, add bool) {
	if !slices.Contains(c.squad, id) {
		return
	}
	switch i := slices.Index(c.selected, id); {
	case add && !c.Classic && i >= 0:
		c.selected = slices.Delete(c.selected, i, i+1)
	case add && !c.Classic:
		c.selected = append(c.selected, id)
	case i >= 0 && len(c.selected) == 1:
		c.field.LookAt(c.field.Scene.Position(id))
	default:
		c.selected = append(c.selected[:0], id)
	}
	c.Armed = Unarmed
}

// selectWhere selects the units on their feet that pass a test, if any do.
func (c *Commander) selectWhere(add bool, wanted func(sim.UnitID) bool) {
	group := slices.DeleteFunc(slices.Clone(c.squad), func(id sim.UnitID) bool {
		return !c.unit(id).State.Fighting() || !wanted(id) && (!add || !slices.Contains(c.selected, id))
	})
	if len(group) == 0 || c.Classic {
		return
	}
	if slices.Equal(group, c.selected) && !add {
		c.field.LookAt(c.middle(group))
	}
	c.selected, c.Armed = group, Unarmed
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
			c.selected, c.Armed = append(c.selected[:0], id), Unarmed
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
		c.selectWhere(false, func(sim.UnitID) bool { return true })
	case binding.Stand, binding.Crouch, binding.Prone:
		c.give(c.selected, sim.Order{Kind: sim.OrderStance, Stance: sim.Stance(action - binding.Stand)}, shift)
	case binding.Stop:
		c.give(c.selected, sim.Order{Kind: sim.OrderStop}, false)
	case binding.Retreat:
		c.give(c.selected, sim.Order{Kind: sim.OrderRetreat}, false)
	case c.Armed:
		c.Armed = Unarmed
	case binding.Move, binding.Attack, binding.Special, binding.Face, binding.Ping:
		if len(c.selected) > 0 || action == binding.Ping {
			c.Armed = action
		}
	}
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

func (c *Commander) listen(u *ui.UI) {
	f, in := c.field, &u.In
	at := f.Camera.ToWorld(in.Pointer)
	c.hovered = sim.NoUnit
	if f.under(u) && (!in.Touch || in.Left.Released) {
		c.hovered = c.unitAt(at, in.Touch)
	}
	if !u.Editing() {
		c.keys(u, at)
	}
	own, enemy := slices.Contains(c.squad, c.hovered), sim.NoUnit
	if c.hovered != sim.NoUnit && c.hovered.Team() != sim.TeamOf(c.seat) {
		enemy = c.hovered
	}
	switch clicked := f.pressed && in.Left.Clicked(); {
	case in.Right.Pressed && c.Armed != Unarmed:
		c.Armed = Unarmed
	case in.Right.Pressed && f.under(u):
		c.send(at, enemy, in.Shift())
	case c.Armed != Unarmed && (clicked || f.pressed && in.Left.Released && !in.Touch):
		c.fire(at, enemy, in.Shift())
	case clicked && own && (!in.Touch || c.unit(c.hovered).State.Fighting()):
		c.Select(c.hovered, in.Shift())
		u.Sound("select")
	case clicked && in.Touch:
		c.send(at, enemy, false)
	case f.pressed && in.Left.Released && in.Left.Dragged && !in.Touch:
		box := canvas.Spanning(f.Camera.ToWorld(in.Left.From), at).Inset(-0.3)
		c.selectWhere(in.Shift(), func(id sim.UnitID) bool { return box.Contains(f.Scene.Position(id)) })
	}
}

func (c *Commander) keys(u *ui.UI, pointer canvas.Point) {
	for action := range binding.Ping + 1 {
		switch {
		case !u.In.Take(input.Key(c.field.settings.Keys[action])):
		case action == binding.Ping && c.field.under(u):
			c.ping(c.onLevel(pointer))
		default:
			c.Do(action, u.In.Shift())
			if action <= binding.WholeSquad {
				u.Sound("select")
			}
		}
	}
	if c.Armed != Unarmed && u.In.Take(ebiten.KeyEscape) {
		c.Armed = Unarmed
	}
}

// unitAt returns the nearest unit that is drawn at a point. A finger gets more leeway.
func (c *Commander) unitAt(at canvas.Point, finger bool) sim.UnitID {
	found, least := sim.NoUnit, 4/c.field.Camera.Tile()
	if finger {
		least *= 3
	}
	for id := range sim.UnitID(sim.Units) {
		u := c.unit(id)
		gap := c.field.Scene.Position(id).Dist(at) - render.Girth(u.Role)
		if gap < least && c.field.Scene.Sees(id) && (u.State.Fighting() || u.State == sim.Downed && id.Seat() == c.seat) {
			found, least = id, gap
		}
	}
	return found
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
		marks.Pending, marks.Routes = append(marks.Pending, p.Pending), append(marks.Routes, p.route)
	}
}
