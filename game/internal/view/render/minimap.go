package render

import (
	"math"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/netcode/tick"
)

// DrawMinimap draws the whole battle in the middle of frame, and outlines what
// the camera main shows.
func (s *Scene) DrawMinimap(c *canvas.Canvas, frame canvas.Rect, main Camera, marks Marks) {
	camera := s.terrain.DrawChart(c, frame)
	defer c.Clip(camera.Frame)()
	p := painter{Canvas: c, Scene: s, marks: &marks, camera: camera, seen: camera.Sees()}
	p.drawFog(&s.fog.chart, int(math.Ceil(4/camera.Tile())), mapInterval, fogColour.Fade(0.85))
	p.destinations()
	p.callRings()
	for i, flag := range s.view.Flags {
		FlagEmblem(c, i, flag, camera.ToScreen(Place(flag.Pos)), canvas.Clamp(math.Round(frame.W/14), 11, 14))
	}
	for i := range s.view.Units {
		id, u := sim.UnitID(i), &s.view.Units[i]
		at, size := camera.ToScreen(s.figures[i].shown), 5+2*oneIf(u.Role == sim.Walker)
		switch {
		case s.lastSeen(id) > 0:
			Emblem(c, id.Team(), camera.ToScreen(Place(u.LastSeen)), 5, 0.5*s.lastSeen(id))
		case s.Sees(id) && u.State == sim.Downed:
			c.Icon("medic", at, 6, TeamColour(id.Team()))
		case s.Sees(id) && u.State.Fighting():
			Emblem(c, id.Team(), at, size, 1)
		}
	}
	for _, id := range marks.Squad {
		if at := camera.ToScreen(s.figures[id].shown); s.view.Units[id].State.Fighting() {
			c.Disc(at, 4.2, Ink)
			c.Disc(at, 3, canvas.White)
		}
	}
	for _, blast := range s.view.Blasts {
		c.Disc(camera.ToScreen(Place(blast.Pos)), 4, fire)
	}
	for _, ping := range marks.Pings {
		spread := math.Mod(ping.Age, 1)
		c.Ring(camera.ToScreen(ping.At), 3+14*spread, 2, PingColour(ping.Kind).Fade(1-spread*spread))
	}
	c.Outline(camera.rect(main.Sees()).Intersect(camera.Frame), 1, 1, Chalk.Fade(0.9))
}

// destinations draws an arrow from each squad of the viewer's team to where it is bound.
func (p *painter) destinations() {
	const stopShort = 14 // These points keep the head from lying under a flag.
	for seat := range tick.Seat(sim.Seats) {
		related := p.marks.relation(sim.UnitOf(seat, 0))
		if related == notAllied {
			continue
		}
		goal, bound := p.view.Destination(seat)
		if !bound {
			continue
		}
		to, colour := p.camera.ToScreen(Place(goal)), TeamColour(sim.TeamOf(seat))
		if related == own {
			colour = canvas.White
		}
		from := p.camera.ToScreen(p.middleOfBound(seat, goal))
		if way := to.Sub(from); way.Len() > stopShort {
			end := from.Add(canvas.Polar(way.Angle(), way.Len()-stopShort))
			p.Line(from, end, 4, Ink.Fade(0.6))
			p.Line(from, end, 2, colour)
			Arrowhead(p.Canvas, end, way.Angle(), -1, colour)
		}
	}
}

// middleOfBound returns the middle of those of a squad who are bound for a place.
func (s *Scene) middleOfBound(seat tick.Seat, goal fixedpoint.Vec) canvas.Point {
	middle, count := Place(goal), 0.0
	for slot := range sim.SquadSize {
		id := sim.UnitOf(seat, slot)
		u := &s.view.Units[id]
		if place, bound := u.Destination(); bound && u.State.Fighting() && place.Within(goal, 2*sim.FlagRadius) {
			count++
			middle = middle.Lerp(s.figures[id].shown, 1/count)
		}
	}
	return middle
}

// DrawPreview draws a map of the level with its flags and spawns, for a picker.
func (t *Terrain) DrawPreview(c *canvas.Canvas, frame canvas.Rect) {
	camera := t.DrawChart(c, frame)
	for i, spawn := range t.level.Spawns {
		if steps := t.level.Plot.SpawnSteps; steps != nil && steps[i] > 1 {
			continue
		}
		Emblem(c, sim.Team(spawn.Team), camera.ToScreen(Middle(spawn.Tile)), 9, 1)
	}
	for i, flag := range t.level.Flags {
		FlagEmblem(c, i, sim.FlagView{Owner: sim.NoTeam}, camera.ToScreen(Middle(flag.Tile)), 16)
	}
}
