package render

import (
	"math"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

// DrawMinimap draws the whole battle in the middle of frame, and outlines what
// the camera main shows.
func (s *Scene) DrawMinimap(c *canvas.Canvas, frame canvas.Rect, main Camera, marks Marks) {
	camera := s.terrain.DrawChart(c, frame)
	defer c.Clip(camera.Frame)()
	p := painter{Canvas: c, Scene: s, camera: camera, seen: camera.Sees()}
	p.veil(int(math.Ceil(4/camera.Tile())), fogColour.Fade(0.85))
	for i, flag := range s.view.Flags {
		FlagEmblem(c, i, flag, camera.ToScreen(Place(flag.Pos)), canvas.Clamp(math.Round(frame.W/14), 11, 14))
	}
	for i := range s.view.Units {
		id, u := sim.UnitID(i), &s.view.Units[i]
		at, size := camera.ToScreen(s.figures[i].shown), 5+2*share(u.Role == sim.Walker)
		switch {
		case s.lastSeen(id) > 0:
			Emblem(c, id.Team(), camera.ToScreen(Place(u.LastSeen)), 5, 0.5*s.lastSeen(id))
		case s.Sees(id) && u.State == sim.Downed:
			c.Icon("medic", at, 6, TeamColour(id.Team()))
		case s.Sees(id) && u.State.Fighting():
			if slices.Contains(marks.Squad, id) {
				c.Picture("badge-rim", int(id.Team()), at, (size+2)/20, canvas.White)
			}
			Emblem(c, id.Team(), at, size, 1)
		}
	}
	for _, blast := range s.view.Blasts {
		c.Disc(camera.ToScreen(Place(blast.Pos)), 4, fire)
	}
	for _, ping := range marks.Pings {
		spread := math.Mod(ping.Age, 1)
		c.Ring(camera.ToScreen(ping.At), 3+14*spread, 2, canvas.RGB(0x8ff5ff).Fade(1-spread*spread))
	}
	c.Outline(camera.rect(main.Sees()).Intersect(camera.Frame), 1, 1, Chalk.Fade(0.9))
}

// DrawPreview draws a map of the level with its flags and spawns, for a picker.
func (t *Terrain) DrawPreview(c *canvas.Canvas, frame canvas.Rect) {
	camera := t.DrawChart(c, frame)
	for _, spawn := range t.level.Spawns {
		Emblem(c, sim.Team(spawn.Team), camera.ToScreen(Middle(spawn.Tile)), 9, 1)
	}
	for i, flag := range t.level.Flags {
		FlagEmblem(c, i, sim.FlagView{Owner: sim.NoTeam}, camera.ToScreen(Middle(flag.Tile)), 16)
	}
}
