// Package render draws a battle from a level, a view and the events that led to
// it. It never touches the simulation, and nothing in it rolls back: it
// interpolates between frames, glides over corrections, and fades what a
// rollback takes back.
package render

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Moment is what has become known since a scene was last updated.
type Moment struct {
	View      *sim.View
	Events    []sim.Event // Each is given once.
	Cancelled []sim.Event // They were given earlier, and have been undone.
	Corrected bool        // There has been a rollback.
	Jumped    bool        // The view does not follow from the last, as after a seek.
	Speed     float64     // Real time is 1, and paused is 0.
	Viewer    sim.Team    // This team's fog is drawn. NoTeam sees everything.
}

// A Scene is one running picture of a battle.
type Scene struct {
	// Shake lets explosions jolt the picture.
	Shake bool

	terrain *Terrain
	level   *levels.Level
	view    sim.View
	survey  *sim.Survey
	light   canvas.Colour
	viewer  sim.Team
	started bool

	clock   float64 // It is the frame being shown, a little behind the view's.
	time    float64 // It counts the seconds of the match that have been animated.
	jolts   []jolt
	elapsed float64 // It counts the real seconds between the last two updates.

	pins []pin
	tags [sim.Seats]nameTag

	figures   [sim.Units]figure
	missiles  map[int32]*motion
	dangers   []sim.Warning // They threaten the viewer's team.
	props     props
	scenery   scenery
	particles particles
	fog       fog
}

// NewScene returns a scene that draws only terrain until it is updated.
func NewScene(terrain *Terrain) (*Scene, error) {
	level := terrain.level
	survey, err := sim.NewSurvey(level)
	if err != nil {
		return nil, err
	}
	return &Scene{
		terrain: terrain, level: level, survey: survey, light: lightOf(level), viewer: sim.NoTeam,
		missiles: map[int32]*motion{}, props: newProps(level), fog: newFog(level),
	}, nil
}

// Level returns the level that is shown.
func (s *Scene) Level() *levels.Level { return s.level }

// View returns the last view given. It belongs to the scene.
func (s *Scene) View() *sim.View { return &s.view }

// Intel returns what a team knows of the view.
func (s *Scene) Intel(team sim.Team) sim.Intel { return s.survey.Intel(team) }

// Viewer returns the team whose fog is drawn.
func (s *Scene) Viewer() sim.Team { return s.viewer }

// Position returns where a unit is drawn, which is not yet where it is.
func (s *Scene) Position(unit sim.UnitID) canvas.Point { return s.figures[unit].shown }

// Sees reports whether the viewer may see a unit.
func (s *Scene) Sees(unit sim.UnitID) bool {
	u := &s.view.Units[unit]
	if u.State == sim.Absent {
		return false
	}
	return s.viewer == sim.NoTeam || unit.Team() == s.viewer || u.SeenBy[s.viewer]
}

// Update moves the scene on by dt seconds of real time.
func (s *Scene) Update(m Moment, dt float64) {
	step := step{frames: float64(m.View.Frame - s.view.Frame), corrected: m.Corrected, seconds: dt}
	step.jumped = m.Jumped || !s.started || step.frames < 0
	s.view.CopyFrom(m.View)
	if step.jumped {
		s.clock, s.particles, s.jolts = float64(s.view.Frame), s.particles[:0], nil
	}
	changed := step.jumped || step.corrected || step.frames > 0
	if changed {
		s.survey.Update(&s.view)
	}
	s.fog.update(s.survey, m.Viewer, dt, step.jumped || m.Viewer != s.viewer)
	s.started, s.viewer, s.elapsed = true, m.Viewer, dt
	step.played = s.advanceClock(dt * m.Speed)
	step.behind = float64(s.view.Frame) - s.clock
	s.time += step.played

	s.props.apply(s.view.Props)
	for id := range s.figures {
		s.animate(sim.UnitID(id), step)
	}
	if changed {
		s.engage()
	}
	s.followMissiles(step)
	s.particles.advance(step.played, dt)
	for _, event := range m.Events {
		s.show(event)
	}
	for _, event := range m.Cancelled {
		s.particles.cancel(event.Key)
	}
	s.emitFumes(step.played)
	s.jolts = slices.DeleteFunc(s.jolts, func(j jolt) bool { return s.time > j.since+joltSeconds })
}

