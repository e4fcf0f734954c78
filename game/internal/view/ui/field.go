package ui

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/input"
)

// Field draws a line of text that can be edited, of at most limit letters, and
// reports whether Enter was pressed in it. The ID's message shows while it is empty.
// If it holds a default name, typing replaces that.
func (u *UI) Field(r canvas.Rect, id ID, text *string, limit int) (entered bool) {
	use := u.Interact(r, id)
	typedInto := use.Focused && len(u.In.Text) > 0 && u.editing == ""
	switch {
	case u.Inert:
	case use.Clicked || use.Held || typedInto:
		u.Edit(use.id)
	case u.In.Left.Pressed && u.editing == use.id:
		u.editing = ""
	}
	editing := !u.Inert && u.editing == use.id
	if editing && u.editingJustBegun {
		u.editingJustBegun, u.selected = false, plain.IsDefaultName(*text)
	}
	if typing := u.In.Typing; u.In.TypingIn == string(id) {
		*text, entered = plain.Cut(printable(typing.Text), limit), typing.Entered
		u.caret, u.selected = math.MaxInt, false
		closed, pressedAgain := editing && typing.Closed, use.Held && !u.In.Touch
		if closed && !pressedAgain {
			u.editing = ""
		}
	} else if editing {
		*text, entered = u.edit(*text, limit), u.entered()
	}
	u.OfferKeyboard(r, id, *text)

	line := u.Well(r).Pad(2, -Gap)
	u.FocusRing(use, r)
	if composing := editing && u.In.Composing != ""; *text == "" && !composing {
		u.Label(words.Of(id), line, Body.In(Dim.Fade(0.6)))
	}
	if editing {
		u.Outline(r, 6, 1.5, Lamp)
		entry := u.Requests.Entries[len(u.Requests.Entries)-1]
		u.Requests.Editing, u.Requests.Caret = &entry, u.pixels(u.drawEditing(line, *text))
	} else {
		u.Label(*text, line, Body.In(Phosphor))
	}
	return entered
}

// drawEditing draws text with what an input method is composing in it, and returns where the caret is.
func (u *UI) drawEditing(line canvas.Rect, text string) (caret canvas.Rect) {
	const height = 18
	defer u.Clip(line.Pad(-2, 0))()
	before, after := text[:min(u.caret, len(text))], text[min(u.caret, len(text)):]
	composing := printable(u.In.Composing)
	settled, width := u.Measure(before, Body), u.Measure(before+composing, Body)
	start := canvas.Pt(line.X-max(width-line.W, 0), line.Centre().Y)
	if u.selected {
		u.Fill(canvas.Rect{X: start.X, Y: start.Y - height/2, W: settled, H: height}, Lamp.Fade(0.35))
	}
	u.Text(before+composing+after, start, Body.In(Phosphor))
	u.Fill(canvas.Rect{X: start.X + settled, Y: start.Y + height/2, W: width - settled, H: 1}, Phosphor)
	caret = canvas.Around(start.Moved(width+1, 0), 1.5, height)
	if math.Mod(u.Time, 1) < 0.6 {
		u.Fill(caret, Bright)
	}
	return caret
}

// Edit puts the caret at the end of a field. An empty ID leaves all fields.
func (u *UI) Edit(id ID) { u.editing, u.caret, u.editingJustBegun = id, math.MaxInt, true }

// Editing reports whether keys are going to a field.
func (u *UI) Editing() bool { return u.editing != "" }

// OfferKeyboard makes a tap on r open a phone's keyboard for a field.
func (u *UI) OfferKeyboard(r canvas.Rect, id ID, text string) {
	if !u.Inert {
		u.Requests.Entries = append(u.Requests.Entries, input.Entry{
			ID: string(id), Placeholder: words.Of(id), Area: u.pixels(r), Text: text, Size: Body.Size * u.Scale(),
			Selected: plain.IsDefaultName(text), Autocorrected: slices.Contains(u.Autocorrected, id),
		})
	}
}

// edit returns text as this frame's keys leave it. The caret counts bytes, and moves by whole letters.
func (u *UI) edit(text string, limit int) string {
	in := &u.In
	u.caret = min(u.caret, len(text))
	typed := string(in.Text)
	if in.ShortcutKeyHeld() {
		typed = u.shortcut(text)
	}
	in.Text, typed = nil, printable(typed)
	if u.selected {
		if erased := in.Take(ebiten.KeyBackspace) || in.Take(ebiten.KeyDelete); erased || typed != "" {
			text, u.caret, u.selected = "", 0, false
		}
	}
	for _, r := range plain.Cut(typed, limit) {
		if longer := text[:u.caret] + string(r) + text[u.caret:]; plain.Cut(longer, limit) == longer {
			text, u.caret = longer, u.caret+len(string(r))
		}
	}
	before, after := text[:u.caret], text[u.caret:]
	previous, next := startOfLast(before), u.caret+len(graphemes.FromString(after).First())
	switch {
	case in.Repeat(ebiten.KeyBackspace):
		text, u.caret = text[:previous]+after, previous
	case in.Repeat(ebiten.KeyDelete):
		text = before + text[next:]
	case in.Repeat(ebiten.KeyArrowLeft):
		u.caret = previous
	case in.Repeat(ebiten.KeyArrowRight):
		u.caret = next
	case in.Take(ebiten.KeyHome):
		u.caret = 0
	case in.Take(ebiten.KeyEnd):
		u.caret = len(text)
	case in.Take(ebiten.KeyEscape):
		u.editing = ""
	default:
		return text
	}
	u.selected = false
	return text
}

func startOfLast(text string) (start int) {
	for letters := graphemes.FromString(text); letters.Next(); {
		start = letters.Start()
	}
	return start
}

// shortcut selects all, copies all or pastes, and returns what is pasted.
func (u *UI) shortcut(text string) (pasted string) {
	var err error
	switch in := &u.In; {
	case in.TakePrinted("A", ebiten.KeyA):
		u.caret, u.selected = len(text), true
	case in.TakePrinted("C", ebiten.KeyC):
		err = device.Copy(text)
	case in.TakePrinted("V", ebiten.KeyV):
		pasted, err = u.Paste()
	}
	if err != nil {
		u.Tell(err)
	}
	return strings.Join(strings.Fields(pasted), " ")
}

// printable returns text without control characters or changes of direction.
func printable(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) }), "")
}
