package labview

import (
	"math"
	"slices"
	"time"

	"wilco/fixedpoint"
	"wilco/game/internal/harness/lab"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/history"
)

const (
	flashTime    = 500 * time.Millisecond
	ghostSeconds = 1.6
	leastGhost   = 0.4 // The unit is tiles.
	leastTrail   = 2   // A trail of fewer tiles gives way to another unit's.
	runningPace  = 3.5 // A unit that moves more tiles a second was corrected.
)

// The historyMarks show, on the field, what the history store is doing.
type historyMarks struct {
	objects []lab.Object
	trail   []fixedpoint.Vec
	picked  *history.ID
	traced  history.ID
	ghosts  []ghost
	before  [sim.Units]sim.UnitView
}

// A ghost is where a unit was until a rollback.
type ghost struct {
	unit sim.UnitID
	at   canvas.Point
	age  float64
}

// read looks at the peer, after its field has been shown a moment.
func (x *historyMarks) read(u *ui.UI, f *field.Field, peer *match.Peer, m render.Moment) {
	world := peer.World()
	x.objects = slices.DeleteFunc(lab.AppendObjects(x.objects[:0], world), func(o lab.Object) bool { return !visible(f.Scene, o) })
	x.pick(u, f, world)
	x.trail = x.trail[:0]
	if slices.ContainsFunc(x.objects, func(o lab.Object) bool { return o.ID == x.traced }) {
		x.trail = lab.AppendTrail(x.trail, world, x.traced)
	}

	for i := range x.ghosts {
		x.ghosts[i].age += u.Dt * m.Speed
	}
	x.ghosts = slices.DeleteFunc(x.ghosts, func(g ghost) bool { return g.age > ghostSeconds })
	rolledBack := m.Corrected && !m.Jumped
	for id := range sim.UnitID(sim.Units) {
		was, is := &x.before[id], &m.View.Units[id]
		walked := runningPace * u.Dt * m.Speed
		moved := render.Place(was.Pos).Dist(render.Place(is.Pos)) > leastGhost+walked
		inSight := was.State.Fighting() && f.Scene.Sees(id)
		if rolledBack && moved && inSight {
			x.ghosts = append(x.ghosts, ghost{unit: id, at: render.Place(was.Pos)})
		}
	}
	x.before = m.View.Units
}

// visible keeps the overlay of a real match from seeing through the fog.
func visible(scene *render.Scene, o lab.Object) bool {
	if o.ID < sim.Units {
		return scene.Sees(sim.UnitID(o.ID))
	}
	return scene.Lit(render.Place(o.Pos))
}

// pick chooses whose trail to show: the selected unit, the object last clicked
// on, or else a unit in view that has lately come a long way.
func (x *historyMarks) pick(u *ui.UI, f *field.Field, world *sim.World) {
	if in := &u.In; in.Left.Clicked() && f.Camera.Frame.Contains(in.Pointer) && !u.Covered(in.Pointer) {
		x.picked = nil
		for _, o := range x.objects {
			if render.Place(o.Pos).Dist(f.Camera.ToWorld(in.Pointer)) < 1 {
				x.picked = &o.ID
				break
			}
		}
	}
	travelled := func(id history.ID) float64 {
		if id >= sim.Units {
			return 0
		}
		if unit := sim.UnitID(id); !f.Scene.Sees(unit) || !f.Camera.Sees().Contains(f.Scene.Position(unit)) {
			return 0
		}
		x.trail = lab.AppendTrail(x.trail[:0], world, id)
		if len(x.trail) == 0 {
			return 0
		}
		return render.Place(x.trail[0]).Dist(render.Place(x.trail[len(x.trail)-1]))
	}
	switch c := f.Commander; {
	case c != nil && len(c.Selected()) > 0:
		x.traced = history.ID(c.Selected()[0])
	case x.picked != nil:
		x.traced = *x.picked
	case travelled(x.traced) < leastTrail:
		for _, o := range x.objects {
			if travelled(o.ID) > travelled(x.traced) {
				x.traced = o.ID
			}
		}
	}
}

func (x *historyMarks) draw(u *ui.UI, f *field.Field) {
	camera := f.Camera
	defer u.Clip(camera.Frame)()
	for _, step := range x.trail {
		u.Disc(camera.ToScreen(render.Place(step)), 2, trailColour.Fade(0.8))
	}
	if n := len(x.trail); n > 10 && camera.Frame.W > 400 {
		oldest := camera.ToScreen(render.Place(x.trail[n-1]))
		u.Text(words.Text("legend.past-states", "count", n), oldest.Moved(0, 16), canvas.Style{Size: 14, Bold: true, Align: canvas.Centre, Colour: trailColour, Shadow: true})
	}
	for _, o := range x.objects {
		if at, radius := extent(f, o); camera.Sees().Inset(-2).Contains(at) {
			outline(u, camera.ToScreen(at), radius*camera.Tile(), o.Active)
		}
	}
	x.drawGhosts(u, f)
}

func (x *historyMarks) drawGhosts(u *ui.UI, f *field.Field) {
	defer u.Clip(f.Camera.Frame)()
	for _, g := range x.ghosts {
		g.draw(u, f)
	}
}

func (g ghost) draw(u *ui.UI, f *field.Field) {
	camera, colour := f.Camera, rollbackColour.Fade(canvas.Ramp(ghostSeconds, ghostSeconds/2, g.age))
	at, radius := camera.ToScreen(g.at), render.UnitRadius(f.Scene.View().Units[g.unit].Role)*camera.Tile()
	u.Disc(at, radius, colour.Fade(0.35))
	f.Scene.DrawGhost(u.Canvas, camera, g.unit, g.at, colour.Times(1.8).Fade(0.6))
	u.Ring(at, radius, 3, colour)
	u.Line(at, camera.ToScreen(f.Scene.Position(g.unit)), 3, colour)
}

// outline is a solid square for an object that is ticked, and a dashed ring for one that can only be restored.
func outline(u *ui.UI, at canvas.Point, radius float64, active bool) {
	if active {
		u.Outline(canvas.Around(at, 2*radius, 2*radius), 3, 2, activeColour)
		return
	}
	for dash := range 6 {
		u.Arc(at, radius, float64(dash)*math.Pi/3, math.Pi/6, 1.5, touchedColour.Fade(0.9))
	}
}

// drawLegend says what the marks mean, in the lower left corner of r.
func drawLegend(u *ui.UI, r canvas.Rect, size float64) {
	entries := []struct {
		name string
		mark func(canvas.Point)
	}{
		{words.Text("legend.ticked"), func(at canvas.Point) { outline(u, at, size/2, true) }},
		{words.Text("legend.touched-asleep"), func(at canvas.Point) { outline(u, at, size/2, false) }},
		{words.Text("legend.before-a-rollback"), func(at canvas.Point) { u.Ring(at, size/2, 2, rollbackColour) }},
		{words.Text("legend.history"), func(at canvas.Point) { u.Disc(at, size/4, trailColour) }},
	}
	style, width := ui.Body.Sized(size), 4.0
	for _, entry := range entries {
		width += u.Measure(entry.name, style) + 2*size + 8
	}
	r = r.Inset(6)
	r = r.CutBottom(size + 12)
	r.W = width
	u.Round(r, 5, ui.Night.Fade(0.85))
	for _, entry := range entries {
		entry.mark(r.CutLeft(2 * size).Centre())
		r.CutLeft(u.Label(entry.name, r, style) + 8)
	}
}
