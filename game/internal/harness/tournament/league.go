package tournament

import (
	"cmp"
	"context"
	"slices"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A League is a round robin of squads. A team is three of the same squad, played by bots.
type League struct {
	Levels  []*levels.Level
	Length  sim.Length
	Bots    bot.Difficulty
	Squads  []sim.Squad
	Matches int // Any two squads play so many on each level.
	Seed    uint64
	Record  string // It is the folder for the replays, unless it is empty.
}

// A Standing is how one squad did in a league. Shares are in percent.
type Standing struct {
	Squad   sim.Squad `json:"squad"`
	Matches int       `json:"matches"`
	Wins    float64   `json:"wins"`
	Against []float64 `json:"against"` // These are its wins against each squad, in the order of the standings.
}

// Play returns the standings, best first.
func (l League) Play(ctx context.Context, workers int) ([]Standing, error) {
	type tie struct{ one, other int }
	var fixtures []Fixture
	var ties []tie // It holds Amber's squad and Blue's for each fixture.
	for one := range l.Squads {
		for other := range one {
			for match := range l.Matches * len(l.Levels) {
				level, round := match/l.Matches, match%l.Matches
				t := tie{one, other}
				if (round+level*l.Matches)%2 == 1 {
					t = tie{other, one}
				}
				fixtures, ties = append(fixtures, l.fixture(level, round, t.one, t.other)), append(ties, t)
			}
		}
	}
	results, err := playAll(ctx, fixtures, workers)
	if err != nil {
		return nil, err
	}
	wins := map[tie]int{}
	for i, r := range results {
		if t := ties[i]; r.Winner == sim.Amber {
			wins[t]++
		} else if r.Winner == sim.Blue {
			wins[tie{t.other, t.one}]++
		}
	}
	return l.rank(func(one, other int) int { return wins[tie{one, other}] }), nil
}

func (l League) fixture(level, round, amber, blue int) Fixture {
	f := Fixture{Level: l.Levels[level], Length: l.Length, Seed: l.Seed + uint64(round/2), Sides: [2]bot.Difficulty{l.Bots, l.Bots}, Record: l.Record}
	for seat := range sim.SeatsPerTeam {
		f.Entrants[seat].Squad, f.Entrants[sim.SeatsPerTeam+seat].Squad = l.Squads[amber], l.Squads[blue]
	}
	return f
}

func (l League) rank(wins func(one, other int) int) (standings []Standing) {
	order, totals, each := make([]int, len(l.Squads)), make([]int, len(l.Squads)), l.Matches*len(l.Levels)
	for one := range l.Squads {
		order[one] = one
		for other := range l.Squads {
			totals[one] += wins(one, other)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(totals[b], totals[a]) })
	for _, one := range order {
		s := Standing{Squad: l.Squads[one], Matches: each * (len(order) - 1)}
		s.Wins = share(totals[one], s.Matches)
		for _, other := range order {
			s.Against = append(s.Against, share(wins(one, other), each))
		}
		standings = append(standings, s)
	}
	return standings
}
