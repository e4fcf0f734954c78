package evening

import (
	"slices"
	"strconv"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/broadcast"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// These are heights.
const (
	pastimeRow, headingRow, lineRow = 40, 22, 24
	liveTableRow, endedTableRow     = 98, 30
)

// showsTables reports whether the lobby has the round's tables in place of its seats.
func showsTables(s *driver.State) bool {
	return s.Lobby.Dealt || s.Lobby.Phase == lobby.Playing && s.Self.Queued()
}

// drawTables is the page of whoever is not playing: the tables, and what else there is to do meanwhile.
func (v *lobbyView) drawTables(a *shell.App, s *driver.State, r canvas.Rect) {
	u, ballot := a.UI, s.Lobby.Ballot()
	height := float64(pastimeRow + lineRow)
	if ballot != nil {
		height += headingRow + pastimeRow
	}
	if r.W > 2*r.H {
		v.drawPastimes(a, s, r.CutRight(r.W*0.46), ballot)
		r.CutRight(ui.Gap)
	} else {
		v.drawPastimes(a, s, r.CutTop(height), ballot)
		r.CutTop(4)
	}
	switch r = u.Well(r); {
	case s.Lobby.Phase == lobby.Countdown && s.Self.Seated():
		drawOwnTable(a, s, r)
	case s.Lobby.IsOver():
		drawOwnHonours(a, s, r)
	case len(s.Lobby.Tables) == 0:
		u.Paragraph(words.Text("tables.note"), r, ui.Body.In(ui.Dim))
	default:
		v.listTables(a, s, r)
	}
}

func (v *lobbyView) drawPastimes(a *shell.App, s *driver.State, r canvas.Rect, ballot []string) {
	u, p := a.UI, v.screen
	buttons := []ui.Button{
		{ID: "tables.fight-bots", Disabled: s.Level == nil || s.Self.Seated(), Do: func() { p.beginPractice(a) }},
		{ID: "tables.scores", Do: func() { p.roomPanel = &roomPanel{tab: standingsTab} }},
	}
	if s.Lobby.Dealt && !s.Self.Spectator {
		buttons = append(buttons, ui.Button{ID: "friends.friends", Do: func() { p.roomPanel = &roomPanel{showsFriends: true} }})
	}
	row := r.CutTop(pastimeRow)
	for i, b := range buttons {
		b.Tight = true
		u.Button(row.Column(i, len(buttons), 4), b)
	}
	standing := ownStanding(s)
	a.Note(standing)
	u.Label(standing, r.CutTop(lineRow), ui.Small.In(ui.Phosphor))
	if ballot == nil {
		return
	}
	u.Heading(r.CutTop(headingRow), words.Text("tables.next-map"))
	row = r.CutTop(pastimeRow)
	for i, name := range ballot {
		level, _ := levels.Load(name) // It is part of the program.
		title := words.Authored(level.Name, levels.MaxName)
		face, ink, pressed := u.BlankButton(row.Column(i, len(ballot), 4), ui.Button{ID: phrase.New("tables.vote", "map", name), On: s.Self.Vote == name})
		if votes := len(namesIn(s.Lobby.Members, func(m lobby.Member) bool { return m.Vote == name && !m.Away })); votes > 0 {
			u.Label(strconv.Itoa(votes), face.CutRight(22), ui.Strong.Sized(14).Aligned(canvas.Centre).In(ui.Phosphor))
		}
		if u.Centred(title, face.Pad(3, 0), ui.Strong.Sized(13).Aligned(canvas.Centre).In(ink)); pressed {
			v.party.Wish(lobby.Wish{Vote: &name})
		}
	}
}

func ownStanding(s *driver.State) string {
	scores := s.Lobby.Standings()
	place := slices.IndexFunc(scores, func(score lobby.Score) bool { return lobby.SameName(score.Name, s.Self.Name) })
	if place < 0 {
		return words.Text("tables.unplaced")
	}
	return words.Text("tables.own-standing", "place", place+1, "all", len(scores), "count", scores[place].Won, "played", scores[place].Played)
}

// drawOwnTable shows a member the table that it has been dealt.
func drawOwnTable(a *shell.App, s *driver.State, r canvas.Rect) {
	u := a.UI
	title := broadcast.TableTitle(s.Self.Table)
	if s.Lobby.IsFinal() {
		title = words.Text("round.final")
	}
	a.Note(title)
	u.Label(title, r.CutTop(36), ui.Title.Aligned(canvas.Centre).In(ui.Lamp))
	r.H = min(r.H, 110)
	for seat := range sim.Seats {
		cell := r.Column(int(teamOfSeat(seat)), 2, ui.Gap).Row(seat%sim.SeatsPerTeam, sim.SeatsPerTeam, 2)
		m, taken := s.Lobby.Holder(s.Self.Table, seat)
		style := ui.Strong.Aligned(canvas.Centre).In(render.TeamColour(teamOfSeat(seat)))
		switch {
		case m.ID == s.Self.ID:
			u.Outline(cell, 6, 1.5, style.Colour)
		case s.Lobby.Settings.Spec.Setup.Closed[seat]:
			continue
		case !taken:
			m.Name, style = words.Text("organiser.a-bot"), style.In(ui.Dim)
		}
		u.Label(m.Name, cell.Pad(4, 0), style)
	}
}

// drawOwnHonours says, after the final, who has won it and which awards are this member's.
func drawOwnHonours(a *shell.App, s *driver.State, r canvas.Rect) {
	u := a.UI
	lines := []string{words.Text("podium.champions-are", "names", words.List(podiumOf(&s.Lobby)[lobby.Champion]))}
	for _, award := range s.Lobby.Awards() {
		if slices.ContainsFunc(award.Names, func(name string) bool { return lobby.SameName(name, s.Self.Name) }) {
			lines = append(lines, words.Text("podium.your-award", "award", words.Of(award.Title)))
		}
	}
	u.List("honours", r, len(lines), func(i int, row canvas.Rect) {
		a.Note(lines[i])
		u.Icon("star", row.CutLeft(30).Centre(), 18, render.Gold)
		u.Centred(lines[i], row, ui.Strong)
	})
}

// listTables lists those that are on, and then the results of the others.
func (v *lobbyView) listTables(a *shell.App, s *driver.State, r canvas.Rect) {
	u, height := a.UI, 0.0
	for _, t := range s.Lobby.Tables {
		if height += endedTableRow; t.IsOn() {
			height += liveTableRow - endedTableRow
		}
	}
	u.Scroll("tables", r, height, func(content canvas.Rect) {
		for index, t := range s.Lobby.Tables {
			if !t.IsOn() {
				continue
			}
			if row := content.CutTop(liveTableRow); row.Overlaps(r) {
				v.drawLiveTable(a, s, row, index)
			}
		}
		for index, t := range s.Lobby.Tables {
			if t.IsOn() {
				continue
			}
			row := content.CutTop(endedTableRow)
			text, team := resultOf(t)
			if team != sim.NoTeam {
				text = words.Text("broadcast.won-by", "names", text)
			}
			u.Label(broadcast.TableTitle(index), row.CutLeft(76), ui.Small)
			u.Label(text, row, ui.Strong.In(render.TeamColour(team)))
		}
	})
}

func (v *lobbyView) drawLiveTable(a *shell.App, s *driver.State, r canvas.Rect, index int) {
	const buttonHeight = 34
	u, t := a.UI, s.Lobby.Tables[index]
	head, names, buttons := r.CutTop(buttonHeight), r.CutTop(22), r.CutTop(buttonHeight)
	watch := ui.Button{ID: phrase.New("tables.watch-table", "number", index+1), Label: words.Text("lobby.watch"), Icon: "camera", Disabled: s.Self.Seated()}
	if u.Button(head.CutRight(124), watch) {
		v.party.Wish(lobby.Wish{Table: &index, Watch: new(true)})
	}
	u.Heading(head.Pad(2, 0), broadcast.TableTitle(index))
	for team := range sim.NoTeam {
		side, title := lobby.Side{Table: index, Team: team}, broadcast.TeamTitle(t.Names(), team)
		u.Label(title, names.Column(int(team), 2, ui.Gap), ui.Strong.Sized(15).In(render.TeamColour(team)))
		half, isPicked := buttons.Column(int(team), 2, ui.Gap), s.Self.Pick == lobby.Pick{Side: side, Made: true}
		pick := ui.Button{ID: phrase.New("tables.pick-team", "names", title), Label: words.Text("tables.pick"), On: isPicked, Tight: true}
		pick.Disabled = !isPicked && (s.MatchAge >= int(lobby.PickWithin.Seconds()) || t.HasSeated(s.Self.ID))
		if u.Button(half.Column(0, 2, 2), pick) {
			v.party.Wish(lobby.Wish{Pick: &side})
		}
		if u.Button(half.Column(1, 2, 2), ui.Button{ID: phrase.New("tables.cheer-team", "names", title), Label: words.Text("tables.cheer"), Tight: true}) {
			v.party.Cheer(side)
		}
	}
}
