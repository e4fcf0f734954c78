package render

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

const (
	glideSeconds = 0.15
	fadeSeconds  = 0.18
	fastestUnit  = 0.25  // More tiles a frame are a correction, announced or not.
	leastSlip    = 0.002 // Fewer tiles are rounding.
	farthestSlip = 16    // A rollback can move a unit this many tiles.
)

// A step is how time has passed between two updates.
type step struct {
	frames    float64 // It counts the frames between the two views.
	behind    float64 // The clock trails the new view by this many frames.
	seconds   float64 // These are seconds of real time.
	played    float64 // These are seconds of the match.
	corrected bool
	jumped    bool
}

// A motion turns the positions of successive views into a smooth path.
type motion struct {
	shown    canvas.Point
	known    canvas.Point // The last view had it here.
	velocity canvas.Point // The unit is tiles a frame.
	slip     canvas.Point // It is the step from the truth to the picture when the glide began.
	gliding  float64      // It counts the seconds that are left.
}

func (m *motion) jump(to canvas.Point) { *m = motion{shown: to, known: to} }

// follow takes the position in a new view. After a rollback, whatever the old
// velocity does not explain is a correction: the picture stays where it was,
// and the difference is eased away in real time.
func (m *motion) follow(to canvas.Point, s step, fastest float64) {
	m.gliding = max(m.gliding-s.seconds, 0)
	moved := to.Sub(m.known)
	surprise := moved.Sub(m.velocity.Times(s.frames))
	corrected := s.corrected || moved.Len() > fastest*s.frames
	switch {
	case corrected && surprise.Len() > leastSlip:
		m.slip, m.gliding = m.lag().Sub(surprise), glideSeconds
	case s.frames > 0:
		m.velocity = moved.Times(1 / s.frames)
	}
	m.known = to
	m.shown = to.Sub(m.velocity.Times(s.behind)).Add(m.lag())
}

func (m *motion) lag() canvas.Point { return m.slip.Times(canvas.Ramp(0, glideSeconds, m.gliding)) }

// A figure is the picture of one unit.
type figure struct {
	pinPlace int // It numbers the place where its pin last stood.
	motion
	engagement     engagement
	struckFrom     canvas.Point // What downed it came from here.
	state          sim.State
	opacity        float64
	facing, turret float64
	stride         float64 // It is the walking cycle's angle, in radians.
	pace           float64 // It is 0 at rest and 1 under way.
	height         float64 // It is 1 standing and 0 prone.
	recoil, hurt   float64 // They are 1 when it happens, and then fall.
	cannon         float64 // It is the recoil of a walker's big gun.
	fallen         float64 // It counts the seconds since it went down.
	health         float64 // This share trails the truth, to show what was just lost.
}

func (s *Scene) animate(id sim.UnitID, step step) {
	f, u := &s.figures[id], &s.view.Units[id]
	to, before := Place(u.Pos), f.shown
	risen, deathUndone := f.state == sim.Dead && u.State != sim.Dead, step.corrected && !u.InBase
	returned := risen && !deathUndone
	arrived, tooFar := returned || f.state == sim.Absent, to.Dist(f.known) > farthestSlip+fastestUnit*step.frames
	if step.jumped || arrived || tooFar {
		*f = figure{facing: u.Facing.Radians(), turret: u.Turret.Radians(), height: 1}
		f.jump(to)
		before = to
		if step.jumped && s.Sees(id) {
			f.opacity, f.fallen = 1, 1
		}
	} else {
		f.follow(to, step, fastestUnit)
	}
	f.state = u.State

	towards := func(value *float64, goal, perSecond, seconds float64) {
		*value += canvas.Clamp(goal-*value, -perSecond*seconds, perSecond*seconds)
	}
	towards(&f.opacity, oneIf(s.Sees(id)), 1/fadeSeconds, step.seconds)
	towards(&f.pace, oneIf(f.velocity.Len() > 0.004), 7, step.played)
	towards(&f.height, [...]float64{sim.Stand: 1, sim.Crouch: 0.5, sim.Prone: 0}[u.Stance], 5, step.played)
	towards(&f.recoil, 0, 8, step.played)
	towards(&f.cannon, 0, 2, step.played)
	towards(&f.hurt, 0, 5, step.played)
	health := float64(u.Health) / float64(max(u.MaxHealth, 1))
	f.health = max(health, f.health-0.5*step.played)
	f.fallen = (f.fallen + step.played) * oneIf(!u.State.Fighting())

	ease := 1 - math.Exp(-16*max(step.seconds, step.played))
	f.facing += math.Remainder(u.Facing.Radians()-f.facing, 2*math.Pi) * ease
	f.turret += math.Remainder(u.Turret.Radians()-f.turret, 2*math.Pi) * ease
	s.walk(id, f.shown.Dist(before))
}

func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

func (s *Scene) followMissiles(step step) {
	flying := func(object int32) bool {
		for _, missile := range s.view.Projectiles {
			if missile.Object == object {
				return true
			}
		}
		return false
	}
	for object := range s.missiles {
		if step.jumped || !flying(object) {
			delete(s.missiles, object)
		}
	}
	for _, missile := range s.view.Projectiles {
		m := s.missiles[missile.Object]
		if m == nil {
			m = &motion{}
			m.jump(Place(missile.Pos))
			s.missiles[missile.Object] = m
			continue
		}
		before := m.shown
		m.follow(Place(missile.Pos), step, math.Inf(1))
		if missile.Weapon == sim.Rocket || missile.Weapon == sim.Cannon {
			s.trail(before, m.shown)
		}
	}
}
