package fixedpoint

import (
	"math"
	"testing"
)

func TestEverySineIsCloseAndSymmetric(t *testing.T) {
	for i := range 1 << 16 {
		a := Angle(i)
		if off := math.Abs(a.Sin().Float() - math.Sin(a.Radians())); off > 2.0/65536 {
			t.Fatalf("sin %d is off by %g", a, off)
		}
		if (-a).Sin() != -a.Sin() || (HalfTurn-a).Sin() != a.Sin() || (-a).Cos() != a.Cos() {
			t.Fatalf("sin is lopsided at %d", a)
		}
	}
	if Polar(0, 3*One) != (Vec{X: 3 * One}) || Polar(Degrees(-90), One) != (Vec{Y: -One}) {
		t.Error("the axes are not exact")
	}
}

func TestAtan2IsClose(t *testing.T) {
	forPairs(func(x, y Scalar) {
		want := Angle(int(math.Round(math.Atan2(y.Float(), x.Float()) / math.Pi * float64(HalfTurn))))
		if got := Atan2(y, x); got.Apart(want) > 2 {
			t.Fatalf("atan2(%v, %v) = %d, want %d", y, x, got, want)
		}
	})
	for i, v := range []Vec{{7, 0}, {7, 7}, {0, 7}, {-7, 7}, {-7, 0}, {-7, -7}, {0, -7}, {7, -7}} {
		if v.Angle() != Degrees(45*i) {
			t.Errorf("%v points at %d", v, v.Angle())
		}
	}
}

func TestTowardTakesTheShortWay(t *testing.T) {
	forPairs(func(x, y Scalar) {
		const step = 1000
		from, to := Angle(x), Angle(y)
		if turned := from.Toward(to, step); turned.Apart(to) != from.Apart(to)-min(step, from.Apart(to)) {
			t.Fatalf("from %d toward %d is %d", from, to, turned)
		}
	})
}
