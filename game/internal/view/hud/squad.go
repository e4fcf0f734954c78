package hud

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// squad draws the cards. Sliding over several selects them all.
func squad(u *ui.UI, f *field.Field, r canvas.Rect) {
	c, left := f.Commander, u.In.Left
	place := func(id sim.UnitID) canvas.Rect { return r.Column(id.Slot(), sim.SquadSize, 3) }
	pressedHere := r.Contains(left.From) && !u.Inert
	sliding := pressedHere && left.Dragged && !left.Cancelled
	swept := func(id sim.UnitID) bool {
		span, card := canvas.Spanning(left.From, u.In.Pointer), place(id)
		return sliding && card.X <= span.Max().X && card.Max().X >= span.X
	}
	if sliding && left.Released {
		c.SelectWhere(swept)
		u.Sound("select")
	}
	for _, id := range c.Squad() {
		use := u.Interact(place(id), binding.Action(id.Slot()).Title())
		u.Hint(use, place(id), cardHint(f.Scene.View(), id))
		longPress := u.In.Touch && left.LongPress
		adding := u.In.Shift() || longPress
		if use.Clicked && !left.Dragged {
			c.Select(id, adding)
			u.Sound("select")
		}
		selected := slices.Contains(c.Selected(), id)
		switch {
		case sliding && left.Down:
			selected = swept(id)
		case use.Held && adding:
			selected = !selected // It will be so when the finger lifts.
		}
		card(u, f, place(id), id, selected)
	}

}

func cardHint(view *sim.View, id sim.UnitID) string {
	unit := &view.Units[id]
	if !unit.State.Fighting() {
		fall := radio.FullCause(radio.NameNow(view, id), unit.Role, unit.Fate)
		return words.Then(strings.TrimSpace(fall.Speaker+" "+fall.Text), words.Text("card.choose-role"))
	}
	if unit.Wanted == sim.Walker && unit.Role != sim.Walker {
		return words.Then(RoleHint(unit.Role), words.Text("card.walker-wanted"))
	}
	veteran, _ := view.Veterans.In(id, unit.Life)
	veteran.Merit = unit.Merit
	return SoldierHint(unit.Role, veteran)
}

func card(u *ui.UI, f *field.Field, r canvas.Rect, id sim.UnitID, selected bool) {
	unit, room := &f.Scene.View().Units[id], u.Slab(r)
	text, colour := status(f, id)
	if colour == ui.Alarm {
		colour = canvas.White // The card is red, and red words on it would be the faintest of all.
		u.Round(r.Inset(1), 6, render.Danger.Fade(0.22+0.12*math.Sin(u.Time*7)))
	}
	if unit.State == sim.Dead {
		u.Round(r.Inset(1), 6, canvas.Black.Fade(0.45))
	}
	if selected {
		u.Outline(r, 7, 2, render.Good)
	}
	line := ui.Strong.Sized(13).Aligned(canvas.Centre).In(colour)
	if unit.State.Fighting() {
		health := float64(unit.Health) / float64(max(unit.MaxHealth, 1))
		u.Meter(room.CutBottom(6), health, render.HealthColour(health))
	}
	switch {
	case !u.Compact():
		u.Label(text, room.CutBottom(19).Pad(-3, 0), line)
	case !unit.State.Fighting():
		u.Label(text, room.CutBottom(13).Pad(-4, 0), line.Sized(12))
	}
	if unit.State.Fighting() {
		living(u, f, room, id)
	} else {
		fallen(u, room, id, unit)
	}
	if notable := colour != ui.Dim && unit.State.Fighting(); notable && u.Compact() {
		strip := room.CutBottom(15).Pad(-5, 0)
		u.Round(strip, 3, ui.Night.Fade(0.85))
		u.Label(text, strip, line.Sized(12))
	}
	cardBadges(u, f, r, id)
	key := input.KeyLabel(f.Settings().Keys[binding.Action(id.Slot())])
	if u.In.Touch {
		key = strconv.Itoa(id.Slot() + 1)
	}
	u.Keycap(key, r.Min().Moved(max(u.Measure(key, ui.Caption)+6, 16)+2, 0))
}

// cardBadges shows under a card's key his stripes, and the other role that he is to return in.
func cardBadges(u *ui.UI, f *field.Field, r canvas.Rect, id sim.UnitID) {
	unit, at := &f.Scene.View().Units[id], r.Min().Moved(11, 15)
	if wanted := f.Commander.Wanted(id); wanted != unit.Role && wanted != sim.NoRole {
		colour, corner := ui.Phosphor, r.Min().Moved(29, 0)
		if wanted == sim.Walker && f.Commander.Meter() < sim.WalkerPrice {
			colour = ui.Dim
		}
		u.Disc(corner, 9, ui.Night)
		u.Icon(wanted.String(), corner, 13, colour)
	}
	if unit.State.Fighting() { // A fallen man's card is all words.
		render.Stripes(u.Canvas, unit.Merit, at, 12, 1)
	}
}

