package client

import (
	"time"

	"wilco/game/internal/view/input"
)

const (
	restAfter  = time.Second            // without input
	restPeriod = 250 * time.Millisecond // between the frames of a phone at rest
)

// resting reports whether this is a phone that waits in a lobby, perhaps for an hour.
func (a *App) resting() bool {
	_, inParty := a.screen.(*partyScreen)
	onPhone, inLobby := inBrowser && a.UI.Compact(), inParty && a.inMenus
	return onPhone && inLobby
}

// A pace decides which of the display's frames are drawn.
type pace struct {
	forced           bool // the last picture no longer fits
	sample           input.Sample
	lastInput, drawn time.Time
}

func (p *pace) due(now time.Time, sample input.Sample, resting bool) bool {
	if !resting || p.forced || sample.HasInput(p.sample) {
		p.lastInput = now
	}
	p.sample, p.forced = sample, false
	if now.Sub(p.lastInput) > restAfter && now.Sub(p.drawn) < restPeriod {
		return false
	}
	p.drawn = now
	return true
}
