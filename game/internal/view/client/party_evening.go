package client

import (
	"fmt"
	"strings"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

const listPitch = 42

// An eveningPanel has everyone in the room, the standings, and the organiser's controls.
type eveningPanel struct {
	tab    int
	chosen lobby.ID // whose controls are open
	name   string   // to rename them to
	asking bool     // whether to end the match
}

// isCrowded reports whether there is more to a room than its seats.
func isCrowded(room *lobby.State) bool { return len(room.Members) > sim.Seats || len(room.Queue()) > 0 }

// offerEvening draws the organiser's way to the panel, during a match.
func (p *partyScreen) offerEvening(a *App) {
	u, at := a.UI, canvas.Rect{X: 8, Y: a.UI.Bounds().H * 0.3, W: 44, H: 40}
	if hud.Upright(u) {
		at.Y = 120
	}
	if u.Button(at, ui.Button{Name: "Evening", Icon: "gear", Hint: "The organiser's controls"}) {
		p.openEvening(a, 0)
	}
}

func (p *partyScreen) openEvening(a *App, member lobby.ID) {
	m, _ := p.state.Lobby.Member(member)
	p.evening = &eveningPanel{chosen: member, name: m.Name}
	a.UI.Forget()
}

// frame reports whether the panel has been closed.
func (e *eveningPanel) frame(a *App, d *driver.Driver, s *driver.State) bool {
	u := a.UI
	if m, ok := s.Lobby.Member(e.chosen); ok && s.Organises() {
		e.drawMember(a, d, s, m)
		return false
	}
	room, back := a.panel("The room", 760, 620)
	tabs := []string{"People", "Standings"}
	if s.Organises() {
		tabs = append(tabs, "Organise")
	}
	bar := room.CutTop(38)
	room.CutTop(6)
	for i, name := range tabs {
		if u.Button(bar.Column(i, len(tabs), 4), ui.Button{Label: name, On: e.tab == i}) {
			e.tab = i
		}
	}
	switch tabs[e.tab%len(tabs)] {
	case "People":
		e.drawPeople(a, d, s, u.Well(room))
	case "Standings":
		drawStandings(a, &s.Lobby, u.Well(room))
	default:
		e.drawRules(a, d, s, room)
	}
	return back
}

// list draws the rows of a scrolling list that can be seen.
func list(u *ui.UI, name string, r canvas.Rect, count int, draw func(i int, row canvas.Rect)) {
	u.Scroll(name, r, float64(count)*listPitch, func(content canvas.Rect) {
		for i := range count {
			if row := content.CutTop(listPitch).Pad(0, 2); row.Overlaps(r) {
				draw(i, row)
			}
		}
	})
}

type listedMember struct {
	lobby.Member
	label string
}

func (e *eveningPanel) drawPeople(a *App, d *driver.Driver, s *driver.State, r canvas.Rect) {
	u, room := a.UI, &s.Lobby
	var people []listedMember
	for seat := range sim.Seats {
		if m, taken := room.Holder(seat); taken {
			people = append(people, listedMember{m, plain.Capital(teamOfSeat(seat).String())})
		}
	}
	for i, m := range room.Queue() {
		people = append(people, listedMember{m, fmt.Sprint("No. ", i+1)})
	}
	for _, m := range room.Members {
		if m.Spectator {
			people = append(people, listedMember{m, "Watching"})
		}
	}
	var bans []lobby.Ban
	if s.Organises() {
		bans = room.Bans
		u.Label("Press a name to move, bench, mute, rename or remove.", r.CutBottom(26).Pad(8, 0), ui.Small)
	}
	list(u, "People", r, len(people)+len(bans), func(i int, row canvas.Rect) {
		if i < len(people) {
			e.drawPerson(a, s, row, people[i])
			return
		}
		ban := bans[i-len(people)]
		if u.Button(row.CutRight(100), ui.Button{Name: "Unban " + ban.Name, Label: "Unban"}) {
			d.Order(lobby.Order{Kind: lobby.Unban, Member: ban.ID})
		}
		u.Label("Banned", row.CutLeft(92).Pad(8, 0), ui.Small.In(ui.Alarm))
		u.Label(ban.Name, row, ui.Body.In(ui.Dim))
	})
}

func (e *eveningPanel) drawPerson(a *App, s *driver.State, row canvas.Rect, m listedMember) {
	u, style := a.UI, ui.Body
	if s.Organises() && u.Row(row, m.Name) {
		e.chosen, e.name = m.ID, m.Name
		u.Forget()
	}
	if m.Seated() {
		style = ui.Strong.In(render.TeamColour(teamOfSeat(m.Seat)))
	}
	if m.ID == s.Self.ID {
		u.Outline(row, 6, 1.5, ui.Lamp)
	}
	a.Note(m.label + " " + m.Name)
	u.Label(m.label, row.CutLeft(92).Pad(8, 0), ui.Small)
	row.CutRight(u.Label(standingOf(&s.Lobby, m.Member), row.Pad(8, 0), ui.Small.Aligned(canvas.Right)) + 12)
	u.Label(m.Name, row, style)
}

// standingOf says whatever is unusual about a member.
func standingOf(room *lobby.State, m lobby.Member) string {
	var words []string
	for _, mark := range []struct {
		holds bool
		word  string
	}{
		{m.ID == room.Organiser(), "organiser"}, {m.Away, "away"}, {m.Busy, "in another match"}, {m.Called, "called"},
		{m.Passed, "missed a turn"}, {m.Benched, "benched"}, {m.Muted, "muted"},
	} {
		if mark.holds {
			words = append(words, mark.word)
		}
	}
	return strings.Join(words, ", ")
}

func drawStandings(a *App, room *lobby.State, r canvas.Rect) {
	u, scores, awards := a.UI, room.Standings(), room.Awards()
	if len(scores) == 0 {
		u.Paragraph("No match has been played yet.", r.Inset(6), ui.Body.In(ui.Dim))
		return
	}
	list(u, "Standings", r, len(awards)+len(scores), func(i int, row canvas.Rect) {
		if i < len(awards) {
			u.Icon("star", row.CutLeft(40).Centre(), 18, ui.Lamp)
			row.CutRight(u.Label(fmt.Sprintf("%s: %d", awards[i].Title, awards[i].Count), row.Pad(8, 0), ui.Small.Aligned(canvas.Right).In(ui.Lamp)) + 12)
			u.Label(awards[i].Name, row, ui.Strong)
			return
		}
		place := i - len(awards)
		record := fmt.Sprintf("won %d of %d", scores[place].Won, scores[place].Played)
		a.Note(scores[place].Name + " " + record)
		u.Label(fmt.Sprint(place+1), row.CutLeft(40), ui.Small.Aligned(canvas.Centre))
		row.CutRight(u.Label(record, row.Pad(8, 0), ui.Body.Aligned(canvas.Right).In(ui.Phosphor)) + 12)
		u.Label(scores[place].Name, row, ui.Body)
	})
}

var rotationTitles = map[lobby.Rotation]string{
	"": "Nobody", lobby.RotateNone: "Nobody", lobby.RotateLosers: "The losers", lobby.RotateAll: "Everyone",
}

func (e *eveningPanel) drawRules(a *App, d *driver.Driver, s *driver.State, r canvas.Rect) {
	u, settings, playing := a.UI, *s.Lobby.Settings, s.Lobby.Phase == lobby.Playing
	u.Heading(r.CutTop(22), "Who gives up a seat to the queue")
	if by := u.Choice(r.CutTop(38), "Rotation", rotationTitles[settings.Rotation], true); by != 0 {
		d.Change(lobby.Change{Rotation: new(turned(lobby.Rotations, settings.Rotation, by))})
	}
	r.CutTop(4)
	if u.Toggle(r.CutTop(41), "Only I start matches", &settings.ManualStart) {
		d.Change(lobby.Change{ManualStart: &settings.ManualStart})
	}
	end := ui.Button{Name: "End the match", Label: "End the match", Icon: "stop", Disabled: s.Lobby.Phase == lobby.Gathering}
	if e.asking = e.asking && playing; e.asking {
		end.Label, end.Primary = "Really end it", true
	}
	hold := ui.Button{Name: string(lobby.Pause), Label: "Pause", Icon: "pause", Disabled: !playing}
	if isPaused(s) {
		hold.Name, hold.Label, hold.Icon = string(lobby.Resume), "Resume", "play"
	}
	switch buttonRow(u, &r, hold,
		ui.Button{Label: "Shuffle", Hint: "Deal the players into teams at random.", Disabled: playing},
		ui.Button{Label: "Balance", Hint: "Make even teams, by the standings.", Disabled: playing}, end) {
	case hold.Name:
		d.Order(lobby.Order{Kind: lobby.OrderKind(hold.Name)})
	case "Shuffle":
		d.Order(lobby.Order{Kind: lobby.Shuffle})
	case "Balance":
		d.Order(lobby.Order{Kind: lobby.Balance})
	case end.Name:
		if e.asking = playing && !e.asking; !e.asking {
			d.Order(lobby.Order{Kind: lobby.CallOff})
		}
	}
	if r.H > 40 {
		u.Paragraph("Choose somebody under People to move, bench, mute, rename, remove or ban them.", r.Pad(4, 6), ui.Small)
	}
}

// drawMember has the organiser's controls over one member.
func (e *eveningPanel) drawMember(a *App, d *driver.Driver, s *driver.State, m lobby.Member) {
	u := a.UI
	room, back := a.panel(m.Name, 680, 400)
	order := func(o lobby.Order) {
		o.Member, back = m.ID, true
		d.Order(o)
	}
	mute, fixture := lobby.Mute, m.ID == s.Lobby.Host || m.ID == s.Lobby.Opener
	if m.Muted {
		mute = lobby.Unmute
	}
	if kind := buttonRow(u, &room,
		ui.Button{Name: string(lobby.Bench), Label: "Bench", Hint: "To the back of the queue, until a match has ended.", Disabled: m.Spectator},
		ui.Button{Name: string(mute), Label: plain.Capital(string(mute))},
		ui.Button{Name: string(lobby.Remove), Label: "Remove", Hint: "They may join again.", Disabled: fixture},
		ui.Button{Name: string(lobby.Banish), Label: "Ban", Hint: "They may not, until you unban them.", Disabled: fixture},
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
