package client

import (
	"slices"
	"time"
)

// A densityStep is a density that a page may draw at, and the time between frames that is too long for it.
// Under 2 the picture softens, so that is kept even at the 30 frames a second of a phone that saves power.
type densityStep struct {
	density float64
	late    time.Duration
}

var densitySteps = []densityStep{{2, 22 * time.Millisecond}, {1.5, 40 * time.Millisecond}, {1, 40 * time.Millisecond}}

// judgedOver is how long frames are watched before each decision.
const judgedOver = 3 * time.Second

// A densityGovernor lowers a page's density while frames run late.
type densityGovernor struct {
	intervals []time.Duration
	watched   time.Duration
}

// note takes the time that a frame at some density took, and returns the density to go on at.
func (g *densityGovernor) note(interval time.Duration, density float64) float64 {
	const hidden = time.Second // A longer gap is a page that was out of sight.
	lower := slices.IndexFunc(densitySteps, func(s densityStep) bool { return s.density < density })
	if interval > hidden || lower < 0 {
		return density
	}
	g.intervals, g.watched = append(g.intervals, interval), g.watched+interval
	if g.watched < judgedOver {
		return density
	}
	slices.Sort(g.intervals)
	median := g.intervals[len(g.intervals)/2]
	g.intervals, g.watched = g.intervals[:0], 0
	if median > densitySteps[lower].late {
		return densitySteps[lower].density
	}
	return density
}
