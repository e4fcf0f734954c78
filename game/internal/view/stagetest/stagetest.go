// Package stagetest runs screens with no window, for their tests.
package stagetest

import (
	"fmt"
	"testing"
	"time"

	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// Frame is the time between two drawn frames.
const Frame = time.Second / 60

// A Stage runs an app with no window.
type Stage struct {
	*shell.App
	T             *testing.T
	Width, Height int
}

// New returns a stage as large as a phone, with a home folder of its own. Its main menu is blank.
func New(t *testing.T) *Stage {
	t.Setenv("WILCO_HOME", t.TempDir())
	s := &Stage{shell.New(shell.Options{}), t, 844, 390}
	s.Routes.Menu = func() shell.Screen { return Drawing(func(*shell.App) {}) }
	s.Routes.CanHost = func() bool { return true }
	t.Cleanup(func() { _ = s.Close() })
	return s
}

// A Drawing is a screen that is one function.
type Drawing func(*shell.App)

func (d Drawing) Frame(a *shell.App) { d(a) }
func (Drawing) Close()               {}

// Must returns a value, or panics with its error.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// Step runs one frame.
func (s *Stage) Step(sample input.Sample) {
	s.RunFrame(s.Width, s.Height, 1, func(float64) input.Sample { return sample }, Frame)
}

// Widget finds a widget of the last frame.
func (s *Stage) Widget(name string) (ui.Widget, bool) {
	for _, w := range s.UI.Widgets() {
		if w.Name() == name {
			return w, true
		}
	}
	return ui.Widget{}, false
}

// Tap waits for a widget, and touches it.
func (s *Stage) Tap(name string) {
	s.T.Helper()
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.Step(input.Sample{})
		if w, ok := s.Widget(name); ok {
			s.Step(input.Sample{Fingers: []canvas.Point{w.Area.Centre()}})
			s.Step(input.Sample{})
			s.Step(input.Sample{})
			return
		}
	}
	s.T.Fatalf("there is no %q among %v", name, s.UI.Widgets())
}

// CheckLayout looks at the screen in every shape of window. Widgets must be
// large enough, apart, and in the window; those that scroll may be below it.
func (s *Stage) CheckLayout(screen string, scrolls bool) {
	s.T.Helper()
	for _, size := range [][2]int{{1280, 720}, {1024, 768}, {390, 844}, {720, 340}, {640, 360}, {844, 390}} {
		s.Width, s.Height = size[0], size[1]
		s.Step(input.Sample{})
		where, widgets := fmt.Sprint(screen, " at ", size), s.UI.Widgets()
		if len(widgets) == 0 || s.UI.DrawCalls() >= 50 {
			s.T.Errorf("%s has %d widgets in %d draw calls", where, len(widgets), s.UI.DrawCalls())
		}
		for i, w := range widgets {
			inside := w.Area.Intersect(s.UI.Bounds())
			if min(w.Area.W, w.Area.H) < 28 || inside.W < w.Area.W-0.1 || inside.H < w.Area.H-0.1 && !scrolls {
				s.T.Errorf("%s: %q is at %.0f", where, w.Name(), w.Area)
			}
			for _, other := range widgets[:i] {
				if both := w.Area.Intersect(other.Area); both.W > 0.1 && both.H > 0.1 && !scrolls {
					s.T.Errorf("%s: %q at %.0f overlaps %q at %.0f", where, w.Name(), w.Area, other.Name(), other.Area)
				}
			}
		}
	}
}
