package evening

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// offerRoomPanel draws the organiser's way to the panel, during a match.
func (p *partyScreen) offerRoomPanel(a *shell.App) {
	u, at := a.UI, canvas.Rect{X: 8, Y: a.UI.Bounds().H * 0.3, W: 44, H: 40}
	if hud.IsPortrait(u) {
		at.Y = 120
	}
	if u.Button(at, ui.Button{ID: "organiser.room", IconOnly: true, Icon: "gear"}) {
		p.openRoomPanel(a, 0)
	}
}

var rotationTitles = map[lobby.Rotation]phrase.Phrase{
	"": "rotation.nobody", lobby.RotateNone: "rotation.nobody", lobby.RotateLosers: "rotation.losers", lobby.RotateAll: "rotation.everyone",
}

func (e *roomPanel) drawRules(a *shell.App, d *driver.Driver, s *driver.State, r canvas.Rect) {
	u, settings, playing := a.UI, *s.Lobby.Settings, s.Lobby.Phase == lobby.Playing
	if !s.Lobby.Dealt {
		u.Heading(r.CutTop(22), words.Text("organiser.rotation-heading"))
		if by := u.Choice(r.CutTop(38), "organiser.rotation", words.Of(rotationTitles[settings.Rotation]), true); by != 0 {
			d.Change(lobby.Change{Rotation: new(pickers.Turned(lobby.Rotations, settings.Rotation, by))})
		}
		r.CutTop(4)
	}
	if u.Toggle(r.CutTop(41), "organiser.only-i-start-matches", &settings.ManualStart) {
		d.Change(lobby.Change{ManualStart: &settings.ManualStart})
	}
	order := func(kind lobby.ControlKind) func() { return func() { d.Control(lobby.Control{Kind: kind}) } }
	end := ui.Button{ID: "organiser.end-the-match", Icon: "stop", Disabled: s.Lobby.Phase == lobby.Gathering, Do: func() {
		if e.confirmingEnd = playing && !e.confirmingEnd; !e.confirmingEnd {
			d.Control(lobby.Control{Kind: lobby.CallOff})
		}
	}}
	if s.Lobby.Dealt {
		end.Label = words.Text("organiser.end-the-round")
	}
	if e.confirmingEnd = e.confirmingEnd && playing; e.confirmingEnd {
		end.Label, end.Primary = words.Text("organiser.really-end-it"), true
	}
	pause := ui.Button{ID: "organiser.pause", Icon: "pause", Disabled: !playing, Do: order(lobby.Pause)}
	if isPaused(s) || playing && s.Lobby.Hold.Pauses() {
		pause.ID, pause.Icon, pause.Do = "organiser.resume", "play", order(lobby.Resume)
	}
	u.ButtonRow(&r, pause,
		ui.Button{ID: "organiser.shuffle", Disabled: playing || s.Lobby.Dealt, Do: order(lobby.Shuffle)},
		ui.Button{ID: "organiser.balance", Disabled: playing || s.Lobby.Dealt, Do: order(lobby.Balance)}, end)
	if r.H > 40 {
		u.Paragraph(words.Text("organiser.people-note"), r.Pad(4, 6), ui.Small)
	}
}

// drawMember has the organiser's controls over one member.
func (e *roomPanel) drawMember(a *shell.App, d *driver.Driver, s *driver.State, m lobby.Member) {
	u := a.UI
	room, back := a.Panel(m.Name, 680, 400)
	order := func(o lobby.Control) {
		o.Member, back = m.ID, true
		d.Control(o)
	}
	does := func(kind lobby.ControlKind) func() { return func() { order(lobby.Control{Kind: kind}) } }
	mute, irremovable := ui.Button{ID: "organiser.mute", Do: does(lobby.Mute)}, m.ID == s.Lobby.Host || m.ID == s.Lobby.Opener
	if m.Muted {
		mute = ui.Button{ID: "organiser.unmute", Do: does(lobby.Unmute)}
	}
	u.ButtonRow(&room,
		ui.Button{ID: "organiser.bench", Disabled: m.Spectator, Do: does(lobby.Bench)}, mute,
		ui.Button{ID: "organiser.remove", Disabled: irremovable, Do: does(lobby.Remove)},
		ui.Button{ID: "organiser.ban", Disabled: irremovable, Do: does(lobby.Banish)})
	row := room.CutTop(38)
	pressed := u.Button(row.CutRight(110), ui.Button{ID: "organiser.rename", Disabled: e.name == m.Name})
	row.CutRight(4)
	if u.Field(row, "organiser.name", &e.name, plain.MaxName) || pressed {
		order(lobby.Control{Kind: lobby.Rename, Name: e.name})
	}
	room.CutTop(4)
	if s.Lobby.Dealt {
		handicap := ui.Button{ID: "organiser.handicap", Label: words.Text("organiser.handicap-of", "percent", m.Handicap.ExtraHarm())}
		if u.Button(room.CutTop(40), handicap) {
			d.Control(lobby.Control{Kind: lobby.Handicap, Member: m.ID})
		}
	} else {
		offerSeats(u, s, room, m, func(seat int) { order(lobby.Control{Kind: lobby.Move, Seat: seat}) })
	}
	if back {
		e.chosen = 0
		u.ResetFocus()
	}
}

// offerSeats lets the organiser move a member to any of them.
func offerSeats(u *ui.UI, s *driver.State, room canvas.Rect, m lobby.Member, move func(seat int)) {
	u.Heading(room.CutTop(22), words.Text("organiser.move-heading"))
	room.H = min(room.H, 140)
	for seat := range sim.Seats {
		holder, taken := s.Lobby.Holder(0, seat)
		if !taken {
			holder.Name = words.Text("organiser.a-bot")
		}
		cell := room.Column(int(teamOfSeat(seat)), 2, 4).Row(seat%sim.SeatsPerTeam, sim.SeatsPerTeam, 4)
		face, ink, pressed := u.BlankButton(cell, ui.Button{ID: phrase.New("lobby.seat", "number", seat+1), On: seat == m.Seat, Disabled: s.Lobby.Phase == lobby.Playing})
		render.Emblem(u.Canvas, teamOfSeat(seat), face.CutLeft(34).Centre(), 9, 1)
		u.Label(holder.Name, face, ui.Body.In(ink))
		if pressed {
			move(seat)
		}
	}
}
