package device

import (
	"strings"
	"syscall/js"
	"time"

	"wilco/game/internal/user/words"
)

var (
	navigator = js.Global().Get("navigator")
	document  = js.Global().Get("document")
	// ignore is for a promise that the user or the browser may refuse.
	ignore = js.FuncOf(func(js.Value, []js.Value) any { return nil })
)

// Copy puts text on the clipboard. It does so in the old way, because a page from
// a plain http:// address has no navigator.clipboard.
func Copy(text string) error {
	area, focused := document.Call("createElement", "textarea"), document.Get("activeElement")
	area.Set("value", text)
	area.Set("readOnly", true) // Otherwise a phone opens its keyboard.
	area.Get("style").Set("cssText", "position:fixed;top:0;opacity:0")
	document.Get("body").Call("appendChild", area)
	area.Call("select")
	area.Call("setSelectionRange", 0, len(text))
	copied := document.Call("execCommand", "copy").Bool()
	area.Call("remove")
	focused.Call("focus")
	if !copied {
		return words.NewError("device.copy-refused")
	}
	return nil
}

// Paste returns nothing: in a page the browser pastes by itself.
func Paste() (string, error) { return "", nil }

// CanShare reports whether there is a share sheet, as a phone has for a page from an https:// address.
func CanShare() bool { return navigator.Get("share").Truthy() }

// Share offers a link to the phone's other apps.
func Share(link string) {
	if CanShare() {
		navigator.Call("share", map[string]any{"title": "Wilco", "url": link}).Call("catch", ignore)
	}
}

// IsSafari reports whether this is a page in Apple's browser, as every page on an iPhone is.
func IsSafari() bool { return strings.HasPrefix(navigator.Get("vendor").String(), "Apple") }

// firstOf returns the first of an object's properties that is set: Safari before 16.4 has names of its own.
func firstOf(object js.Value, names ...string) js.Value {
	for _, name := range names {
		if value := object.Get(name); value.Truthy() {
			return value
		}
	}
	return js.Undefined()
}

// CanFullscreen reports whether the game can fill the screen. On an iPhone it cannot.
func CanFullscreen() bool { return fullscreenRequest().Truthy() }

func fullscreenRequest() js.Value {
	return firstOf(document.Get("documentElement"), "requestFullscreen", "webkitRequestFullscreen")
}

// IsFullscreen reports whether it does.
func IsFullscreen() bool {
	return firstOf(document, "fullscreenElement", "webkitFullscreenElement").Truthy()
}

// SetFullscreen makes it do so, or stop. It is the whole page that does, since the keyboard needs more than the canvas.
func SetFullscreen(on bool) {
	if !CanFullscreen() || on == IsFullscreen() {
		return
	}
	method, target := firstOf(document, "exitFullscreen", "webkitExitFullscreen"), document
	if on {
		method, target = fullscreenRequest(), document.Get("documentElement")
	}
	if promise := method.Call("call", target); promise.Truthy() {
		promise.Call("catch", ignore)
	}
}

// nudgeDisplay is in the page's awake.js.
func nudgeDisplay(lasting time.Duration) { js.Global().Call("wilcoStayAwake", lasting.Milliseconds()) }

// IsHidden reports whether this is a page that is out of view, and so draws no frames.
func IsHidden() bool { return document.Get("hidden").Truthy() }

// WhenHidden calls a function whenever the page goes out of view.
func WhenHidden(do func()) {
	document.Call("addEventListener", "visibilitychange", js.FuncOf(func(js.Value, []js.Value) any {
		if IsHidden() {
			go do()
		}
		return nil
	}))
}

// SetHeadline puts a few words before the title of a page's tab. "" takes them away.
func SetHeadline(text string) {
	if text != "" {
		text += " · "
	}
	document.Set("title", text+"Wilco")
}

// Buzz shakes a phone, in the browsers that can. None does for a hidden page.
func Buzz() {
	const onMillis, offMillis = 250, 120
	if navigator.Get("vibrate").Truthy() {
		navigator.Call("vibrate", js.Global().Get("Array").Call("of", onMillis, offMillis, onMillis))
	}
}

// Languages returns those that the browser's user reads, the best first.
func Languages() []string {
	return strings.Split(js.Global().Get("String").Invoke(navigator.Get("languages")).String(), ",")
}

// ShowLoading moves the loader's bar to a share of the game's start, and lets the browser draw it and answer its user.
// A short sleep would not do, since Go keeps the thread if the time is up before every goroutine waits.
func ShowLoading(share float64) {
	shown := make(chan struct{})
	resume := js.FuncOf(func(js.Value, []js.Value) any {
		close(shown)
		return nil
	})
	defer resume.Release()
	js.Global().Call("wilcoLoading", share).Call("then", resume)
	<-shown
}
