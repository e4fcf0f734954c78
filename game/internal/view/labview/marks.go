package labview

import (
	"wilco/game/internal/harness/lab"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// gap is the space between instruments, in points.
const gap = 6

// Each thing that the lab shows has one colour, wherever it is shown.
var (
	activeColour     = canvas.RGB(0x7dff8a)
	touchedColour    = canvas.RGB(0xe8f4ff)
	rollbackColour   = canvas.RGB(0xff6ec7)
	trailColour      = canvas.RGB(0x6ff3ff)
	differenceColour = canvas.RGB(0xfff04d)
)

// extent returns where an object is drawn on a field, and its radius, in tiles.
func extent(f *field.Field, o lab.Object) (at canvas.Point, radius float64) {
	if o.ID < sim.Units {
		return f.Scene.Position(sim.UnitID(o.ID)), render.UnitRadius(f.Scene.View().Units[o.ID].Role) + 0.05
	}
	return render.Place(o.Pos), 0.5
}

// drawBox outlines an object boldly.
func drawBox(u *ui.UI, f *field.Field, o lab.Object, colour canvas.Colour) {
	at, radius := extent(f, o)
	side := 2.4 * radius * f.Camera.Tile()
	box := canvas.Around(f.Camera.ToScreen(at), side, side)
	u.Outline(box.Inset(-1), 5, 6, ui.Night.Fade(0.7))
	u.Outline(box, 4, 4, colour)
}

func signStyle(size float64, colour canvas.Colour) canvas.Style {
	return canvas.Style{Size: size, Bold: true, Align: canvas.Centre, Colour: colour, Shadow: true}
}

// drawSign draws words on a dark plate.
func drawSign(u *ui.UI, at canvas.Point, text string, size float64, colour canvas.Colour) {
	style := signStyle(size, colour)
	u.Round(canvas.Around(at, u.Measure(text, style)+size, 1.6*size), 6, ui.Night.Fade(0.88))
	u.Text(text, at, style)
}

// fitted returns the style, made smaller if the text would be wider than the room for it.
func fitted(u *ui.UI, text string, width float64, style canvas.Style) canvas.Style {
	if needed := u.Measure(text, style); needed > width {
		style.Size = float64(int(style.Size * width / needed))
	}
	return style
}
