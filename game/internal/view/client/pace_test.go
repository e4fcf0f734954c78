package client

import (
	"testing"
	"time"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
)

func TestAPhoneAtRestDrawsLittleUntilItIsTouched(t *testing.T) {
	var p pace
	now := time.Unix(1, 0)
	second := func(sample input.Sample, resting bool) (drawn int) {
		for range 50 {
			if now = now.Add(time.Second / 50); p.due(now, sample, resting) {
				drawn++
			}
		}
		return drawn
	}
	playing := second(input.Sample{}, false)
	second(input.Sample{}, true)
	waiting := second(input.Sample{}, true)
	if touched := second(input.Sample{Fingers: []canvas.Point{{}}}, true); playing != 50 || waiting > 4 || waiting < 3 || touched != 50 {
		t.Errorf("%d frames in play, %d at rest and %d under a finger", playing, waiting, touched)
	}
}

func TestDensityFallsOnlyWhileFramesRunLate(t *testing.T) {
	for _, c := range []struct {
		device   string
		interval func(frame int, density float64) float64 // The unit is ms.
		want     float64
	}{
		{"quick, with hitches", func(frame int, _ float64) float64 { return []float64{16, 16, 16, 400}[frame%4] }, 3},
		{"saving power", func(int, float64) float64 { return 33 }, 2},
		{"short of fill rate", func(_ int, density float64) float64 { return 12 * density * density }, 1.5},
		{"hopeless", func(int, float64) float64 { return 300 }, 1},
		{"hidden", func(int, float64) float64 { return 5000 }, 3},
	} {
		var g densityGovernor
		density := 3.0
		for frame := range 2000 {
			density = g.note(time.Duration(c.interval(frame, density))*time.Millisecond, density)
		}
		if density != c.want {
			t.Errorf("%s: it ends at %v", c.device, density)
		}
	}
}
