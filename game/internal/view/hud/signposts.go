package hud

import (
	"math"
	"slices"
	"strconv"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

const (
	postRadius   = 14
	postSpacing  = 2*postRadius + 4
	postRows     = 4
	numberHeight = 14
	nearbyTiles  = 5
	mostShooters = 4
)

// A signpostRow places signposts round the edge of the battlefield, clear of the HUD and of each other.
type signpostRow struct {
	u     *ui.UI
	f     *field.Field
	words []canvas.Rect
	posts []canvas.Point
}

// Signposts points to what matters and is off the screen or under the HUD: whoever is
// attacking the squad, those of it who are in trouble, pings, and with flags the flags.
// They keep off the words that are on the screen. It returns the numbers of the flags that have one.
func Signposts(u *ui.UI, f *field.Field, flags bool, words ...canvas.Rect) (posted []int) {
	row, view, squad := signpostRow{u: u, f: f, words: words}, f.Scene.View(), f.Commander.Squad()
	row.shooters()
	for _, id := range squad {
		row.soldier(id)
	}
	for _, ping := range f.Marks.Pings {
		if ping.Quiet {
			continue
		}
		if at, shown := row.post(ping.At, ui.Night, render.PingColour(ping.Kind)); shown {
			u.Icon(render.PingIcon(ping.Kind), at, 18, render.PingColour(ping.Kind))
		}
	}
	if !flags {
		return nil
	}
	for i, flag := range view.Flags {
		if flag.Stage != sim.Open {
			continue
		}

		target := render.Place(flag.Pos)
		if row.inView(target) {
			target = render.FlagLetterAt(flag) // Its foot alone does not say which flag it is.
		}
		if at, shown := row.post(target, ui.Night.Fade(0.6), render.TeamColour(flag.Owner)); shown {
			render.FlagEmblem(u.Canvas, i, flag, at, 15)
			f.Shortcut(at, render.Place(flag.Pos))
			posted = append(posted, i)
		}
	}
	return posted
}

// shooters points to the enemies who attack the squad from out of view.
func (r *signpostRow) shooters() {
	u, f, view, squad := r.u, r.f, r.f.Scene.View(), r.f.Commander.Squad()
	for id := range sim.UnitID(sim.Units) {
		victim := f.Scene.Victim(id)
		if len(r.posts) == mostShooters {
			return
		}
		if !slices.Contains(squad, victim) || !f.Scene.Sees(id) {
			continue
		}
		// If neither is in view, the victim's own signpost says enough.
		if !r.inView(f.Scene.Position(victim)) {
			continue
		}
		if at, shown := r.post(f.Scene.Position(id), badNews, render.Danger); shown {
			u.Icon(view.Units[id].Role.String(), at, 17, canvas.White)
		}
	}
}

// soldier stands in for a pin that cannot be seen, if its unit is in trouble or only just out of view.
func (r *signpostRow) soldier(id sim.UnitID) {
	scene, camera := r.f.Scene, r.f.Camera
	pin, pinned := scene.Pin(id)
	if !pinned {
		return
	}
	arrow := canvas.White
	if inTrouble := scene.View().Units[id].State == sim.Downed || scene.Warned(id) || scene.Threat(id).Shooters > 0; inTrouble {
		arrow = render.Danger
	} else if !camera.Sees().Inset(-nearbyTiles).Contains(scene.Position(id)) {
		return
	}
	if at, shown := r.post(camera.ToWorld(pin.Moved(0, -numberHeight/2)), canvas.White, arrow); shown {
		r.u.Text(strconv.Itoa(id.Slot()+1), at, ui.Strong.Aligned(canvas.Centre).In(render.Ink))
	}
}

func (r *signpostRow) inView(world canvas.Point) bool {
	at := r.f.Camera.ToScreen(world)
	onWords := slices.ContainsFunc(r.words, func(w canvas.Rect) bool { return w.Contains(at) })
	return r.u.Bounds().Contains(at) && !r.u.Covered(at) && !onWords
}

// post draws a blank signpost to a point of the world, unless that is in view.
func (r *signpostRow) post(world canvas.Point, paper, arrow canvas.Colour) (canvas.Point, bool) {
	if r.inView(world) {
		return canvas.Point{}, false
	}
	edge, target := r.u.Bounds().Inset(postRadius+12), r.f.Camera.ToScreen(world)
	way := target.Sub(edge.Centre()).Moved(0.01, 0.01)
	at := edge.Centre().Add(way.Times(min(edge.W/math.Abs(way.X)/2, edge.H/math.Abs(way.Y)/2, 1)))
	for inward := canvas.Polar(way.Angle(), -4); at.Dist(edge.Centre()) > postSpacing && r.underHUD(at); {
		at = at.Add(inward)
	}
	at = r.sidestep(at, way.Angle(), edge)
	r.posts = append(r.posts, at)
	r.u.Disc(at, postRadius+1.5, ui.Night.Fade(0.5))
	r.u.Disc(at, postRadius-0.5, paper)
	render.Arrowhead(r.u.Canvas, at, target.Sub(at).Angle(), postRadius, arrow)
	return at, true
}

// sidestep keeps a signpost off the others. It moves along the edge, and in toward the fighting only when a row is full.
func (r *signpostRow) sidestep(at canvas.Point, outward float64, edge canvas.Rect) canvas.Point {
	along, inward := canvas.Polar(outward+math.Pi/2, postSpacing), canvas.Polar(outward, -postSpacing)
	for row := range postRows {
		for _, steps := range [...]float64{0, 1, -1, 2, -2, 3, -3, 4, -4} {
			if place := edge.Nearest(at.Add(along.Times(steps)).Add(inward.Times(float64(row)))); r.isFree(place) {
				return place
			}
		}
	}
	return at
}

func (r *signpostRow) isFree(place canvas.Point) bool {
	taken := slices.ContainsFunc(r.posts, func(other canvas.Point) bool { return other.Dist(place) < 2*postRadius })
	hides := r.f.Scene.Hides(r.f.Camera, canvas.Around(place, postRadius, postRadius)) > 0
	return !taken && !hides && !r.underHUD(place)
}

func (r *signpostRow) underHUD(at canvas.Point) bool {
	room := canvas.Around(at, 0, 0).Inset(-postRadius - 6)
	return r.u.Overlaps(room) || slices.ContainsFunc(r.words, room.Overlaps)
}
