package evening

import (
	"fmt"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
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
	if hud.Upright(u) {
		at.Y = 120
	}
	if u.Button(at, ui.Button{Name: "Evening", Icon: "gear", Hint: "The organiser's controls"}) {
		p.openRoomPanel(a, 0)
	}
}

var rotationTitles = map[lobby.Rotation]string{
	"": "Nobody", lobby.RotateNone: "Nobody", lobby.RotateLosers: "The losers", lobby.RotateAll: "Everyone",
}

func (e *roomPanel) drawRules(a *shell.App, d *driver.Driver, s *driver.State, r canvas.Rect) {
	u, settings, playing := a.UI, *s.Lobby.Settings, s.Lobby.Phase == lobby.Playing
	u.Heading(r.CutTop(22), "Who gives up a seat to the queue")
	if by := u.Choice(r.CutTop(38), "Rotation", rotationTitles[settings.Rotation], true); by != 0 {
		d.Change(lobby.Change{Rotation: new(pickers.Turned(lobby.Rotations, settings.Rotation, by))})
	}
	r.CutTop(4)
	if u.Toggle(r.CutTop(41), "Only I start matches", &settings.ManualStart) {
		d.Change(lobby.Change{ManualStart: &settings.ManualStart})
	}
	end := ui.Button{Name: "End the match", Label: "End the match", Icon: "stop", Disabled: s.Lobby.Phase == lobby.Gathering}
	if e.confirmingEnd = e.confirmingEnd && playing; e.confirmingEnd {
		end.Label, end.Primary = "Really end it", true
	}
	hold := ui.Button{Name: string(lobby.Pause), Label: "Pause", Icon: "pause", Disabled: !playing}
	if isPaused(s) {
		hold.Name, hold.Label, hold.Icon = string(lobby.Resume), "Resume", "play"
	}
	switch u.ButtonRow(&r, hold,
		ui.Button{Label: "Shuffle", Hint: "Deal the players into teams at random.", Disabled: playing},
		ui.Button{Label: "Balance", Hint: "Make even teams, by the standings.", Disabled: playing}, end) {
	case hold.Name:
		d.Order(lobby.Order{Kind: lobby.OrderKind(hold.Name)})
	case "Shuffle":
		d.Order(lobby.Order{Kind: lobby.Shuffle})
	case "Balance":
		d.Order(lobby.Order{Kind: lobby.Balance})
	case end.Name:
		if e.confirmingEnd = playing && !e.confirmingEnd; !e.confirmingEnd {
			d.Order(lobby.Order{Kind: lobby.CallOff})
		}
	}
	if r.H > 40 {
		u.Paragraph("Choose somebody under People to move, bench, mute, rename, remove or ban them.", r.Pad(4, 6), ui.Small)
	}
}

// drawMember has the organiser's controls over one member.
func (e *roomPanel) drawMember(a *shell.App, d *driver.Driver, s *driver.State, m lobby.Member) {
	u := a.UI
	room, back := a.Panel(m.Name, 680, 400)
	order := func(o lobby.Order) {
		o.Member, back = m.ID, true
		d.Order(o)
	}
	mute, irremovable := lobby.Mute, m.ID == s.Lobby.Host || m.ID == s.Lobby.Opener
	if m.Muted {
		mute = lobby.Unmute
	}
	if kind := u.ButtonRow(&room,
		ui.Button{Name: string(lobby.Bench), Label: "Bench", Hint: "To the back of the queue, until a match has ended.", Disabled: m.Spectator},
		ui.Button{Name: string(mute), Label: plain.Capital(string(mute))},
		ui.Button{Name: string(lobby.Remove), Label: "Remove", Hint: "They may join again.", Disabled: irremovable},
		ui.Button{Name: string(lobby.Banish), Label: "Ban", Hint: "They may not, until you unban them.", Disabled: irremovable},
	); kind != "" {
		order(lobby.Order{Kind: lobby.OrderKind(kind)})
	}
	row := room.CutTop(38)
	pressed := u.Button(row.CutRight(110), ui.Button{Label: "Rename", Disabled: e.name == m.Name})
	row.CutRight(4)
	if u.Field(row, "Name", &e.name, plain.MaxName) || pressed {
		order(lobby.Order{Kind: lobby.Rename, Name: e.name})
	}
	room.CutTop(4)
	u.Heading(room.CutTop(22), "Move to a seat, or swap with its player")
	room.H = min(room.H, 140)
	for seat := range sim.Seats {
		holder, taken := s.Lobby.Holder(seat)
		if !taken {
			holder.Name = "a bot"
		}
		cell := room.Column(int(teamOfSeat(seat)), 2, 4).Row(seat%sim.SeatsPerTeam, sim.SeatsPerTeam, 4)
		face, ink, pressed := u.Key(cell, ui.Button{Name: fmt.Sprint("Seat ", seat+1), On: seat == m.Seat, Disabled: s.Lobby.Phase == lobby.Playing})
		render.Emblem(u.Canvas, teamOfSeat(seat), face.CutLeft(34).Centre(), 9, 1)
		u.Label(holder.Name, face, ui.Body.In(ink))
		if pressed {
			order(lobby.Order{Kind: lobby.Move, Seat: seat})
		}
	}
	if back {
		e.chosen = 0
		u.Forget()
	}
}
