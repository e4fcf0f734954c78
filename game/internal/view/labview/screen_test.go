package labview

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"wilco/game/internal/online/driver"
	"wilco/game/internal/view/evening"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/stagetest"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/harness/lab"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/ui"
	"wilco/levels"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

// A stage runs the lab's screen with no window.
type stage struct {
	*screen
	t             *testing.T
	app           *shell.App
	width, height int
}

func newStage(t *testing.T) *stage {
	t.Setenv("WILCO_HOME", t.TempDir())
	launcher := &evening.Launcher{Peer: driver.Options{Listen: "127.0.0.1:0"}} // The last step of the tour opens a room.
	app := shell.New(shell.Options{})
	level, err := levels.Load("")
	if err != nil {
		t.Fatal(err)
	}
	opened, err := Open(app, launcher, lab.Start{Level: level, Spec: match.NewSpec(1, sim.Standard)})
	if err != nil {
		t.Fatal(err)
	}
	app.Show(opened)
	t.Cleanup(func() { _ = app.Close() })
	s := &stage{opened.(*screen), t, app, 1280, 720}
	s.run(input.Sample{}, 0)
	return s
}

func (s *stage) run(sample input.Sample, dt time.Duration) {
	s.app.RunFrame(s.width, s.height, 1, func(float64) input.Sample { return sample }, dt)
}

func (s *stage) press(key ebiten.Key) { s.run(input.Sample{Struck: []ebiten.Key{key}}, 0) }

// tap touches widgets in turn. No time passes.
func (s *stage) tap(names ...string) {
	s.t.Helper()
	for _, name := range names {
		widgets := s.app.UI.Widgets()
		i := slices.IndexFunc(widgets, func(w ui.Widget) bool { return w.Name() == name })
		if i < 0 {
			s.t.Fatalf("there is no %q among %v", name, widgets)
		}
		s.run(input.Sample{Fingers: []canvas.Point{widgets[i].Area.Centre()}}, 0)
		s.run(input.Sample{}, 0)
		s.run(input.Sample{}, 0)
	}
}

// until plays on until a test passes.
func (s *stage) until(what string, test func() bool) {
	s.t.Helper()
	const step, longest = time.Second / 10, 30 * time.Second
	for passed := time.Duration(0); !test(); passed += step {
		if passed > longest {
			s.t.Fatal("waited for", what)
		}
		s.run(input.Sample{}, step)
	}
}

func (s *stage) present() tick.Frame { return s.lab.Peer(0).Status().Present }

// checkLayout wants every widget within the width of a desktop's window and a phone's, and within the height unless it scrolls.
func (s *stage) checkLayout(what string, scrolls bool) {
	s.t.Helper()
	for _, size := range [][2]int{{390, 844}, {640, 360}, {844, 390}, {1280, 720}} {
		s.width, s.height = size[0], size[1]
		(&stagetest.Stage{App: s.app, T: s.t, Width: s.width, Height: s.height, Foreign: codeWords()}).CheckWords(fmt.Sprint(what, " at ", size))
		for _, w := range s.app.UI.Widgets() {
			const rounding, least = 0.1, 28
			inside := w.Area.Intersect(s.app.UI.Bounds())
			cutAcross, cutDown := inside.W < w.Area.W-rounding, !scrolls && inside.H < w.Area.H-rounding
			if cutAcross || cutDown || min(w.Area.W, w.Area.H) < least {
				s.t.Errorf("%s at %v: %q is at %.0f", what, size, w.Name(), w.Area)
			}
		}
	}
}

func TestTheControlsActOnTheLab(t *testing.T) {
	s := newStage(t)
	s.tap("gprs", "Lockstep")
	gprs, _ := netsim.ParseProfile("gprs")
	if c := s.lab.Controls(); c.Net != gprs || c.Window != 0 {
		t.Errorf("the controls are %+v", c)
	}
	s.tap("Peer 3", "Link to 5")
	if !s.lab.IsCut(2, 4) || s.lab.IsCut(2, 3) {
		t.Error("the link that was cut is not that from peer 3 to peer 5")
	}
	if s.tap("Kill"); s.lab.Peer(2) != nil {
		t.Error("peer 3 outlives Kill")
	}
	if s.tap("Kill"); s.lab.Peer(2) == nil {
		t.Error("a second press does not revive peer 3")
	}
}

