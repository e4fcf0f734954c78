package battle

import (
	"fmt"

	"wilco/game/internal/play/match"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// A battleMenu is what Escape opens in a match.
type battleMenu struct {
	settings shell.Dialog
	asking   string // Leave or Restart, which waits to be confirmed
}

func (m *battleMenu) frame(a *shell.App, b *Battle) {
	u := a.UI
	if m.settings != nil {
		if m.settings(a) {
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
	if b.Match.Solo() || b.Snapshot.Paused {
		title = "Paused"
	}
	room, back := u.Panel(title, 860, 500)
	buttons := []ui.Button{{Label: "Resume", Icon: "play", Primary: true}, {Label: "Settings", Icon: "gear"}, {Label: "Leave", Icon: "close"}}
	if b.Match.Solo() {
		buttons = append(buttons, ui.Button{Label: "Restart", Icon: "retreat"})
	}
	if pause := b.Snapshot.Pause; !b.Match.Solo() && !b.Snapshot.Watching {
		label := fmt.Sprintf("Pause (%d left)", pause.Remaining)
		buttons = append(buttons, ui.Button{Name: "Pause", Label: label, Icon: "pause", Hint: "For everyone, for up to a minute.", Disabled: !CanPause(pause)})
	}
	switch pressed := u.ButtonRow(&room, buttons...); pressed {
	case "Resume":
		back = true
	case "Pause":
		b.SetPaused(true)
		back = true
	case "Settings":
		m.settings = a.Routes.Settings()
	case "Restart", "Leave":
		m.asking = pressed
		u.Forget()
	}
	drawControls(a, u.Well(room).Pad(6, 0))
	if back {
		b.menu, b.pausedByPlayer = nil, false
	}
}

// ask has the player confirm what cannot be undone.
func (m *battleMenu) ask(a *shell.App, b *Battle) {
	u, consequence := a.UI, "This battle ends here."
	if !b.Match.Solo() {
		consequence = "The battle goes on without you, and a bot takes your squad."
	}
	if b.Snapshot.Watching {
		consequence = "The battle goes on without you."
	}
	room, back := u.Panel(m.asking+"?", 420, 220)
	pressed := u.ButtonRow(&room, ui.Button{Label: "Stay", Icon: "play", Primary: true}, ui.Button{Label: m.asking, Icon: "close"})
	u.Paragraph(consequence, room.Pad(4, 4), ui.Body)
	switch {
	case pressed == "Restart":
		b.owner.Rematch(a)
	case pressed == "Leave":
		a.Menu()
	case pressed == "Stay" || back:
		m.asking = ""
	}
}

// CanPause reports whether this seat may ask for a pause now.
func CanPause(pause match.Pause) bool { return pause.Remaining > 0 && pause.Left == 0 && !pause.Coming }

// SetPaused asks for a pause in company, or for its end.
func (b *Battle) SetPaused(on bool) { b.Match.Use(func(p *match.Peer) { p.SetPaused(on) }) }
