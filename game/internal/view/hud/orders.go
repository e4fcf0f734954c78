package hud

import (
	"fmt"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// queueing stands for the button that latches the shift key.
const queueing = field.Unarmed + 1

var hints = map[binding.Action]string{
	binding.Move:       "Go to a place. A right click does the same. Drag to set the facing.",
	binding.Attack:     "Attack an enemy, or advance on a place and halt to fight.",
	binding.Face:       "Turn toward a place.",
	binding.Stand:      "Fastest, and easiest to hit.",
	binding.Crouch:     "Slower, and harder to hit.",
	binding.Prone:      "Crawls, and is hardest to hit.",
	binding.Stop:       "Forget every order.",
	binding.Retreat:    "Break free of pinning fire, run to base and heal.",
	binding.Ping:       "Tell your allies to attack a place, defend it or keep away. The bot best placed answers.",
	binding.WholeSquad: "Select everyone. A quick second press finds them.",
	queueing:           "Add orders after those already given, as Shift does.",
}

func orders(u *ui.UI, f *field.Field, r canvas.Rect) {
	c, room := f.Commander, u.Slab(r)
	rows := [2][]binding.Action{
		{binding.Special, binding.Attack, binding.Move, binding.Face, binding.Ping, binding.WholeSquad},
		{binding.Stand, binding.Crouch, binding.Prone, binding.Stop, binding.Retreat, queueing},
	}
	if u.Compact() {
		stance, _ := c.Stance() // one button goes round the stances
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
	b := ui.Button{Hint: hints[action], On: c.Armed == action, Disabled: len(c.Selected()) == 0}
	label, key, recharging := "Queue", "Shift", ""
	if action != queueing {
		label, key, b.Icon = action.Title(), input.Cap(f.Settings().Keys[action]), action.String()
	}
	b.Name = label
	switch action {
	case queueing:
		b.Icon, b.On, b.Disabled = "queue", c.Queue || u.In.Shift(), false
	case binding.WholeSquad:
		label, b.Icon, b.Disabled = "All", "all", c.Classic
	case binding.Ping:
		label, b.Name, b.Disabled = "Ping", "Ping", false
		_, b.On = field.PingOf(c.Armed)
		if u.Compact() {
			label, b.Name, b.Icon, b.On = "Radio", "Radio", "call", radioArmed(c)
		}
		if b.On {
			action = c.Armed // so that a press puts it away
		}
	case binding.Stand, binding.Crouch, binding.Prone:
		stance, ok := c.Stance()
		b.On, b.Disabled = ok && stance == sim.Stance(action-binding.Stand), !ok
	case binding.Special:
		b.Icon = "star"
		if id, ok := c.Specialist(); ok {
			unit := &view.Units[id]
			label, b.Icon, b.Hint = roles[unit.Role].special, render.SpecialIcon(unit.Role), RoleHint(unit.Role)
			if wait := unit.SpecialAt - view.Frame; wait > 0 {
				recharging = fmt.Sprintf("%d s", seconds(wait))
			}
		}
	}
	face, ink, pressed := u.Key(r, b)
	if b.Name == "Radio" {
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
		switch role := f.Scene.View().Units[id].Role; role {
		case sim.Gunner:
			return "Set up: point where he should cover", true
		case sim.Sniper:
			return "Aimed shot: point at an enemy", true
		default:
			return roles[role].special + ": point where it should land", true
		}
	}
	prompt, ok := map[binding.Action]string{
		binding.Move: "Move: point at a place, and drag to face", binding.Attack: "Attack: point at an enemy or a place",
		binding.Face: "Face: point at a place",
		binding.Ping: "Ping: point where to attack", binding.PingDefend: "Ping: point where to defend",
		binding.PingDanger: "Ping: point at the danger",
		binding.Barrage:    "Barrage: point where it should fall", binding.Screen: "Smoke: point between you and them",
		binding.Flare: "Flare: point at what to light up",
	}[c.Armed]
	return prompt, ok
}
