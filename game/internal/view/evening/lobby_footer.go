package evening

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// actions returns what a member can do now, the likeliest first.
func (p *partyScreen) actions(a *shell.App) (actions []ui.Button) {
	s, self := &p.state, p.state.Self
	add := func(b ui.Button, do func()) {
		b.Do = do
		actions = append(actions, b)
	}
	wish := func(w lobby.Wish) func() { return func() { p.party.Wish(w) } }
	playing := s.Lobby.Phase == lobby.Playing
	if self.Seated() || self.Passed {
		add(ui.Button{ID: "lobby.ready", Icon: "check", Primary: !self.Ready, On: self.Ready}, wish(lobby.Wish{Ready: new(!self.Ready)}))
	}
	if s.Organises() && !playing {
		start := ui.Button{ID: "lobby.start-now", Disabled: s.Lobby.Players() == 0}
		add(start, func() { p.party.Control(lobby.Control{Kind: lobby.Start}) })
	}
	switch {
	case self.Seated():
		add(ui.Button{ID: "lobby.stand-up"}, wish(lobby.Wish{Spectator: new(true), Watch: new(true)}))
	case self.Spectator:
		add(ui.Button{ID: "lobby.play"}, wish(lobby.Wish{Spectator: new(false)}))
	default:
		add(ui.Button{ID: "lobby.tutorial", Icon: "book", Primary: !a.Settings.Trained && !self.Passed}, func() { p.beginSolo(a) })
	}
	if !self.Seated() {
		add(ui.Button{ID: "lobby.watch", On: self.Watch}, wish(lobby.Wish{Watch: new(!self.Watch)}))
	}
	if self.Spectator && !a.UI.Compact() {
		add(ui.Button{ID: "lobby.big-screen"}, func() { p.projector.open = true })
	}
	if s.Organises() || isCrowded(&s.Lobby) {
		add(ui.Button{ID: "lobby.room"}, func() { p.openRoomPanel(a, 0) })
	}
	return actions
}

// footer takes its buttons and the lobby's status off the bottom of room.
func (v *lobbyView) footer(a *shell.App, p *partyScreen, room *canvas.Rect) {
	const leastForStatus = 230
	u, s, actions := a.UI, &p.state, p.actions(a)
	row, count := room.CutBottom(42), float64(len(actions))
	width := min((row.W-leastForStatus)/count-4, 150)
	text, colour := lobbyStatus(s)
	style, status := ui.Body.In(colour), &row
	if width < 90 {
		width, status = (row.W+4)/count-4, new(room.CutBottom(2*style.LineHeight()+4))
	}
	for _, action := range actions {
		action.Disabled = action.Disabled || !s.Connected
		if width < 120 {
			action.Icon = ""
		}
		u.Button(row.CutRight(width), action)
		row.CutRight(4)
	}
	room.CutBottom(ui.Gap)
	a.Note(text)
	u.Centred(text, *status, style)
	if s.Lobby.Countdown != v.countdown && s.Lobby.Countdown > 0 {
		a.Radio.Effect("tick")
	}
	v.countdown = s.Lobby.Countdown
}

func lobbyStatus(s *driver.State) (string, canvas.Colour) {
	room := &s.Lobby
	switch {
	case !s.Connected:
		return outageStatus(s)
	case room.Lacks(s.Self):
		return words.Text("party.fetching-past", "percent", s.Self.PastHeld), ui.Lamp
	case s.Self.Called:
		return words.Text("status.called", "count", s.AnswerIn), ui.Lamp
	case s.Self.Queued():
		return queueText(s), ui.Lamp
	case room.Phase == lobby.Countdown:
		return words.Text("status.starting", "count", room.Countdown), ui.Lamp
	case room.Phase == lobby.Playing && s.Self.Watch && !s.Self.HasPart():
		return words.Text("status.screens-taken", "count", lobby.MaxScreens), ui.Dim
	case room.Phase == lobby.Playing:
		return words.Text("status.match-is-on"), ui.Dim
	}
	return whatIsAwaited(s), ui.Dim
}

func outageStatus(s *driver.State) (string, canvas.Colour) {
	switch nobodyCanHost := device.InBrowser && len(s.Lobby.Heirs()) == 0; {
	case !s.HostLeft:
		return words.Text("status.reconnecting"), ui.Lamp
	case nobodyCanHost:
		return words.Text("status.host-left"), ui.Alarm
	}
	return words.Text("status.moving"), ui.Lamp
}

// whatIsAwaited says what the next match is waiting for.
func whatIsAwaited(s *driver.State) string {
	var unready []string
	for seat := range sim.Seats {
		m, taken := s.Lobby.Holder(0, seat)
		if ready := m.Ready && !m.Away && !s.Lobby.Lacks(m); taken && !ready {
			unready = append(unready, m.Name)
		}
	}
	switch players := s.Lobby.Players(); {
	case len(unready) > 0:
		return words.Text("status.not-ready", "names", words.List(unready))
	case players > 0 && s.Organises():
		return words.Text("status.wait-or-start")
	case players > 0 && s.Lobby.Settings.ManualStart:
		return words.Text("status.waiting-for-organiser")
	}
	return words.Text("status.waiting-for-players")
}
