package hud

import (
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
)

// Banner draws an announcement in the middle of the screen's width, and returns its lower edge.
func Banner(u *ui.UI, top float64, icon, text string, colour canvas.Colour) float64 {
	style := ui.Strong.In(colour)
	width := min(u.Measure(text, style)+1, u.Bounds().W-80, 620)
	height := float64(len(u.Wrap(text, width, style))) * style.LineHeight()
	box := canvas.Rect{X: (u.Bounds().W - width - 52) / 2, Y: top, W: width + 52, H: height + 12}
	u.Round(box, 7, ui.Night.Fade(0.85))
	u.Icon(icon, box.CutLeft(38).Centre(), 18, colour)
	u.Paragraph(text, canvas.Rect{X: box.X, Y: box.Y + 6, W: width, H: height}, style)
	return box.Max().Y
}
