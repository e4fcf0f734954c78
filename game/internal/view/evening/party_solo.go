package evening

import (
	"math/rand/v2"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

func (p *partyScreen) beginTutorial(a *shell.App) {
	screen, err := battle.NewTutorial(a)
	p.beginSolo(a, screen, err)
}

// beginPractice starts a match against bots, on the room's map.
func (p *partyScreen) beginPractice(a *shell.App) {
	s := &p.state
	spec := match.NewSpec(rand.Uint64(), sim.Short)
	spec.Bots = s.Lobby.Settings.Spec.Bots
	screen, err := battle.NewSolo(a, match.Solo(s.Level, spec, match.Options{Squad: s.Self.Squad}), "")
	p.beginSolo(a, screen, err)
}

func (p *partyScreen) beginSolo(a *shell.App, screen shell.Screen, err error) {
	if a.TellError(err); err != nil {
		return
	}
	if p.soloScreen = screen; p.state.Self.Watch {
		p.party.Wish(lobby.Wish{Watch: new(false)}) // The next match would take the screen.
	}
	a.UI.ResetFocus()
}

// placeText says in a few words when a member who plays alone is wanted, or is "".
func placeText(s *driver.State) string {
	switch place, _ := s.Lobby.Wait(s.Self.ID); {
	case s.Lobby.Phase == lobby.Countdown && s.Self.Seated():
		return words.Text("status.starting", "count", s.Lobby.Countdown)
	case place > 0 && !s.Lobby.Dealt:
		return words.Text("queue.short", "place", place)
	}
	return ""
}

// drawSolo runs a screen inside this one. What it would show next is shown here too, and the menu is the lobby.
func (p *partyScreen) drawSolo(a *shell.App) {
	p.soloScreen.Frame(a)
	toMenu := a.KeepScreen()
	if next := a.TakeNext(); toMenu || next != nil {
		p.endSolo()
		p.soloScreen = next
		a.UI.ResetFocus()
	}
	if u, text := a.UI, placeText(&p.state); text != "" {
		plate := canvas.Rect{X: u.Bounds().W - 128, Y: u.Bounds().H * 0.3, W: 120, H: 26}
		u.Round(plate, 6, ui.Night.Fade(0.8))
		u.Label(text, plate, ui.Small.Aligned(canvas.Centre).In(ui.Lamp))
		a.Note(text)
	}
}

func (p *partyScreen) endSolo() {
	if p.soloScreen != nil {
		p.soloScreen.Close()
		p.soloScreen = nil
	}
}
