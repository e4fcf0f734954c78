package input

import (
	"sync"
	"syscall/js"

	"wilco/game/internal/view/canvas"
)

// releases passes on to the canvas the end of a drag that Ebitengine would miss, because it came outside.
var releases = sync.OnceFunc(func() {
	bits := [...]int{1, 4, 2} // in MouseEvent.buttons, by MouseEvent.button
	down := 0
	listen(theCanvas(), "mousedown", func(event js.Value) { down = event.Get("buttons").Int() })
	for _, kind := range []string{"mouseup", "mousemove"} {
		listen(js.Global(), kind, func(event js.Value) {
			if down == 0 {
				return
			}
			lifted := down &^ event.Get("buttons").Int()
			if down &^= lifted; kind == "mouseup" && onCanvas(event) {
				return
			}
			for button, bit := range bits {
				if lifted&bit != 0 {
					details := map[string]any{"button": button, "buttons": down, "clientX": event.Get("clientX"), "clientY": event.Get("clientY")}
					theCanvas().Call("dispatchEvent", js.Global().Get("MouseEvent").New("mouseup", details))
				}
			}
		})
	}
})

// lastWasTouch says whether a finger or a mouse was the last to press.
var lastWasTouch bool

// A tapWatch does what a spot asks for when a press both begins and ends on it.
type tapWatch struct {
	spots []Spot
	from  canvas.Point
}

var taps = sync.OnceValue(func() *tapWatch {
	t := &tapWatch{}
	for _, kind := range []string{"touchstart", "mousedown"} {
		listen(theCanvas(), kind, func(event js.Value) { t.from, lastWasTouch = placeOf(event), kind == "touchstart" })
	}
	for _, kind := range []string{"touchend", "mouseup"} {
		listen(theCanvas(), kind, func(event js.Value) {
			at := placeOf(event)
			if swiped := lastWasTouch && at.Dist(t.from) > fingerSlop; swiped {
				return
			}
			if otherThanLeft := event.Get("button").Truthy(); otherThanLeft {
				return
			}
			for _, spot := range t.spots {
				if spot.Area.Contains(t.from.Times(density)) && spot.Area.Contains(at.Times(density)) {
					spot.Do()
				}
			}
		})
	}
	return t
})

func placeOf(event js.Value) canvas.Point {
	if changed := event.Get("changedTouches"); changed.Truthy() {
		return pointOf(changed.Index(0))
	}
	return pointOf(event)
}
