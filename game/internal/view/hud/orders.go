package hud

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// queueing stands for the button that latches the shift key.
const queueing = field.Unarmed + 1

func orders(u *ui.UI, f *field.Field, r canvas.Rect) {
	c, room := f.Commander, u.Slab(r)
	rows := [2][]binding.Action{
		{binding.Special, binding.Attack, binding.Move, binding.Face, binding.Ping, binding.WholeSquad},
		{binding.Stand, binding.Crouch, binding.Prone, binding.Stop, binding.Retreat, queueing},
	}
	if u.Compact() {
		stance, _ := c.Stance() // One button goes round the stances.
		next := binding.Stand + binding.Action((stance+1)%(sim.Prone+1))
		rows = [2][]binding.Action{
			{binding.Special, binding.Attack, binding.Move, binding.Face, binding.Ping},
			{binding.WholeSquad, next, binding.Stop, binding.Retreat, queueing},
		}
	}
	for y, row := range rows {
		for x, action := range row {
			orderButton(u, f, room.Row(y, 2, 2).Column(x, len(row), 2), action)
		}
	}
}

// keyFace writes on an order button. Its key is shown if there is room, and a keyboard.
// What it still waits for, if anything, takes the place of its icon.
func keyFace(u *ui.UI, face canvas.Rect, ink canvas.Colour, label, icon, key, wait string) {
	u.Label(label, face.CutBottom(17).Pad(-3, 0), canvas.Style{Size: 12, Align: canvas.Centre, Colour: ink})
	switch {
	case wait != "":
		u.Label(wait, face.Moved(0, 2), ui.Strong.Sized(13).Aligned(canvas.Centre).In(ink))
	case u.In.Touch || u.Compact():
		u.Icon(icon, face.Centre().Moved(0, 2), 18, ink)
	case u.Measure(key, ui.Caption) > 14:
		u.Keycap(key, face.Centre().Moved(u.Measure(key, ui.Caption.Tight())/2+4, 2))
	default:
		u.Icon(icon, face.Centre().Moved(-9, 2), 20, ink)
		u.Keycap(key, face.Centre().Moved(23, 2))
	}
}

func orderButton(u *ui.UI, f *field.Field, r canvas.Rect, action binding.Action) {
	c, view := f.Commander, f.Scene.View()
	b := ui.Button{ID: "orders.queue", Hint: words.Text("order-hint.queue"), On: c.Armed == action, Disabled: len(c.Selected()) == 0}
	key, recharging, hasMeter := "Shift", "", action == binding.Ping && u.Compact()
	if action != queueing {
		b.ID, b.Icon, b.Hint, key = action.Title(), action.String(), words.Text("order-hint."+action.String()), input.KeyLabel(f.Settings().Keys[action])
	}
	label := words.Of(b.ID)
	switch action {
	case queueing:
		b.Icon, b.On, b.Disabled = "queue", c.Queue || u.In.Shift(), false
	case binding.WholeSquad:
		label, b.Icon, b.Disabled = words.Text("orders.all"), "all", c.Classic
	case binding.Ping:
		b.ID, b.Disabled = "orders.ping", false
		_, b.On = field.PingOf(c.Armed)
		if u.Compact() {
			b.ID, b.Icon, b.On = "orders.radio", "call", radioArmed(c)
		}
		label = words.Of(b.ID)
		if b.On {
			action = c.Armed // A press then puts it away.
		}
	case binding.Stand, binding.Crouch, binding.Prone:
		stance, ok := c.Stance()
		b.On, b.Disabled = ok && stance == sim.Stance(action-binding.Stand), !ok
	case binding.Special:
		b.Icon = "star"
		if id, ok := c.Specialist(); ok {
			unit := &view.Units[id]
			label, b.Icon, b.Hint = SpecialTitle(unit.Role), render.SpecialIcon(unit.Role), RoleHint(unit.Role)
			if wait := unit.SpecialAt - view.Frame; wait > 0 {
				recharging = words.Text("unit.seconds", "count", seconds(wait))
			}
		}
	}
	face, ink, pressed := u.BlankButton(r, b)
	if hasMeter {
		meter(u, f, face.CutTop(4).Pad(3, 0))
	}
	keyFace(u, face, ink, label, b.Icon, key, recharging)
	switch {
	case pressed && action == queueing:
		c.Queue = !c.Queue
	case pressed:
		c.Do(action, u.In.Shift())
	}
}

// Prompt returns what an armed action is waiting for, if one is.
func Prompt(f *field.Field) (string, bool) {
	c := f.Commander
	if id, ok := c.Specialist(); ok && c.Armed == binding.Special {
		return words.Text("role." + f.Scene.View().Units[id].Role.String() + ".prompt"), true
	}
	if c.Armed == field.Unarmed || c.Armed == binding.Special {
		return "", false
	}
	return words.Text("prompt." + c.Armed.String()), true
}
