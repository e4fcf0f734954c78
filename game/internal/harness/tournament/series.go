package tournament

import (
	"cmp"
	"fmt"
	"sync"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A Pairing is who plays whom.
type Pairing struct {
	Teams [2]bot.Difficulty
	// The Entrant has so many Seats of the first team.
	Entrant Entrant
	Seats   int
	// Without is what the first team must do without.
	Without sim.Tools
}

// OneIdle returns normal bots against their like, but for one seat that gives no orders.
func OneIdle() Pairing {
	idle, _ := ScriptNamed("idle") // it is there
	return Pairing{Entrant: Entrant{Script: idle}, Seats: 1}
}

func (p Pairing) String() string {
	bots, entrant := p.Teams[0].String(), p.Teams[0].String()
	if e := p.Entrant; e.Script != nil {
		entrant = e.Script.Name
	} else if e.Commander != "" {
		entrant = "commander"
	}
	if p.Entrant.Recruit {
		entrant = "recruit " + entrant
	}
	if p.Without != 0 {
		bots += " without " + p.Without.String()
	}
	switch {
	case p.Seats == 0:
		return fmt.Sprintf("%s v %v", bots, p.Teams[1])
	case entrant == "idle":
		return fmt.Sprintf("%s-%d v %v", bots, p.Seats, p.Teams[1])
	case p.Seats == sim.SeatsPerTeam:
		return fmt.Sprintf("%d %s v %v", p.Seats, entrant, p.Teams[1])
	}
	return fmt.Sprintf("%d %s + %s v %v", p.Seats, entrant, bots, p.Teams[1])
}

// A Series is many matches between two teams on one level. Each seed is played
// twice, with the teams on swapped sides, unless the teams are alike, or Blue is waves.
type Series struct {
	Level  *levels.Level
	Length sim.Length
	Pairing
	Matches int
	Seed    uint64 // of the first match
	Inspect bool   // as in a Fixture
}

// fixture returns a match of the series, and the side that the first team takes in it.
func (s Series) fixture(match int) (Fixture, sim.Team) {
	side, round := sim.Team(match%2), match/2
	alike := s.Teams[0] == s.Teams[1] && s.Seats == 0 && s.Without == 0
	if alike || !sim.Commanded(s.Level, sim.Blue) {
		side, round = sim.Amber, match
	}
	f := Fixture{Level: s.Level, Length: s.Length, Seed: s.Seed + uint64(round), Inspect: s.Inspect}
	f.Without[side] = s.Without
	f.Sides[side], f.Sides[side.Enemy()] = s.Teams[0], s.Teams[1]
	firstSeat := round
	if s.Level.Mode() == levels.Mission {
		firstSeat, f.Players = 0, s.Seats
	}
	for n := range s.Seats {
		f.Entrants[int(side)*sim.SeatsPerTeam+(firstSeat+n)%sim.SeatsPerTeam] = s.Entrant
	}
	return f, side
}

// Play plays the series, so many matches at a time. That number does not change the summary.
func (s Series) Play(workers int) (Summary, error) {
	fixtures := make([]Fixture, s.Matches)
	for match := range fixtures {
		fixtures[match], _ = s.fixture(match)
	}
	results, err := playAll(fixtures, workers)
	if err != nil {
		return Summary{}, err
	}
	return s.summarise(results), nil
}

func playAll(fixtures []Fixture, workers int) ([]Result, error) {
	results, errs := make([]Result, len(fixtures)), make([]error, len(fixtures))
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			for match := worker; match < len(fixtures); match += workers {
				results[match], errs[match] = fixtures[match].Play()
			}
		})
	}
	group.Wait()
	return results, cmp.Or(errs...)
}
