package input

import (
	"slices"
	"sync"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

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

var document = js.Global().Get("document")

var theCanvas = sync.OnceValue(func() js.Value { return document.Call("querySelector", "canvas") })

// density is the canvas's pixels to one of the page's. It need not be the screen's.
var density = 1.0

// SetDensity says how many of the canvas's pixels make one of the page's.
func SetDensity(pixels float64) { density = pixels }

// pointOf returns the place of a touch or a mouse event, in the page's pixels.
func pointOf(touch js.Value) canvas.Point {
	return canvas.Pt(touch.Get("clientX").Float(), touch.Get("clientY").Float())
}

func mouse() canvas.Point {
	return canvas.Pt(ebiten.CursorPositionF()).Times(density)
}

func onCanvas(event js.Value) bool { return event.Get("target").Get("tagName").String() == "CANVAS" }

// touches is fed by the page's own events. Ebitengine lists only the fingers that
// are down when a frame starts, and never hears of a touch that is cancelled.
var touches = sync.OnceValue(func() *touchQueue {
	queue := &touchQueue{}
	for _, kind := range []string{"touchstart", "touchmove", "touchend", "touchcancel"} {
		listen(document, kind, func(event js.Value) {
			if !onCanvas(event) {
				return
			}
			down := event.Get("targetTouches")
			pixels := make([]canvas.Point, down.Length())
			for i := range pixels {
				pixels[i] = pointOf(down.Index(i))
			}
			if kind == "touchcancel" {
				queue.cancel(pixels)
			} else {
				queue.add(pixels)
			}
		})
	}
	return queue
})

// insets follows the safe area of the screen, in the page's pixels. A page can ask for it
// only in a style, so an unseen element is laid over it and measured when it changes.
var insets = sync.OnceValue(func() *canvas.Insets {
	page, edges := js.Global(), &canvas.Insets{}
	area := page.Get("document").Call("createElement", "div")
	area.Get("style").Set("cssText", "position:fixed;visibility:hidden;inset:"+
		"env(safe-area-inset-top,0) env(safe-area-inset-right,0) env(safe-area-inset-bottom,0) env(safe-area-inset-left,0)")
	page.Get("document").Get("body").Call("appendChild", area)
	page.Get("ResizeObserver").New(js.FuncOf(func(js.Value, []js.Value) any {
		style := page.Call("getComputedStyle", area)
		side := func(name string) float64 {
			return page.Call("parseFloat", style.Get(name)).Float()
		}
		*edges = canvas.Insets{Left: side("left"), Top: side("top"), Right: side("right"), Bottom: side("bottom")}
		return nil
	})).Call("observe", area)
	return edges
})

// touchScreen returns the fingers and the insets, in pixels.
func touchScreen() Sample {
	screen, edges := touches().next(), insets()
	screen.Fingers = slices.Clone(screen.Fingers)
	for i, finger := range screen.Fingers {
		screen.Fingers[i] = finger.Times(density)
	}
	screen.Insets = edges.Times(density)
	return screen
}

// caughtUp reports whether frames have been told of everything, and no finger is down.
func (q *touchQueue) caughtUp() bool { return len(q.steps) == 0 && len(q.down) == 0 }
