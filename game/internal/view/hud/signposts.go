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
// They keep off the words that are on the screen.
func Signposts(u *ui.UI, f *field.Field, flags bool, words ...canvas.Rect) {
	row, view, squad := signpostRow{u: u, f: f, words: words}, f.Scene.View(), f.Commander.Squad()
	for id := range sim.UnitID(sim.Units) {
		victim := f.Scene.Victim(id)
		if !slices.Contains(squad, victim) || !f.Scene.Sees(id) || len(row.posts) == mostShooters {
			continue
		}
		// If neither is in view, the victim's own signpost says enough.
		if !row.inView(f.Scene.Position(victim)) {
			continue
		}
		if at, shown := row.post(f.Scene.Position(id), badNews, render.Danger); shown {
			u.Icon(view.Units[id].Role.String(), at, 17, canvas.White)
		}
	}
	for _, id := range squad {
		unit := &view.Units[id]
		if inTrouble := unit.State == sim.Downed || f.Scene.Threat(id).Shooters > 0; !inTrouble {
			continue
		}
		if at, shown := row.post(f.Scene.Position(id), canvas.White, render.Danger); shown {
			u.Text(strconv.Itoa(id.Slot()+1), at, ui.Strong.Aligned(canvas.Centre).In(render.Ink))
		}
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
		return
	}
	for i, flag := range view.Flags {
		if u.Bounds().Contains(f.Camera.ToScreen(render.Place(flag.Pos))) {
			continue // its ground shows, even if the HUD hides its pole
		}
		if at, shown := row.post(render.Place(flag.Pos), ui.Night.Fade(0.6), render.TeamColour(flag.Owner)); shown {
			render.FlagEmblem(u.Canvas, i, flag, at, 15)
		}
	}
}

func (r *signpostRow) inView(world canvas.Point) bool {
	at := r.f.Camera.ToScreen(world)
	return r.u.Bounds().Contains(at) && !r.u.Covered(at)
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
	at = r.sidestep(at, canvas.Polar(way.Angle()+math.Pi/2, postSpacing), edge)
	r.posts = append(r.posts, at)
	r.u.Disc(at, postRadius, paper)
	render.Arrowhead(r.u.Canvas, at, target.Sub(at).Angle(), postRadius, arrow)
	return at, true
}

// sidestep moves a signpost along the edge, and not in toward the fighting, to keep it off the others.
func (r *signpostRow) sidestep(at, step canvas.Point, edge canvas.Rect) canvas.Point {
	for _, steps := range [...]float64{0, 1, -1, 2, -2, 3, -3, 4, -4} {
		place := edge.Nearest(at.Add(step.Times(steps)))
		taken := slices.ContainsFunc(r.posts, func(other canvas.Point) bool { return other.Dist(place) < 2*postRadius })
		hides := r.f.Scene.Hides(r.f.Camera, canvas.Around(place, postRadius, postRadius)) > 0
		if !taken && !hides && !r.underHUD(place) {
			return place
		}
	}
	return at
}

func (r *signpostRow) underHUD(at canvas.Point) bool {
	const reach = postRadius + 8
	corners := [...]canvas.Point{at.Moved(-reach, -reach), at.Moved(reach, -reach), at.Moved(reach, reach), at.Moved(-reach, reach)}
	onWords := slices.ContainsFunc(r.words, func(w canvas.Rect) bool { return w.W > 0 && w.Inset(-reach).Contains(at) })
	return onWords || slices.ContainsFunc(corners[:], r.u.Covered)
}
