package battle

import (
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// drawControls lists the keys, or the gestures.
func drawControls(a *shell.App, r canvas.Rect) {
	u := a.UI
	rows := [][2]string{
		{"Select a soldier", "Tap him"}, {"Move", "Tap the ground"}, {"Attack", "Tap an enemy"}, {"Find a soldier", "Tap his card twice"},
		{"Select a few", "Slide over cards"}, {"Add or drop one", "Hold his card"}, {"Look before moving", "Hold the ground"}, {"Move and face", "Hold, then slide"},
		{"Special", "Its button, then a tap"}, {"Call or ping", "Radio, which, where"}, {"Change a role", "Tap a fallen man's card"},
		{"Look around", "Drag"}, {"Zoom", "Pinch"}, {"Look far away", "Tap the map"},
	}
	if !u.In.Touch {
		rows = [][2]string{
			{"Select", "Click or drag"}, {"Move or attack", "Right click"}, {"Move and face", "Right drag"}, {"Queue an order", "Shift"},
			{"Scroll", "Middle drag"}, {"Zoom", "Wheel"}, {"Chat to all", "Shift + " + input.Cap(a.Settings.Keys[binding.Chat])},
		}
		for action := range binding.Actions {
			rows = append(rows, [2]string{action.Title(), input.Cap(a.Settings.Keys[action])})
		}
	}
	u.Grid("Controls", r, len(rows), canvas.Pt(225, 25), func(i int, cell canvas.Rect) {
		cell.CutRight(u.Keycap(rows[i][1], canvas.Pt(cell.Max().X, cell.Centre().Y)) + 4)
		u.Label(rows[i][0], cell, ui.Small.In(ui.Bright))
	})
}
