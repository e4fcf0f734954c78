// Package fixedpoint is arithmetic that gives the same bits on every machine:
// scalars, vectors, angles, a square root and trigonometry, all in integers.
//
// Results that are not exact are rounded as each function states. Scalar
// results that do not fit wrap around in two's complement, as Go's own
// integers do, unless the function says that it saturates. Nothing panics.
package fixedpoint

import (
	"math"
	"math/bits"
	"strconv"
)

// A Scalar is a signed number with 16 binary places: -32768 to just under
// 32768, in steps of 1/65536. Add, subtract and compare Scalars, and scale them
// by whole numbers, with Go's operators.
type Scalar int32

const fractionBits = 16

// Notable Scalars.
const (
	One  Scalar = 1 << fractionBits
	Half Scalar = One / 2
	Max  Scalar = math.MaxInt32
	Min  Scalar = math.MinInt32
)

// FromInt returns n as a Scalar.
func FromInt(n int) Scalar { return Scalar(n) << fractionBits }

// Floor returns the greatest whole number that is not above s.
func (s Scalar) Floor() int { return int(s >> fractionBits) }

// Float returns s exactly. It is for drawing and printing; there is no way back.
func (s Scalar) Float() float64 { return float64(s) / float64(One) }

// String returns the shortest decimal that identifies s.
func (s Scalar) String() string { return strconv.FormatFloat(s.Float(), 'f', -1, 64) }

// Abs returns the magnitude of s. That of Min wraps to Min.
func (s Scalar) Abs() Scalar {
	if s < 0 {
		return -s
	}
	return s
}

// Mul returns s×t rounded toward zero, so that mirrored inputs give mirrored results.
func (s Scalar) Mul(t Scalar) Scalar {
	return Scalar(int64(s) * int64(t) / int64(One))
}

// Div returns s÷t rounded toward zero. Division by zero saturates: it gives
// Max, Min or 0 as s is positive, negative or zero.
func (s Scalar) Div(t Scalar) Scalar {
	switch {
	case t != 0:
		return Scalar(int64(s) << fractionBits / int64(t))
	case s > 0:
		return Max
	case s < 0:
		return Min
	}
	return 0
}

// Sqrt returns the square root of s rounded down, and 0 if s is negative.
func (s Scalar) Sqrt() Scalar {
	if s <= 0 {
		return 0
	}
	return Scalar(sqrt(uint64(s) << fractionBits))
}

// sqrt finds the root one binary digit at a time. It never divides, which a
// processor without a divider would do in software.
func sqrt(n uint64) uint64 {
	if n == 0 {
		return 0
	}
	var root uint64
	for bit := uint64(1) << ((bits.Len64(n) - 1) &^ 1); bit != 0; bit >>= 2 {
		trial := root + bit
		root >>= 1
		if n >= trial {
			n -= trial
			root += bit
		}
	}
	return root
}
