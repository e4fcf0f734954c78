package battle

import (
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// drawControls lists the keys, or the gestures.
func drawControls(a *shell.App, r canvas.Rect) {
	u := a.UI
	prefix, names := "controls.touch.", []string{
		"select-a-soldier", "move", "attack", "find-a-soldier", "select-a-few", "add-or-drop-one", "look-before-moving",
		"move-and-face", "special", "call-or-ping", "change-a-role", "look-around", "zoom", "look-far-away",
	}
	if !u.In.Touch {
		prefix, names = "controls.mouse.", []string{"select", "move-or-attack", "move-and-face", "queue-an-order", "scroll", "zoom", "chat-to-all", "store-group", "recall-group"}
	}
	var rows [][2]string
	for _, name := range names {
		rows = append(rows, [2]string{words.Text(prefix + name + ".what"), words.Text(prefix+name+".how", "key", input.KeyLabel(a.Settings.Keys[binding.Chat]))})
	}
	for action := binding.Action(0); action < binding.Actions && !u.In.Touch; action++ {
		rows = append(rows, [2]string{words.Of(action.Title()), input.KeyLabel(a.Settings.Keys[action])})
	}
	least := canvas.Pt(225, 25)
	if u.In.Touch {
		least.X = 290 // A gesture takes more words than a key.
	}
	u.Grid("controls", r, len(rows), least, func(i int, cell canvas.Rect) {
		cell.CutRight(u.Keycap(rows[i][1], canvas.Pt(cell.Max().X, cell.Centre().Y)) + 4)
		u.Label(rows[i][0], cell, ui.Small.In(ui.Bright))
	})
}
