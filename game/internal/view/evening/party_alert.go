package evening

import (
	"time"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/device"
)

// alertPeriod is how often the party is looked at, for a reason to alert the player.
const alertPeriod = 100 * time.Millisecond

// An alerter gets the attention of a player who may be looking elsewhere. A hidden
// page draws no frames, so it has a goroutine of its own and touches no screen.
type alerter struct {
	ring   func()
	called bool
	match  *match.Match
}

func (a *alerter) watch(d *driver.Driver, left <-chan struct{}) {
	ticker := time.NewTicker(alertPeriod)
	defer ticker.Stop()
	defer device.SetHeadline("")
	for {
		select {
		case <-left:
			return
		case <-ticker.C:
			a.look(d.State(), device.IsHidden())
		}
	}
}

// look rings when the player's turn comes; and when their match starts, if the battle is not there to say so.
func (a *alerter) look(s driver.State, hidden bool) {
	isDealtIn := s.Lobby.Dealt && s.Lobby.Phase == lobby.Countdown && s.Self.Seated()
	if called := s.Self.Called || isDealtIn; called != a.called {
		a.called = called
		if a.called {
			device.SetHeadline(words.Text("summons.your-turn"))
			a.ring()
		} else {
			device.SetHeadline("")
		}
	}
	if s.Stage == party.InMatch && s.Match != a.match {
		a.match = s.Match
		if hidden && s.Self.Seated() {
			a.ring()
		}
	}
}
