package render

import (
	"math"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

const (
	shotSeconds = 5   // The camera stays with one fight for at least this long.
	busierBy    = 1.4 // The camera leaves for a fight that is this much busier.
	fightRadius = 11  // The unit is tiles.
)

// A Director moves a camera to where the fighting is. The zero value is ready.
type Director struct {
	// Followed, unless it is empty, are the only units that are followed.
	Followed []sim.UnitID

	subject  canvas.Point
	held     float64
	velocity canvas.Point
	started  bool
}

// Cut makes the camera jump to its next subject, as after a seek.
func (d *Director) Cut() { *d = Director{Followed: d.Followed} }

// Steer moves the camera on by dt seconds.
func (d *Director) Steer(camera *Camera, s *Scene, dt float64) {
	centre, heat := d.fightAround(s, d.subject)
	d.held += dt
	if d.held > shotSeconds || !d.started || heat == 0 {
		for id := range s.view.Units {
			if other, otherHeat := d.fightAround(s, s.figures[id].shown); otherHeat > busierBy*heat {
				centre, heat, d.held = other, otherHeat, 0
			}
		}
	}
	d.subject = centre
	if !d.started {
		camera.Centre, d.started = centre, s.started
	}
	// A critically damped spring starts and stops gently.
	const stiffness = 1.3
	offset, decay := camera.Centre.Sub(d.subject), math.Exp(-stiffness*dt)
	pull := d.velocity.Add(offset.Times(stiffness)).Times(dt)
	d.velocity = d.velocity.Sub(pull.Times(stiffness)).Times(decay)
	camera.Centre = d.subject.Add(offset.Add(pull).Times(decay))
	camera.Confine(s.level, canvas.Point{})
}

// fightAround returns the middle of what is going on near a point, and how much that is.
func (d *Director) fightAround(s *Scene, near canvas.Point) (centre canvas.Point, heat float64) {
	var sum canvas.Point
	var teams [2]float64
	for i := range s.view.Units {
		id, u, at := sim.UnitID(i), &s.view.Units[i], s.figures[i].shown
		followed := len(d.Followed) == 0 || slices.Contains(d.Followed, id)
		inFight := s.Sees(id) && u.State.Fighting() && at.Dist(near) <= fightRadius
		if !followed || !inFight {
			continue
		}
		weight := 0.3*oneIf(u.State == sim.Moving) + 2*oneIf(u.Target != sim.NoUnit) + 3*oneIf(u.State == sim.Aiming) + float64(u.Suppression)/50 + 0.1
		sum, teams[id.Team()] = sum.Add(at.Times(weight)), teams[id.Team()]+weight
	}
	heat = teams[0] + teams[1]
	if heat == 0 {
		return near, 0
	}
	return sum.Times(1 / heat), heat + 2*min(teams[0], teams[1])
}
