package field

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

const (
	facingDrag                = 24                         // A press sets a facing after this many points, which is more than a hasty click slips.
	facingStep                = fixedpoint.QuarterTurn / 8 // It is coarse, since each step has its preview worked out.
	mouseLeeway, fingerLeeway = 4, 12
)

// A heldPress is a press that gives an order when it is let go: the right button,
// the left one while an action is armed, or a finger that has come to rest.
type heldPress struct {
	held, right bool
	from, at    canvas.Point // The first is on the screen, and the second in the world.
	enemy       sim.UnitID
}

func (c *Commander) takeInput(u *ui.UI) {
	f, in := c.field, &u.In
	c.hovered = sim.NoUnit
	pointing := !in.Touch || in.Left.Released || in.Left.LongPress
	if pointing && f.isUnderPointer(u) {
		c.hovered = c.unitAt(in.Pointer, in.Touch)
	}
	if !u.Editing() {
		c.keys(u)
	}
	c.beginPress(u)
	released := f.pressed && in.Left.Released && !in.Left.Cancelled
	switch {
	case c.press.held:
		c.endPress(u)
	case !released:
	case !in.Left.Dragged:
		c.click(u)
	case !in.Touch:
		box, add := canvas.Spanning(f.Camera.ToWorld(in.Left.From), f.Camera.ToWorld(in.Pointer)).Inset(-0.3), in.Shift()
		c.SelectWhere(func(id sim.UnitID) bool {
			inside := box.Contains(f.Scene.Position(id)) && c.unit(id).State != sim.Dead
			kept := add && slices.Contains(c.selected, id)
			return inside || kept
		})
	}
}

func (c *Commander) beginPress(u *ui.UI) {
	f, in := c.field, &u.In
	take := func(from canvas.Point, right bool) {
		c.press = heldPress{held: true, right: right, from: from, at: f.worldPointAt(from), enemy: c.hoveredEnemy()}
	}
	armed := c.Armed != Unarmed
	switch {
	case in.Right.Pressed && armed:
		c.Armed, c.press, f.pressed = Unarmed, heldPress{}, false
	case c.press.held:
	case in.Right.Pressed && f.isUnderPointer(u):
		take(in.Right.From, true)
	case !f.pressed:
	case !in.Touch && in.Left.Pressed && armed:
		take(in.Left.From, false)
	case !armed && len(c.selected) == 0:
	case in.Touch && in.Left.Down && in.Left.LongPress:
		take(in.Left.From, false)
		u.Sound("select")
	}
}

// endPress gives the order when the press is let go. A cancelled touch gives none.
func (c *Commander) endPress(u *ui.UI) {
	button := u.In.Left
	if c.press.right {
		button = u.In.Right
	}
	if button.Down && !button.Cancelled {
		return
	}
	if button.Released && !button.Cancelled {
		c.carryOut(c.intent(u), u.In.Shift())
	}
	c.press = heldPress{}
}

// click selects one of the squad. A tap anywhere else is an order, as it is on a casualty, who may want a medic.
func (c *Commander) click(u *ui.UI) {
	in := &u.In
	selectable := c.Armed == Unarmed && slices.Contains(c.squad, c.hovered)
	if selectable && in.Touch && len(c.selected) > 0 {
		selectable = c.unit(c.hovered).State.Fighting()
	}
	switch {
	case selectable:
		c.Select(c.hovered, in.Shift())
		u.Sound("select")
	case in.Touch:
		c.carryOut(c.intent(u), false)
	}
}

// intent returns the order that the pointer would give now. A press on a place
// to walk to stays there, and dragging away from it sets the facing.
func (c *Commander) intent(u *ui.UI) sim.Order {
	anchors := c.Armed == Unarmed || c.Armed == binding.Move || c.Armed == binding.Attack
	if !c.press.held || !anchors {
		return c.orderAt(c.field.worldPointAt(u.In.Pointer), c.hoveredEnemy())
	}
	order, drag := c.orderAt(c.press.at, c.press.enemy), u.In.Pointer.Sub(c.press.from)
	if walks(order) && drag.Len() > facingDrag {
		order.Faced, order.Facing = true, (render.Vec(drag).Angle()+facingStep/2)/facingStep*facingStep
	}
	return order
}

func (c *Commander) keys(u *ui.UI) {
	f := c.field
	for action := range binding.Follow + 1 {
		if !u.In.TakeBound(f.settings.Keys[action]) {
			continue
		}
		switch kind, pings := PingOf(action); {
		case pings && f.isUnderPointer(u):
			c.ping(kind, c.onLevel(f.worldPointAt(u.In.Pointer)))
		case action == binding.Follow:
			f.ToggleFollow(u)
		case action <= binding.WholeSquad:
			c.Do(action, u.In.Shift())
			u.Sound("select")
		default:
			c.Do(action, u.In.Shift())
		}
	}
	c.takeGroupKeys(u)
	busy := c.Armed != Unarmed || c.press.held
	if busy && u.In.Take(ebiten.KeyEscape) {
		c.Armed, c.press, f.pressed = Unarmed, heldPress{}, false
	}
}

func (c *Commander) hoveredEnemy() sim.UnitID {
	if c.hovered == sim.NoUnit || c.hovered.Team() == sim.TeamOf(c.seat) {
		return sim.NoUnit
	}
	return c.hovered
}

// IsTarget reports whether a unit is an enemy who is fighting and in sight.
func (c *Commander) IsTarget(id sim.UnitID) bool {
	return id.Team() != sim.TeamOf(c.seat) && c.unit(id).State.Fighting() && c.field.Scene.Sees(id)
}

// unitAt returns the enemy, or the one of the squad, that is drawn at a point of the screen.
func (c *Commander) unitAt(screen canvas.Point, finger bool) sim.UnitID {
	scene, camera := c.field.Scene, c.field.Camera
	found, least := sim.NoUnit, mouseLeeway/camera.Tile()
	if finger {
		least = fingerLeeway / camera.Tile()
	}
	for id := range sim.UnitID(sim.Units) {
		u := c.unit(id)
		onField := u.State.Fighting() || u.State == sim.Downed
		if own := id.Seat() == c.seat && onField; !own && !c.IsTarget(id) {
			continue
		}
		if gap := scene.Position(id).Dist(camera.ToWorld(screen)) - render.UnitRadius(u.Role); gap < least {
			found, least = id, gap
		}
	}
	if pinned := scene.PinAt(screen); pinned != sim.NoUnit {
		return pinned
	}
	return found
}
