package evening

import (
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/view/canvas"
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
	if self.Seated() || self.Passed || s.Lobby.Dealt && self.Queued() && !s.Lobby.IsOver() {
		add(ui.Button{ID: "lobby.ready", Icon: "check", Primary: !self.Ready, On: self.Ready}, wish(lobby.Wish{Ready: new(!self.Ready)}))
	}
	if s.Organises() && !playing {
		start := ui.Button{ID: startID(&s.Lobby), Disabled: s.Lobby.Players() == 0 && !s.Lobby.Dealt}
		add(start, func() { p.party.Control(lobby.Control{Kind: lobby.Start}) })
	}
	switch {
	case self.Seated(), s.Lobby.Dealt && self.Queued() && s.Organises():
		add(ui.Button{ID: "lobby.stand-up"}, wish(lobby.Wish{Spectator: new(true), Watch: new(true)}))
	case self.Spectator:
		add(ui.Button{ID: "lobby.play"}, wish(lobby.Wish{Spectator: new(false)}))
	default:
		add(ui.Button{ID: "lobby.tutorial", Icon: "book", Primary: !a.Settings.Trained && !self.Passed && (self.Ready || !s.Lobby.Dealt)}, func() { p.beginTutorial(a) })
	}
	if !self.Seated() && !s.Lobby.Dealt {
		add(ui.Button{ID: "lobby.watch", On: self.Watch}, wish(lobby.Wish{Watch: new(!self.Watch)}))
	}
	if self.Spectator && suitsAnAudience(a.UI) {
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
