package tournament

import (
	"reflect"
	"testing"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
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
func TestEveryShippedMapPlays(t *testing.T) {
	for _, name := range levels.Names() {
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
