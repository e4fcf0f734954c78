package battle

import (
	"os"
	"slices"
	"strings"
	"testing"

	"wilco/game/internal/play/career"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/game/internal/view/input"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/stagetest"
	"wilco/levels"
	"wilco/netcode/tick"
)

// hurry steps a solo battle through so many frames, or to its end.
func (s *stage) hurry(frames tick.Frame) *Battle {
	b := s.Current().(*Battle)
	b.pausedByPlayer = true
	for s.Step(input.Sample{}); b.Snapshot.View.Frame < frames && b.ending == nil; s.Step(input.Sample{}) {
		for range tick.Rate {
			b.Match.Step()
		}
	}
	return b
}

// playPlot plays a shipped map whose one objective is at Amber's feet, to its end.
func (s *stage) playPlot(name string) *Battle {
	shipped, _ := levels.Load(name)
	level := *shipped
	level.Flags, level.Spawns = []levels.Flag{{Tile: level.Spawns[0].Tile}}, []levels.Spawn{level.Spawns[0], {Team: 1, Tile: level.Flags[0].Tile}}
	level.Plot = levels.Plot{Mode: level.Mode(), Objectives: []levels.Objective{{Goal: "bring", Step: 1}}, SpawnSteps: []int{1, 1}}
	started := stagetest.Must(NewSolo(s.App, match.Solo(&level, match.NewSpec(1, sim.Short), match.Options{}), "")).(*Battle)
	started.pausedByPlayer = true
	started.Match.SetPaused(true) // Otherwise the match could end during a slow machine's first frame.
	stagetest.Must(started.Match.Order(sim.Order{Kind: sim.OrderStop}))
	s.Show(started)
	s.Step(input.Sample{})
	b := s.hurry(60 * tick.Rate)
	b.ending.age = verdictSeconds
	s.CheckLayout("the end of "+name, false)
	return b
}

func TestAMissionsMedalIsKept(t *testing.T) {
	b := newStage(t).playPlot("patrol")
	if won, err := medals.Open(); err != nil || won.Medals[b.Match.Config().Level.Fingerprint()] != sim.Gold {
		t.Errorf("%+v, %v", won, err)
	}
}

func TestAnAssaultsRematchSwapsSides(t *testing.T) {
	s := newStage(t)
	took := s.playPlot("causeway").Snapshot.View.Elapsed()
	s.Tap("Rematch")
	if c := s.Current().(*Battle).Match.Config(); sim.TeamOf(c.Self.Seat) != sim.Blue || c.Setup.TimeToBeat != took || took == 0 {
		t.Errorf("the player has seat %d, and %d frames to beat", c.Self.Seat, c.Setup.TimeToBeat)
	}
}

func TestTheFirstInstructionNamesOnlyWhatIsDrawn(t *testing.T) {
	for _, size := range [][2]int{{1024, 600}, {1280, 720}, {844, 390}, {390, 844}} {
		s := newStage(t)
		s.Width, s.Height = size[0], size[1]
		s.ShowOrTell(NewSolo(s.App, match.Solo(stagetest.Must(levels.Load("patrol")), match.NewSpec(1, sim.Short), match.Options{Unrecorded: true}), ""))
		for range 5 {
			s.Step(input.Sample{})
		}
		b := s.Current().(*Battle)
		at := b.field.Camera.ToScreen(render.FlagLetterAt(b.Snapshot.View.Flags[0]))
		inView, signposted := s.UI.Bounds().Contains(at) && !s.UI.Covered(at), slices.Contains(b.signpostedFlags, 0)
		if text := b.firstInstruction(s.App); !inView && !signposted || strings.Contains(text, "signpost") != signposted {
			t.Errorf("at %v it says %q; the objective is in view: %v", size, text, inView)
		}
	}
}

func TestSignpostsAreNotPlacedByTheScreenBefore(t *testing.T) {
	s := newStage(t)
	s.Show(stagetest.Drawing(func(a *shell.App) { a.UI.Cover(a.UI.Bounds()) }))
	s.Step(input.Sample{})
	s.ShowOrTell(NewSolo(s.App, match.Solo(stagetest.Must(levels.Load("patrol")), match.NewSpec(1, sim.Short), match.Options{Unrecorded: true}), ""))
	s.Step(input.Sample{})
	b := s.Current().(*Battle)
	first := b.signpostedFlags
	if s.Step(input.Sample{}); len(first) > 0 || len(b.signpostedFlags) == 0 {
		t.Errorf("the first frame has signposts to the flags %v, and the second to %v", first, b.signpostedFlags)
	}
}

// goOn resumes the latest replay some frames before its end.
func (s *stage) goOn(early tick.Frame) *Battle {
	s.Menu()
	s.Step(input.Sample{})
	<-s.LastSolo.Done()
	r := stagetest.Must(replay.Open(replay.List()[0]))
	Resume(s.App, r, r.Frames-early, false)
	s.Step(input.Sample{})
	return s.Current().(*Battle)
}

func TestOnlyTheEndOfOnesOwnWinEarnsItsMedal(t *testing.T) {
	for _, own := range []bool{true, false} {
		s := newStage(t)
		key := s.playPlot("patrol").Match.Config().Level.Fingerprint()
		if home.Remove("medals.json"); !own {
			home.Remove(career.File.Name)
		}
		s.goOn(10)
		s.goOn(0) // A second sitting must not make it the player's own.
		e := s.hurry(60 * tick.Rate).ending
		if kept := stagetest.Must(medals.Open()).Medals[key] == sim.Gold; kept != own || (e.medal == sim.Gold) != own {
			t.Errorf("it is the player's own: %v; the medal is kept: %v", own, kept)
		}
	}
}

func TestAResumedMissionHasItsTipAndItsLastMessage(t *testing.T) {
	s := newStage(t)
	s.ShowOrTell(NewSolo(s.App, match.Solo(stagetest.Must(levels.Load("patrol")), match.NewSpec(1, sim.Short), match.Options{}), ""))
	s.Step(input.Sample{})
	before := s.hurry(25 * tick.Rate)
	after := s.goOn(0)
	if said := after.field.Channel.LevelMessage.Text; said == "" || said != before.field.Channel.LevelMessage.Text || after.record.Tip() != before.record.Tip() {
		t.Errorf("the message is %q, and the tip %q", said, after.record.Tip())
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
	s.UI.Time += 60
	if s.Step(input.Sample{}); told == "" || e.unsaved != "" || len(stagetest.Must(medals.Open()).Medals) != 1 {
		t.Errorf("it said %q, and now says %q", told, e.unsaved)
	}
}
