package evening

import (
	"cmp"
	"strings"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/mesh"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

func teamOfSeat(seat int) sim.Team {
	if seat < 0 || seat >= sim.Seats {
		return sim.NoTeam
	}
	return sim.TeamOf(tick.Seat(seat))
}

// hasBots reports whether the seats that nobody takes are played. A level that has yet to arrive is nil.
func hasBots(level *levels.Level) bool { return level == nil || level.Mode() != levels.Mission }

func (v *lobbyView) drawSeats(a *shell.App, s *driver.State, r canvas.Rect) {
	u := a.UI
	if others := othersIn(&s.Lobby); others != "" {
		a.Note(others)
		u.Label(others, r.CutBottom(20), ui.Small)
	}
	for team := range sim.NoTeam {
		block := r.Row(int(team), 2, 4)
		if r.W > 2*r.H {
			block = r.Column(int(team), 2, 12)
		}
		if s.Level != nil && !sim.Commanded(s.Level, team) {
			drawWaves(a, block, s.Level)
			continue
		}
		head := block.CutTop(22)
		render.Emblem(u.Canvas, team, head.CutLeft(20).Centre().Moved(-2, 0), 10, 1)
		title := radio.TeamName(team)
		if series := s.Lobby.Series(); series != [2]int{} {
			title = words.Text("series.team", "team", title, "count", series[team])
		}
		u.Heading(head, title)
		block.H = min(block.H, 200)
		for i := range sim.SeatsPerTeam {
			v.seat(a, s, block.Row(i, sim.SeatsPerTeam, 3), int(team)*sim.SeatsPerTeam+i)
		}
	}
}

// drawWaves stands in for Blue's seats where it has none.
func drawWaves(a *shell.App, r canvas.Rect, level *levels.Level) {
	a.UI.Heading(r.CutTop(22), words.Text("lobby.briefing"))
	var lines []string
	for _, line := range level.Plot.Briefing {
		lines = append(lines, words.Authored(line, levels.MaxDescription))
	}
	a.UI.Paragraph(cmp.Or(strings.TrimSpace(strings.Join(lines, " ")), pickers.ModeHint(level.Mode())), a.UI.Well(r), ui.Small.In(ui.Bright))
}

// othersIn names those who are next, or else those who watch.
func othersIn(room *lobby.State) string {
	var queue, watchers []string
	for _, m := range room.Queue() {
		queue = append(queue, m.Name)
	}
	for _, m := range room.Members {
		if m.Spectator && !m.Away {
			watchers = append(watchers, m.Name)
		}
	}
	switch {
	case len(queue) > 0:
		return words.Text("lobby.waiting", "count", len(queue), "names", words.List(queue[:min(len(queue), sim.Seats)]))
	case len(watchers) > 0:
		return words.Text("lobby.watchers", "names", words.List(watchers[:min(len(watchers), sim.Seats)]))
	}
	return ""
}

func (v *lobbyView) seat(a *shell.App, s *driver.State, r canvas.Rect, seat int) {
	u, colour := a.UI, render.TeamColour(teamOfSeat(seat))
	member, taken := s.Lobby.Holder(0, seat)
	u.Well(r)
	if s.Lobby.Settings.Spec.Setup.Closed[seat] && !taken {
		u.Label(words.Text("seats.closed"), r.Pad(42, 0), ui.Body.In(ui.Dim.Fade(0.6)))
		return
	}
	icon, name, style := "bot", battle.BotName(tick.Seat(seat)), ui.Body.In(ui.Dim)
	if taken {
		icon, name, style = "person", member.Name, ui.Strong.In(colour)
		u.Round(r.Inset(1), 5, colour.Fade(0.1))
	} else if !hasBots(s.Level) {
		icon, name = "person", words.Text("lobby.empty")
	}
	if taken && member.ID == s.Self.ID {
		u.Outline(r, 6, 1.5, colour)
	}
	u.Icon(icon, r.CutLeft(38).Centre(), 20, style.Colour)
	r = r.Pad(4, 3).Moved(-1, 0)
	if taken {
		v.occupant(a, s, &r, member)
	} else {
		v.vacancy(a, s, &r, seat)
	}
	if handicap := s.Lobby.Handicap(seat); handicap != sim.NoHandicap {
		name = words.Text("seats.name-with-handicap", "name", name, "percent", handicap.ExtraHarm())
	}
	squad := squadInSeat(s, seat)
	if squad == (sim.Squad{}) {
		u.Label(name, r, style)
		return
	}
	r = r.Middle(r.W, 42)
	u.Label(name, r.Row(0, 2, 0), style)
	if member.Recruit {
		u.Label(words.Text("lobby.recruit"), r.Row(1, 2, 0).Pad(50, 0).Moved(50, 0), ui.Caption.Tight().In(ui.Phosphor))
	}
	for slot, role := range squad {
		if role != sim.NoRole && role < sim.RoleCount {
			u.Icon(role.String(), canvas.Pt(r.X+7+19*float64(slot), r.Row(1, 2, 0).Centre().Y), 14, ui.Dim)
		}
	}
}

var pathNotes = map[mesh.Path]string{mesh.Direct: "direct", mesh.ByTURN: "relayed", mesh.ByRoom: "relayed", mesh.Trying: "linking"}

// occupant draws how a player stands, at the right of r, and takes that room.
func (v *lobbyView) occupant(a *shell.App, s *driver.State, r *canvas.Rect, m lobby.Member) {
	u := a.UI
	u.Light(r.CutRight(26).Centre(), ui.Phosphor, m.Ready)
	note := words.Text("unit.milliseconds", "count", m.Ping)
	switch path := pathNotes[s.Paths[m.ID]]; {
	case m.ID == s.Self.ID && s.Lobby.IsServed():
		note = words.Text("member.you")
	case m.Away:
		note = words.Text("member.away")
	case m.Called:
		note = words.Text("member.called")
	case path != "":
		note = words.Text("member." + path)
		a.Note(m.Name + " is " + path)
	case m.ID == s.Lobby.Host:
		note = words.Text("member.host")
	}
	u.Label(note, r.CutRight(58), ui.Small.Aligned(canvas.Right))
	more := ui.Button{ID: phrase.New("lobby.organise", "name", m.Name), Icon: "menu", IconOnly: true}
	if s.Organises() && m.ID != s.Self.ID && u.Button(r.CutRight(38).Middle(38, 38), more) {
		v.screen.openRoomPanel(a, m.ID)
	}
}

// vacancy draws a bot's level and the way to take its seat, at the right of r, and takes that room.
func (v *lobbyView) vacancy(a *shell.App, s *driver.State, r *canvas.Rect, seat int) {
	u, level := a.UI, s.Lobby.Settings.Spec.Bots[seat]
	sit, choice := r.CutRight(54).Middle(54, 38), r.CutRight(116).Middle(108, 36)
	if hasBots(s.Level) {
		if chosen := pickers.ChooseDifficulty(u, choice, phrase.New("lobby.bot", "number", seat+1), level, s.Organises()); chosen != level {
			v.party.Change(lobby.Change{Bot: &lobby.BotLevel{Seat: seat, Level: chosen}})
		}
	}
	if u.Button(sit, ui.Button{ID: phrase.New("lobby.seat", "number", seat+1), Label: words.Text("lobby.sit")}) {
		v.party.Wish(lobby.Wish{Seat: &seat})
	}
}

func (v *lobbyView) chooseSeats(a *shell.App, s *driver.State) {
	var seats [sim.Seats]pickers.Seat
	for i := range seats {
		holder, _ := s.Lobby.Holder(0, i)
		if s.Lobby.Dealt {
			holder = lobby.Member{}
		}
		seats[i] = pickers.Seat{Name: cmp.Or(holder.Name, battle.BotName(tick.Seat(i))), Closed: s.Lobby.Settings.Spec.Setup.Closed[i], Handicap: s.Lobby.Handicap(i)}
	}
	v.choosingSeats = !pickers.ChooseSeats(a, s.Level, seats, func(i int, to pickers.Seat) {
		if to.Closed != seats[i].Closed {
			v.party.Change(lobby.Change{Closed: &lobby.SeatClosed{Seat: i, Closed: to.Closed}})
		} else {
			v.party.Change(lobby.Change{Handicap: &lobby.SeatHandicap{Seat: i, Handicap: to.Handicap}})
		}
	})
}
