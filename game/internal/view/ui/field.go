package ui

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
)

// Field draws a line of text that can be edited, of at most limit letters, and
// reports whether Enter was pressed in it. The name shows while it is empty.
func (u *UI) Field(r canvas.Rect, name string, text *string, limit int) (entered bool) {
	use := u.Sense(r, name)
	typedInto := use.Focused && len(u.In.Text) > 0 && u.editing == ""
	switch {
	case u.Inert:
	case use.Clicked || use.Held || typedInto:
		u.Edit(use.name)
	case u.In.Left.Pressed && u.editing == use.name:
		u.editing = ""
	}
	u.OfferKeyboard(r, name, *text, limit)
	editing := !u.Inert && u.editing == use.name
	letters := []rune(*text)
	if typing, open := u.keyboard.Typed(name); open {
		letters, u.caret, entered = []rune(plain.Cut(printable(typing.Text), limit)), math.MaxInt, typing.Entered
		if typing.Closed {
			u.editing = ""
		}
	} else if editing {
		letters, entered = u.edit(letters, limit), u.entered()
	}
	*text = string(letters)

	line := u.Well(r).Pad(2, -Gap)
	u.FocusRing(use, r)
	if *text == "" {
		u.Label(name, line, Body.In(Dim.Fade(0.6)))
	}
	if !editing {
		u.Label(*text, line, Body.In(Phosphor))
		return entered
	}
	u.Outline(r, 6, 1.5, Lamp)
	defer u.Clip(line.Pad(-2, 0))()
	caret := u.Measure(string(letters[:min(u.caret, len(letters))]), Body)
	start := canvas.Pt(line.X-max(caret-line.W, 0), line.Centre().Y)
	u.Text(*text, start, Body.In(Phosphor))
	if math.Mod(u.Time, 1) < 0.6 {
		u.Fill(canvas.Around(start.Moved(caret+1, 0), 1.5, 18), Bright)
	}
	return entered
}

// Edit puts the caret at the end of the named field. An empty name leaves all fields.
func (u *UI) Edit(name string) { u.editing, u.caret = name, math.MaxInt }

// Editing reports whether keys are going to a field.
func (u *UI) Editing() bool { return u.editing != "" }

// OfferKeyboard makes a tap on r open a phone's keyboard for the named field.
func (u *UI) OfferKeyboard(r canvas.Rect, name, text string, limit int) {
	if !u.Inert {
		u.entries = append(u.entries, input.Entry{Name: name, Area: r.Intersect(u.Visible()).Moved(-u.Whole().X, -u.Whole().Y), Text: text, Limit: limit})
	}
}

func (u *UI) edit(letters []rune, limit int) []rune {
	in := &u.In
	u.caret = min(u.caret, len(letters))
	for _, typed := range printable(string(in.Text)) {
		longer := slices.Insert(slices.Clone(letters), u.caret, typed)
		if text := string(longer); plain.Cut(text, limit) == text {
			letters, u.caret = longer, u.caret+1
		}
	}
	in.Text = nil
	switch {
	case in.Repeat(ebiten.KeyBackspace) && u.caret > 0:
		u.caret--
		letters = slices.Delete(letters, u.caret, u.caret+1)
	case in.Repeat(ebiten.KeyDelete) && u.caret < len(letters):
		letters = slices.Delete(letters, u.caret, u.caret+1)
	case in.Repeat(ebiten.KeyArrowLeft):
		u.caret = max(u.caret-1, 0)
	case in.Repeat(ebiten.KeyArrowRight):
		u.caret = min(u.caret+1, len(letters))
	case in.Take(ebiten.KeyHome):
		u.caret = 0
	case in.Take(ebiten.KeyEnd):
		u.caret = len(letters)
	case in.Take(ebiten.KeyEscape):
		u.editing = ""
	}
	return letters
}

// printable returns text without control characters or changes of direction.
func printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }), "")
}
