package client

import (
	"fmt"
	"slices"
	"strings"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

const (
	// resultSeconds is how long a spectator is shown a result, whatever has begun since.
	resultSeconds = 12
	// cornerCode is the side of the code that is shown during a match.
	cornerCode = 148.0
)

// A poster is the full-screen invitation, for a projector.
type poster struct {
	open       bool // between matches, instead of the lobby
	overBattle bool
	dismissed  *battle // whose result has been shown for long enough
	code       qrCode
}

// lingers reports whether a spectator has yet to see the end of a match that the players have finished.
func (p *partyScreen) lingers() bool {
	b := p.battle
	if b == nil || b == p.poster.dismissed || p.state.Self.Seated() {
		return false
	}
	return b.snapshot.Watching && b.snapshot.Net.Finished
}

// attendResult keeps the code beside a spectator's end screen, and leaves that in time.
func (p *partyScreen) attendResult(a *App, b *battle) {
	if corner := a.UI.Bounds().Inset(8); p.isProjector(a) && len(p.state.URLs) > 0 {
		corner = corner.CutRight(cornerCode)
		p.poster.code.draw(a.UI, corner.CutBottom(cornerCode), p.url())
	}
	if b.ending.age > resultSeconds && b != p.poster.dismissed {
		p.again(a)
		p.poster.open = p.poster.open || p.isProjector(a)
	}
}

func (p *partyScreen) isProjector(a *App) bool { return p.state.Self.Spectator && !a.UI.Compact() }

// attendSpectator draws what a spectator has beside the battle.
func (p *partyScreen) attendSpectator(a *App, b *battle) {
	u, s := a.UI, &p.state
	key := input.Key(a.Settings.Keys[binding.Chat])
	if p.poster.overBattle {
		u.Inert = b.menu != nil
		u.Cover(u.Whole())
		p.drawInvitation(a, u.Case(u.Bounds().Inset(4)))
		p.poster.overBattle = !u.In.Take(key) && !u.Back() && !u.Sense(u.Bounds(), "Back to the battle").Clicked
		return
	}
	if waiting := b.snapshot.View.Frame == 0 && !b.match.Config().Live; waiting {
		p.drawLineUps(a, b)
	}
	corner := u.Bounds().Inset(8)
	corner.CutBottom(50)
	if hud.Upright(u) {
		corner.CutBottom(50)
	}
	p.offerSeat(a, corner.CutBottom(42))
	corner.CutBottom(ui.Gap)
	if s.Self.Queued() {
		text := queueText(s)
		a.Note(text)
		hud.Banner(u, u.Bounds().H*0.22, "person", text, ui.Bright)
	}
	if p.isProjector(a) && len(s.URLs) > 0 {
		asked := p.drawCornerCode(a, corner.CutBottom(cornerCode+2*ui.Gap))
		p.poster.overBattle = asked || !u.Inert && u.In.Take(key)
	}
}

// offerSeat draws a spectator's ways into the match and out of it.
func (p *partyScreen) offerSeat(a *App, row canvas.Rect) {
	u, s := a.UI, &p.state
	if u.Button(row.CutRight(110), ui.Button{Label: "Lobby", Icon: "chat", Hint: "Stop watching, and keep your place.", Disabled: !s.Connected}) {
		p.party.Wish(lobby.Wish{Watch: new(false)})
		p.poster.open = false
	}
	row.CutRight(4)
	if !s.Self.Spectator {
		return
	}
	play := ui.Button{Label: "Join the queue", Disabled: !s.Connected}
	if s.Lobby.Players() < sim.Seats {
		play.Label, play.Primary = "Take a free seat", !p.isProjector(a)
	}
	if u.Button(row.CutRight(170), play) {
		p.party.Wish(lobby.Wish{Spectator: new(false)})
	}
}

// drawCornerCode draws the code and who is next, at the right of r. It reports whether it was clicked.
func (p *partyScreen) drawCornerCode(a *App, r canvas.Rect) bool {
	u, url := a.UI, p.url()
	address, style := shortURL(url), ui.Strong.Sized(17)
	plate := r.CutRight(cornerCode + max(u.Measure(address, style), 170) + 4*ui.Gap)
	u.Cover(plate)
	u.Round(plate, 8, ui.Night.Fade(0.88))
	room := plate.Inset(ui.Gap)
	p.poster.code.draw(u, room.CutRight(cornerCode), url)
	room = room.Pad(4, 0)
	u.Label("SCAN TO JOIN", room.CutTop(22), ui.Caption.In(ui.Lamp))
	u.Label(address, room.CutTop(24), style)
	a.Note(url)
	if next := nextUp(&p.state, 4); len(next) > 0 {
		room.CutTop(4)
		u.Label("NEXT", room.CutTop(18), ui.Caption)
		for _, name := range next {
			u.Label(name, room.CutTop(20), ui.Body)
		}
	}
	use := u.Sense(plate, "Invitation")
	u.Hint(use, plate, "Fill the screen "+keyName(&a.Settings.Keys, binding.Chat))
	return use.Clicked
}

func (p *partyScreen) url() string { return p.state.URLs[p.lobby.url%len(p.state.URLs)] }

func nextUp(s *driver.State, most int) (names []string) {
	for _, m := range s.Lobby.Queue() {
		if m.Callable() && len(names) < most {
			names = append(names, m.Name)
		}
	}
	return names
}

// drawLineUps fills the time by which spectators are kept behind the players.
func (p *partyScreen) drawLineUps(a *App, b *battle) {
	u, config := a.UI, b.match.Config()
	u.Veil(0.6)
	area := u.Bounds().Inset(8)
	if p.isProjector(a) {
		area.CutBottom(cornerCode + 120)
	} else {
		area.CutBottom(100)
	}
	room := u.Case(area.Middle(1100, 430))
	left := max(match.SpectatorDelay-b.snapshot.Net.Clock, 0).Seconds()
	title := fmt.Sprintf("%s · ON AIR IN %.0f S", strings.ToUpper(config.Level.Name), left+1)
	a.Note("Line-ups")
	u.Label(title, room.CutTop(min(room.H/8, 44)), ui.Title.Sized(min(room.W/26, 28)).Aligned(canvas.Centre))
	for seat := range tick.Seat(sim.Seats) {
		team := sim.TeamOf(seat)
		cell := room.Column(int(team), 2, ui.Gap).Row(int(seat)%sim.SeatsPerTeam, sim.SeatsPerTeam, 4)
		if room.W < room.H {
			cell = room.Row(int(seat), sim.Seats, 4)
		}
		inside := u.Well(cell)
		faces := inside.CutRight(min(inside.W*0.55, inside.H*sim.SquadSize))
		u.Label(b.names[seat], inside, ui.Strong.Sized(min(inside.H*0.5, 26)).In(render.TeamColour(team)))
		for slot, role := range fieldedSquad(config, seat) {
			hud.Portrait(u, faces.Column(slot, sim.SquadSize, 2), team, role, canvas.White)
		}
	}
}

// drawPoster is the projector's screen between matches.
func (p *partyScreen) drawPoster(a *App) {
	u, s := a.UI, &p.state
	a.drawBackdrop(0)
	room := u.Case(u.Bounds().Inset(4))
	foot := room.CutBottom(42)
	room.CutBottom(ui.Gap)
	if u.Button(foot.CutRight(120), ui.Button{Label: "Lobby", Icon: "menu"}) || u.Back() {
		p.poster.open = false
		u.Forget()
	}
	foot.CutRight(4)
	if s.Organises() && u.Button(foot.CutRight(140), ui.Button{Label: "Start now", Disabled: s.Lobby.Phase == lobby.Playing}) {
		p.party.Order(lobby.Order{Kind: lobby.Start})
	}
	text, colour := lobbyStatus(s)
	a.Note(text)
	u.Label(text, foot, ui.Strong.Sized(min(foot.W/30, 24)).In(colour))
	p.drawInvitation(a, room)
}

// drawInvitation is large enough for the back row.
func (p *partyScreen) drawInvitation(a *App, room canvas.Rect) {
	u, s := a.UI, &p.state
	if len(s.URLs) > 0 {
		p.drawAddress(a, room.CutBottom(room.H/7))
		code := room.CutLeft(min(room.H, room.W/2))
		if room.H > 1.5*code.W {
			code.H = code.W
		}
		p.poster.code.draw(u, code, p.url())
		room.CutLeft(2 * ui.Gap)
	}
	size := min(room.H/22, room.W/24)
	u.Label("SCAN TO PLAY", room.CutTop(2.2*size), ui.Title.Sized(1.6*size))
	if s.Lobby.Settings.Passcode != "" {
		u.Label("Ask the organiser for the passcode.", room.CutTop(1.4*size), ui.Body.Sized(0.8*size).In(ui.Dim))
	}
	teams := room.CutTop(5.6 * size)
	for seat := range sim.Seats {
		name, style := "a bot, or you", ui.Body.Sized(size).In(ui.Dim.Fade(0.6))
		if m, taken := s.Lobby.Holder(seat); taken {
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
		drawPosterList(u, room, "How to play", []string{"Five soldiers each, three against three.", "Give an order. A second later, they move.", "Hold more flags than the other side.", "Nothing to install."}, size)
	}
	for _, award := range s.Lobby.Awards() {
		line := room.CutBottom(1.1 * size)
		u.Icon("star", line.CutLeft(size).Centre(), 0.7*size, ui.Lamp)
		u.Label(fmt.Sprintf("%s: %s", award.Title, award.Name), line, ui.Body.Sized(0.8*size).In(ui.Lamp))
	}
	column := 0
	if len(next) > 0 {
		drawPosterList(u, room.Column(column, 2, ui.Gap), "Next", next, size)
		column++
	}
	drawPosterList(u, room.Column(column, 2, ui.Gap), "Won / played", leaders, size)
}

// drawAddress fills a line with the room's address.
func (p *partyScreen) drawAddress(a *App, line canvas.Rect) {
	address, style := shortURL(p.url()), ui.Strong.Sized(line.H*0.8).Aligned(canvas.Centre).In(ui.Lamp)
	a.UI.Label(address, line, style.Sized(min(style.Size, style.Size*0.95*line.W/a.UI.Measure(address, style))))
	a.Note(p.url())
}

func drawPosterList(u *ui.UI, r canvas.Rect, title string, lines []string, size float64) {
	if len(lines) == 0 {
		return
	}
	u.Label(strings.ToUpper(title), r.CutTop(1.3*size), ui.Caption.Sized(0.7*size).In(ui.Lamp))
	pitch := 1.3 * size
	if fit := int(r.H / pitch); len(lines) > fit && fit > 0 {
		lines = append(slices.Clone(lines[:fit-1]), fmt.Sprintf("and %d more", len(lines)-fit+1))
	}
	for _, line := range lines {
		u.Label(line, r.CutTop(pitch), ui.Body.Sized(size))
	}
}
