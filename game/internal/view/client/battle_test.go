package client

import (
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/input"
	"wilco/levels"
	"wilco/netcode/tick"
)

func (s *stage) startBattle() *battle {
	s.attempt(newSolo(s.App, match.Solo(must(levels.Load("outpost")), match.NewSpec(1, sim.Short), match.Options{Unrecorded: true}), "outpost"))
	s.step(input.Sample{})
	s.step(input.Sample{})
	return s.screen.(*battle)
}

// slide rests a finger on one widget for some frames, and lifts it on another.
func (s *stage) slide(from string, frames int, to string) {
	start, _ := s.widget(from)
	end, _ := s.widget(to)
	for range frames {
		s.step(input.Sample{Fingers: []canvas.Point{start.Area.Centre()}})
	}
	s.step(input.Sample{Fingers: []canvas.Point{end.Area.Centre()}})
	s.step(input.Sample{})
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
	b.paused = true
	s.tap("Unit 1")
	s.tap("Crouch")
	if _, offered := s.widget("Prone"); !offered {
		t.Errorf("after Crouch the buttons are %v", s.UI.Widgets())
	}
}

func TestRestartAndLeaveAskFirst(t *testing.T) {
	for _, button := range []string{"Restart", "Leave"} {
		s := newStage(t)
		b := s.startBattle()
		s.tap("Menu")
		s.tap(button)
		s.checkLayout("the question", false)
		s.tap("Stay")
		s.tap(button)
		if s.screen != b {
			t.Errorf("%s did not ask", button)
		}
		if s.tap(button); s.screen == b {
			t.Errorf("%s did nothing", button)
		}
	}
}

func TestAStrandedPlayerIsOfferedTheWayBack(t *testing.T) {
	s := newStage(t)
	b := s.startBattle()
	b.snapshot.Net.Stranded, b.snapshot.Net.WayBack = time.Minute, true
	b.drawBanners(s.App, 0)
	if _, offered := s.widget("Rejoin them"); !offered {
		t.Errorf("the buttons are %v", s.UI.Widgets())
	}
}

func TestTheHUDLeavesAPhoneThreeQuartersOfItsScreen(t *testing.T) {
	s := newStage(t)
	s.startBattle()
	for _, size := range [][2]int{{844, 390}, {390, 844}} {
		s.width, s.height = size[0], size[1]
		s.step(input.Sample{})
		s.step(input.Sample{})
		covered := 0
		for i := range s.width * s.height {
			if s.UI.Covered(canvas.Pt(float64(i%s.width), float64(i/s.width))) {
				covered++
			}
		}
		if share := float64(covered) / float64(s.width*s.height); share > 0.25 || share == 0 {
			t.Errorf("at %v it covers %.2f", size, share)
		}
	}
}

func TestAQuickBattleRemembersItsChoicesAndANewcomerIsARecruit(t *testing.T) {
	for _, recruit := range []bool{true, false} {
		s := newStage(t)
		chosen := newQuickBattle(s.App)
		s.Show(chosen)
		for _, widget := range []string{"Map", "Length", "Allies", "Enemies", "Role"} {
			s.tap(widget)
		}
		if !recruit {
			s.tap("Recruit")
		}
		s.tap("Start")
		b := s.screen.(*battle)
		b.paused = true
		s.step(input.Sample{})
		for range 3 * tick.Rate {
			b.match.Step()
		}
		if s.step(input.Sample{}); b.snapshot.View.Recruits[0] != recruit {
			t.Errorf("wanted recruit %v", recruit)
		}
		again := newQuickBattle(NewApp(Options{}))
		if again.maps.index != 1 || again.length != sim.Standard || again.allies != bot.Hard || again.enemies != bot.Normal || again.squad != chosen.squad {
			t.Errorf("chose %+v, and it opens on %+v", chosen, again)
		}
	}
}

func TestAThumbMakesEachCall(t *testing.T) {
	level := *must(levels.Load("raid"))
	level.Plot.Meter = 100
	s := newStage(t)
	s.attempt(newSolo(s.App, match.Solo(&level, match.NewSpec(1, sim.Short), match.Options{Unrecorded: true}), ""))
	s.step(input.Sample{})
	b := s.hurry(6 * tick.Rate)
	for call := range sim.CallCount {
		s.tap("Radio")
		s.tap((binding.Barrage + binding.Action(call)).Title())
		s.step(input.Sample{Fingers: []canvas.Point{{X: 480, Y: 150}}})
		s.step(input.Sample{})
		if s.hurry(b.snapshot.View.Frame + 2*tick.Rate); !slices.ContainsFunc(b.snapshot.View.Calls, func(c sim.CallView) bool { return c.Call == call }) {
			t.Errorf("after three taps for %v, the calls are %v", call, b.snapshot.View.Calls)
		}
	}
}

func TestOnlyAChangedMapFileIsReloadedAndShortcutsGiveNoOrders(t *testing.T) {
	s := newStage(t)
	b := s.startBattle()
	s.step(input.Sample{Struck: []ebiten.Key{ebiten.KeyF5, ebiten.KeySpace}})
	s.step(input.Sample{Struck: []ebiten.Key{ebiten.KeyR}, Held: []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyR}})
	if s.step(input.Sample{}); s.screen != b || len(b.field.Commander.Selected()) == 0 || b.field.Commander.Calling(0) {
		t.Error("F5 ended a battle on a shipped map, or Ctrl+R gave an order")
	}
}

func TestABattleThatWasHiddenIsPausedUntilATapResumesIt(t *testing.T) {
	s := newStage(t)
	b := s.startBattle()
	s.tap("Unit 1")
	s.hide()
	if b.match.Snapshot(&b.snapshot); !b.snapshot.Paused {
		t.Error("it runs on while no frames are drawn")
	}
	if s.tap("Go on"); b.snapshot.Paused {
		t.Error("a tap does not resume it")
	}
}
