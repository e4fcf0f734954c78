package tournament

import (
	"cmp"
	"sync"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A Pairing is who plays whom.
type Pairing struct {
	Teams [2]bot.Difficulty
	Idle  bool // one seat of the first team gives no orders
}

// A Series is many matches between two teams of bots on one level. Each seed is
// played twice, with the teams on swapped sides, unless the teams are alike.
type Series struct {
	Level  *levels.Level
	Length sim.Length
	Pairing
	Matches int
	Seed    uint64 // of the first match
}

// fixture returns a match of the series, and the side that the first team takes in it.
func (s Series) fixture(match int) (Fixture, sim.Team) {
	side, round := sim.Team(match%2), match/2
	if s.Teams[0] == s.Teams[1] && !s.Idle {
		side, round = sim.Amber, match
	}
	f := Fixture{Level: s.Level, Length: s.Length, Seed: s.Seed + uint64(round)}
	f.Sides[side], f.Sides[side.Enemy()] = s.Teams[0], s.Teams[1]
	f.Idle[int(side)*sim.SeatsPerTeam+round%sim.SeatsPerTeam] = s.Idle
	return f, side
}

// Play plays the series, so many matches at a time. That number does not change the summary.
func (s Series) Play(workers int) (Summary, error) {
	results, errs := make([]Result, s.Matches), make([]error, s.Matches)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for match := worker; match < s.Matches; match += workers {
				f, _ := s.fixture(match)
				results[match], errs[match] = f.Play()
			}
		})
	}
	group.Wait()
	if err := cmp.Or(errs...); err != nil {
		return Summary{}, err
	}
	return s.summarise(results), nil
}