// advanceClock runs the clock evenly, though views arrive in steps, and
// returns the seconds of the match that it has passed.
func (s *Scene) advanceClock(seconds float64) float64 {
	before, frame := s.clock, float64(s.view.Frame)
	s.clock += seconds * tick.Rate
	s.clock += (frame - 0.6 - s.clock) * min(2*seconds, 1)
	s.clock = canvas.Clamp(s.clock, frame-1.5, frame)
	if seconds == 0 {
		s.clock = frame
	}
	return min(max(seconds, (s.clock-before)/tick.Rate), 1)
}

// Draw draws the scene into the camera's frame.
func (s *Scene) Draw(c *canvas.Canvas, camera Camera, marks Marks) {
	defer c.Clip(camera.Frame)()
	if s.Shake {
		camera.Pan(s.shaking(camera))
	}
	origin := camera.ToScreen(canvas.Point{})
	camera.Pan(origin.Sub(c.Snap(origin)))
	p := painter{Canvas: c, Scene: s, marks: &marks, camera: camera, seen: camera.Sees(), density: spriteDensity(camera.Zoom * c.Scale())}

	s.terrain.draw(c, camera)
	s.scenery.cover(&s.props, p.seen)
	c.Smooth(true)
	p.litter()
	p.groundLandmarks()
	p.particles(onGround)
	p.flagGrounds()
	p.casualties()
	p.shadows()
	p.props()
	p.flagNames()
	p.groundMarks()
	p.fighters()
	p.crowns()
	p.tallLandmarks()
	c.Smooth(false)
	p.fog()
	c.Smooth(true)
	p.supportCalls()
	p.warnings()
	p.flags()
	p.missiles()
	p.drops()
	p.particles(inAir)
	p.smoke()
	p.weather()
	c.Smooth(false)
	if marks.NoBadges {
		return
	}
	p.placePins()
	p.orders()
	p.fallLines()
	p.nameTags()
	p.lastSeenMarks()
	p.pings()
	p.drawPins()

}

// A painter is a scene being drawn with one camera.
type painter struct {
	*canvas.Canvas
	*Scene
	marks   *Marks
	camera  Camera
	seen    canvas.Rect
	density float64
}

// spriteDensity is up to twice what the screen needs, which keeps turning sprites crisp.
func spriteDensity(scale float64) float64 {
	switch {
	case scale > 2.4:
		return 3
	case scale > 0.85:
		return 2
	case scale > 0.4:
		return 1
	}
	return 0.5
}

// near reports whether anything within reach of a point of the world is shown.
func (p *painter) near(at canvas.Point, reach float64) bool { return p.seen.Inset(-reach).Contains(at) }

// put draws a picture at a point of the world.
func (p *painter) put(name string, variant int, at canvas.Point, angle, size float64, tint canvas.Colour) {
	p.stretch(name, variant, at, angle, canvas.Pt(size, size), tint)
}

func (p *painter) stretch(name string, variant int, at canvas.Point, angle float64, size canvas.Point, tint canvas.Colour) {
	p.Sprite(canvas.Sprite{
		Name: name, Variant: variant, Density: p.density,
		At: p.camera.ToScreen(at), Angle: angle, Size: size.Times(p.camera.Zoom), Tint: tint,
	})
}

// progress returns how far the clock is from one frame to another, from 0 to 1.
func (s *Scene) progress(since, until tick.Frame) float64 {
	return canvas.Clamp((s.clock-float64(since))/float64(max(until-since, 1)), 0, 1)
}

// scatter is a fixed, random-looking number for a place.
func scatter(x, y int) int {
	h := uint32(x)*0x9e3779b1 ^ uint32(y)*0x85ebca77
	h = (h ^ h>>15) * 0x2c1b3c6d
	return int((h ^ h>>13) >> 8)
}

// chance is scatter between 0 and 1.
func chance(x, y int) float64 { return float64(scatter(x, y)%1024) / 1024 }
