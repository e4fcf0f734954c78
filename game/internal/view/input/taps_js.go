package input

import (
	"sync"
	"syscall/js"

	"wilco/game/internal/view/canvas"
)

// lastWasTouch says whether a finger or a mouse was the last to press.
var lastWasTouch bool

// A tapWatch does what a tap area asks for when a press both begins and ends on it.
type tapWatch struct {
	spots []TapArea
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
