package ui

import (
	"strings"

	"wilco/game/internal/view/canvas"
)

// The colours of the interface.
var (
	Bright   = canvas.RGB(0xf4f0e2)
	Dim      = canvas.RGB(0xb4b69c)
	Lamp     = canvas.RGB(0xffbb38)
	Phosphor = canvas.RGB(0xb5eba0)
	Alarm    = canvas.RGB(0xff7a66)
	Night    = canvas.RGB(0x11150f)

	olive    = canvas.RGB(0x454b35)
	bakelite = canvas.RGB(0x2b2e26)
)

// The styles of text. Nothing is smaller than Caption.
var (
	Title   = canvas.Style{Size: 22, Bold: true, Tracking: 2.5, Colour: Bright, Shadow: true}
	Strong  = canvas.Style{Size: 16, Bold: true, Colour: Bright}
	Body    = canvas.Style{Size: 16, Colour: Bright}
	Small   = canvas.Style{Size: 14, Colour: Dim}
	Caption = canvas.Style{Size: 12, Bold: true, Tracking: 1, Colour: Dim}
)

// Gap is the space between neighbouring widgets.
const Gap = 8

// Case draws the painted steel of a radio set, and returns the room on it.
func (u *UI) Case(r canvas.Rect) canvas.Rect {
	u.Cover(r)
	u.Glow(r.Moved(3, 6).Inset(-4), 22, canvas.Black.Fade(0.55))
	u.Plate(r, 12, olive.Times(1.08), olive.Times(0.74))
	restore := u.Clip(r.Inset(4))
	for y := r.Y; y < r.Y+r.H+64; y += 124 {
		for x := r.X; x < r.X+r.W+64; x += 124 {
			u.Picture("wear", 0, canvas.Pt(x, y+float64(int(x-r.X)%53)), 1, canvas.White.Fade(0.3))
		}
	}
	restore()
	u.Outline(r, 12, 1, canvas.Black.Fade(0.85))
	u.Outline(r.Inset(1), 11, 1, canvas.White.Fade(0.16))
	if u.Compact() {
		return r.Pad(12, 10)
	}
	screws := r.Inset(12)
	for i, at := range []canvas.Point{screws.Min(), screws.Min().Moved(screws.W, 0), screws.Max(), screws.Min().Moved(0, screws.H)} {
		u.Picture("screw", i, at, 1.1, canvas.White)
	}
	return r.Pad(24, 20)
}

// Panel draws a case in the middle of the screen, no larger than w by h, with
// a title. It returns the room under the title, and whether the player asked to go back.
func (u *UI) Panel(title string, w, h float64) (room canvas.Rect, back bool) {
	margin, bar := 16.0, 40.0
	if u.Compact() {
		margin, bar = 4, 38
	}
	room = u.Case(u.Bounds().Inset(margin).Middle(w, h))
	top := room.CutTop(bar)
	back = u.Button(top.CutLeft(48), Button{ID: "common.back", Icon: "left", IconOnly: true}) || u.Back()
	top.CutLeft(14)
	top.CutLeft(u.Label(strings.ToUpper(title), top, Title) + 20)
	if top.W > 200 {
		u.Picture("knob", 0, top.CutRight(34).Centre(), 1.1, canvas.White)
		top.CutRight(10)
		u.Grille(top.CutRight(min(top.W, 150)).Pad(0, 8))
	}
	room.CutTop(margin/2 + 6)
	return room, back
}

// Grille draws the slots of a loudspeaker.
func (u *UI) Grille(r canvas.Rect) {
	for x := r.X; x+4 <= r.X+r.W; x += 9 {
		slot := canvas.Rect{X: x, Y: r.Y, W: 4, H: r.H}
		u.Round(slot.Moved(0.5, 1), 2, canvas.White.Fade(0.14))
		u.Round(slot, 2, Night.Fade(0.9))
	}
}

// Well draws a dark window sunk into a case, and returns the room in it.
func (u *UI) Well(r canvas.Rect) canvas.Rect {
	u.Round(r.Moved(0, 1), 6, canvas.White.Fade(0.16))
	u.Plate(r, 6, Night, canvas.RGB(0x1b2318))
	u.Outline(r, 6, 1, canvas.Black.Fade(0.8))
	return r.Inset(Gap)
}

// Slab draws a thin plate that lies over the battlefield, and returns the room on it.
func (u *UI) Slab(r canvas.Rect) canvas.Rect {
	u.Cover(r)
	u.Glow(r.Moved(1, 2).Inset(-1), 8, canvas.Black.Fade(0.4))
	u.Plate(r, 7, olive.Times(0.78), olive.Times(0.5))
	u.Outline(r, 7, 1, canvas.Black.Fade(0.85))
	u.Outline(r.Inset(1), 6, 1, canvas.White.Fade(0.13))
	return r.Inset(5)
}

// Heading writes a caption with a rule after it.
func (u *UI) Heading(r canvas.Rect, text string) {
	r.CutLeft(u.Label(strings.ToUpper(text), r, Caption) + Gap)
	u.Fill(r.Middle(r.W, 1), Dim.Fade(0.25))
}

// Light draws an indicator lamp.
func (u *UI) Light(at canvas.Point, colour canvas.Colour, on bool) {
	u.Disc(at, 5.5, canvas.Black.Fade(0.7))
	if !on {
		u.Disc(at, 4, colour.Mix(Night, 0.75))
		return
	}
	u.Picture("glow", 0, at, 1, colour.Light().Fade(0.7))
	u.Disc(at, 4, colour)
	u.Disc(at.Moved(-1, -1), 1.6, canvas.White.Fade(0.8))
}

// Meter draws a bar filled to a share.
func (u *UI) Meter(r canvas.Rect, share float64, colour canvas.Colour) {
	u.Round(r, 2, canvas.Black.Fade(0.6))
	r.W *= canvas.Clamp(share, 0, 1)
	u.Plate(r, 2, colour, colour.Times(0.78))
}

// Keycap draws the name of a key with its right end at a point, and returns its width.
func (u *UI) Keycap(name string, right canvas.Point) float64 {
	style := canvas.Style{Size: 12, Bold: true, Align: canvas.Centre, Colour: Night}
	width := max(u.Measure(name, style)+8, 16)
	r := canvas.Around(right.Moved(-width/2, 0), width, 16)
	u.Round(r, 3, Dim.Times(1.1))
	u.Label(name, r, style)
	return width
}

// Veil dims all that has been drawn, to set a dialog off from it.
func (u *UI) Veil(opacity float64) { u.Fill(u.Whole(), Night.Fade(opacity)) }
