package battle

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/stagetest"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

func (s *stage) startBattle() *Battle {
	s.ShowOrTell(NewSolo(s.App, match.Solo(stagetest.Must(levels.Load("outpost")), match.NewSpec(1, sim.Short), match.Options{Unrecorded: true}), "outpost"))
	s.Step(input.Sample{})
	s.Step(input.Sample{})
	return s.Current().(*Battle)
}

// slide rests a finger on one widget for some frames, and lifts it on another.
func (s *stage) slide(from string, frames int, to string) {
	start, _ := s.Widget(from)
	end, _ := s.Widget(to)
	for range frames {
		s.Step(input.Sample{Fingers: []canvas.Point{start.Area.Centre()}})
	}
	s.Step(input.Sample{Fingers: []canvas.Point{end.Area.Centre()}})
	s.Step(input.Sample{})
}

func TestAThumbSelectsAnyFewUnits(t *testing.T) {
	s := newStage(t)
	c := s.startBattle().field.Commander
	s.slide("Unit 1", 1, "Unit 3")
	s.slide("Unit 5", 40, "Unit 5")
	s.slide("Unit 2", 40, "Unit 2")
	if want := []sim.UnitID{0, 2, 4}; !slices.Equal(c.Selected(), want) {
		t.Errorf("selected %v", c.Selected())
	}
}

func TestTheStanceButtonCountsAnOrderOnTheAir(t *testing.T) {
	s := newStage(t)
	b := s.startBattle()
	b.pausedByPlayer = true
	s.Tap("Unit 1")
	s.Tap("Crouch")
	if _, offered := s.Widget("Prone"); !offered {
		t.Errorf("after Crouch the buttons are %v", s.UI.Widgets())
	}
}

func TestRestartAndLeaveAskFirst(t *testing.T) {
	for _, button := range []string{"Restart", "Leave"} {
		s := newStage(t)
		b := s.startBattle()
		s.Tap("Menu")
		s.Tap(button)
		s.CheckLayout("the question", false)
		s.Tap("Stay")
		s.Tap(button)
		if s.Current() != b {
			t.Errorf("%s did not ask", button)
		}
		if s.Tap(button); s.Current() == b {
			t.Errorf("%s did nothing", button)
		}
	}
}

func TestAStrandedPlayerIsOfferedTheWayBack(t *testing.T) {
	s := newStage(t)
	b := s.startBattle()
	b.Snapshot.Net.Stranded, b.Snapshot.Net.WayBack = time.Minute, true
	b.drawBanners(s.App, 0)
	if _, offered := s.Widget("Rejoin them"); !offered {
		t.Errorf("the buttons are %v", s.UI.Widgets())
	}
}

func TestTheHUDLeavesAPhoneThreeQuartersOfItsScreen(t *testing.T) {
	s := newStage(t)
	s.startBattle()
	for _, size := range [][2]int{{844, 390}, {390, 844}} {
		s.Width, s.Height = size[0], size[1]
		s.Step(input.Sample{})
		s.Step(input.Sample{})
		covered := 0
		for i := range s.Width * s.Height {
			if s.UI.Covered(canvas.Pt(float64(i%s.Width), float64(i/s.Width))) {
				covered++
			}
		}
		if share := float64(covered) / float64(s.Width*s.Height); share > 0.25 || share == 0 {
			t.Errorf("at %v it covers %.2f", size, share)
		}
	}
}

func TestAThumbMakesEachCall(t *testing.T) {
	level := *stagetest.Must(levels.Load("raid"))
	level.Plot.Meter = 100
	s := newStage(t)
	s.ShowOrTell(NewSolo(s.App, match.Solo(&level, match.NewSpec(1, sim.Short), match.Options{Unrecorded: true}), ""))
	s.Step(input.Sample{})
	b := s.hurry(6 * tick.Rate)
	for call := range sim.CallCount {
		s.Tap("Radio")
		s.Tap(words.English((binding.Barrage + binding.Action(call)).Title()))
		s.Step(input.Sample{Fingers: []canvas.Point{{X: 480, Y: 150}}})
		s.Step(input.Sample{})
		if s.hurry(b.Snapshot.View.Frame + 2*tick.Rate); !slices.ContainsFunc(b.Snapshot.View.Calls, func(c sim.CallView) bool { return c.Call == call }) {
			t.Errorf("after three taps for %v, the calls are %v", call, b.Snapshot.View.Calls)
		}
	}
}

