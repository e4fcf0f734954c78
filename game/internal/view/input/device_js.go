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
			if kind == "touchcancel" {
				queue.cancel(pixels)
			} else {
				queue.add(pixels)
			}
		})
	}
	return queue
})

// insets follows the safe area of the screen, in pixels. A page can ask for it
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
			return page.Call("parseFloat", style.Get(name)).Float() * page.Get("devicePixelRatio").Float()
		}
		*edges = canvas.Insets{Left: side("left"), Top: side("top"), Right: side("right"), Bottom: side("bottom")}
		return nil
	})).Call("observe", area)
	return edges
})

// touchScreen returns the fingers and the insets, in pixels.
func touchScreen() Sample {
	screen := touches().next()
	screen.Insets = *insets()
	return screen
}
