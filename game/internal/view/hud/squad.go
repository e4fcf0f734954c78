package hud

import (
	"fmt"
	"math"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

var roles = [sim.RoleCount]struct{ title, special, about string }{
	sim.NoRole:    {"Nobody", "Special", ""},
	sim.Rifleman:  {"Rifleman", "Grenade", "Takes flags and flanks. His grenade clears cover."},
	sim.Gunner:    {"Gunner", "Set up", "Pins the enemy down. Set him up to cover an arc, and guard his flanks."},
	sim.Sniper:    {"Sniper", "Snipe", "Sees and shoots farthest. His aimed shot fells any soldier who keeps still."},
	sim.Rocketeer: {"Rocketeer", "Rocket", "Kills walkers, best from behind, and opens walls. Weak against infantry."},
	sim.Medic:     {"Medic", "Smoke", "Heals, and revives the downed: send him to them. His smoke blocks sight."},
	sim.Walker:    {"Walker", "Cannon", "Shrugs off bullets and breaks walls. Fears rockets. One to a squad."},
}

// RoleTitle returns what a role is called on the screen.
func RoleTitle(role sim.Role) string { return roles[role].title }

// RoleHint says what a role is for.
func RoleHint(role sim.Role) string { return roles[role].title + ". " + roles[role].about }

// Portrait draws the head and shoulders of a role, standing on the bottom of r.
func Portrait(u *ui.UI, r canvas.Rect, team sim.Team, role sim.Role, tint canvas.Colour) {
	if role != sim.NoRole {
		size := min(r.H/50, r.W/42)
		u.Picture("portrait", int(team)+2*int(role-sim.Rifleman), canvas.Pt(r.Centre().X, r.Max().Y-26*size), size, tint)
	}
}

// Controls draws the minimap, the squad and the orders along the bottom of the screen.
func Controls(u *ui.UI, f *field.Field) {
	room := u.Bounds().Inset(margin)
	height, keypad := 84.0, canvas.Pt(350, 112)
	if u.Compact() {
		room, height, keypad = u.Bounds().Inset(margin/2), 62, canvas.Pt(226, 104)
	}
	var cards canvas.Rect
	upright := room.W < 700
	if upright {
		cards = room.CutBottom(height)
		room.CutBottom(margin / 2)
	}
	room.CutLeft(Minimap(u, f, canvas.Pt(room.X, room.Max().Y)).W + margin)
	right := room.CutRight(keypad.X)
	orders(u, f, right.CutBottom(keypad.Y))
	room.CutRight(margin)
	if !upright {
		cards = room.CutBottom(height).Middle(680, height)
	}
	c := f.Commander
	if u.Compact() && !c.Classic {
		if u.Button(cards.CutRight(42), ui.Button{Name: "Whole squad", Icon: "all", On: len(c.Selected()) > 1}) {
			c.Do(binding.WholeSquad, false)
		}
		cards.CutRight(4)
	}
	for _, id := range c.Squad() {
		card(u, f, cards.Column(id.Slot(), sim.SquadSize, 4), id)
	}
}

func card(u *ui.UI, f *field.Field, r canvas.Rect, id sim.UnitID) {
	view, c := f.Scene.View(), f.Commander
	unit, selected := &view.Units[id], slices.Contains(c.Selected(), id)
	use := u.Sense(r, binding.Action(id.Slot()).Title())
	u.Hint(use, r, RoleHint(unit.Role))
	if use.Clicked {
		c.Select(id, u.In.Shift())
		u.Sound("select")
	}
	room, tint := u.Slab(r), canvas.White
	if !unit.State.Fighting() {
		tint = tint.Times(0.35)
	}
	if unit.Pinned && unit.State.Fighting() || unit.State == sim.Downed {
		u.Round(r.Inset(1), 6, render.Danger.Fade(0.22+0.12*math.Sin(u.Time*7)))
	}
	if selected {
		u.Round(r.Inset(1), 6, ui.Bright.Fade(0.13))
		u.Outline(r, 7, 2, ui.Bright)
	}
	health := float64(max(unit.Health, 0)) / float64(max(unit.MaxHealth, 1))
	if !unit.State.Fighting() {
		health = 0
	}
	u.Meter(room.CutBottom(6), health, render.HealthColour(health))
	status, colour := status(view, unit)
	if !u.Compact() {
		u.Label(status, room.CutBottom(19).Pad(-3, 0), ui.Strong.Sized(13).Aligned(canvas.Centre).In(colour))
	}
	room.CutBottom(1)
	face := room.CutLeft(min(44, room.W-22))
	Portrait(u, face, id.Team(), unit.Role, tint)
	if !unit.State.Fighting() {
		wait := canvas.Style{Size: 20, Bold: true, Align: canvas.Centre, Colour: ui.Bright, Shadow: true}
		u.Label(fmt.Sprint(seconds(unit.Until-view.Frame)), face, wait)
	}
	top, bottom := room.Row(0, 2, 0), room.Row(1, 2, 0)
	if top.W > 50 {
		u.Label(radio.Name(id), top.Pad(2, 0), ui.Strong.Sized(14).Aligned(canvas.Right))
		recharge(u, bottom.CutRight(24).Centre(), view, unit)
	} else {
		recharge(u, top.CutRight(22).Centre(), view, unit)
	}
	if icon, colour := render.Condition(unit); icon != "" && unit.State.Fighting() {
		u.Icon(icon, bottom.CutRight(22).Centre(), 16, colour)
	}
	if !u.In.Touch {
		key := input.Cap(f.Settings().Keys[binding.Action(id.Slot())])
		u.Keycap(key, r.Min().Moved(max(u.Measure(key, ui.Caption)+6, 16)+4, 1))
	}
}

func seconds(frames tick.Frame) int { return int(max(frames, 0)+tick.Rate-1) / tick.Rate }

func status(view *sim.View, unit *sim.UnitView) (string, canvas.Colour) {
	switch {
	case unit.State == sim.Dead && unit.Until > view.Frame:
		return "Returning", ui.Dim
	case unit.State == sim.Dead:
		return "Fallen", ui.Dim
	case unit.State == sim.Downed:
		return "Medic!", ui.Alarm
	case unit.Pinned:
		return "Pinned", ui.Alarm
	case unit.Retreating:
		return "Retreating", ui.Bright
	case unit.State == sim.Deploying:
		return "Setting up", ui.Bright
	case unit.State == sim.Reviving:
		return "Reviving", render.Good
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
