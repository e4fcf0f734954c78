package tournament

import (
	"flag"
	"testing"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
	"wilco/netcode/tick"
)

var update = flag.Bool("update", false, "look for a play of each mission that earns gold, and record it")

// A recordedPlay is one squad's commands. It is run on the mission as it ships, with no bot.
type recordedPlay struct {
	Setup    sim.Setup
	Commands []tick.Command
}

func (p recordedPlay) run(t *testing.T, level *levels.Level) *sim.View {
	w, err := sim.New(level, p.Setup, 0)
	if err != nil {
		t.Fatal(err)
	}
	for rest := p.Commands; !w.Outcome().Decided; {
		due := 0
		for due < len(rest) && rest[due].Frame == w.Frame()+1 {
			due++
		}
		w.Step(rest[:due])
		rest = rest[due:]
	}
	var v sim.View
	w.View(&v)
	return &v
}

func TestEveryMissionHasAPlayThatEarnsGoldAndAnIdleSquadFails(t *testing.T) {
	const minute = 60 * tick.Rate
	for _, name := range levels.Mission.Levels() {
		level, file := simtest.Level(t, name), "testdata/"+name+".json.gz"
		if *update {
			simtest.Save(t, file, findGold(t, level))
		}
		p := simtest.Load[recordedPlay](t, file)
		if v := p.run(t, level); v.Medal(level) != sim.Gold || v.Frame < 2*minute || v.Frame > 6*minute {
			t.Errorf("%s earns %v by frame %d. If the rules or the map were meant to change, run this test with -update.", name, v.Medal(level), v.Frame)
		}
		p.Commands = []tick.Command{{Frame: 1, Data: sim.Recruit(true)}}
		if v := p.run(t, level); v.Outcome.Winner != sim.Blue {
			t.Errorf("an idle squad wins %s", name)
		}
	}
}

// findGold has a hard bot try one seed after another.
func findGold(t *testing.T, level *levels.Level) recordedPlay {
	for seed := range uint64(200) {
		f := Fixture{Level: level, Seed: seed, Sides: [2]bot.Difficulty{bot.Hard}}
		bout, err := f.Start()
		if err != nil {
			t.Fatal(err)
		}
		p := recordedPlay{Setup: f.Setup()}
		for !bout.World.Outcome().Decided {
			p.Commands = append(p.Commands, bout.Step()...)
		}
		if v := p.run(t, level); v.Medal(level) == sim.Gold && v.Frame >= 2*60*tick.Rate {
			return p
		}
	}
	t.Fatalf("no seed earns gold in %s", level.Name)
	return recordedPlay{}
}

func TestBotsPlayAssaultAndHoldout(t *testing.T) {
	unequal := Series{Pairing: Pairing{Teams: [2]bot.Difficulty{bot.Hard, bot.Easy}}, Matches: 2}
	if s := play(t, "causeway", unequal, 1); s.FirstWins != 100 {
		t.Errorf("Hard does not both take the line and hold it: %+v", s)
	}
	if s := play(t, "abbey", Series{Matches: 1}, 1); s.Plot.Rounds < 3 {
		t.Errorf("%+v", s.Plot)
	}
}
