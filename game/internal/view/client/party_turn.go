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

// A namePrompt is what a first visit begins with. The player has a place already.
type namePrompt struct {
	name  string
	begun bool
}

func (p *partyScreen) askForName(a *App) {
	named := a.Settings.Name != "" || a.options.Name != ""
	if !named && !p.state.Hosting && !p.options.Watch && !p.options.Bot {
		p.naming = &namePrompt{}
	}
}

func (p *partyScreen) drawNaming(a *App) {
	const field = "Your name"
	u, prompt := a.UI, p.naming
	room, back := a.panel("Who are you?", 460, 250)
	if back {
		a.Menu()
	}
	if !prompt.begun && !u.In.Touch {
		u.Edit(field)
	}
	prompt.begun = true
	a.Note("Who are you?")
	room.CutTop(u.Paragraph("The others will know you by this, and so will the big screen.", room, ui.Body) + ui.Gap)
	entered := u.Field(room.CutTop(42), field, &prompt.name, plain.MaxName)
	if buttonRow(u, &room, ui.Button{Label: "Go in", Icon: "check", Primary: true}) == "" && !entered {
		return
	}
	if name := strings.TrimSpace(prompt.name); name != "" {
		p.lobby.name = name
		p.lobby.rename(a)
		a.save()
	}
	p.naming = nil
	u.Forget()
	u.Edit("")
}

// isBeingCalled is false where a call would hide what the player needs more: the
// result of their own match, or the organiser's controls.
func (p *partyScreen) isBeingCalled() bool {
	s := &p.state
	ownResult := p.battle != nil && !p.battle.snapshot.Watching
	return s.Self.Called && s.Connected && !ownResult && p.evening == nil && p.naming == nil
}

// drawTurn calls the player to a seat.
func (p *partyScreen) drawTurn(a *App) {
	u, s := a.UI, &p.state
	p.endPastime()
	room, back := a.panel("Your turn", 560, 360)
	team := teamOfSeat(s.Self.Seat)
	pressed := buttonRow(u, &room, ui.Button{Label: "Ready", Icon: "check", Primary: true}, ui.Button{Label: "Not now", Icon: "close"})
	text := fmt.Sprintf("You have a seat with %s. Press Ready within %d s.", plain.Capital(team.String()), s.AnswerIn)
	a.Note("Your turn. " + text)
	room.CutTop(u.Paragraph(text, room, ui.Strong.In(render.TeamColour(team))) + 4)
	u.Meter(room.CutTop(6), float64(s.AnswerIn)/lobby.AnswerWithin.Seconds(), ui.Lamp)
	room.CutTop(ui.Gap)
	offerSquad(u, room.CutTop(min(room.H, 140)), p.party, s)
	switch {
	case pressed == "Ready":
		p.party.Wish(lobby.Wish{Ready: new(true)})
	case pressed != "" || back:
		p.party.Wish(lobby.Wish{Spectator: new(true)})
	}
}

// drawAfterword says, over the end screen, what has become of the player's seat.
func (p *partyScreen) drawAfterword(a *App, b *battle) {
	s, text := &p.state, ""
	switch {
	case b.snapshot.Watching:
		p.attendResult(a, b)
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
	const changeover = 1
	each := 10
	if s.Lobby.Settings.Spec.Setup.Length == sim.Short {
		each = 5
	}
	first := each + changeover
	if s.Lobby.Phase == lobby.Playing {
		first = max(each-s.MatchAge/60, 1)
	}
	return first + (matches-1)*(each+changeover)
}

func (p *partyScreen) beginPastime(a *App) {
	var err error
	if p.pastime, err = newTutorial(a); err != nil {
		a.Tell(err.Error())
	}
	a.UI.Forget()
}

// drawPastime runs a screen inside this one. What it would show next is shown here too, and the menu is the lobby.
func (p *partyScreen) drawPastime(a *App) {
	p.pastime.Frame(a)
	if next := a.next; next != nil {
		p.endPastime()
		if _, toMenu := next.(*menu); !toMenu {
			p.pastime = next
		}
		a.next = nil
		a.UI.Forget()
	}
	if place, _ := p.state.Lobby.Wait(p.state.Self.ID); place > 0 {
		u, text := a.UI, fmt.Sprint("Queue: ", place)
		plate := canvas.Rect{X: u.Bounds().W - 104, Y: u.Bounds().H * 0.3, W: 96, H: 26}
		u.Round(plate, 6, ui.Night.Fade(0.8))
		u.Label(text, plate, ui.Small.Aligned(canvas.Centre).In(ui.Lamp))
		a.Note(text)
	}
}

func (p *partyScreen) endPastime() {
	if p.pastime != nil {
		p.pastime.Close()
		p.pastime = nil
	}
}
