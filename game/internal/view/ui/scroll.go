package ui

import (
	"wilco/game/internal/view/canvas"
)

// notchPoints is how far a notch of the wheel scrolls.
const notchPoints = 48

// Scroll shows, within r, content of the given height, which draw lays out.
func (u *UI) Scroll(name string, r canvas.Rect, height float64, draw func(content canvas.Rect)) {
	spare, offset, in := max(height-r.H, 0), u.scrolls[name], &u.In
	content, track := r, canvas.Rect{}
	if spare > 0 {
		track = content.CutRight(12)
	}
	switch {
	case u.Inert:
	case in.Left.Down && track.Contains(in.Left.From):
		offset = (in.Pointer.Y-r.Y)/r.H*height - r.H/2
	case in.Touch && in.Left.Dragging() && r.Contains(in.Left.From):
		offset -= in.Moved.Y
	case r.Contains(in.Pointer):
		offset -= in.Wheel * notchPoints
	}
	offset = canvas.Clamp(offset, 0, spare)
	restore, first := u.Clip(r.Pad(-4, -2)), len(u.widgets)
	draw(canvas.Rect{X: content.X, Y: content.Y - offset, W: content.W, H: height})
	restore()
	if i := u.find(u.focus); u.keyboardFocus && i >= first {
		area := u.widgets[i].Area
		offset += min(area.Y-r.Y, 0) + max(area.Max().Y-r.Max().Y, 0)
	}
	u.scrolls[name] = offset
	if spare > 0 {
		bar := track.CutRight(5)
		u.Round(bar, 2.5, canvas.Black.Fade(0.4))
		u.Round(canvas.Rect{X: bar.X, Y: bar.Y + bar.H*offset/height, W: bar.W, H: bar.H * r.H / height}, 2.5, Dim)
	}
}
