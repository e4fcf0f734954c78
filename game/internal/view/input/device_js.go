package input

import (
	"sync"
	"syscall/js"

	"wilco/game/internal/view/canvas"
)

// Browsers report the wheel in pixels.
const wheelNotch = 100

func listen(target js.Value, kind string, handle func(event js.Value)) {
	target.Call("addEventListener", kind, js.FuncOf(func(_ js.Value, args []js.Value) any {
		handle(args[0])
		return nil
	}), true)
}

func pixelOf(touch js.Value) canvas.Point {
	return canvas.Pt(touch.Get("clientX").Float(), touch.Get("clientY").Float()).Times(js.Global().Get("devicePixelRatio").Float())
}

func onCanvas(event js.Value) bool { return event.Get("target").Get("tagName").String() == "CANVAS" }

// touches is fed by the page's own events. Ebitengine lists only the fingers that
// are down when a frame starts, and never hears of a touch that is cancelled.
var touches = sync.OnceValue(func() *touchQueue {
	queue := &touchQueue{}
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		listen(js.Global().Get("document"), kind, func(event js.Value) {
			if !onCanvas(event) {
				return
			}
			down := event.Get("targetTouches")
			pixels := make([]canvas.Point, down.Length())
			for i := range pixels {
				pixels[i] = pixelOf(down.Index(i))
			}
			queue.add(pixels)
		})
	}
	return queue
})

// fingers returns the pixels that are touched.
func fingers() []canvas.Point { return touches().next() }
