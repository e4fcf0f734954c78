package client

import "syscall/js"

// buzz shakes a phone, in the browsers that can.
func buzz() {
	const on, off = 250, 120 // ms
	if navigator := js.Global().Get("navigator"); navigator.Get("vibrate").Truthy() {
		navigator.Call("vibrate", js.Global().Get("Array").Call("of", on, off, on))
	}
}
