package battle

import (
	"math"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// markerMargin is how far inside the open screen a lesson keeps what it points at, in points.
const markerMargin = 44

// A cameraTarget is what the camera was last brought to.
type cameraTarget struct {
	order  sim.Order
	screen canvas.Rect
}

// point marks the very next thing to press on the way to an order: the unit, a button, or the place.
func (l *lesson) point(a *shell.App, f *field.Field, order sim.Order) {
	c := f.Commander
	unit := f.Camera.ToScreen(f.Scene.Position(order.Unit))
	chosen := slices.Equal(c.Selected(), []sim.UnitID{order.Unit})
	if !chosen {
		l.cameraTarget = cameraTarget{}
	}
	switch {
	case !chosen && c.Armed == field.Unarmed && f.ClearArea.Inset(markerMargin/2).Contains(unit):
		marker(a, f, unit, false)
	case !chosen:
		markWidget(a, binding.Action(order.Unit.Slot()))
	case order.Kind == sim.OrderRetreat:
		markWidget(a, binding.Retreat)
	case order.Kind == sim.OrderSpecial && c.Armed != binding.Special:
		markWidget(a, binding.Special)
	case order.Kind != sim.NoOrder:
		place := render.Place(order.Point)
		if now := (cameraTarget{order, f.ClearArea}); now != l.cameraTarget {
			l.cameraTarget = now
			reach := canvas.Around(place, (f.ClearArea.W-2*markerMargin)/f.Camera.Tile(), (f.ClearArea.H-2*markerMargin)/f.Camera.Tile())
			f.StayAt(reach.Nearest(place.Lerp(f.Scene.Position(order.Unit), 0.5)))
		}
		marker(a, f, f.Camera.ToScreen(place), c.Armed == field.Unarmed)
	}
}

func markWidget(a *shell.App, action binding.Action) {
	u := a.UI
	for _, w := range u.Widgets() {
		if w.ID == action.Title() {
			u.Outline(w.Area.Inset(-2), 8, 3, ui.Lamp.Fade(0.7+0.3*math.Sin(u.Time*6)))
			if top := canvas.Pt(w.Area.Centre().X, w.Area.Y); !u.Covered(top.Moved(0, -markerMargin/2)) {
				arrow(u, top, math.Pi/2)
			}
			a.Trace.Marker(u.Pixel(w.Area.Centre()), false)
		}
	}
}

// marker rings a point of the field, or points to it from the edge of the open screen if it is beyond.
func marker(a *shell.App, f *field.Field, at canvas.Point, isOrder bool) {
	const ringSeconds, besideHim = 1.2, 20
	u := a.UI
	if !u.Bounds().Inset(markerMargin/2).Contains(at) || u.Covered(at) {
		edge := f.ClearArea.Inset(markerMargin / 2).Nearest(at)
		arrow(u, edge, at.Sub(edge).Angle())
		return
	}
	spread := math.Mod(u.Time, ringSeconds) / ringSeconds
	u.Ring(at, 8+26*spread, 3, ui.Lamp.Fade(1-spread))
	tip, way := at, math.Pi/2
	if occupied := f.Scene.Hides(f.Camera, canvas.Around(at, 0, 0)) > 0; occupied {
		way = clearSide(f, at)
		tip = at.Add(canvas.Polar(way, -besideHim))
	}
	arrow(u, tip, way)
	a.Trace.Marker(u.Pixel(at), isOrder)
}

// clearSide returns a way for an arrow to point at a figure, from a side where nobody else stands.
func clearSide(f *field.Field, at canvas.Point) float64 {
	const arrowLength = 48
	for _, way := range [...]float64{0, math.Pi, -math.Pi / 2} {
		if f.Scene.Hides(f.Camera, canvas.Around(at.Add(canvas.Polar(way, -arrowLength)), 8, 8)) == 0 {
			return way
		}
	}
	return 0
}

func arrow(u *ui.UI, tip canvas.Point, way float64) {
	back := tip.Add(canvas.Polar(way, -22-5*math.Sin(u.Time*5)))
	head := func(size float64) []canvas.Point {
		return []canvas.Point{back.Add(canvas.Polar(way, size)), back.Add(canvas.Polar(way+2.3, size)), back.Add(canvas.Polar(way-2.3, size))}
	}
	u.Polygon(head(18), ui.Night.Fade(0.85))
	u.Polygon(head(14), ui.Lamp)
}
