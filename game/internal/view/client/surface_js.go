package client

import (
	"errors"
	"math"
	"syscall/js"
	"time"

	"wilco/game/internal/view/input"
)

// A surface is the page's canvas, and how many of its pixels make one of the page's.
type surface struct {
	width, height     int
	density           float64
	affordableDensity float64
	governor          densityGovernor
	resized           bool
}

func newSurface() (*surface, error) {
	s := &surface{affordableDensity: math.Inf(1), width: 1, height: 1}
	page, sides := js.Global(), map[string]*int{"width": &s.width, "height": &s.height}
	resize := js.FuncOf(func(_ js.Value, args []js.Value) any {
		side, points := sides[args[0].String()], args[1].Float()
		s.density = s.wanted()
		input.SetDensity(s.density)
		*side, s.resized = max(int(math.Round(points*s.density)), 1), true
		return *side
	})
	if !page.Call("wilcoTakeCanvas", resize).Bool() { // It is in the page's ebitengine.js.
		return nil, errors.New("the page has no WebGL context")
	}
	// No event tells of a move to another screen.
	page.Call("setInterval", js.FuncOf(func(js.Value, []js.Value) any {
		if s.density != s.wanted() {
			page.Call("dispatchEvent", page.Get("Event").New("resize"))
		}
		return nil
	}), time.Second.Milliseconds())
	return s, nil
}

func (s *surface) wanted() float64 {
	return min(js.Global().Get("devicePixelRatio").Float(), s.affordableDensity)
}

// layout is the size of Ebitengine's screen, which a page does not draw on.
func (*surface) layout() (int, int) { return 1, 1 }

// fit reports whether the canvas has been given a size since it was last called.
func (s *surface) fit(int, int) (resized bool) {
	resized, s.resized = s.resized, false
	return resized
}

func (s *surface) noteFrame(interval time.Duration) {
	if afforded := s.governor.note(interval, s.density); afforded < s.density {
		s.affordableDensity = afforded
	}
}