func TestOnlyAChangedMapFileIsReloadedAndShortcutsGiveNoOrders(t *testing.T) {
	s := newStage(t)
	b := s.startBattle()
	s.Step(input.Sample{Struck: []ebiten.Key{ebiten.KeyF5, ebiten.KeySpace}})
	s.Step(input.Sample{Struck: []ebiten.Key{ebiten.KeyR}, Held: []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyR}})
	if s.Step(input.Sample{}); s.Current() != b || len(b.field.Commander.Selected()) == 0 || b.field.Commander.HasPendingOrder(0) {
		t.Error("F5 ended a battle on a shipped map, or Ctrl+R gave an order")
	}
}

func TestABattleThatWasHiddenIsPausedUntilATapResumesIt(t *testing.T) {
	s := newStage(t)
	b := s.startBattle()
	s.Tap("Unit 1")
	s.Hide()
	if b.Match.Snapshot(&b.Snapshot); !b.Snapshot.Paused {
		t.Error("it runs on while no frames are drawn")
	}
	if s.Tap("Go on"); b.Snapshot.Paused {
		t.Error("a tap does not resume it")
	}
}

func TestAMatchEndsAndItsReplayCanBeWatched(t *testing.T) {
	s := newStage(t)
	spec := match.NewSpec(1, sim.Short)
	spec.Frames = 30 * tick.Rate
	s.ShowOrTell(NewSolo(s.App, match.Solo(stagetest.Must(levels.Load("outpost")), spec, match.Options{}), "outpost"))
	s.Step(input.Sample{})
	b := s.Current().(*Battle)
	b.pausedByPlayer = true
	s.Step(input.Sample{})
	for range spec.Frames {
		b.Match.Step()
	}
	b.pausedByPlayer = false
	s.Tap("Watch replay")
	s.CheckLayout("a replay", false)
	v := b.ending.viewer
	s.Tap("Play")
	s.Tap("Seek")
	s.Tap("Fog")
	if at := v.player.View.Frame; at < spec.Frames/2-2 || at > spec.Frames/2+2 || v.field.Scene.Viewer() != sim.Amber {
		t.Errorf("the middle of the bar is frame %d, seen by %v", at, v.field.Scene.Viewer())
	}
	s.Tap("Play")
	for range 5 {
		s.Tap("Speed")
	}
	before := v.player.View.Frame
	s.Step(input.Sample{})
	if v.player.View.Frame-before != 8 {
		t.Errorf("at %v times the speed, a sixtieth of a second plays %d frames", v.speed, v.player.View.Frame-before)
	}
	s.Tap("Back")
	s.CheckLayout("the end", false)

}

func TestAPhoneShowsAllOfALongTip(t *testing.T) {
	s := newStage(t)
	s.Width, s.Height = 390, 844
	s.Menu()
	s.Step(input.Sample{})
	tip := strings.Repeat("Keep the medic just behind the others. ", 3)
	_, words, style := placeNote(s.UI, new(s.UI.Bounds()), tip)
	lines := len(s.UI.Wrap(tip, words.W, style))
	if drawn := math.Round(s.UI.Paragraph(tip, words, style) / style.LineHeight()); lines < 2 || int(drawn) != lines {
		t.Errorf("%v of its %d lines are drawn", drawn, lines)
	}
}

type stage struct{ *stagetest.Stage }

func newStage(t *testing.T) *stage { return &stage{stagetest.New(t)} }

func TestInThePseudoLanguage(t *testing.T) {
	stagetest.InPseudoLanguage(t, TestRestartAndLeaveAskFirst, TestAMatchEndsAndItsReplayCanBeWatched, TestAMissionsMedalIsKept,
		TestAnAssaultsRematchSwapsSides, TestEveryLessonFits, TestAThumbFindsWhereItTurnedAndTakesCommand, TestTheMenuHasItsPagesAndASurrender, TestEveryModesBattleFits, TestAPhoneFinishesTheTutorialByTappingTheMarker)
}

// A bot plays the seat, so that the cards, the log and the banners have all sorts of things to say.
func TestEveryModesBattleFits(t *testing.T) {
	for _, name := range []string{"outpost", "causeway", "abbey", "raid"} {
		s := newStage(t)
		s.Width, s.Height = 640, 360
		spec := match.NewSpec(1, sim.Short)
		spec.Frames = 100 * tick.Rate
		s.ShowOrTell(NewSolo(s.App, match.Solo(stagetest.Must(levels.Load(name)), spec, match.Options{Bot: true, Unrecorded: true}), ""))
		s.Step(input.Sample{})
		s.Tap("Unit 1")
		s.Tap("Radio")
		s.CheckLayout("the radio in "+name, false)
		b := s.Current().(*Battle)
		for b.pausedByPlayer = true; b.ending == nil; s.CheckWords(name) {
			b.field.Channel.Now += 2
			for range 2 * tick.Rate {
				b.Match.Step()
			}
		}
		b.ending.age = verdictSeconds
		s.CheckLayout("the result in "+name, false)
	}
}

