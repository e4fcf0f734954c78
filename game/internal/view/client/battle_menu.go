package client

import (
	"fmt"

	"wilco/game/internal/view/ui"
)

// A battleMenu is what Escape opens in a match.
type battleMenu struct {
	settings *settingsPanel
	asking   string // Leave or Restart, which waits to be confirmed
}

func (m *battleMenu) frame(a *App, b *battle) {
	u := a.UI
	if m.settings != nil {
		if m.settings.frame(a) {
			m.settings = nil
		}
		return
	}
	u.Veil(0.5)
	if m.asking != "" {
		m.ask(a, b)
		return
	}
	title := "The battle goes on"
	if b.match.Solo() || b.snapshot.Paused {
		title = "Paused"
	}
	room, back := u.Panel(title, 860, 500)
	buttons := []ui.Button{{Label: "Resume", Icon: "play", Primary: true}, {Label: "Settings", Icon: "gear"}, {Label: "Leave", Icon: "close"}}
	if b.match.Solo() {
		buttons = append(buttons, ui.Button{Label: "Restart", Icon: "retreat"})
	}
	if pause := b.snapshot.Pause; !b.match.Solo() && !b.snapshot.Watching {
		label := fmt.Sprintf("Pause (%d left)", pause.Remaining)
		buttons = append(buttons, ui.Button{Name: "Pause", Label: label, Icon: "pause", Hint: "For everyone, for up to a minute.", Disabled: !canPause(pause)})
	}
	switch pressed := buttonRow(u, &room, buttons...); pressed {
	case "Resume":
		back = true
	case "Pause":
		b.setPaused(true)
		back = true
	case "Settings":
		m.settings = &settingsPanel{}
	case "Restart", "Leave":
		m.asking = pressed
		u.Forget()
	}
	drawControls(a, u.Well(room).Pad(6, 0))
	if back {
		b.menu, b.paused = nil, false
	}
}

// ask has the player confirm what cannot be undone.
func (m *battleMenu) ask(a *App, b *battle) {
	u, consequence := a.UI, "This battle ends here."
	if !b.match.Solo() {
		consequence = "The battle goes on without you, and a bot takes your squad."
	}
	if b.snapshot.Watching {
		consequence = "The battle goes on without you."
	}
	room, back := u.Panel(m.asking+"?", 420, 220)
	pressed := buttonRow(u, &room, ui.Button{Label: "Stay", Icon: "play", Primary: true}, ui.Button{Label: m.asking, Icon: "close"})
	u.Paragraph(consequence, room.Pad(4, 4), ui.Body)
	switch {
	case pressed == "Restart":
		b.owner.rematch(a)
	case pressed == "Leave":
		a.Menu()
	case pressed == "Stay" || back:
		m.asking = ""
	}
}
