package ui

import (
	"math"
	"slices"

	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
)

// Halves divides a panel: side by side, or on an upright screen one above the other.
func Halves(room canvas.Rect) (first, second canvas.Rect) {
	if room.W < 500 {
		first = room.CutTop(max(room.H-310, room.H/3))
		room.CutTop(Gap)
		return first, room
	}
	return room.Column(0, 2, 20), room.Column(1, 2, 20)
}

// Labelled takes a row off the top of room, writes a label in it, and returns the rest of the row.
func (u *UI) Labelled(room *canvas.Rect, label ID) canvas.Rect {
	row := room.CutTop(38)
	room.CutTop(6)
	u.Label(words.Of(label), row.CutLeft(92), Body)
	return row
}

// ButtonRow takes a row of buttons off the bottom of room, two rows if it is
// narrow. Each does what its Do says.
func (u *UI) ButtonRow(room *canvas.Rect, buttons ...Button) {
	across := len(buttons)
	if room.W/float64(across) < 110 {
		across = 2
	}
	rows := (len(buttons) + across - 1) / across
	area := room.CutBottom(float64(rows)*(42+Gap) - Gap)
	room.CutBottom(Gap)
	width := area.Column(0, across, Gap).W
	tight := slices.ContainsFunc(buttons, func(b Button) bool { return u.IsTight(width, b) })
	for i, button := range buttons {
		button.Tight = tight
		u.Button(area.Row(i/across, rows, Gap).Column(i%across, across, Gap), button)
	}
}

// Grid lays out so many rows in as many columns as fit, top to bottom, and scrolls them if it must.
func (u *UI) Grid(name string, r canvas.Rect, count int, least canvas.Point, draw func(i int, cell canvas.Rect)) {
	const gutter = 28
	columns := max(int((r.W+gutter)/(least.X+gutter)), 1)
	rows := int(math.Ceil(float64(count) / float64(columns)))
	u.Scroll(name, r, canvas.Clamp(r.H, float64(rows)*least.Y, float64(rows)*least.Y*1.3), func(content canvas.Rect) {
		for i := range count {
			draw(i, content.Column(i/rows, columns, gutter).Row(i%rows, rows, 0).Middle(r.W, least.Y-4))
		}
	})
}

const listPitch = 42

// List draws the rows of a scrolling list that can be seen.
func (u *UI) List(name string, r canvas.Rect, count int, draw func(i int, row canvas.Rect)) {
	u.Scroll(name, r, float64(count)*listPitch, func(content canvas.Rect) {
		for i := range count {
			if row := content.CutTop(listPitch).Pad(0, 2); row.Overlaps(r) {
				draw(i, row)
			}
		}
	})
}

// Confirm asks whether a button is really meant, and reports whether the player has chosen to stay.
// Its title is the message whose key is the button's with -question.
func (u *UI) Confirm(meant Button, consequence string) (stay bool) {
	room, stay := u.Panel(words.Text(meant.ID.Key()+"-question"), 420, 220)
	u.ButtonRow(&room, Button{ID: "common.stay", Icon: "play", Primary: true, Do: func() { stay = true }}, meant)
	u.Paragraph(consequence, room.Pad(4, 4), Body)
	return stay
}
