package fixedpoint

import (
	"math"
	"math/bits"
)

// An Angle is a direction, in 65536ths of a turn. Zero points along +X, and
// angles grow toward +Y. Sums and differences wrap as directions do.
type Angle uint16

// Notable Angles.
const (
	QuarterTurn Angle = 1 << 14
	HalfTurn    Angle = 1 << 15
)

// Degrees returns the Angle of so many degrees, rounded toward zero.
func Degrees(degrees int) Angle { return Angle(degrees % 360 * (1 << 16) / 360) }

// Radians returns a in [0, 2π). It is for drawing.
func (a Angle) Radians() float64 { return float64(a) * (math.Pi / float64(HalfTurn)) }

// Apart returns the smaller angle between a and b: at most HalfTurn.
func (a Angle) Apart(b Angle) Angle { return min(a-b, b-a) }

// Toward returns a turned the short way toward b by at most step.
func (a Angle) Toward(b, step Angle) Angle {
	switch {
	case a.Apart(b) <= step:
		return b
	case b-a < HalfTurn:
		return a + step
	}
	return a - step
}

// Sin returns the sine of a to within 2/65536. It is exact at quarter turns,
// and exactly odd and symmetric about them.
func (a Angle) Sin() Scalar {
	x := a % HalfTurn
	if x > QuarterTurn {
		x = HalfTurn - x
	}
	s := Scalar(interpolate(&sines, uint32(x), 6))
	if a >= HalfTurn {
		return -s
	}
	return s
}

// Cos returns the cosine of a, as precisely as Sin.
func (a Angle) Cos() Scalar { return (a + QuarterTurn).Sin() }

// Polar returns the vector of the given length that points along a.
func Polar(a Angle, length Scalar) Vec { return Vec{a.Cos().Mul(length), a.Sin().Mul(length)} }

// Angle returns the direction of v, as Atan2 does.
func (v Vec) Angle() Angle { return Atan2(v.Y, v.X) }

// Atan2 returns the direction of (x, y) to within 2/65536 of a turn. It is
// exact on the axes and diagonals, and 0 at the origin.
func Atan2(y, x Scalar) Angle {
	across, up := uint32(x.Abs()), uint32(y.Abs())
	long, short := max(across, up), min(across, up)
	if long == 0 {
		return 0
	}
	// Sixteen significant bits are enough, and keep the division to 32 bits.
	excess := max(bits.Len32(long)-16, 0)
	a := Angle(interpolate(&arctangents, (short>>excess<<16)/(long>>excess), 8))
	if up > across {
		a = QuarterTurn - a
	}
	if x < 0 {
		a = HalfTurn - a
	}
	if y < 0 {
		a = -a
	}
	return a
}

// interpolate reads a rising table at x, which has that many binary places.
func interpolate(table *[258]uint32, x uint32, places uint) uint32 {
	i, part := x>>places, x&(1<<places-1)
	return table[i] + ((table[i+1]-table[i])*part+1<<(places-1))>>places
}
