package evening

import (
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/battle"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

func (p *partyScreen) beginSolo(a *shell.App) {
	var err error
	p.soloScreen, err = battle.NewTutorial(a)
	a.TellError(err)
	a.UI.ResetFocus()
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
	if place, _ := p.state.Lobby.Wait(p.state.Self.ID); place > 0 {
		u, text := a.UI, words.Text("queue.short", "place", place)
		plate := canvas.Rect{X: u.Bounds().W - 104, Y: u.Bounds().H * 0.3, W: 96, H: 26}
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
