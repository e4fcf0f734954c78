package ui

import (
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
)

// A Button is a push button.
type Button struct {
	ID ID
	// Label is shown in place of the ID's message, unless it is empty.
	Label string
	Icon  string
	// Hint is shown under a resting pointer. If it is empty, the message whose key is the ID's with -hint is shown.
	Hint string

	IconOnly, Disabled bool
	Primary            bool // It is the thing to press next.
	On                 bool // It stays down.
	Tight              bool // It has smaller letters, as its neighbours need.

	// Do, if set, is called when the button is pressed. So is InGesture, in the way that [UI.InGesture] describes.
	Do, InGesture func()
}

func (b Button) label() string {
	if b.IconOnly {
		return ""
	} else if b.Label == "" {
		b.Label = words.Of(b.ID)
	}
	return strings.ToUpper(b.Label)
}

const iconRoom = 28

var buttonStyle = canvas.Style{Size: 15, Bold: true, Tracking: 1}

// IsTight reports whether a button's label needs smaller letters.
func (u *UI) IsTight(width float64, b Button) bool {
	room := width - 14
	if b.Icon != "" {
		room -= iconRoom
	}
	return u.Measure(b.label(), buttonStyle) > room
}

// Button draws a button and reports whether it was pressed.
func (u *UI) Button(r canvas.Rect, b Button) bool {
	face, ink, pressed := u.BlankButton(r, b)
	style, label, icon := buttonStyle.In(ink), b.label(), 0.0
	if b.Icon != "" {
		icon = iconRoom
	}
	if b.Tight || u.IsTight(r.W, b) {
		style.Size, style.Tracking = 13, 0
	}
	margin := 6.0
	if crowded := label != "" && u.Measure(label, style.Sized(11))+icon > face.W-2*margin; crowded {
		b.Icon, icon, margin = "", 0, 2
	}
	switch line := face.Pad(margin, 0).Middle(u.Measure(label, style)+icon+0.1, face.H); {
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
func (u *UI) Tabs(r canvas.Rect, chosen *int, ids ...ID) {
	width := r.Column(0, len(ids), TabGap).W
	tight := slices.ContainsFunc(ids, func(id ID) bool { return u.IsTight(width, Button{ID: id}) })
	for i, id := range ids {
		if u.Button(r.Column(i, len(ids), TabGap), Button{ID: id, On: i == *chosen, Tight: tight}) {
			*chosen = i
		}
	}
}

// BlankButton draws a blank button. It returns its face and the colour to write on it
// in, and reports whether it was pressed.
func (u *UI) BlankButton(r canvas.Rect, b Button) (face canvas.Rect, ink canvas.Colour, pressed bool) {

	var use Use
	u.Cover(r)
	if !b.Disabled {
		if takesKeys := !u.Inert && !u.PointerOnly; b.Primary && takesKeys && !u.keyboardFocus {
			u.focus = b.ID // The keyboard starts here.
			u.keyboardFocus = u.editing == "" && u.In.Struck(ebiten.KeyEnter)
		}
		use = u.Interact(r, b.ID)
	}
	if b.InGesture != nil && !b.Disabled {
		u.InGesture(r, use.Clicked, b.InGesture)
	}
	if pointedAt := use.Hovered || use.Focused; pointedAt && b.Hint == "" && words.Has(b.ID.Key()+"-hint") {
		b.Hint = words.Text(b.ID.Key() + "-hint")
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
	if use.Clicked && b.Do != nil {
		b.Do()
	}
	return face, ink, use.Clicked
}
