package dsp

import (
	"math"
	"testing"
)

func TestALongToneStaysASine(t *testing.T) {
	const rate, seconds, tolerance = 48000, 10, 1e-5
	for _, hz := range []float64{30, 440, 9000} {
		for i, got := range Silence(rate, seconds).Tone(hz, 1).Samples {
			if want := math.Sin(2 * math.Pi * hz * float64(i) / rate); math.Abs(float64(got)-want) > tolerance {
				t.Fatalf("sample %d of %v Hz is %v, and not %v", i, hz, got, want)
			}
		}
	}
}
