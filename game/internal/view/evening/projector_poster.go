package evening

import (
	"cmp"
	"slices"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/broadcast"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

const gameName = "Wilco"

// drawBetweenRounds fills the big screen with the invitation, or after the final with the podium.
func (p *partyScreen) drawBetweenRounds(a *shell.App) {
	u, k, s := a.UI, broadcast.Scale(a.UI), &p.state
	u.Gradient(u.Whole(), ui.Night.Mix(ui.Phosphor, 0.12), ui.Night)
	r := u.Bounds().Pad(24*k, 10*k)
	head := r.CutTop(76 * k)
	title := broadcast.Style(u, 62).In(ui.Lamp)
	title.Tracking = 5 * k
	head.CutLeft(u.Label(strings.ToUpper(gameName), head, title) + 30*k)
	u.Label(cmp.Or(s.Lobby.Settings.Poster.Event, words.Text("projector.tagline")), head, broadcast.Style(u, 40).Aligned(canvas.Right))
	if s.Lobby.IsOver() && !p.projector.overBroadcast {
		drawPodium(a, r, &s.Lobby)
		return
	}
	a.Tune = radio.Theme
	text, colour := audienceStatus(s)
	a.Note(text)
	u.Label(text, r.CutBottom(52*k), broadcast.Style(u, 32).Aligned(canvas.Centre).In(colour))
	if len(s.URLs) > 0 {
		p.drawCodes(a, r.CutLeft(r.W*0.52))
		r.CutLeft(30 * k)
	}
	p.drawCompany(a, r.Pad(0, 8*k))
}

// drawCodes draws the room's code, and before it the Wi-Fi's if the organiser has given that.
func (p *partyScreen) drawCodes(a *shell.App, r canvas.Rect) {
	u, k, settings := a.UI, broadcast.Scale(a.UI), p.state.Lobby.Settings
	centred := func(size float64) canvas.Style { return broadcast.Style(u, size).Aligned(canvas.Centre) }
	if settings.Locked {
		u.Label(words.Text("projector.ask-organiser-passcode"), r.CutBottom(30*k), centred(24).In(ui.Dim))
	}
	title := words.Text("projector.scan-to-play")
	if poster := settings.Poster; poster.WiFiName != "" {
		r = r.Middle(r.W, 490*k)
		wifi := r.Column(0, 2, 20*k)
		r, title = r.Column(1, 2, 20*k), words.Text("projector.then-scan")
		u.Label(words.Text("projector.first-wifi"), wifi.CutTop(52*k), centred(34))
		p.projector.wifi.draw(u, wifi.CutTop(wifi.W), poster.WiFiCode())
		u.Label(poster.WiFiName, wifi.CutTop(56*k), centred(38).In(ui.Lamp))
		if poster.WiFiPassword != "" {
			u.Centred(words.Text("projector.password", "password", poster.WiFiPassword), wifi, centred(30))
		}
		u.Label(title, r.CutTop(52*k), centred(34))
		p.projector.code.draw(u, r.CutTop(r.W), p.url())
		p.drawAddress(a, r.CutTop(56*k))
		return
	}
	u.Label(title, r.CutTop(52*k), centred(40))
	p.drawAddress(a, r.CutBottom(70*k))
	p.projector.code.draw(u, r, p.url())
}

// drawAddress fills a line with the room's address.
func (p *partyScreen) drawAddress(a *shell.App, line canvas.Rect) {
	address, style := shortURL(p.url()), ui.Strong.Sized(line.H*0.8).Aligned(canvas.Centre).In(ui.Lamp)
	a.UI.Label(address, line, style.Sized(min(style.Size, style.Size*0.98*line.W/a.UI.Measure(address, style))))
	a.Note(p.url())
}

// drawCompany draws who is called or seated, the standings, and how to play.
func (p *partyScreen) drawCompany(a *shell.App, r canvas.Rect) {
	u, k, room := a.UI, broadcast.Scale(a.UI), &p.state.Lobby
	if room.Dealt && len(willingIn(room)) == 0 {
		drawHowToPlay(a, r.Middle(r.W, 420*k), 40)
		return
	}
	drawHowToPlay(a, r.CutBottom(176*k), 28)
	r.CutBottom(8 * k)
	switch called := calledIn(room); {
	case len(called) > 0:
		drawCalled(a, r.Pad(0, 8*k), called)
		return
	case room.Dealt && room.IsFinal() && room.Phase == lobby.Countdown, !room.Dealt:
		drawLargeSeats(u, r.CutTop(156*k), room)
		r.CutTop(8 * k)
		if next := nextUp(room); len(next) > 0 {
			u.Label(words.Text("projector.next-up", "names", someOf(next, sim.SeatsPerTeam)), r.CutTop(44*k), broadcast.Style(u, 28).In(ui.Phosphor))
		}
	default:
		u.Label(words.Text("projector.here", "count", len(willingIn(room))), r.CutTop(60*k), broadcast.Style(u, 46))
	}
	const pitch = 44
	scores := room.Standings()
	for i, score := range scores[:min(len(scores), int(r.H/(pitch*k)))] {
		drawScoreRow(a, r.CutTop(pitch*k), i, score, 32)
	}
	if len(scores) == 0 && room.Dealt {
		const newest = 18
		names := willingIn(room)
		slices.Reverse(names)
		u.Paragraph(someOf(names, newest), r.Pad(0, 6*k), broadcast.Style(u, 30).In(ui.Phosphor))
	}
}

func drawLargeSeats(u *ui.UI, r canvas.Rect, room *lobby.State) {
	k := broadcast.Scale(u)
	for seat := range sim.Seats {
		name, style := words.Text("projector.a-bot-or-you"), broadcast.Style(u, 26).In(ui.Dim.Fade(0.6))
		if room.Settings.Spec.Setup.Closed[seat] {
			name = words.Text("seats.closed")
		}
		if m, taken := room.Holder(0, seat); taken {
			name, style = m.Name, broadcast.Style(u, 34).In(render.TeamColour(teamOfSeat(seat)))
		}
		cell := r.Column(int(teamOfSeat(seat)), 2, 8*k).Row(seat%sim.SeatsPerTeam, sim.SeatsPerTeam, 4*k)
		u.Well(cell)
		render.Emblem(u.Canvas, teamOfSeat(seat), cell.CutLeft(40*k).Centre(), 14*k, 1)
		u.Label(name, cell, style)
	}
}

// drawCalled shows whoever is being called to a seat, as large as there is room for.
func drawCalled(a *shell.App, r canvas.Rect, names []string) {
	u, k := a.UI, broadcast.Scale(a.UI)
	u.Round(r, 8*k, ui.Lamp)
	r = r.Inset(8 * k)
	style := broadcast.Style(u, 26).Aligned(canvas.Centre).In(ui.Night)
	u.Label(words.Text("projector.your-turn"), r.CutTop(36*k), style)
	for i, name := range names {
		row := r.Row(i, len(names), 0)
		size := min(row.H*0.85, 110*k)
		u.Label(name, row, style.Sized(min(size, size*row.W/max(u.Measure(name, style.Sized(size)), 1))))
		a.Note("Called: " + name)
	}
}

func drawHowToPlay(a *shell.App, r canvas.Rect, size float64) {
	u := a.UI
	style := broadcast.Style(u, size)
	u.Label(words.Text("projector.how-to-play"), r.CutTop(style.LineHeight()), style.In(ui.Lamp))
	style.Bold = false
	lines := []string{words.Text("projector.how-to-1"), words.Text("projector.how-to-2"), words.Text("projector.how-to-3")}
	for i, line := range lines {
		u.Paragraph(line, r.Row(i, len(lines), 0), style)
	}
}

// drawSidebar keeps the invitation beside a broadcast.
func (p *partyScreen) drawSidebar(a *shell.App, r canvas.Rect) {
	u, k, s := a.UI, broadcast.Scale(a.UI), &p.state
	u.Fill(r, ui.Night.Mix(ui.Phosphor, 0.1))
	r = r.Pad(10*k, 4*k)
	poster, centred := s.Lobby.Settings.Poster, broadcast.Style(u, 22).Aligned(canvas.Centre)
	u.Label(strings.ToUpper(gameName), r.CutTop(44*k), centred.Sized(38*k).In(ui.Lamp))
	if poster.WiFiName != "" { // It comes first, because the code leads nowhere without it.
		u.Centred(words.Text("projector.wifi", "name", poster.WiFiName), r.CutTop(32*k), centred.Sized(26*k))
	}
	if poster.WiFiPassword != "" {
		u.Centred(words.Text("projector.password", "password", poster.WiFiPassword), r.CutTop(32*k), centred)
	}
	if len(s.URLs) > 0 {
		u.Label(words.Text("projector.scan-to-play"), r.CutTop(42*k), centred.Sized(34*k))
		p.projector.code.draw(u, r.CutTop(236*k), p.url())
		p.drawAddress(a, r.CutTop(46*k))
	}
	r.CutTop(10 * k)
	if called := calledIn(&s.Lobby); len(called) > 0 {
		drawCalled(a, r, called)
		return
	}
	if next := nextUp(&s.Lobby); len(next) > 0 && !s.Lobby.Dealt {
		u.Centred(words.Text("projector.next-up", "names", someOf(next, sim.SeatsPerTeam)), r.CutTop(62*k), centred.In(ui.Phosphor))
	}
	if !s.Connected {
		text, colour := outageStatus(s)
		u.Centred(text, r.CutTop(62*k), centred.In(colour))
	}
	drawHowToPlay(a, r.CutTop(min(r.H, 250*k)), 24)
}

func namesIn(members []lobby.Member, test func(lobby.Member) bool) (names []string) {
	for _, m := range members {
		if test(m) {
			names = append(names, m.Name)
		}
	}
	return names
}

func nextUp(room *lobby.State) []string    { return namesIn(room.Queue(), room.IsWaiting) }
func willingIn(room *lobby.State) []string { return namesIn(room.Members, lobby.Member.Willing) }

func calledIn(room *lobby.State) []string {
	return namesIn(room.Members, func(m lobby.Member) bool { return m.Called })
}
