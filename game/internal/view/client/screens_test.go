package client

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A stage runs the client with no window.
type stage struct {
	*App
	t             *testing.T
	width, height int
}

func newStage(t *testing.T) *stage {
	t.Setenv("WILCO_HOME", t.TempDir())
	s := &stage{NewApp(Options{Lab: func(*App) (Screen, error) { return &menu{}, nil }}), t, 844, 390}
	t.Cleanup(s.Close)
	return s
}

func (s *stage) step(sample input.Sample) {
	s.RunFrame(s.width, s.height, 1, func(float64) input.Sample { return sample }, drawnFrame)
}

func (s *stage) widget(name string) (ui.Widget, bool) {
	for _, w := range s.UI.Widgets() {
		if w.Name == name {
			return w, true
		}
	}
	return ui.Widget{}, false
}

// tap waits for a widget, and touches it.
func (s *stage) tap(name string) {
	s.t.Helper()
	for deadline := time.Now().Add(20 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		s.step(input.Sample{})
		if w, ok := s.widget(name); ok {
			s.step(input.Sample{Fingers: []canvas.Point{w.Area.Centre()}})
			s.step(input.Sample{})
			s.step(input.Sample{})
			return
		}
	}
	s.t.Fatalf("there is no %q among %v", name, s.UI.Widgets())
}

// checkLayout looks at the screen in every shape of window. Widgets must be
// large enough, apart, and in the window; those that scroll may be below it.
func (s *stage) checkLayout(screen string, scrolls bool) {
	s.t.Helper()
	for _, size := range [][2]int{{1280, 720}, {1024, 768}, {390, 844}, {720, 340}, {640, 360}, {844, 390}} {
		s.width, s.height = size[0], size[1]
		s.step(input.Sample{})
		where, widgets := fmt.Sprint(screen, " at ", size), s.UI.Widgets()
		if len(widgets) == 0 || s.UI.DrawCalls() >= 50 {
			s.t.Errorf("%s has %d widgets in %d draw calls", where, len(widgets), s.UI.DrawCalls())
		}
		for i, w := range widgets {
			inside := w.Area.Intersect(s.UI.Bounds())
			if min(w.Area.W, w.Area.H) < 28 || inside.W < w.Area.W-0.1 || inside.H < w.Area.H-0.1 && !scrolls {
				s.t.Errorf("%s: %q is at %.0f", where, w.Name, w.Area)
			}
			for _, other := range widgets[:i] {
				if both := w.Area.Intersect(other.Area); both.W > 0.1 && both.H > 0.1 && !scrolls {
					s.t.Errorf("%s: %q at %.0f overlaps %q at %.0f", where, w.Name, w.Area, other.Name, other.Area)
				}
			}
		}
	}
}

func TestTheMenusFitAndWorkByTouch(t *testing.T) {
	s := newStage(t)
	s.Menu()
	s.checkLayout("the menu", false)
	s.tap("Settings")
	s.checkLayout("the settings", true)
	s.tap("Screen shake")
	s.tap("Keys")
	s.checkLayout("the keys", true)
	s.tap("Unit 1")
	s.step(input.Sample{Struck: []ebiten.Key{ebiten.KeyJ}})
	s.tap("Back")
	if file, _ := home.Read("settings.toml"); !strings.Contains(string(file), "shake = false") || !strings.Contains(string(file), `unit_1 = "J"`) {
		t.Errorf("the settings file says:\n%s", file)
	}
	s.tap("Quick battle")
	s.checkLayout("the quick battle", false)
	s.tap("Start")
	s.tap("Unit 2")
	s.checkLayout("a battle", false)
	s.tap("Menu")
	s.checkLayout("the battle's menu", false)
	if b := s.screen.(*battle); !b.snapshot.Paused {
		t.Error("the menu does not pause a solo match")
	}
}

func TestAMatchEndsAndItsReplayCanBeWatched(t *testing.T) {
	s := newStage(t)
	spec := match.NewSpec(1, sim.Short)
	spec.Frames = 30 * tick.Rate
	s.attempt(newSolo(s.App, match.Solo(must(levels.Load("outpost")), spec, match.Options{}), "outpost"))
	s.step(input.Sample{})
	b := s.screen.(*battle)
	b.paused = true
	s.step(input.Sample{})
	for range spec.Frames {
		b.match.Step()
	}
	b.paused = false
	s.tap("Watch replay")
	s.checkLayout("a replay", false)
	v := b.ending.viewer
	s.tap("Play")
	s.tap("Seek")
	s.tap("Fog")
	if at := v.player.View.Frame; at < spec.Frames/2-2 || at > spec.Frames/2+2 || v.field.Scene.Viewer() != sim.Amber {
		t.Errorf("the middle of the bar is frame %d, seen by %v", at, v.field.Scene.Viewer())
	}
	s.tap("Play")
	for range 5 {
		s.tap("Speed")
	}
	before := v.player.View.Frame
	s.step(input.Sample{})
	if v.player.View.Frame-before != 8 {
		t.Errorf("at %v times the speed, a sixtieth of a second plays %d frames", v.speed, v.player.View.Frame-before)
	}
	s.tap("Back")
	s.checkLayout("the end", false)
	s.tap("Main menu")
	s.tap("Replays")
	s.tap("Delete")
	s.checkLayout("a replay to delete", false)
	s.tap("Keep")
	s.checkLayout("the replays", false)
	s.tap("Replay")
	if v, ok := s.screen.(*viewer); !ok || v.replay.Frames != spec.Frames || len(replay.List()) != 1 {
		t.Errorf("the list led to %T", s.screen)
	}
}

func TestAPhoneShowsAllOfALongTip(t *testing.T) {
	s := newStage(t)
	s.width, s.height = 390, 844
	s.Menu()
	s.step(input.Sample{})
	tip := strings.Repeat("Keep the medic just behind the others. ", 3)
	_, words, style := placeNote(s.UI, new(s.UI.Bounds()), tip)
	lines := len(s.UI.Wrap(tip, words.W, style))
	if drawn := math.Round(s.UI.Paragraph(tip, words, style) / style.LineHeight()); lines < 2 || int(drawn) != lines {
		t.Errorf("%v of its %d lines are drawn", drawn, lines)
	}
}

func TestANameIsSavedAsItIsTypedAndATakenKeyIsTold(t *testing.T) {
	s := newStage(t)
	s.Menu()
	s.tap("Settings")
	s.tap("Your name")
	s.step(input.Sample{Text: []rune("Ann ")})
	if s.step(input.Sample{Text: []rune("Lee")}); SavedName() != "Ann Lee" || !s.UI.Editing() {
		t.Errorf("the file has %q", SavedName())
	}
	s.tap("Keys")
	s.tap("Unit 1")
	if s.step(input.Sample{Struck: []ebiten.Key{ebiten.KeyR}}); len(s.notices) != 1 || s.notices[0].text != "R was the key for “Retreat”, which now has 1." {
		t.Errorf("the notices are %v", s.notices)
	}
}
