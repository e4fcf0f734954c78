package ui

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
)

// FocusRing outlines r if the keyboard is on it.
func (u *UI) FocusRing(use Use, r canvas.Rect) {
	if use.Focused {
		u.Outline(r.Inset(-2), 8, 2, Bright)
	}
}

// Toggle draws a labelled switch and reports whether it was thrown.
func (u *UI) Toggle(r canvas.Rect, id ID, on *bool) bool {
	u.Label(words.Of(id), canvas.Rect{X: r.X, Y: r.Y, W: r.W - 56, H: r.H}, Body)
	return u.Switch(r, id, on)
}

// Switch is Toggle without the label.
func (u *UI) Switch(r canvas.Rect, id ID, on *bool) bool {
	use := u.Interact(r, id)
	if use.Clicked {
		*on = !*on
		u.Sound("click")
	}
	u.FocusRing(use, r)
	slot := r.CutRight(56).Middle(52, 26)
	u.Well(slot)
	lever, lamp := slot.Column(0, 2, 0), slot.Column(1, 2, 0)
	if *on {
		lever, lamp = lamp, lever
	}
	u.Light(lamp.Centre(), Lamp, *on)
	u.Plate(lever.Inset(2), 4, Dim.Times(1.15), Dim.Times(0.7))
	return use.Clicked
}

// nudge returns the step asked for by the left and right keys.
func (u *UI) nudge(use Use) int {
	switch {
	case use.Focused && u.In.Repeat(ebiten.KeyArrowLeft):
		return -1
	case use.Focused && u.In.Repeat(ebiten.KeyArrowRight):
		return 1
	}
	return 0
}

// Slider draws a tuning scale from low to high, and reports whether it was moved.
func (u *UI) Slider(r canvas.Rect, id ID, value *int, low, high, step int) bool {
	use, before := u.Interact(r, id), *value
	scale := r.Pad(8, 0).Middle(r.W, 6)
	drag := u.In.Pointer.Sub(u.In.Left.From)
	scrolling := u.In.Touch && math.Abs(drag.X) <= math.Abs(drag.Y)
	sliding, tapped := use.Held && !scrolling, use.Clicked && u.In.Left.Released
	if sliding || tapped {
		*value = low + step*int(math.Round((u.In.Pointer.X-scale.X)/scale.W*float64((high-low)/step)))
	}
	*value = min(max(*value+step*u.nudge(use), low), high)
	share := float64(*value-low) / float64(high-low)
	for mark := range 11 {
		u.Fill(canvas.Rect{X: scale.X + (scale.W-1)*float64(mark)/10, Y: scale.Y + 9, W: 1, H: 4}, Dim.Fade(0.5))
	}
	u.Meter(scale, share, Lamp)
	thumb := canvas.Around(canvas.Pt(scale.X+scale.W*share, scale.Centre().Y), 14, 24)
	u.Round(thumb.Inset(-1), 4, canvas.Black.Fade(0.7))
	u.Plate(thumb, 3, Bright, Dim.Times(0.8))
	u.FocusRing(use, r)
	return *value != before
}

// Choice draws a value between two arrows, and returns -1, 0 or 1 for the way it was turned.
func (u *UI) Choice(r canvas.Rect, id ID, value string, enabled bool) (turn int) {
	u.Well(r)
	u.Label(value, r.Pad(24, 0), Strong.Aligned(canvas.Centre).In(Phosphor))
	if !enabled {
		return 0
	}
	use := u.Interact(r, id)
	colour := Dim
	if use.Hovered {
		colour = Bright
	}
	u.Icon("left", canvas.Pt(r.X+14, r.Centre().Y), 14, colour)
	u.Icon("right", canvas.Pt(r.Max().X-14, r.Centre().Y), 14, colour)
	u.FocusRing(use, r)
	turn = u.nudge(use)
	if use.Clicked {
		turn = 1
		if u.In.Left.Released && u.In.Pointer.X < r.X+r.W/3 {
			turn = -1
		}
	}
	if turn != 0 {
		u.Sound("click")
	}
	return turn
}

// Row draws a line of a list and reports whether it was chosen.
func (u *UI) Row(r canvas.Rect, id ID) bool {
	use := u.Interact(r, id)
	u.Round(r, 5, Bright.Fade(0.05))
	if use.Hovered || use.Focused {
		u.Round(r, 5, Lamp.Fade(0.14))
	}
	u.FocusRing(use, r.Inset(2))
	if use.Clicked {
		u.Sound("click")
	}
	return use.Clicked
}