// texts returns all that a drawing writes.
func (s *stage) texts(draw func()) (all []string) {
	s.UI.OnText = func(text string, _ bool) { all = append(all, text) }
	draw()
	s.UI.OnText = nil
	return all
}

func TestACallThatIsNotReadyHasItsName(t *testing.T) {
	s := newStage(t)
	s.startBattle()
	s.Tap("Radio")
	_, isReady := s.Widget("Call: barrage")
	if texts := s.texts(func() { s.Step(input.Sample{}) }); isReady || !slices.Contains(texts, "Barrage") {
		t.Errorf("it is ready: %v; the screen has %q", isReady, texts)
	}
}

func TestTheMenuOfAMatchInCompanySaysWhetherItIsPaused(t *testing.T) {
	s := newStage(t)
	m := stagetest.Must(match.Start(match.Config{
		Level: stagetest.Must(levels.Load("outpost")), Spec: match.NewSpec(1, sim.Short), Founders: []netcode.Player{{}}, Options: match.Options{Unrecorded: true},
	}, nil))
	defer m.Leave()
	b := stagetest.Must(New(s.App, m, &solo{match: m}))
	s.UI.Begin(s.Width, s.Height, 1, input.Sample{}, 0)
	for title, paused := range map[string]bool{"PAUSED": true, "THE BATTLE GOES ON": false} {
		b.Snapshot.Paused = paused
		if texts := s.texts(func() { new(battleMenu).frame(s.App, b) }); !slices.Contains(texts, title) {
			t.Errorf("paused: %v; the menu has %q", paused, texts)
		}
	}
}

func TestAThumbFindsWhereItTurnedAndTakesCommand(t *testing.T) {
	s := newStage(t)
	s.ShowOrTell(NewSolo(s.App, match.Solo(stagetest.Must(levels.Load("outpost")), match.NewSpec(1, sim.Short), match.Options{}), ""))
	s.Step(input.Sample{})
	b := s.Current().(*Battle)
	for b.pausedByPlayer = true; b.ending == nil; s.Step(input.Sample{}) {
		for range 20 * tick.Rate {
			b.Match.Step()
		}
	}
	b.ending.age = verdictSeconds
	s.Tap("Show 1")
	point, v := b.ending.review.TurningPoints[0], b.ending.viewer
	if at := v.player.View.Frame; at > point.Frame || at < point.Frame-showLead || v.field.AutomaticCamera {
		t.Errorf("the moment is at frame %d, and it shows %d", point.Frame, at)
	}
	if s.Tap("Follow"); len(v.field.Marks.Squad) != sim.SquadSize || v.viewpoint.viewer != sim.Amber {
		t.Errorf("it follows %v, in the fog of %v", v.field.Marks.Squad, v.viewpoint.viewer)
	}
	s.CheckLayout("a followed player", false)
	s.Tap("Back")
	s.CheckLayout("the turning points", false)
	s.Tap("Players")
	s.CheckLayout("the players", false)
	b.Next = words.Text("summons.next-round")
	s.CheckLayout("the players, and what comes next", false)
	s.Tap("Where it turned")
	s.CheckLayout("the turning points, and what comes next", false)
	s.Tap("Take command 1")
	if from := s.Current().(*Battle).Match.Config().Past.Frames; from != max(point.Frame-commandLead, 1) {
		t.Errorf("the moment is at frame %d, and command is taken at %d", point.Frame, from)
	}
}

func TestTheMenuHasItsPagesAndASurrender(t *testing.T) {
	s := newStage(t)
	b := s.startBattle()
	s.Tap("Menu")
	for _, page := range []string{"Controls", "Legend"} {
		s.Tap(page)
		s.CheckLayout("the page of "+page, false)
		s.Tap("Back")
	}
	s.CheckLayout("the short menu", false)
	s.Tap("Surrender")
	s.Tap("Surrender")
	if outcome := s.hurry(20 * tick.Rate).Snapshot.View.Outcome; !outcome.Surrendered || outcome.Winner != sim.Blue || b.ending == nil {
		t.Errorf("the outcome is %+v", outcome)
	}
}

func TestAGroupIsStoredAndRecalled(t *testing.T) {
	s := newStage(t)
	c := s.startBattle().field.Commander
	s.slide("Unit 2", 1, "Unit 3")
	s.Step(input.Sample{Struck: []ebiten.Key{ebiten.KeyDigit7}, Held: []ebiten.Key{ebiten.KeyShiftLeft}})
	s.Tap("Unit 5")
	if s.Step(input.Sample{Struck: []ebiten.Key{ebiten.KeyDigit7}}); !slices.Equal(c.Selected(), []sim.UnitID{1, 2}) {
		t.Errorf("selected %v", c.Selected())
	}
}
