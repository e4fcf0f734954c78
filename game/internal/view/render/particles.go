package render

import (
	"math"
	"math/rand/v2"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

const maxParticles = 1500

type layer uint8

const (
	inAir layer = iota
	onGround
)

// A particle is a picture with a short life of its own.
type particle struct {
	cause    sim.Key // It is zero if no event made it.
	picture  string
	variant  int
	layer    layer
	at       canvas.Point
	velocity canvas.Point // The unit is tiles a second.
	drag     float64      // It is the share of its speed that it loses, per second.
	angle    float64
	spin     float64
	from, to float64 // These are its sizes at birth and at death.
	length   float64 // It stretches the particle, unless it is 0.
	colour   canvas.Colour
	hold     float64 // It is the share of its life before it starts to fade.
	age      float64 // It is in seconds. The particle waits while it is negative.
	life     float64
	undone   float64 // It goes from 0 to 1 once a rollback has taken its cause back.
}

type particles []particle

func (ps *particles) add(p particle) {
	if len(*ps) < maxParticles {
		*ps = append(*ps, p)
	}
}

// cancel starts to fade all that an event made.
func (ps particles) cancel(cause sim.Key) {
	for i := range ps {
		if p := &ps[i]; p.cause == cause && p.undone == 0 {
			p.undone = math.SmallestNonzeroFloat64
		}
	}
}

// advance ages particles in the match's time, and fades cancelled ones in real time.
func (ps *particles) advance(played, seconds float64) {
	kept := (*ps)[:0]
	for _, p := range *ps {
		if p.undone > 0 {
			p.undone += seconds / fadeSeconds
		}
		p.age += played
		if p.age >= p.life || p.undone >= 1 {
			continue
		}
		if lived := min(played, p.age); lived > 0 {
			travel := lived
			if p.drag > 0 {
				travel = (1 - math.Exp(-p.drag*lived)) / p.drag
			}
			p.at = p.at.Add(p.velocity.Times(travel))
			p.velocity = p.velocity.Times(1 - p.drag*travel)
			p.angle += p.spin * travel
		}
		kept = append(kept, p)
	}
	*ps = kept
}

func (p *particle) opacity() float64 { return canvas.Ramp(1, p.hold, p.age/p.life) * (1 - p.undone) }

func (p *painter) particles(of layer) {
	for i := range p.Scene.particles {
		speck := &p.Scene.particles[i]
		if speck.layer != of || speck.age < 0 || !p.near(speck.at, 3) {
			continue
		}
		left := 1 - speck.age/speck.life
		size := speck.to + (speck.from-speck.to)*left*left*left
		shape := canvas.Pt(size, size)
		if speck.length != 0 {
			shape.X = speck.length
		}
		p.stretch(speck.picture, speck.variant, speck.at, speck.angle, shape, speck.colour.Fade(speck.opacity()))
	}
}

// The dice of the picture are not those of the rules: nothing depends on them.
func between(low, high float64) float64 { return low + (high-low)*rand.Float64() }

func anyAngle() float64 { return between(0, 2*math.Pi) }

func anyWay(low, high float64) canvas.Point { return canvas.Polar(anyAngle(), between(low, high)) }
