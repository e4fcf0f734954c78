package input

import (
	"fmt"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"
)

// A textBox is a real input element, which brings a phone's keyboard, input methods
// and paste. For a finger it lies along the top of the page, clear of the keys; for a mouse, over its field.
type textBox struct {
	element     js.Value
	open        string // It is the ID of its entry.
	typing      Typing
	justEntered bool
}

const boxStyle = "position:fixed;z-index:9;box-sizing:border-box;padding:0 10px;" +
	"color:#f4f0e2;background:#141a12;border:2px solid #ffbb38;border-radius:6px;outline:0;"

var box = sync.OnceValue(func() *textBox {
	b := &textBox{element: document.Call("createElement", "input")}
	b.element.Set("id", "wilco-text")
	b.element.Set("autocomplete", "off")
	b.element.Set("enterKeyHint", "done")
	b.element.Set("hidden", true)
	document.Get("body").Call("appendChild", b.element)
	listen(b.element, "keydown", b.keyDown)
	listen(b.element, "blur", func(js.Value) { b.typing.Closed = true })
	return b
})

func (b *textBox) keyDown(event js.Value) {
	// Safari ends a composition before it reports the Enter that did so, which then has this code.
	const takenByInputMethod = 229
	if event.Get("isComposing").Truthy() || event.Get("keyCode").Int() == takenByInputMethod {
		return
	}
	switch event.Get("key").String() {
	case "Enter":
		b.typing.Entered = true
		b.typing.Closed = b.typing.Closed || lastWasTouch
	case "Tab":
		b.typing.Tabbed, b.typing.Closed = true, true
		event.Call("preventDefault")
	case "Escape":
		b.typing.Closed = true
	}
}

func (b *textBox) show(entry Entry) {
	b.open, b.typing = entry.ID, Typing{}
	place, r := "top:8px;left:10%;width:80%;height:46px;font:18px sans-serif", entry.Area
	if k := 1 / density; !lastWasTouch {
		place = fmt.Sprintf("left:%fpx;top:%fpx;width:%fpx;height:%fpx;font:%fpx sans-serif", r.X*k, r.Y*k, r.W*k, r.H*k, entry.Size*k)
	}
	b.element.Get("style").Set("cssText", boxStyle+place)
	b.element.Set("value", entry.Text)
	b.element.Set("placeholder", entry.Placeholder)
	b.element.Set("spellcheck", entry.Autocorrected)
	capitals, corrections := "none", "off"
	if entry.Autocorrected {
		capitals, corrections = "sentences", "on"
	}
	b.element.Call("setAttribute", "autocapitalize", capitals)
	b.element.Call("setAttribute", "autocorrect", corrections)
	b.element.Set("hidden", false)
	b.element.Call("focus")
	if entry.Selected {
		b.element.Call("setSelectionRange", 0, len(entry.Text))
	}
}

func (b *textBox) hide() {
	b.open = ""
	theCanvas().Call("focus")
	b.element.Set("hidden", true)
}

// Apply sets the devices up as a frame has requested.
func Apply(w Requests) {
	b, t := box(), taps()
	t.spots = append(t.spots[:0], w.TapAreas...)
	for _, entry := range w.Entries {
		// Phones open their keyboard only from inside the event of a tap.
		t.spots = append(t.spots, TapArea{entry.Area, func() {
			if lastWasTouch {
				b.show(entry)
			}
		}})
	}
	switch {
	case w.Editing == nil && b.open != "" && touches().caughtUp():
		b.hide()
	case w.Editing == nil:
	case w.Editing.ID != b.open && !lastWasTouch:
		b.show(*w.Editing)
	case w.Editing.ID == b.open && w.Editing.Text == "" && b.justEntered: // The line was sent.
		b.element.Set("value", "")
	}
	b.justEntered = false
}

func readKeyboard(sample *Sample) {
	sample.Text = ebiten.AppendInputChars(nil)
	if b := box(); b.open != "" {
		b.typing.Text = b.element.Get("value").String()
		sample.TypingIn, sample.Typing = b.open, b.typing
		b.justEntered, b.typing.Entered = b.typing.Entered, false
		if b.typing.Closed {
			b.hide()
		}
	}
}
