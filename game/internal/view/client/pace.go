package client

import (
	"time"

	"wilco/game/internal/view/input"
)

const (
	restAfter  = time.Second
	restPeriod = 250 * time.Millisecond // A phone at rest draws this often.
)

// A pace decides which of the display's frames are drawn.
type pace struct {
	resized          bool // The last picture no longer fits.
	sample           input.Sample
	lastInput, drawn time.Time
}

func (p *pace) due(now time.Time, sample input.Sample, resting bool) bool {
	if !resting || p.resized || sample.HasInput(p.sample) {
		p.lastInput = now
	}
	p.sample, p.resized = sample, false
	if now.Sub(p.lastInput) > restAfter && now.Sub(p.drawn) < restPeriod {
		return false
	}
	p.drawn = now
	return true
}
