package evening

import (
	"cmp"
	"fmt"
	"slices"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/broadcast"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A roomPanel has everyone in the room, the standings, and the organiser's controls.
type roomPanel struct {
	tab           int
	chosen        lobby.ID // This member's controls are open.
	name          string   // It is the new name for the chosen member.
	confirmingEnd bool
	showsFriends  bool
	poster        *lobby.Poster // It is as it has been typed.
}

const peopleTab, standingsTab, organiseTab = 0, 1, 2

// isCrowded reports whether there is more to a room than its seats.
func isCrowded(room *lobby.State) bool { return len(room.Members) > sim.Seats || room.IsCrowded() }

func (p *partyScreen) openRoomPanel(a *shell.App, member lobby.ID) {
	m, _ := p.state.Lobby.Member(member)
	p.roomPanel = &roomPanel{chosen: member, name: m.Name}
	a.UI.ResetFocus()
}

// frame reports whether the panel has been closed.
func (e *roomPanel) frame(a *shell.App, d *driver.Driver, s *driver.State) bool {
	u := a.UI
	if e.showsFriends {
		return drawFriends(a, d, s)
	}
	if m, ok := s.Lobby.Member(e.chosen); ok && s.Organises() {
		e.drawMember(a, d, s, m)
		return false
	}
	room, back := a.Panel(words.Text("room-panel.the-room"), 760, 620)
	tabs := []ui.ID{"room-panel.people", "room-panel.standings"}
	if s.Organises() {
		tabs = append(tabs, "room-panel.organise", "room-panel.evening")
	}
	u.Tabs(room.CutTop(38), &e.tab, tabs...)
	room.CutTop(6)
	switch e.tab % len(tabs) {
	case peopleTab:
		e.drawPeople(a, d, s, u.Well(room))
	case standingsTab:
		drawStandings(a, &s.Lobby, u.Well(room))
	case organiseTab:
		e.drawRules(a, d, s, room)
	default:
		e.drawEvening(a, d, s, room)
	}
	return back
}

type listedMember struct {
	lobby.Member
	label string
}

func (e *roomPanel) drawPeople(a *shell.App, d *driver.Driver, s *driver.State, r canvas.Rect) {
	u, room := a.UI, &s.Lobby
	var people []listedMember
	seated := slices.DeleteFunc(slices.Clone(room.Members), func(m lobby.Member) bool { return !m.Seated() })
	slices.SortFunc(seated, func(a, b lobby.Member) int { return cmp.Or(cmp.Compare(a.Table, b.Table), cmp.Compare(a.Seat, b.Seat)) })
	for _, m := range seated {
		label := radio.TeamName(teamOfSeat(m.Seat))
		if room.Dealt {
			label = broadcast.TableTitle(m.Table)
		}
		people = append(people, listedMember{m, label})
	}
	for i, m := range room.Queue() {
		label := words.Text("room-panel.place", "place", i+1)
		if room.Dealt && m.Ready {
			label = words.Text("lobby.ready")
		} else if room.Dealt {
			label = ""
		}
		people = append(people, listedMember{m, label})
	}
	for _, m := range room.Members {
		if m.Spectator {
			people = append(people, listedMember{m, words.Text("room-panel.watching")})
		}
	}
	var bans []lobby.Ban
	if s.Organises() {
		bans = room.Bans
		u.Label(words.Text("room-panel.people-note"), r.CutBottom(26).Pad(8, 0), ui.Small)
	}
	u.List("people", r, len(people)+len(bans), func(i int, row canvas.Rect) {
		if i < len(people) {
			e.drawPerson(a, s, row, people[i])
			return
		}
		ban := bans[i-len(people)]
		if u.Button(row.CutRight(100), ui.Button{ID: phrase.New("room-panel.unban-person", "name", ban.Name), Label: words.Text("room-panel.unban")}) {
			d.Control(lobby.Control{Kind: lobby.Unban, Member: ban.ID})
		}
		u.Label(words.Text("room-panel.banned"), row.CutLeft(92).Pad(8, 0), ui.Small.In(ui.Alarm))
		u.Label(ban.Name, row, ui.Body.In(ui.Dim))
	})
}

func (e *roomPanel) drawPerson(a *shell.App, s *driver.State, row canvas.Rect, m listedMember) {
	u, style := a.UI, ui.Body
	if s.Organises() && u.Row(row, phrase.New("room-panel.person", "name", m.Name)) {
		e.chosen, e.name = m.ID, m.Name
		u.ResetFocus()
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
	var marks []string
	for _, mark := range []struct {
		holds bool
		key   string
	}{
		{m.ID == room.Organiser(), "member.organiser"}, {m.Away, "member.away"}, {m.Busy, "member.in-another-match"}, {m.Called, "member.called"},
		{m.Passed, "member.missed-a-turn"}, {m.Benched, "member.benched"}, {m.Muted, "member.muted"},
	} {
		if mark.holds {
			marks = append(marks, words.Text(mark.key))
		}
	}
	return words.List(marks)
}

func drawStandings(a *shell.App, room *lobby.State, r canvas.Rect) {
	u, scores, awards := a.UI, room.Standings(), room.Awards()
	if len(scores) == 0 {
		u.Paragraph(words.Text("room-panel.no-standings"), r.Inset(6), ui.Body.In(ui.Dim))
		return
	}
	u.List("standings", r, len(scores)+len(awards), func(place int, row canvas.Rect) {
		if place >= len(scores) {
			award := awards[place-len(scores)]
			u.Icon("star", row.CutLeft(40).Centre(), 18, ui.Lamp)
			u.Label(words.Of(award.Title), row.CutTop(row.H/2), ui.Small.In(ui.Lamp))
			u.Label(someOf(award.Names, sim.Seats), row, ui.Strong)
			return
		}
		record := words.Text("room-panel.record", "count", scores[place].Won, "played", scores[place].Played)
		a.Note(scores[place].Name + " " + record)
		u.Label(fmt.Sprint(place+1), row.CutLeft(40), ui.Small.Aligned(canvas.Centre))
		row.CutRight(u.Label(record, row.Pad(8, 0), ui.Body.Aligned(canvas.Right).In(ui.Phosphor)) + 12)
		u.Label(scores[place].Name, row, ui.Body)
	})
}