func TestAPausedLabMovesOnlyByAStep(t *testing.T) {
	s := newStage(t)
	s.until("the match", func() bool { return s.present() > tick.Rate })
	s.tap("Pause")
	paused := s.present()
	s.run(input.Sample{}, time.Second/2)
	s.tap("Step")
	if s.present() != paused+1 {
		t.Errorf("paused at frame %d, it is at %d after a step", paused, s.present())
	}
}

func TestEachViewIsOfItsOwnPeerAndAllLookAtOnePlace(t *testing.T) {
	s := newStage(t)
	s.tap("6 views", "Kill")
	s.until("the match", func() bool { return s.lab.Peer(1).Status().Present > tick.Rate })
	for n := 1; n < lab.Peers; n++ {
		p := s.panes[n]
		if p.peer != s.lab.Peer(n) || p.field.Scene.View().Frame == 0 {
			t.Errorf("view %d does not show its peer", n+1)
		}
		if p.field.Camera.Centre.Dist(s.panes[1].field.Camera.Centre) > 0.01 {
			t.Errorf("view %d looks at %v, and view 2 at %v", n+1, p.field.Camera.Centre, s.panes[1].field.Camera.Centre)
		}
		if heard := !p.field.Channel.Silent; heard != (n == 1) {
			t.Errorf("view %d is heard: %v", n+1, heard)
		}
	}
}

func TestACommandedPeerTakesOrdersAndIsGivenBack(t *testing.T) {
	s := newStage(t)
	s.until("the match", func() bool { return s.present() > tick.Rate })
	s.tap("Command", "Unit 1", "Stop")
	s.checkLayout("a commanded peer", false)
	s.run(input.Sample{}, time.Second/tick.Rate)
	if !slices.ContainsFunc(s.panes[0].snapshot.Pending, func(p match.Pending) bool { return p.Unit == 0 && p.Kind == sim.OrderStop }) {
		t.Errorf("the orders on the air are %+v", s.panes[0].snapshot.Pending)
	}
	if s.tap("Controls"); s.lab.Commanded() != lab.Nobody || s.panes[0].field.Commander != nil {
		t.Error("the squad is not given back to its bot")
	}
}

func TestAPhoneHasEveryInstrument(t *testing.T) {
	s := newStage(t)
	for i, tab := range []string{"Controls", "Mesh", "Time", "Figures"} {
		s.width, s.height = 844, 390
		s.run(input.Sample{}, 0)
		if s.tap(tab); s.tab != i {
			t.Errorf("%s opens tab %d", tab, s.tab)
		}
		s.checkLayout(tab, true)
	}
}

func TestLong_TheTourTurnsFitsAndLeavesTheLabWhole(t *testing.T) {
	s := newStage(t)
	before := s.lab.Controls()
	s.tap("Tour", "Previous")
	for step := range s.tour {
		if step > 0 {
			s.press(ebiten.KeyPageDown)
		}
		if s.step != step {
			t.Fatalf("step %d is shown for %d", s.step+1, step+1)
		}
		s.checkLayout(fmt.Sprint("step ", step+1), false)
	}
	if s.room == nil {
		t.Error("the last step opens no room")
	}
	s.lab.Kill(1)
	if s.tap("Leave the tour"); s.touring() || s.lab.Peer(1) == nil {
		t.Errorf("after the tour the step is %d, and peer 2 is %v", s.step, s.lab.Peer(1))
	}
	if s.lab.Controls() != before {
		t.Errorf("the tour leaves the controls at %+v", s.lab.Controls())
	}
}

func TestInThePseudoLanguage(t *testing.T) {
	stagetest.InPseudoLanguage(t, TestAPhoneHasEveryInstrument, TestACommandedPeerTakesOrdersAndIsGivenBack)
}

func TestLong_TheTourInThePseudoLanguage(t *testing.T) {
	stagetest.InPseudoLanguage(t, TestLong_TheTourTurnsFitsAndLeavesTheLabWhole, testEachStepsEvidenceFits)
}

func testEachStepsEvidenceFits(t *testing.T) {
	s := newStage(t)
	s.width, s.height = 640, 360
	// An object, a field and their values are called what the code calls them.
	checker := &stagetest.Stage{App: s.app, T: t, Width: s.width, Height: s.height, Foreign: append(codeWords(), "unit", "Health")}
	for step := range s.tour {
		s.begin(s.app, step)
		for range lab.EffectWithin / (time.Second / 2) {
			s.run(input.Sample{}, time.Second/2)
			checker.CheckWords(s.tour[step].Key)
		}
	}
}
