package sim_test

import (
	"slices"
	"strings"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
)

// plotted makes a drill's one flag an objective of a mission.
func plotted(o levels.Objective, waves ...levels.Wave) func(*sim.Setup, *levels.Level) {
	return func(_ *sim.Setup, l *levels.Level) {
		o.Step = 1
		l.Plot = levels.Plot{Mode: levels.Mission, Objectives: []levels.Objective{o}, SpawnSteps: []int{1, 1}, Waves: waves}
	}
}

func (d *drill) ending() (sim.Team, sim.Failure) {
	d.t.Helper()
	return d.await(sim.EventDecided).Team, d.view().Plot.Failure
}

func TestEachGoalIsMetByDoingItAndNotByWaiting(t *testing.T) {
	crate := func(_ *sim.Setup, l *levels.Level) { l.Props[20] = levels.Crate }
	for _, o := range []levels.Objective{{Goal: "take"}, {Goal: "destroy"}, {Goal: "bring", Role: "rifleman"}, {Goal: "survive", Seconds: 5}} {
		o.Limit = 40
		for _, sent := range []bool{true, false} {
			d := newDrill(t, 1, "R...................!", plotted(o), crate)
			if sent {
				d.order(amber, sim.OrderMove, at(18, 1))
			}
			if winner, failure := d.ending(); (winner == sim.Amber) != sent || (failure == sim.OutOfTime) == sent {
				t.Errorf("to %s, sent %v: %v wins, with failure %d", o.Goal, sent, winner, failure)
			}
		}
	}
}

func TestAMissionEndsOnceItsClockIsTooShortToWinIt(t *testing.T) {
	survive := plotted(levels.Objective{Goal: "survive", Seconds: 30, Limit: 40})
	holdout := func(_ *sim.Setup, l *levels.Level) { l.Plot.Mode = levels.Holdout }
	const far = "R...................!"
	mission := newDrill(t, 1, far, survive)
	if _, failure := mission.ending(); failure != sim.OutOfTime || mission.Frame()/second != 10 {
		t.Errorf("the mission ends at frame %d, with failure %d", mission.Frame(), failure)
	}
	if end := newDrill(t, 1, far, survive, holdout).await(sim.EventDecided).Frame; end != 40*second {
		t.Errorf("the holdout ends at frame %d", end)
	}
	if winner, _ := newDrill(t, 1, "R!", plotted(levels.Objective{Goal: "survive", Seconds: 40, Limit: 40})).ending(); winner != sim.Amber {
		t.Error("a mission with just enough time is lost")
	}
}

func TestOnlyTheRoleAskedForIsBrought(t *testing.T) {
	d := newDrill(t, 1, "R.!", plotted(levels.Objective{Goal: "bring", Role: "medic", Limit: 5}))
	if winner, _ := d.ending(); winner != sim.Blue {
		t.Error("a rifleman did for a medic")
	}
}

func TestAPlaceIsHeldUntilAWaveTakesIt(t *testing.T) {
	hold := levels.Objective{Goal: "hold", Seconds: 50}
	if winner, _ := newDrill(t, 1, "!", plotted(hold)).ending(); winner != sim.Amber {
		t.Error("it was lost to nobody")
	}
	wave := levels.Wave{Tile: tileAt(25, 0), Squad: "3 rifleman", Duty: "attack", Step: 1}
	if _, failure := newDrill(t, 1, "..!", plotted(hold, wave)).ending(); failure != sim.Overrun {
		t.Errorf("the failure is %d", failure)
	}
}

func TestRoundsComeOneAfterAnotherAndWavesTakeNoOrders(t *testing.T) {
	wave := func(round, players int) levels.Wave {
		return levels.Wave{Tile: tileAt(25, 1), Squad: "medic", Duty: "attack", Step: 1, Round: round, Players: players}
	}
	d := newDrill(t, 1, "..!RR \n ...RR", plotted(levels.Objective{Goal: "hold"}, wave(1, 0), wave(2, 0), wave(2, 2)))
	d.await(sim.EventWave)
	d.order(blue, sim.OrderRetreat, at(0, 0))
	fell := d.await(sim.EventDowned)
	if next := d.await(sim.EventWave); next.Frame-fell.Frame < 10*second {
		t.Errorf("the lull is %d frames", next.Frame-fell.Frame)
	}
	winner, _ := d.ending()
	if v := d.view(); winner != sim.Amber || d.count(sim.EventWave) != 2 || v.Score() != 220 || v.Figures[blue.Seat()].Orders != 0 {
		t.Errorf("%v wins after %d waves, with %d points", winner, d.count(sim.EventWave), v.Score())
	}
}