func living(u *ui.UI, f *field.Field, room canvas.Rect, id sim.UnitID) {
	view := f.Scene.View()
	room.CutBottom(1)
	veteran, _ := view.Veterans.In(id, view.Units[id].Life)
	PortraitOf(u, room.CutLeft(min(44, room.W-22)), id.Team(), view.Units[id].Role, veteran.Name, canvas.White)
	top, bottom := room.Row(0, 2, 0), room.Row(1, 2, 0)
	if top.W > 60 && !u.Compact() {
		u.Label(radio.NameNow(view, id), top.Pad(2, 0), ui.Strong.Sized(14).Aligned(canvas.Right))
		recharge(u, bottom.CutRight(24).Centre(), view, &view.Units[id])
	} else {
		recharge(u, top.CutRight(22).Centre(), view, &view.Units[id])
	}
	if icon, colour := f.Scene.Condition(id); icon != "" {
		u.Icon(icon, bottom.CutRight(22).Centre(), 16, colour)
	}
}

// fallen says what downed a unit, and why.
func fallen(u *ui.UI, room canvas.Rect, id sim.UnitID, unit *sim.UnitView) {
	const wordsWidth = 76
	if room.W > wordsWidth+30 {
		Portrait(u, room.CutLeft(min(44, room.W-wordsWidth)), id.Team(), unit.Role, canvas.White.Times(0.4))
	}
	killer, cause := radio.ShortCause(unit.Fate)
	style := canvas.Style{Size: 12, Align: canvas.Centre, Colour: ui.Bright}
	room = room.Middle(room.W, 30).Pad(-4, 0)
	if unit.Fate.Weapon != sim.NoWeapon {
		u.Label(killer, room.Row(1, 2, 0), style)
	}
	style.Bold = true
	u.Label(cause, room.Row(0, 2, 0), style)
}

func seconds(frames tick.Frame) int { return int(max(frames, 0)+tick.Rate-1) / tick.Rate }

// status says what a unit is about. It is dim if that is nothing to attend to.
func status(f *field.Field, id sim.UnitID) (string, canvas.Colour) {
	view := f.Scene.View()
	unit := &view.Units[id]
	wait, ordered := seconds(unit.Until-view.Frame), unit.Orders[0].Kind != sim.NoOrder || f.Commander.HasPendingOrder(id)
	switch {
	case unit.State == sim.Dead && wait == 0:
		return words.Text("card.fallen"), ui.Dim
	case unit.State == sim.Dead && ordered:
		return words.Text("card.goes-in", "count", wait), ui.Phosphor
	case unit.State == sim.Dead:
		return words.Text("card.back-in", "count", wait), ui.Dim
	case unit.State == sim.Downed:
		return words.Text("card.medic", "count", wait), ui.Alarm
	case f.Scene.Warned(id):
		return words.Text("card.get-out"), ui.Alarm
	case unit.Retreating:
		return words.Text("card.retreating"), ui.Bright
	case f.Scene.Threat(id).Flanked && unit.State != sim.Moving:
		return words.Text("card.flanked"), ui.Alarm
	case unit.Pinned:
		return words.Text("card.pinned"), ui.Alarm
	case unit.AwaitsDrop():
		return words.Text("card.walker-coming"), ui.Phosphor
	case unit.State == sim.Deploying:
		return words.Text("card.setting-up"), ui.Bright
	case unit.State == sim.Reviving:
		return words.Text("card.reviving"), render.Good
	case view.Idle(id) && !ordered && f.Scene.Victim(id) == sim.NoUnit:
		return words.Text("card.idle"), ui.Lamp
	}
	return RoleTitle(unit.Role), ui.Dim
}

// recharge draws a unit's special, lit when it is ready.
func recharge(u *ui.UI, at canvas.Point, view *sim.View, unit *sim.UnitView) {
	u.Disc(at, 11, ui.Night.Fade(0.8))
	colour := ui.Lamp
	if wait := unit.SpecialAt - view.Frame; wait > 0 || !unit.State.Fighting() {
		colour = ui.Dim.Fade(0.55)
		u.Dial(at, 10, 1-float64(wait)/float64(max(unit.Role.Recharge(), 1)), 2, ui.Dim)
	}
	u.Icon(render.SpecialIcon(unit.Role), at, 14, colour)
}
