package ui

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/view/canvas"
)

// A Button is a push button.
type Button struct {
	Label    string
	Name     string // if the label is missing or changes
	Icon     string
	Hint     string
	Primary  bool // the thing to press next
	On       bool // latched
	Disabled bool
	Tight    bool   // in smaller letters, as its neighbours need
	AtOnce   func() // if not nil, what it does: see UI.AtOnce
}

const iconRoom = 28

var buttonStyle = canvas.Style{Size: 15, Bold: true, Tracking: 1}

// IsTight reports whether a button's label needs smaller letters.
func (u *UI) IsTight(width float64, b Button) bool {
	room := width - 14
	if b.Icon != "" {
		room -= iconRoom
	}
	return u.Measure(strings.ToUpper(b.Label), buttonStyle) > room
}

// Button draws a button and reports whether it was pressed.
func (u *UI) Button(r canvas.Rect, b Button) bool {
	face, ink, pressed := u.Key(r, b)
	style, label, icon := buttonStyle.In(ink), strings.ToUpper(b.Label), 0.0
	if b.Icon != "" {
		icon = iconRoom
	}
	if b.Tight || u.IsTight(r.W, b) {
		style.Size, style.Tracking = 13, 0
	}
	switch line := face.Pad(6, 0).Middle(u.Measure(label, style)+icon+0.1, face.H); {
	case label == "":
		u.Icon(b.Icon, face.Centre(), 20, ink)
	case b.Icon != "":
		u.Icon(b.Icon, line.CutLeft(icon).Centre().Moved(-4, 0), 18, ink)
		u.Label(label, line, style)
	default:
		u.Label(label, line, style)
	}
	return pressed
}

// TabGap is the space between two tabs.
const TabGap = 4

// Tabs draws a row of buttons in one size of letters, of which the chosen one stays down.
func (u *UI) Tabs(r canvas.Rect, chosen *int, labels ...string) {
	width := r.Column(0, len(labels), TabGap).W
	tight := slices.ContainsFunc(labels, func(label string) bool { return u.IsTight(width, Button{Label: label}) })
	for i, label := range labels {
		if u.Button(r.Column(i, len(labels), TabGap), Button{Label: label, On: i == *chosen, Tight: tight}) {
			*chosen = i
		}
	}
}

// Key draws a blank button. It returns its face and the colour to write on it
// in, and reports whether it was pressed.
func (u *UI) Key(r canvas.Rect, b Button) (face canvas.Rect, ink canvas.Colour, pressed bool) {
	if b.Name == "" {
		b.Name = b.Label
	}
	var use Use
	u.Cover(r)
	if !b.Disabled {
		if takesKeys := !u.Inert && !u.Pointing; b.Primary && takesKeys && !u.steering {
			u.focus = b.Name // so that the keyboard starts here
			u.steering = u.editing == "" && u.In.Struck(ebiten.KeyEnter)
		}
		use = u.Sense(r, b.Name)
	}
	if b.AtOnce != nil && !b.Disabled {
		u.AtOnce(r, use.Clicked, b.AtOnce)
	}
	u.Hint(use, r, b.Hint)
	colour, ink := bakelite, Bright
	switch {
	case b.Disabled:
		ink = Dim.Fade(0.45)
	case b.Primary:
		colour, ink = Lamp.Times(0.88), Night
	case b.On:
		colour, ink = canvas.RGB(0x4a3a16), Lamp.Mix(Bright, 0.2)
	}
	if use.Hovered || use.Focused {
		colour = colour.Mix(Bright, 0.12)
	}
	u.Round(r, 6, canvas.Black.Fade(0.75))
	face = r.Inset(1)
	face.H -= 2
	if use.Held || b.On {
		face.Y += 1.5
	}
	u.Plate(face, 5, colour.Times(1.25), colour.Times(0.9))
	u.Outline(face, 5, 1, canvas.White.Fade(0.1))
	if b.On {
		u.Outline(face, 5, 1.5, Lamp)
	}
	u.FocusRing(use, r)
	if use.Clicked {
		u.Sound("click")
	}
	return face, ink, use.Clicked
}
