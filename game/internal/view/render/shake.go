package render

import (
	"math"

	"wilco/game/internal/view/canvas"
)

const joltSeconds = 0.35

// A jolt shakes cameras that are near it.
type jolt struct {
	at              canvas.Point
	since, strength float64
}

func (s *Scene) shaking(camera Camera) canvas.Point {
	strength := 0.0
	for _, j := range s.jolts {
		strength += j.strength * (1 - (s.time-j.since)/joltSeconds) * canvas.Ramp(26, 6, j.at.Dist(camera.Centre))
	}
	return canvas.Pt(math.Sin(s.time*71), math.Cos(s.time*53)).Times(min(strength, 5) * camera.Zoom)
}
