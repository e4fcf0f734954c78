package evening

import (
	"fmt"
	"slices"
	"strings"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A projector is the state of the full-screen invitation.
type projector struct {
	open       bool // It replaces the lobby between matches.
	overBattle bool
	dismissed  *battle.Battle // Its result has been shown for long enough.
	code       qrCode
}

// drawProjector is the projector's screen between matches.
func (p *partyScreen) drawProjector(a *shell.App) {
	u, s := a.UI, &p.state
	a.DrawBackdrop(0)
	room := u.Case(u.Bounds().Inset(4))
	foot := room.CutBottom(42)
	room.CutBottom(ui.Gap)
	if u.Button(foot.CutRight(120), ui.Button{ID: "projector.lobby", Icon: "menu"}) || u.Back() {
		p.projector.open = false
		u.ResetFocus()
	}
	foot.CutRight(4)
	if s.Organises() && u.Button(foot.CutRight(140), ui.Button{ID: "projector.start-now", Disabled: s.Lobby.Phase == lobby.Playing}) {
		p.party.Control(lobby.Control{Kind: lobby.Start})
	}
	text, colour := lobbyStatus(s)
	a.Note(text)
	u.Label(text, foot, ui.Strong.Sized(min(foot.W/30, 24)).In(colour))
	p.drawInvitation(a, room)
}

// drawInvitation is large enough for the back row.
func (p *partyScreen) drawInvitation(a *shell.App, room canvas.Rect) {
	u, s := a.UI, &p.state
	if len(s.URLs) > 0 {
		p.drawAddress(a, room.CutBottom(room.H/7))
		code := room.CutLeft(min(room.H, room.W/2))
		if room.H > 1.5*code.W {
			code.H = code.W
		}
		p.projector.code.draw(u, code, p.url())
		room.CutLeft(2 * ui.Gap)
	}
	size := min(room.H/22, room.W/24)
	u.Label(words.Text("projector.scan-to-play"), room.CutTop(2.2*size), ui.Title.Sized(1.6*size))
	if s.Lobby.Settings.Locked {
		u.Label(words.Text("projector.ask-organiser-passcode"), room.CutTop(1.4*size), ui.Body.Sized(0.8*size).In(ui.Dim))
	}
	teams := room.CutTop(5.6 * size)
	for seat := range sim.Seats {
		name, style := words.Text("projector.a-bot-or-you"), ui.Body.Sized(size).In(ui.Dim.Fade(0.6))
		if s.Lobby.Settings.Spec.Setup.Closed[seat] {
			name = words.Text("seats.closed")
		}
		if m, taken := s.Lobby.Holder(0, seat); taken {
			name, style = m.Name, ui.Strong.Sized(size).In(render.TeamColour(teamOfSeat(seat)))
		}
		cell := teams.Column(int(teamOfSeat(seat)), 2, ui.Gap).Row(seat%sim.SeatsPerTeam, sim.SeatsPerTeam, 3)
		inside := u.Well(cell).Pad(0, -ui.Gap)
		render.Emblem(u.Canvas, teamOfSeat(seat), inside.CutLeft(size).Centre(), size*0.4, 1)
		u.Label(name, inside.Pad(4, 0), style)
	}
	room.CutTop(ui.Gap)
	var leaders []string
	for _, score := range s.Lobby.Standings() {
		leaders = append(leaders, fmt.Sprintf("%s  %d/%d", score.Name, score.Won, score.Played))
	}
	next := nextUp(s, lobby.MaxMembers)
	if len(leaders) == 0 && len(next) == 0 {
		drawProjectorList(u, room, words.Text("projector.how-to-play"), []string{words.Text("projector.how-to-1"), words.Text("projector.how-to-2"), words.Text("projector.how-to-3"), words.Text("projector.how-to-4")}, size)
	}
	for _, award := range s.Lobby.Awards() {
		line := room.CutBottom(1.1 * size)
		u.Icon("star", line.CutLeft(size).Centre(), 0.7*size, ui.Lamp)
		u.Label(words.Of(award.Title)+": "+words.List(award.Names), line, ui.Body.Sized(0.8*size).In(ui.Lamp))
	}
	column := 0
	if len(next) > 0 {
		drawProjectorList(u, room.Column(column, 2, ui.Gap), words.Text("projector.next"), next, size)
		column++
	}
	drawProjectorList(u, room.Column(column, 2, ui.Gap), words.Text("projector.won-played"), leaders, size)
}

// drawAddress fills a line with the room's address.
func (p *partyScreen) drawAddress(a *shell.App, line canvas.Rect) {
	address, style := shortURL(p.url()), ui.Strong.Sized(line.H*0.8).Aligned(canvas.Centre).In(ui.Lamp)
	a.UI.Label(address, line, style.Sized(min(style.Size, style.Size*0.95*line.W/a.UI.Measure(address, style))))
	a.Note(p.url())
}

func drawProjectorList(u *ui.UI, r canvas.Rect, title string, lines []string, size float64) {
	if len(lines) == 0 {
		return
	}
	u.Label(strings.ToUpper(title), r.CutTop(1.3*size), ui.Caption.Sized(0.7*size).In(ui.Lamp))
	pitch := 1.3 * size
	if fit := int(r.H / pitch); len(lines) > fit && fit > 0 {
		lines = append(slices.Clone(lines[:fit-1]), words.Text("projector.and-more", "count", len(lines)-fit+1))
	}
	for _, line := range lines {
		u.Label(line, r.CutTop(pitch), ui.Body.Sized(size))
	}
}

func (p *partyScreen) url() string { return p.state.URLs[p.lobby.addressIndex%len(p.state.URLs)] }

func nextUp(s *driver.State, most int) (names []string) {
	for _, m := range s.Lobby.Queue() {
		if m.Callable() && len(names) < most {
			names = append(names, m.Name)
		}
	}
	return names
}
