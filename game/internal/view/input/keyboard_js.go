package input

import "syscall/js"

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
			if onCanvas(event) && entry.Area.Contains(pixelOf(event.Get("changedTouches").Index(0)).Times(1/k.scale)) {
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
	k.typing.Text = k.element.Get("value").String()
	if k.typing.Closed {
		k.open = ""
	}
	return k.typing, true
}
