package client

import (
	"math"
	"syscall/js"
	"time"

	"wilco/game/internal/view/input"
)

// A surface is the page's canvas, and how many of its pixels make one of the page's.
//
// Ebitengine reads the screen's density only once, and cannot draw at less. So it is told to
// size the canvas in the page's own pixels, and each size that it sets is multiplied here.
type surface struct {
	width, height int
	density       float64
	most          float64 // the density that this device has been found to afford
	governor      governor
	resized       bool
}

func newSurface() *surface {
	s := &surface{most: math.Inf(1), width: 1, height: 1}
	page := js.Global()
	canvas := page.Get("document").Call("querySelector", "canvas")
	page.Call("wilcoTakeCanvas", canvas)
	for name, size := range map[string]*int{"width": &s.width, "height": &s.height} {
		own := page.Get("Object").Call("getOwnPropertyDescriptor", page.Get("HTMLCanvasElement").Get("prototype"), name)
		set := js.FuncOf(func(_ js.Value, args []js.Value) any {
			s.density = s.wanted()
			input.SetDensity(s.density)
			*size, s.resized = max(int(math.Round(args[0].Float()*s.density)), 1), true
			return own.Get("set").Call("call", canvas, *size)
		})
		page.Get("Object").Call("defineProperty", canvas, name, map[string]any{"get": own.Get("get"), "set": set})
	}
	// No event tells of a move to another screen.
	page.Call("setInterval", js.FuncOf(func(js.Value, []js.Value) any {
		if s.density != s.wanted() {
			page.Call("dispatchEvent", page.Get("Event").New("resize"))
		}
		return nil
	}), time.Second.Milliseconds())
	return s
}

func (s *surface) wanted() float64 { return min(js.Global().Get("devicePixelRatio").Float(), s.most) }

// layout is the size of Ebitengine's screen, which a page does not draw on.
func (*surface) layout() (int, int) { return 1, 1 }

// fit reports whether the canvas has been given a size since it was last called.
func (s *surface) fit(int, int) (resized bool) {
	resized, s.resized = s.resized, false
	return resized
}

func (s *surface) noteFrame(interval time.Duration) {
	if afforded := s.governor.note(interval, s.density); afforded < s.density {
		s.most = afforded
	}
}
