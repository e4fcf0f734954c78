package client

import (
	"fmt"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
)

func (p *partyScreen) beginSolo(a *App) {
	var err error
	if p.soloScreen, err = newTutorial(a); err != nil {
		a.Tell(err.Error())
	}
	a.UI.Forget()
}

// drawSolo runs a screen inside this one. What it would show next is shown here too, and the menu is the lobby.
func (p *partyScreen) drawSolo(a *App) {
	p.soloScreen.Frame(a)
	if next := a.next; next != nil {
		p.endSolo()
		if !a.keepScreen() {
			p.soloScreen, a.next = next, nil
		}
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

func (p *partyScreen) endSolo() {
	if p.soloScreen != nil {
		p.soloScreen.Close()
		p.soloScreen = nil
	}
}
