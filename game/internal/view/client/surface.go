//go:build !js

package client

import (
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

// A surface is the pixels that frames are drawn in, and how many make a point of the system's.
type surface struct {
	width, height int
	density       float64
}

func newSurface() (*surface, error) { return &surface{density: 1}, nil }

// fit sizes the surface for a window of so many of the system's points, and reports whether that changed it.
func (s *surface) fit(width, height int) bool {
	before := *s
	if monitor := ebiten.Monitor(); monitor != nil { // There is none while a projector is being swapped.
		s.density = monitor.DeviceScaleFactor()
	}
	s.width, s.height = max(int(math.Ceil(float64(width)*s.density)), 1), max(int(math.Ceil(float64(height)*s.density)), 1)
	return *s != before
}

func (s *surface) layout() (int, int) { return s.width, s.height }

func (*surface) noteFrame(time.Duration) {}
