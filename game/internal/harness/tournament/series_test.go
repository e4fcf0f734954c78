package tournament

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"wilco/levels/generator"
	"wilco/netcode/tick"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
)

func play(t *testing.T, name string, s Series, workers int) Summary {
	var err error
	if s.Level, err = levels.Load(name); err != nil {
		t.Fatal(err)
	}
	if err := sim.Playable(s.Level); err != nil {
		t.Fatal(err)
	}
	summary, err := s.Play(t.Context(), workers)
	if err != nil {
		t.Fatal(err)
	}
	return summary
}

// The figures that balance is judged by need hundreds of matches: see docs/rules.md.
func TestLong_EveryShippedMapPlays(t *testing.T) {
	for _, name := range levels.Conquest.Levels() {
		s := play(t, name, Series{Length: sim.Short, Pairing: Pairing{Teams: [2]bot.Difficulty{bot.Hard, bot.Easy}}, Matches: 4}, 1)
		if s.FirstWins < 75 || s.LatestContact == 0 || s.LatestContact > 30 || s.LongestStuck > 3 {
			t.Errorf("%+v", s)
		}
	}
}

func TestASummaryDoesNotDependOnTheWorkers(t *testing.T) {
	s := Series{Length: sim.Short, Pairing: OneIdle(), Matches: 3}
	if one, three := play(t, "outpost", s, 1), play(t, "outpost", s, 3); !reflect.DeepEqual(one, three) {
		t.Errorf("%+v\n%+v", one, three)
	}
}

func TestSidesAreSwappedOnTheSameSeed(t *testing.T) {
	s := Series{Level: &levels.Level{}, Pairing: OneIdle()}
	s.Teams = [2]bot.Difficulty{bot.Hard, bot.Easy}
	one, _ := s.fixture(2)
	other, side := s.fixture(3)
	if one.Seed != other.Seed || side != sim.Blue || one.Sides[sim.Amber] != bot.Hard || other.Sides[sim.Blue] != bot.Hard || one.Entrants[1].isBot() || other.Entrants[4].isBot() {
		t.Errorf("%+v\n%+v", one, other)
	}
}

func TestLong_ExpertBeatsHardAndRepeatsExactly(t *testing.T) {
	s := Series{Length: sim.Short, Pairing: Pairing{Teams: [2]bot.Difficulty{bot.Expert, bot.Hard}}, Matches: 4}
	if one, again := play(t, "village", s, 1), play(t, "village", s, 2); one.FirstLead <= 0 || !reflect.DeepEqual(one, again) {
		t.Errorf("%+v\n%+v", one, again)
	}
}

func TestADodgingScriptFallsInFewerWarnings(t *testing.T) {
	script, _ := ScriptNamed("camp")
	fallsInWarnings := func(dodges bool) (count int) {
		pairing := Pairing{Teams: [2]bot.Difficulty{bot.Hard, bot.Hard}, Entrant: Entrant{Script: script, Dodges: dodges}, Seats: sim.SeatsPerTeam}
		f, _ := Series{Level: simtest.Level(t, "outpost"), Length: sim.Short, Pairing: pairing}.fixture(0)
		bout, err := f.Start()
		if err != nil {
			t.Fatal(err)
		}
		for w := bout.World; !w.Outcome().Decided; {
			bout.Step()
			for _, e := range w.Events(w.Frame()) {
				if e.Kind == sim.EventDowned && e.Team == sim.Amber && e.Cause == sim.InWarning {
					count++
				}
			}
		}
		return count
	}
	if without, with := fallsInWarnings(false), fallsInWarnings(true); 2*with >= without {
		t.Errorf("%d fall in warnings without dodging, and %d with it", without, with)
	}
}

// The search runs on a mission that is lost in seconds, since a real one takes minutes.
func TestAnExploitIsConfirmedOnFreshSeeds(t *testing.T) {
	level := *simtest.Level(t, "patrol")
	level.Plot.Objectives = slices.Clone(level.Plot.Objectives)
	level.Plot.Objectives[0].Limit = 1
	found, err := ExploitSearch{Levels: []*levels.Level{&level}, Matches: 2, Seed: 100}.Run(t.Context(), 2)
	if err != nil || len(found) != finalists {
		t.Fatal(found, err)
	}
	const firstFreshSeed = "--seed 106" // Each of the three rounds has taken two.
	if e := found[0]; e.Matches != 2 || e.Wins != 0 || !strings.HasPrefix(e.Flags, "--script "+e.Script) || !strings.HasSuffix(e.Flags, firstFreshSeed) {
		t.Errorf("%+v", e)
	}
}

func TestNobodyIsStuckOnGeneratedMaps(t *testing.T) {
	// On the first, a rocketeer's nearest cover is just out of touch with his leader.
	for _, seed := range []uint32{1016, 1, 2} {
		level := generator.Make(generator.Request{Seed: seed})
		r, err := Fixture{Level: level, Length: sim.Short, Seed: uint64(seed)}.Play(t.Context())
		if err != nil || r.LongestStuck > 4*tick.Rate || r.FlagChanges < 2 {
			t.Errorf("on %s a unit is stuck for %d frames, and %d flags change hands (%v)", level.Name, r.LongestStuck, r.FlagChanges, err)
		}
	}
}
