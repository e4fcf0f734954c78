package fixedpoint

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

// forPairs tries every pair of awkward values, and then seeded ones of every magnitude.
func forPairs(check func(a, b Scalar)) {
	edges := []Scalar{Min, Min + 1, -One - 1, -One, -Half, -1, 0, 1, Half, One - 1, One, 181 * One, Max - 1, Max}
	for _, a := range edges {
		for _, b := range edges {
			check(a, b)
		}
	}
	dice := rand.New(rand.NewPCG(1, 2))
	for range 50_000 {
		check(Scalar(dice.Uint32())>>dice.IntN(32), Scalar(dice.Uint32())>>dice.IntN(32))
	}
}

func exact(s Scalar) *big.Int { return big.NewInt(int64(s)) }

func product(a, b Scalar) *big.Int { return new(big.Int).Mul(exact(a), exact(b)) }

func sumOfSquares(x, y Scalar) *big.Int { return new(big.Int).Add(product(x, x), product(y, y)) }

// wrapped keeps the low 32 bits, in two's complement.
func wrapped(n *big.Int) Scalar { return Scalar(n.And(n, big.NewInt(1<<32-1)).Uint64()) }

func TestMulRoundsTowardZeroAndWraps(t *testing.T) {
	forPairs(func(a, b Scalar) {
		if got, want := a.Mul(b), wrapped(new(big.Int).Quo(product(a, b), exact(One))); got != want {
			t.Fatalf("%v × %v = %v, want %v", a, b, got, want)
		}
	})
}

func TestDivRoundsTowardZeroAndSaturatesAtZero(t *testing.T) {
	forPairs(func(a, b Scalar) {
		want := []Scalar{Min, 0, Max}[exact(a).Sign()+1]
		if b != 0 {
			want = wrapped(new(big.Int).Quo(product(a, One), exact(b)))
		}
		if got := a.Div(b); got != want {
			t.Fatalf("%v ÷ %v = %v, want %v", a, b, got, want)
		}
	})
}

func TestSqrtAndFloorRoundDown(t *testing.T) {
	forPairs(func(a, _ Scalar) {
		if got, want := a.Sqrt(), wrapped(new(big.Int).Sqrt(product(max(a, 0), One))); got != want {
			t.Fatalf("√%v = %v, want %v", a, got, want)
		}
		if got, want := a.Floor(), new(big.Int).Div(exact(a), exact(One)); int64(got) != want.Int64() {
			t.Fatalf("⌊%v⌋ = %v, want %v", a, got, want)
		}
	})
}

func TestLenRoundsDownAndSaturates(t *testing.T) {
	forPairs(func(x, y Scalar) {
		want := min(new(big.Int).Sqrt(sumOfSquares(x, y)).Int64(), int64(Max))
		if got := (Vec{x, y}).Len(); int64(got) != want {
			t.Fatalf("|%v, %v| = %v, want %v", x, y, got, Scalar(want))
		}
	})
}

func TestWithinIsExact(t *testing.T) {
	forPairs(func(x, y Scalar) {
		v := Vec{x, y}
		for _, radius := range []Scalar{v.Len() - 1, v.Len(), v.Len() + 1} {
			want := radius >= 0 && sumOfSquares(x, y).Cmp(product(radius, radius)) <= 0
			if got := (Vec{}).Within(v, radius); got != want {
				t.Fatalf("%v within %v: %v", v, radius, got)
			}
		}
	})
}

func TestLerpMeetsBothEnds(t *testing.T) {
	forPairs(func(x, y Scalar) {
		if v, w := (Vec{x, y}), (Vec{y, x}); v.Lerp(w, 0) != v || v.Lerp(w, One) != w {
			t.Fatalf("from %v to %v", v, w)
		}
	})
}

func TestScalarsPrintAsDecimals(t *testing.T) {
	if got := (FromInt(-3) + One/4).String(); got != "-2.75" {
		t.Error(got)
	}
}
