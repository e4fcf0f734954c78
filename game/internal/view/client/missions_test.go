package client

import (
	"os"
	"slices"
	"strings"
	"testing"

	"wilco/game/internal/play/match"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/levels"
	"wilco/netcode/tick"
)

// hurry steps a solo battle through so many frames, or to its end.
func (s *stage) hurry(frames tick.Frame) *battle {
	b := s.screen.(*battle)
	b.paused = true
	for s.step(input.Sample{}); b.snapshot.View.Frame < frames && b.ending == nil; s.step(input.Sample{}) {
		for range tick.Rate {
			b.match.Step()
		}
	}
	return b
}

func TestAMissionThatIsLeftGoesOnFromTheMenu(t *testing.T) {
	s := newStage(t)
	s.Menu()
	s.tap("Missions")
	s.tap("Mission 2")
	s.checkLayout("the missions", false)
	s.tap("Start")
	left := s.hurry(25 * tick.Rate).snapshot.View.Frame
	s.checkLayout("a mission", false)
	s.Menu()
	s.tap("Continue")
	if b := s.screen.(*battle); !b.paused || b.snapshot.View.Frame < left-tick.Rate || b.match.Config().Level.Name != "Lights Out" {
		t.Errorf("it was left at frame %d, and goes on from %d", left, b.snapshot.View.Frame)
	}
}

// playPlot plays a shipped map whose one objective is at Amber's feet, to its end.
func (s *stage) playPlot(name string) *battle {
	shipped, _ := levels.Load(name)
	level := *shipped
	level.Flags, level.Spawns = []levels.Flag{{Tile: level.Spawns[0].Tile}}, []levels.Spawn{level.Spawns[0], {Team: 1, Tile: level.Flags[0].Tile}}
	level.Plot = levels.Plot{Mode: level.Mode(), Objectives: []levels.Objective{{Goal: "bring", Step: 1}}, SpawnSteps: []int{1, 1}}
	s.attempt(newSolo(s.App, match.Solo(&level, match.NewSpec(1, sim.Short), match.Options{}), ""))
	s.step(input.Sample{})
	if _, err := s.screen.(*battle).match.Order(sim.Order{Kind: sim.OrderStop}); err != nil {
		s.t.Fatal(err)
	}
	b := s.hurry(60 * tick.Rate)
	b.ending.age = verdictSeconds
	s.checkLayout("the end of "+name, false)
	return b
}

func TestAMissionsMedalIsKept(t *testing.T) {
	b := newStage(t).playPlot("patrol")
	if won, err := medals.Open(); err != nil || won.Medals[b.match.Config().Level.Fingerprint()] != sim.Gold {
		t.Errorf("%+v, %v", won, err)
	}
}

func TestAnAssaultsRematchSwapsSides(t *testing.T) {
	s := newStage(t)
	took := s.playPlot("causeway").snapshot.View.Elapsed()
	s.tap("Rematch")
	if c := s.screen.(*battle).match.Config(); sim.TeamOf(c.Self.Seat) != sim.Blue || c.Setup.TimeToBeat != took || took == 0 {
		t.Errorf("the player has seat %d, and %d frames to beat", c.Self.Seat, c.Setup.TimeToBeat)
	}
}

func TestTheFirstInstructionNamesOnlyWhatIsDrawn(t *testing.T) {
	for _, size := range [][2]int{{1024, 600}, {1280, 720}, {844, 390}, {390, 844}} {
		s := newStage(t)
		s.width, s.height = size[0], size[1]
		s.attempt(newSolo(s.App, match.Solo(must(levels.Load("patrol")), match.NewSpec(1, sim.Short), match.Options{Unrecorded: true}), ""))
		for range 5 {
			s.step(input.Sample{})
		}
		b := s.screen.(*battle)
		at := b.field.Camera.ToScreen(render.Place(b.snapshot.View.Flags[0].Pos))
		inView, signposted := s.UI.Bounds().Contains(at) && !s.UI.Covered(at), slices.Contains(b.signposted, 0)
		if text := b.firstInstruction(s.App); !inView && !signposted || strings.Contains(text, "signpost") != signposted {
			t.Errorf("at %v it says %q; the objective is in view: %v", size, text, inView)
		}
	}
}

// goOn resumes the latest replay some frames before its end.
func (s *stage) goOn(early tick.Frame) *battle {
	s.Menu()
	s.step(input.Sample{})
	<-s.lastSolo.Done()
	r := must(replay.Open(replay.List()[0]))
	s.resume(r, r.Frames-early, false)
	s.step(input.Sample{})
	return s.screen.(*battle)
}

func TestOnlyTheEndOfOnesOwnWinEarnsItsMedal(t *testing.T) {
	for _, own := range []bool{true, false} {
		s := newStage(t)
		key := s.playPlot("patrol").match.Config().Level.Fingerprint()
		if home.Remove("medals.json"); !own {
			home.Remove(ownMatchesFile)
		}
		s.goOn(10)
		s.goOn(0) // A second sitting must not make it the player's own.
		e := s.hurry(60 * tick.Rate).ending
		if kept := must(medals.Open()).Medals[key] == sim.Gold; kept != own || (e.medal == sim.Gold) != own {
			t.Errorf("it is the player's own: %v; the medal is kept: %v", own, kept)
		}
	}
}

func TestAResumedMissionHasItsTipAndItsLastMessage(t *testing.T) {
	s := newStage(t)
	s.attempt(newSolo(s.App, match.Solo(must(levels.Load("patrol")), match.NewSpec(1, sim.Short), match.Options{}), ""))
	s.step(input.Sample{})
	before := s.hurry(25 * tick.Rate)
	after := s.goOn(0)
	if said := after.field.Channel.Dispatch.Text; said == "" || said != before.field.Channel.Dispatch.Text || after.record.Tip() != before.record.Tip() {
		t.Errorf("the message is %q, and the tip %q", said, after.record.Tip())
	}
	s.Menu()
	s.step(input.Sample{})
	<-s.lastSolo.Done()
	s.tap("Replays")
	list := s.screen.(*replayList)
	for len(list.entries) < 2 {
		s.step(input.Sample{})
	}
	if len(list.paths) != 1 {
		t.Errorf("the list has %v", list.paths)
	}
	s.tap("Delete")
	s.tap("Delete it")
	if left := replay.List(); len(left) > 0 {
		t.Errorf("deleting the match leaves %v", left)
	}
}

func TestAMedalThatCannotBeSavedSaysSoAndIsSavedLater(t *testing.T) {
	s := newStage(t)
	if err := os.Mkdir(home.Path("medals.json"), 0o755); err != nil {
		t.Fatal(err)
	}
	e := s.playPlot("patrol").ending
	told := e.unsaved
	home.Remove("medals.json")
	s.UI.Time += retrySeconds
	if s.step(input.Sample{}); told == "" || e.unsaved != "" || len(must(medals.Open()).Medals) != 1 {
		t.Errorf("it said %q, and now says %q", told, e.unsaved)
	}
}
