// Package stagetest runs screens with no window, for their tests.
package stagetest

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/sysfont"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// Frame is the time between two drawn frames.
const Frame = time.Second / 60

func init() { canvas.Unseen, radio.Unheard = true, true }

// A Stage runs an app with no window.
type Stage struct {
	*shell.App
	T             *testing.T
	Width, Height int

	// Foreign are the words that the test itself puts on the screen, and so are in no catalogue.
	Foreign []string
}

// New returns a stage as large as a phone, with a home folder of its own. Its main menu is blank.
func New(t *testing.T) *Stage {
	t.Setenv("WILCO_HOME", t.TempDir())
	s := &Stage{shell.New(shell.Options{}), t, 844, 390, nil}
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
		s.CheckWords(fmt.Sprint(screen, " at ", size))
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

// InPseudoLanguage runs tests again, in the language whose every word is a third longer and has no ASCII letter.
func InPseudoLanguage(t *testing.T, tests ...func(*testing.T)) {
	words.Use(words.Pseudo)
	defer words.Use("")
	for _, test := range tests {
		t.Run("", test)
	}
}

var (
	asciiWord = regexp.MustCompile(`[A-Za-z]{2,}`)
	// A test names its players in the letter Ж. Their names and their chat may be cut short, and so may an address.
	notOurs = regexp.MustCompile(`Ж|www|[/\\][A-Za-z]{2}|\d\.\d+\.\d|^[0-9a-f]{2}$|[0-9a-f]{8}`)
)

// CheckWords runs a frame in each language, in which no text of the game's may be cut short.
// In the pseudo-language it runs one, whose only ASCII words may be the names of people and keys.
func (s *Stage) CheckWords(where string) {
	s.T.Helper()
	if words.InUse() == words.Pseudo {
		s.checkFrame(where)
		return
	}
	for _, tag := range slices.Backward(words.Languages()) { // English is first, and so is left in use.
		if tag != sysfont.Chinese || hasChineseFont() {
			words.Use(tag)
			s.checkFrame(where + " in " + tag)
		}
	}
}

// hasChineseFont is false on a bare machine, where Chinese cannot be measured. CI installs one.
var hasChineseFont = sync.OnceValue(func() bool { return sysfont.Covers(words.NativeName(sysfont.Chinese)) })

func (s *Stage) checkFrame(where string) {
	s.T.Helper()
	isPseudo := words.InUse() == words.Pseudo
	names := append([]string{"Commander", "Shift", "Wilco"}, s.Foreign...)
	for seat := range tick.Seat(sim.Seats) {
		names = append(names, radio.BotName(seat))
	}
	for i := range 3 * sim.Units {
		names = append(names, radio.Name(sim.UnitID(i%sim.Units), uint8(i/sim.Units)), radio.Name(sim.UnitID(i%sim.Units), uint8(i)))
	}
	wasCut := false
	s.UI.OnText = func(text string, cut bool) {
		isRemainder := wasCut
		wasCut = cut
		isName := func(word string) bool {
			_, isKey := binding.Spellings()[strings.ToLower(word)]
			return isKey || slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, word) })
		}
		switch english := slices.DeleteFunc(asciiWord.FindAllString(text, -1), isName); {
		case notOurs.MatchString(text) || isRemainder:
		case cut:
			s.T.Errorf("%s: %q is cut short", where, text)
		case isPseudo && len(english) > 0:
			s.T.Errorf("%s: %q is not from the catalogue", where, text)
		}
	}
	s.Step(input.Sample{})
	s.UI.OnText = nil
}
