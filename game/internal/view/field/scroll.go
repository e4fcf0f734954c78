package field

import (
	"cmp"
	"math"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/ui"
)

const (
	scrollSpeed  = 900 // The unit is points a second.
	flySpeed     = 12  // The camera makes up this share of the way each second.
	restingSpeed = 0.5 // The unit is tiles a second.
	edgeWidth    = 6
	zoomStep     = 1.15 // One notch of the wheel zooms by this.
)

// LookAt sends the camera to a point of the world, which it brings to the middle of the open screen.
func (f *Field) LookAt(at canvas.Point) { f.goal, f.AutomaticCamera = &at, false }

// StayAt keeps the camera on a point of the world until the player's next selection or order.
func (f *Field) StayAt(at canvas.Point) {
	f.LookAt(at)
	f.follower.suspended = true
}

// stopAutomaticCamera leaves the camera to the player's own hand.
func (f *Field) stopAutomaticCamera() {
	f.goal, f.AutomaticCamera, f.follower.suspended = nil, false, true
}

// reframe keeps the squad in view when the window changes shape, as when a phone is turned.
func (f *Field) reframe(frame canvas.Rect) {
	before := f.Camera.Sees()
	f.Camera.Frame = frame
	if f.Commander == nil || len(f.Commander.squad) == 0 {
		return
	}
	now, squad := f.Camera.Sees(), f.Commander.middle(f.Commander.squad)
	if before.Contains(squad) && !now.Contains(squad) {
		f.Camera.Centre = squad
	}
}

// findSquad brings the camera to one of the squad, unless one is in view: it has moved on while a latecomer caught up.
func (f *Field) findSquad() {
	c := f.Commander
	standing := slices.DeleteFunc(slices.Clone(c.squad), func(id sim.UnitID) bool { return !c.unit(id).State.Fighting() })
	inView := func(id sim.UnitID) bool { return f.Camera.Sees().Contains(f.Scene.Position(id)) }
	if len(standing) == 0 || slices.ContainsFunc(standing, inView) {
		return
	}
	middle := c.middle(standing)
	f.Camera.Centre = f.Scene.Position(slices.MinFunc(standing, func(a, b sim.UnitID) int {
		return cmp.Compare(f.Scene.Position(a).Dist(middle), f.Scene.Position(b).Dist(middle))
	}))
}

func (f *Field) moveCamera(u *ui.UI) {
	before := f.Camera.Centre
	switch {
	case f.AutomaticCamera:
		f.Director.Steer(&f.Camera, f.Scene, u.Dt)
	case f.goal != nil:
		f.Camera.Pan(f.Camera.ToScreen(*f.goal).Sub(f.open().Centre()).Times(1 - math.Exp(-flySpeed*u.Dt)))
	default:
		f.follow(u)
	}
	f.Camera.Confine(f.Scene.Level(), f.EdgeMargin)
	if f.Camera.Centre.Dist(before) < restingSpeed*u.Dt { // It has arrived, or met the edge of the level.
		f.goal = nil
	}
}

// dragged reports whether the ground is being pulled along by the pointer.
func (f *Field) dragged(in *input.State) bool {
	switch {
	case in.Middle.Down:
		return f.Camera.Frame.Contains(in.Middle.From)
	case !f.pressed || !in.Left.Dragging():
		return false
	case f.Commander == nil:
		return true
	}
	return in.Touch && !f.Commander.press.held // A commander's mouse draws a box instead.
}

func (f *Field) scroll(u *ui.UI) {
	in, keys := &u.In, &f.settings.Keys
	step := f.heading(u).Times(scrollSpeed * float64(f.settings.ScrollSpeed) / 100 * u.Dt)
	if f.dragged(in) {
		step = step.Sub(in.Moved)
	}
	if step != (canvas.Point{}) {
		f.Camera.Pan(step)
		f.stopAutomaticCamera()
	}
	switch {
	case f.pressed && in.Pinch != 1:
		f.Camera.ZoomAt(in.Pointer, in.Pinch)
	case f.isUnderPointer(u) && in.Wheel != 0:
		f.zoom(in.Pointer, in.Wheel)
	case u.Editing():
	case in.Repeat(input.Key(keys[binding.ZoomIn])):
		f.zoom(f.Camera.Frame.Centre(), 1)
	case in.Repeat(input.Key(keys[binding.ZoomOut])):
		f.zoom(f.Camera.Frame.Centre(), -1)
	}
}

// zoom stops at 1 on its way past, where the ground is sharpest and cheapest to draw.
func (f *Field) zoom(at canvas.Point, notches float64) {
	before, factor := f.Camera.Zoom, math.Pow(zoomStep, notches)
	if math.Abs(before-1) > 1e-6 && (before-1)*(before*factor-1) < 0 {
		factor = 1 / before
	}
	f.Camera.ZoomAt(at, factor)
}

// heading returns the way that keys and the edges of the window ask the camera to go.
func (f *Field) heading(u *ui.UI) (way canvas.Point) {
	in, keys := &u.In, &f.settings.Keys
	edges := f.scrollsAtEdges(u)
	beyond := in.Pointer.Sub(u.Bounds().Inset(edgeWidth).Nearest(in.Pointer))
	for _, side := range []struct {
		action binding.Action
		arrow  ebiten.Key
		way    canvas.Point
	}{
		{binding.ScrollUp, ebiten.KeyArrowUp, canvas.Pt(0, -1)}, {binding.ScrollDown, ebiten.KeyArrowDown, canvas.Pt(0, 1)},
		{binding.ScrollLeft, ebiten.KeyArrowLeft, canvas.Pt(-1, 0)}, {binding.ScrollRight, ebiten.KeyArrowRight, canvas.Pt(1, 0)},
	} {
		arrowed := u.PointerOnly && in.Held(side.arrow)
		held := arrowed || in.Held(input.Key(keys[side.action]))
		keyed := held && !u.Editing()
		atEdge := edges && beyond.X*side.way.X+beyond.Y*side.way.Y > 0
		if keyed || atEdge {
			way = way.Add(side.way)
		}
	}
	return way
}

// scrollsAtEdges reports whether the pointer would scroll the field if it were at an edge of the window.
func (f *Field) scrollsAtEdges(u *ui.UI) bool {
	const reach = 5 * edgeWidth // The pointer may be this many points beyond the window.
	switch in := &u.In; {
	case !f.settings.EdgeScroll:
	case f.Camera.Frame != u.Whole(): // The window's edges are not the field's.
	case runtime.GOOS == "js" && !ebiten.IsFullscreen(): // A page is not told when the pointer has left, and would scroll for ever.
	case !in.Focused, in.Touch:
	case in.Left.Down, in.Right.Down:
	case in.Pointer == canvas.Point{}: // It has never moved.
	default:
		return u.Bounds().Inset(-reach).Contains(in.Pointer)
	}
	return false
}
