package field

import (
	"math"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

const (
	followSpeed  = 2.5 // It is the share of the way that the camera makes up, per second.
	followSlack  = 0.2 // It is the share of the open screen, either side of its middle, in which the selection moves freely.
	followMargin = 100 // This many points around the selection are kept in view.
	followLead   = 0.6 // It is the share of the room beyond that by which the camera looks ahead.
	followPause  = 0.5 // It keeps still for these seconds after a press, in case another follows.
	groupRadius  = 9   // Units within this many tiles are together.
)

// How much a unit deserves watching, where most count for 1.
const (
	safeWeight      = 0.3 // The safe are retreating, or in the base.
	underFireWeight = 2
	leaderWeight    = 1.3 // It keeps two parts of one size from tugging the camera to and fro.
)

// A follower keeps the selection in view. It lets go when the player looks
// elsewhere, and takes hold again at the next selection or order.
type follower struct {
	suspended bool
	from      float64    // It is on the channel's clock.
	leader    sim.UnitID // The camera stays with this unit's group when the selection is scattered.
}

func (f *follower) resume(now float64) { f.suspended, f.from = false, now+followPause }

func (f *follower) holds(now float64) bool { return !f.suspended && now >= f.from }

// Following reports whether the camera is set to follow the selection.
func (f *Field) Following(u *ui.UI) bool { return f.settings.Follow.Or(u.In.Touch) }

// ToggleFollow sets the camera to follow the selection, or to stop.
func (f *Field) ToggleFollow(u *ui.UI) {
	f.settings.Follow, f.follower.suspended = settings.Chosen(!f.Following(u)), false
}

// follow never moves the ground from under a press or an armed action.
func (f *Field) follow(u *ui.UI) {
	c := f.Commander
	if c == nil || !f.Following(u) {
		return
	}
	if !f.follower.holds(f.Channel.Now) {
		return
	}
	if aiming := c.Armed != Unarmed || u.In.Left.Down || u.In.Right.Down; aiming {
		return
	}
	at, ok := c.focus()
	if !ok {
		return
	}
	open := f.open()
	leeway := canvas.Around(canvas.Point{}, max(open.W-2*followMargin, 0)*followLead, max(open.H-2*followMargin, 0)*followLead)
	lead := leeway.Nearest(c.interest(at).Sub(at).Times(f.Camera.Tile() / 2))
	subject := f.Camera.ToScreen(at).Add(lead).Moved(0, -pinRoom/2)
	calm := open.Middle(followSlack*open.W, followSlack*open.H)
	f.Camera.Pan(subject.Sub(calm.Nearest(subject)).Times(1 - math.Exp(-followSpeed*u.Dt)))
}

// open returns the part of the frame that the interface leaves to the battle.
func (f *Field) open() canvas.Rect {
	if f.ClearArea.W <= 0 {
		return f.Camera.Frame
	}
	return f.ClearArea
}

// focus returns the middle of the selection, or of its largest part if it is scattered.
func (c *Commander) focus() (at canvas.Point, ok bool) {
	scene, leader, most := c.field.Scene, sim.NoUnit, 0.0
	for _, id := range c.selected {
		centre, weight := c.groupAround(id)
		if id == c.field.follower.leader {
			weight *= leaderWeight
		}
		if weight > most {
			at, leader, most = centre, id, weight
		}
	}
	if leader == sim.NoUnit && len(c.selected) > 0 {
		return scene.Position(c.selected[0]), true
	}
	c.field.follower.leader = leader
	return at, leader != sim.NoUnit
}

// groupAround returns the middle of the selected units around one of them, and how much they deserve watching.
func (c *Commander) groupAround(id sim.UnitID) (centre canvas.Point, weight float64) {
	scene := c.field.Scene
	if c.unit(id).State == sim.Dead {
		return centre, 0
	}
	for _, mate := range c.selected {
		u, worth := c.unit(mate), 1.0
		switch {
		case u.State == sim.Dead || scene.Position(mate).Dist(scene.Position(id)) > groupRadius:
			continue
		case u.Retreating || u.InBase:
			worth = safeWeight
		case scene.Threat(mate).Shooters > 0:
			worth = underFireWeight
		}
		centre, weight = centre.Add(scene.Position(mate).Times(worth)), weight+worth
	}
	return centre.Times(1 / weight), weight
}

// interest returns what the followed unit is fighting, or else where it is going.
func (c *Commander) interest(otherwise canvas.Point) canvas.Point {
	scene, id := c.field.Scene, c.field.follower.leader
	if !slices.Contains(c.selected, id) {
		return otherwise
	}
	for _, enemy := range [...]sim.UnitID{scene.Victim(id), scene.Threat(id).Worst} {
		if enemy != sim.NoUnit && scene.Sees(enemy) {
			return scene.Position(enemy)
		}
	}
	if place, bound := c.unit(id).Destination(); bound {
		return render.Place(place)
	}
	return otherwise
}
