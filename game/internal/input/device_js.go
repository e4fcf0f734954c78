package input

import (
	"sync"
	"syscall/js"

	"wilco/game/internal/canvas"
)

// Browsers report the wheel in pixels.
const wheelNotch = 100

func listen(target js.Value, kind string, handle func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}

// touched returns the pixel at which a touch event happened.
func touched(event js.Value) canvas.Point {
	touch := event.Get("changedTouches").Index(0)
	return canvas.Pt(touch.Get("clientX").Float(), touch.Get("clientY").Float()).Times(js.Global().Get("devicePixelRatio").Float())
}

func onCanvas(event js.Value) bool { return event.Get("target").Get("tagName").String() == "CANVAS" }

// Ebitengine lists the fingers that are down when a frame starts, so on a slow
// phone a tap can come and go unseen. These are kept, and replayed a frame each.
var taps struct {
	listening sync.Once
	unseen    bool // a finger has come down since the last frame
	missed    []canvas.Point
	down      bool // the last frame had a finger
}

func withBriefTaps(fingers []canvas.Point, scale float64) []canvas.Point {
	taps.listening.Do(func() {
		document := js.Global().Get("document")
		listen(document, "touchstart", func(event js.Value) { taps.unseen = onCanvas(event) })
		listen(document, "touchend", func(event js.Value) {
			if taps.unseen && event.Get("touches").Length() == 0 {
				taps.missed = append(taps.missed, touched(event))
			}
		})
	})
	if len(fingers) == 0 && len(taps.missed) > 0 && !taps.down {
		fingers, taps.missed = append(fingers, taps.missed[0].Times(1/scale)), taps.missed[1:]
	}
	taps.unseen, taps.down = false, len(fingers) > 0
	return fingers
}

// A Keyboard is the on-screen keyboard of a phone. It is a real input element
// along the top of the page, clear of the keys. Phones open their keyboard only
// from inside a touch handler, so it has to know beforehand which taps want it.
type Keyboard struct {
	element js.Value
	entries []Entry
	scale   float64
	open    string
	typing  Typing
}

// Offer says where a tap would open the keyboard.
func (k *Keyboard) Offer(entries []Entry, scale float64) {
	k.entries, k.scale = append(k.entries[:0], entries...), scale
	if k.element.IsUndefined() {
		k.install()
	}
}

func (k *Keyboard) install() {
	document := js.Global().Get("document")
	k.element = document.Call("createElement", "input")
	k.element.Set("id", "wilco-text")
	k.element.Set("autocomplete", "off")
	k.element.Set("enterKeyHint", "done")
	k.element.Get("style").Set("cssText", "display:none;position:fixed;z-index:9;top:8px;left:10%;width:80%;box-sizing:border-box;"+
		"padding:10px;font:18px sans-serif;color:#f4f0e2;background:#141a12;border:2px solid #ffbb38;border-radius:6px;outline:0")
	document.Get("body").Call("appendChild", k.element)
	listen(document, "touchend", func(event js.Value) {
		for _, entry := range k.entries {
			if onCanvas(event) && entry.Area.Contains(touched(event).Times(1/k.scale)) {
				k.show(entry)
			}
		}
	})
	listen(k.element, "keydown", func(event js.Value) {
		if event.Get("key").String() == "Enter" {
			k.typing.Entered = true
			document.Call("querySelector", "canvas").Call("focus")
		}
	})
	listen(k.element, "blur", func(js.Value) {
		k.typing.Closed = true
		k.element.Get("style").Set("display", "none")
	})
}

func (k *Keyboard) show(entry Entry) {
	k.open, k.typing = entry.Name, Typing{}
	k.element.Set("value", entry.Text)
	k.element.Set("placeholder", entry.Name)
	k.element.Set("maxLength", entry.Limit)
	k.element.Get("style").Set("display", "block")
	k.element.Call("focus")
}

// Typed returns what is being typed for the named entry, if the keyboard is open for it.
func (k *Keyboard) Typed(name string) (Typing, bool) {
	if name != k.open {
		return Typing{}, false
	}
	if k.typing.Text = k.element.Get("value").String(); k.typing.Closed {
		k.open = ""
	}
	return k.typing, true
}
