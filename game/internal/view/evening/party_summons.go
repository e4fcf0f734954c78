package evening

import (
	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/pickers"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// isSummoned is false where a call would hide what the player needs more: the
// result of their own match, or the organiser's controls.
func (p *partyScreen) isSummoned() bool {
	s := &p.state
	ownResult := p.battle != nil && !p.battle.Snapshot.Watching
	inDialog := p.roomPanel != nil || p.naming != nil || p.leaving
	if ownResult || inDialog {
		return false
	}
	return s.Self.Called && s.Connected
}

// drawSummons calls the player to a seat.
func (p *partyScreen) drawSummons(a *shell.App) {
	u, s := a.UI, &p.state
	p.endSolo()
	room, back := a.Panel(words.Text("summons.your-turn"), 560, 360)
	team := teamOfSeat(s.Self.Seat)
	u.ButtonRow(&room,
		ui.Button{ID: "summons.ready", Icon: "check", Primary: true, Do: func() { p.party.Wish(lobby.Wish{Ready: new(true)}) }},
		ui.Button{ID: "summons.not-now", Icon: "close", Do: func() { p.party.Wish(lobby.Wish{Spectator: new(true)}) }})
	text := words.Text("summons.seat", "team", radio.TeamName(team), "count", s.AnswerIn)
	a.Note("Your turn. " + text)
	room.CutTop(u.Paragraph(text, room, ui.Strong.In(render.TeamColour(team))) + 4)
	u.Meter(room.CutTop(6), float64(s.AnswerIn)/lobby.AnswerWithin.Seconds(), ui.Lamp)
	room.CutTop(ui.Gap)
	if s.Lobby.Phase == lobby.Playing {
		u.Paragraph(words.Text("summons.match-under-way"), room, ui.Body)
	} else {
		offerSquad(u, room.CutTop(min(room.H, 140)), p.party, s)
	}
	if back {
		a.Menu()
	}
}

// whatComesNext tells a player on the end screen what has become of their seat. It may be empty.
func whatComesNext(s *driver.State) string {
	switch {
	case s.Self.Called:
		return words.Text("summons.rematch", "count", s.AnswerIn)
	case s.Lobby.IsOver():
		return words.Text("summons.awards")
	case s.Lobby.Dealt:
		return words.Text("summons.next-round")
	case s.Self.Queued():
		return words.Then(words.Text("queue.seat-gone"), queueText(s))
	}
	return ""
}

// queueText tells a member of the queue where it stands.
func queueText(s *driver.State) string {
	place, matches := s.Lobby.Wait(s.Self.ID)
	switch {
	case s.Self.Passed:
		return words.Text("queue.missed-turn")
	case s.Self.Benched:
		return words.Text("queue.benched")
	case s.Lobby.Dealt:
		return roundText(s)
	case matches == 0:
		return words.Text("queue.place", "place", place)
	}
	return words.Text("queue.place-and-wait", "place", place, "count", minutesFor(s, matches))
}

// minutesFor returns roughly how long it will be until so many matches have ended.
func minutesFor(s *driver.State, matches int) int {
	const changeover = 1 // It takes a minute.
	each := pickers.UsualMinutes(s.Lobby.Settings.Spec.Setup.Length)
	first := each + changeover
	if s.Lobby.Phase == lobby.Playing {
		first = max(each-s.MatchAge/60, 1)
	}
	return first + (matches-1)*(each+changeover)
}
