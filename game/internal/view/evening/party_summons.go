package evening

import (
	"fmt"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/pickers"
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
	room, back := a.Panel("Your turn", 560, 360)
	team := teamOfSeat(s.Self.Seat)
	pressed := u.ButtonRow(&room, ui.Button{Label: "Ready", Icon: "check", Primary: true}, ui.Button{Label: "Not now", Icon: "close"})
	text := fmt.Sprintf("You have a seat with %s. Press Ready within %d s.", plain.Capital(team.String()), s.AnswerIn)
	a.Note("Your turn. " + text)
	room.CutTop(u.Paragraph(text, room, ui.Strong.In(render.TeamColour(team))) + 4)
	u.Meter(room.CutTop(6), float64(s.AnswerIn)/lobby.AnswerWithin.Seconds(), ui.Lamp)
	room.CutTop(ui.Gap)
	if s.Lobby.Phase == lobby.Playing {
		u.Paragraph("The match is under way. You take over the seat's squad as it stands.", room, ui.Body)
	} else {
		offerSquad(u, room.CutTop(min(room.H, 140)), p.party, s)
	}
	switch {
	case pressed == "Ready":
		p.party.Wish(lobby.Wish{Ready: new(true)})
	case back:
		a.Menu()
	case pressed != "":
		p.party.Wish(lobby.Wish{Spectator: new(true)})
	}
}

// drawOverEnding says, over the end screen, what has become of the player's seat.
func (p *partyScreen) drawOverEnding(a *shell.App, b *battle.Battle) {
	s, text := &p.state, ""
	switch {
	case b.Snapshot.Watching:
		p.drawOverResult(a, b)
	case s.Self.Called:
		text = fmt.Sprintf("Others are waiting. Rematch within %d s keeps your seat.", s.AnswerIn)
	case s.Self.Queued():
		text = "Your seat has gone to the next in line. " + queueText(s)
	}
	if text != "" {
		a.Note(text)
		hud.Banner(a.UI, 2, "person", text, ui.Lamp)
	}
}

// queueText tells a member of the queue where it stands.
func queueText(s *driver.State) string {
	place, matches := s.Lobby.Wait(s.Self.ID)
	switch {
	case s.Self.Passed:
		return "You missed your turn, and are still near the front. Press Ready when you are back."
	case s.Self.Benched:
		return "The organiser has asked you to sit this match out."
	case matches == 0:
		return fmt.Sprintf("You are number %d in the queue, for when a seat is free.", place)
	}
	return fmt.Sprintf("You are number %d in the queue: about %d min.", place, minutesFor(s, matches))
}

// minutesFor returns roughly how long it will be until so many matches have ended.
func minutesFor(s *driver.State, matches int) int {
	const changeover = 1 // minute
	each := pickers.UsualMinutes(s.Lobby.Settings.Spec.Setup.Length)
	first := each + changeover
	if s.Lobby.Phase == lobby.Playing {
		first = max(each-s.MatchAge/60, 1)
	}
	return first + (matches-1)*(each+changeover)
}
