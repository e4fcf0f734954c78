package client

import (
	"testing"

	"wilco/game/internal/play/match"
	"wilco/game/internal/play/medals"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/input"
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
