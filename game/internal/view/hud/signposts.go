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

// Signposts points from the edges of the battlefield to the flags
// that are out of view, and to soldiers there who are in trouble.
// They keep clear of the rest of the HUD, and of the place of the log.
func Signposts(u *ui.UI, f *field.Field, log canvas.Rect) {
	open := u.Bounds().Inset(26)
	var posts []canvas.Point
	post := func(world canvas.Point, colour canvas.Colour) (canvas.Point, bool) {
		target := f.Camera.ToScreen(world)
		if u.Bounds().Contains(target) {
			return target, false
		}
		way := target.Sub(open.Centre())
		at := open.Centre().Add(way.Times(min(open.W/math.Abs(way.X), open.H/math.Abs(way.Y)) / 2))
		for inward := canvas.Polar(way.Angle(), -4); at.Dist(open.Centre()) > 60 && (hidden(u, at, posts) || log.Inset(-16).Contains(at)); {
			at = at.Add(inward)
		}
		posts = append(posts, at)
		corner := func(turn, length float64) canvas.Point { return at.Add(canvas.Polar(way.Angle()+turn, length)) }
		u.Disc(at, 14, ui.Night.Fade(0.6))
		u.Polygon([]canvas.Point{corner(0, 23), corner(0.42, 15.5), corner(-0.42, 15.5)}, colour)
		return at, true
	}
	view := f.Scene.View()
	for i, flag := range view.Flags {
		if at, shown := post(render.Place(flag.Pos), render.TeamColour(flag.Owner)); shown {
			render.FlagEmblem(u.Canvas, i, flag, at, 15)
		}
	}
	for _, id := range f.Commander.Squad() {
		if unit := &view.Units[id]; unit.State == sim.Downed || unit.State.Fighting() && unit.Suppression > 0 {
			if at, shown := post(f.Scene.Position(id), render.Danger); shown {
				u.Text(strconv.Itoa(id.Slot()+1), at, ui.Strong.Aligned(canvas.Centre).In(ui.Alarm))
			}
		}
	}
}

// hidden reports whether a signpost at a point would touch another, or the rest of the HUD.
func hidden(u *ui.UI, at canvas.Point, posts []canvas.Point) bool {
	return slices.ContainsFunc(posts, func(other canvas.Point) bool { return other.Dist(at) < 30 }) ||
		u.Covered(at.Moved(-20, -20)) || u.Covered(at.Moved(20, -20)) || u.Covered(at.Moved(20, 24)) || u.Covered(at.Moved(-20, 24))
}