func TestSpawnsMoveUpAndATimeToBeatIsTheWholeClock(t *testing.T) {
	level := simtest.Level(t, "causeway")
	setup := sim.Setup{Squads: [sim.Seats]sim.Squad{{sim.Rifleman, sim.Rifleman}}, TimeToBeat: 100 * second}
	d := drillOn(t, level, setup)
	before := d.Intel(sim.Amber).Home()
	for i, f := range level.Flags[:2] {
		d.order(amber+sim.UnitID(i), sim.OrderMove, sim.Centre(f.Tile))
	}
	for d.await(sim.EventStep).Amount == 0 {
	}
	if v := d.view(); d.Intel(sim.Amber).Home().X <= before.X || v.Limit != setup.TimeToBeat || v.Flags[0].Stage != sim.Met || v.Flags[4].Stage != sim.Later {
		t.Errorf("home is %v, the limit %d, and the flags %+v", d.Intel(sim.Amber).Home(), v.Limit, v.Flags)
	}
}

func TestNightShortensSight(t *testing.T) {
	for light, seen := range map[string]bool{"dusk": true, "night": false} {
		d := newDrill(t, 1, "M...........m", func(_ *sim.Setup, l *levels.Level) { l.Scenery.Light = light })
		if d.run(1); d.unit(blue).SeenBy[sim.Amber] != seen {
			t.Errorf("at %s he is seen: %v", light, !seen)
		}
	}
}

func TestWhatCannotBeMetIsNamedWithItsCure(t *testing.T) {
	for want, change := range map[string]func(*levels.Level){
		"cannot be destroyed":       func(l *levels.Level) { l.Plot.Objectives[0].Goal = "destroy" },
		`set its property "seconds`: func(l *levels.Level) { l.Plot.Objectives[0].Goal = "survive" },
		"holding it never ends":     func(l *levels.Level) { l.Plot.Objectives[0].Goal = "hold" },
		`its goal is "win"`:         func(l *levels.Level) { l.Plot.Objectives[0].Goal = "win" },
		`raise its property "limit`: func(l *levels.Level) { l.Plot.Objectives[0].Limit = 3 },
		"no objective is of step 2": func(l *levels.Level) { l.Plot.Objectives[1].Step = 4 },
		"has no spawn of step 1":    func(l *levels.Level) { l.Plot.SpawnSteps = []int{2, 2, 2} },
		`"tank", which is not`:      func(l *levels.Level) { l.Plot.Waves[0].Squad = "2 tank" },
		"give it 1 to 15 roles":     func(l *levels.Level) { l.Plot.Waves[0].Squad = "16 medic" },
		"lower its step":            func(l *levels.Level) { l.Plot.Waves[0].Step = 5 },
		"cannot stand":              func(l *levels.Level) { l.Plot.Waves[0].Tile = tileAt(42, 11) },
		"an assault has commanders": func(l *levels.Level) {
			l.Plot.Mode, l.Plot.SpawnSteps = levels.Assault, append(l.Plot.SpawnSteps, 1)
			l.Spawns = append(l.Spawns, levels.Spawn{Team: 1, Tile: tileAt(57, 19)})
		},
		"no walker can get there": func(l *levels.Level) {
			l.Plot.Objectives[0].Goal, l.Plot.Objectives[0].Role = "bring", "walker"
			for y := range l.Height {
				l.Props[y*l.Width+20] = levels.Door
			}
		},
	} {
		level, err := levels.Decode(levels.Encode(simtest.Level(t, "patrol")))
		if err != nil {
			t.Fatal(err)
		}
		change(level)
		if err := sim.Playable(level); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestEveryShippedMapAndTemplateIsPlayableWithoutADoubt(t *testing.T) {
	for _, name := range slices.Concat(levels.Shipped(), levels.List("../../../../levels/starter")) {
		level := simtest.Level(t, name)
		if err := sim.Playable(level); err != nil || sim.LevelWarnings(level) != nil {
			t.Errorf("%s: %v %q", name, err, sim.LevelWarnings(level))
		}
	}
}

func FuzzPlot(f *testing.F) {
	f.Add("hold", "walker", "3 rifleman, gunner", "hunt", "elite", uint8(1), uint8(2))
	f.Fuzz(func(t *testing.T, goal, role, squad, duty, skill string, round, again uint8) {
		level := jumble(uint64(round))
		level.Plot = levels.Plot{
			Mode: levels.Mission, SpawnSteps: []int{1, 1}, Objectives: []levels.Objective{{Goal: goal, Role: role, Step: 1}, {Step: 2}},
			Waves: []levels.Wave{{Squad: squad, Duty: duty, Skill: skill, Step: 1, Round: int(round % 3), Again: int(again)}},
		}
		_ = sim.Playable(level) // whatever it says, it must not panic
		if w, err := sim.New(level, sim.NewSetup(1, sim.Short), 0); err == nil {
			for range 20 * second {
				w.Step(nil)
			}
		}
	})
}
