package client

import (
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/ui"
)

// A battleMenu is what Escape opens in a match.
type battleMenu struct {
	settings *settingsPanel
	leaving  bool // Leave has been pressed once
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
	title := "The battle goes on"
	if b.match.Solo() {
		title = "Paused"
	}
	room, back := u.Panel(title, 860, 500)
	leave := ui.Button{Name: "Leave", Label: "Leave", Icon: "close"}
	if m.leaving {
		leave.Label, leave.On = "Really?", true
	}
	buttons := []ui.Button{{Label: "Resume", Icon: "play", Primary: true}, {Label: "Settings", Icon: "gear"}, leave}
	if b.match.Solo() {
		buttons = append(buttons, ui.Button{Label: "Restart", Icon: "retreat"})
	}
	switch buttonRow(u, &room, buttons...) {
	case "Resume":
		back = true
	case "Settings":
		m.settings = &settingsPanel{}
	case "Restart":
		b.owner.again(a)
	case "Leave":
		if m.leaving || b.match.Solo() {
			a.Menu()
		}
		m.leaving = true
	}
	drawControls(a, u.Well(room).Pad(6, 0))
	if back {
		b.menu, b.paused = nil, false
	}
}

// drawControls lists the keys, or the gestures.
func drawControls(a *App, r canvas.Rect) {
	u := a.UI
	rows := [][2]string{
		{"Select a soldier", "Tap him"}, {"Move", "Tap the ground"}, {"Attack", "Tap an enemy"}, {"Find a soldier", "Tap his card twice"},
		{"Special", "Its button, then a tap"}, {"Look around", "Drag"}, {"Zoom", "Pinch"}, {"Look far away", "Tap the map"},
	}
	if !u.In.Touch {
		rows = [][2]string{
			{"Select", "Click or drag"}, {"Move or attack", "Right click"}, {"Queue an order", "Shift"},
			{"Scroll", "Middle drag"}, {"Zoom", "Wheel"}, {"Chat to all", "Shift + " + input.Cap(a.Settings.Keys[binding.Chat])},
		}
		for action := range binding.Actions {
			rows = append(rows, [2]string{action.Title(), input.Cap(a.Settings.Keys[action])})
		}
	}
	grid(u, "Controls", r, len(rows), canvas.Pt(225, 25), func(i int, cell canvas.Rect) {
		cell.CutRight(u.Keycap(rows[i][1], canvas.Pt(cell.Max().X, cell.Centre().Y)) + 4)
		u.Label(rows[i][0], cell, ui.Small.In(ui.Bright))
	})
}
