package art

import (
	"math"
	"math/rand/v2"
)

// dice are seeded, so a picture is the same each time it is painted.
type dice struct{ *rand.Rand }

func newDice(seed uint64) dice { return dice{rand.New(rand.NewPCG(seed, 0x5eed))} }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

// around returns a point anywhere within radius of the origin.
func (d dice) around(radius float64) (x, y float64) {
	return polar(d.between(0, 2*math.Pi), radius*math.Sqrt(d.Float64()))
}

func (d dice) tone(c colour, spread float64) colour { return c.times(d.between(1-spread, 1+spread)) }

func polar(angle, radius float64) (x, y float64) {
	sin, cos := math.Sincos(angle)
	return radius * cos, radius * sin
}

const latticeSide = 128

var lattice = func() (values [latticeSide * latticeSide]float32) {
	d := newDice(1)
	for i := range values {
		values[i] = float32(d.between(-1, 1))
	}
	return values
}()

// noise is smooth, between -1 and 1, with bumps about one unit apart.
func noise(x, y float64) float64 {
	const mask, positive = latticeSide - 1, 1 << 20
	x, y = x+positive, y+positive
	ix, iy := int(x), int(y)
	fx, fy := float32(x-float64(ix)), float32(y-float64(iy))
	fx, fy = fx*fx*(3-2*fx), fy*fy*(3-2*fy)
	top, bottom, left, right := (iy&mask)*latticeSide, ((iy+1)&mask)*latticeSide, ix&mask, (ix+1)&mask
	a := lattice[top+left] + (lattice[top+right]-lattice[top+left])*fx
	b := lattice[bottom+left] + (lattice[bottom+right]-lattice[bottom+left])*fx
	return float64(a + (b-a)*fy)
}

// billow is noise with finer noise across it, turned so that no grid shows.
func billow(x, y float64) float64 {
	return 0.62*noise(0.9*x+0.44*y, 0.9*y-0.44*x) + 0.38*noise(1.5*x-1.7*y+31, 1.7*x+1.5*y+17)
}
