package ui

import (
	"wilco/game/internal/view/canvas"
)

// hintSeconds is how long the pointer or the focus must stay for a hint to show.
const hintSeconds = 0.45

type hint struct {
	text, last string
	over       canvas.Rect
	since      float64
}

// Hint explains r if the pointer or the focus stays on it.
func (u *UI) Hint(use Use, r canvas.Rect, text string) {
	if use.Hovered || use.Focused {
		u.hint.text, u.hint.over = text, r
	}
}

func (u *UI) drawHint() {
	h := &u.hint
	if h.text != h.last {
		h.since = u.Time
	}
	h.last, h.text = h.text, ""
	if h.last == "" || u.Time < h.since+hintSeconds {
		return
	}
	width := min(u.Measure(h.last, Small)+1, 280)
	height := u.Height(h.last, width, Small) + 14
	centre := canvas.Pt(h.over.Centre().X, h.over.Y-height/2-6)
	if centre.Y < height/2 {
		centre.Y = h.over.Max().Y + height/2 + 6
	}
	mayRise := func() bool { return centre.Y > height && centre.Y < h.over.Y }
	for u.PointerOnly && mayRise() && u.Covered(centre.Moved(0, height/2)) {
		centre.Y -= 4 // It must be clear of the buttons round about.
	}
	box := canvas.Around(u.Bounds().Pad(width/2+14, 0).Nearest(centre), width+20, height)
	u.Round(box, 5, Night.Fade(0.96))
	u.Outline(box, 5, 1, Dim.Fade(0.6))
	u.Paragraph(h.last, box.Pad(10, 7), Small.In(Bright))
}
