package hud

import (
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/ui"
)

// IsPortrait reports whether the screen is too narrow for the squad to stand between the map and the orders.
func IsPortrait(u *ui.UI) bool { return u.Bounds().W < 700 }

// Controls draws the minimap, the squad and the orders along the bottom of the
// screen. It returns the top of the minimap and the orders, the top of whatever is in the
// middle, and the room of the pings while they are shown.
func Controls(u *ui.UI, f *field.Field) (sides, middle float64, pings canvas.Rect) {
	room, gap := u.Bounds().Inset(margin), float64(margin)
	height, keypad := 84.0, canvas.Pt(350, 112)
	if u.Compact() {
		room, gap, height, keypad = u.Bounds().Inset(margin/2), margin/2, 54, canvas.Pt(250, 98)
	}
	var cards canvas.Rect
	if IsPortrait(u) {
		cards = room.CutBottom(height)
		room.CutBottom(gap)
	}
	chart := Minimap(u, f, canvas.Pt(room.X, room.Max().Y))
	room.CutLeft(chart.W + gap)
	right := room.CutRight(min(keypad.X, room.W))
	pad := right.CutBottom(keypad.Y)
	orders(u, f, pad)
	room.CutRight(gap)
	trayTop, pings := radioTray(u, f, pad)
	sides, middle = min(chart.Y, trayTop), pad.Y
	corner := chart.Min()
	if IsPortrait(u) {
		corner.Y = sides
	}
	sides = min(sides, groups(u, f.Commander, corner))
	if !IsPortrait(u) {
		cards = room.CutBottom(height).Middle(680, height)
		middle = cards.Y
	}
	squad(u, f, cards)
	roleTray(u, f, cards, sides)
	return sides, middle, pings
}
