package tournament

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A Pairing is who plays whom.
type Pairing struct {
	Teams [2]bot.Difficulty
	// Sizes are the open seats of the first team and the second. The zero value means three each.
	Sizes sim.Teams
	// The Entrant has so many Seats of the first team.
	Entrant Entrant
	Seats   int
	// Against, unless it is a bot, has the seats opposite those.
	Against Entrant
	// Without is what the first team must do without.
	Without sim.Tools
}

// OneIdle returns normal bots against their like, but for one seat that gives no orders.
func OneIdle() Pairing {
	idle, _ := ScriptNamed("idle") // That script always exists.
	return Pairing{Entrant: Entrant{Script: idle}, Seats: 1}
}

func (p Pairing) String() string {
	if p.Sizes != (sim.Teams{}) {
		return p.Sizes.String() + ": " + p.players()
	}
	return p.players()
}

func (p Pairing) players() string {
	sizes := cmp.Or(p.Sizes, sim.FullTeams())
	bots, enemy := p.Teams[0].String(), p.Teams[1].String()
	entrant := cmp.Or(p.Entrant.name(), bots)
	if !p.Against.isBot() {
		enemy = fmt.Sprintf("%d rival", p.Seats)
		if p.Seats < sizes[1] {
			enemy += " + " + p.Teams[1].String()
		}
	}
	if p.Entrant.Dodges {
		entrant = "dodging " + entrant
	}
	if p.Entrant.Recruit {
		entrant = "recruit " + entrant
	}
	if p.Without != 0 {
		bots += " without " + p.Without.String()
	}
	switch {
	case p.Seats == 0:
		return fmt.Sprintf("%s v %v", bots, enemy)
	case entrant == "idle":
		return fmt.Sprintf("%s-%d v %v", bots, p.Seats, enemy)
	case p.Seats == sizes[0]:
		return fmt.Sprintf("%d %s v %v", p.Seats, entrant, enemy)
	}
	return fmt.Sprintf("%d %s + %s v %v", p.Seats, entrant, bots, enemy)
}

// A Series is many matches between two teams on one level. Each seed is played
// twice, with the teams on swapped sides, unless the teams are alike, or Blue is waves.
type Series struct {
	Level  *levels.Level
	Length sim.Length
	Pairing
	Matches int
	Seed    uint64 // The first match has this seed.
	Inspect bool   // It is passed to each Fixture.
	Record  string // It is passed to each Fixture.
}

// fixture returns a match of the series, and the side that the first team takes in it.
func (s Series) fixture(match int) (Fixture, sim.Team) {
	side, round := sim.Team(match%2), match/2
	alike := s.Teams[0] == s.Teams[1] && s.Seats == 0 && s.Without == 0 && s.Sizes[0] == s.Sizes[1]
	if alike || !sim.Commanded(s.Level, sim.Blue) {
		side, round = sim.Amber, match
	}
	f := Fixture{Level: s.Level, Length: s.Length, Seed: s.Seed + uint64(round), Inspect: s.Inspect, Record: s.Record}
	f.Without[side] = s.Without
	f.Sides[side], f.Sides[side.Enemy()] = s.Teams[0], s.Teams[1]
	sizes := cmp.Or(s.Sizes, sim.FullTeams())
	f.Teams[side], f.Teams[side.Enemy()] = sizes[0], sizes[1]
	firstSeat := round
	if s.Level.Mode() == levels.Mission {
		firstSeat, f.Players = 0, max(s.Seats, s.Sizes[0])
	}
	for n := range s.Seats {
		f.Entrants[int(side)*sim.SeatsPerTeam+(firstSeat+n)%sizes[0]] = s.Entrant
		f.Entrants[int(side.Enemy())*sim.SeatsPerTeam+(firstSeat+n)%sizes[1]] = s.Against
	}
	return f, side
}

// Play plays the series, so many matches at a time. That number does not change the summary.
func (s Series) Play(ctx context.Context, workers int) (Summary, error) {
	fixtures := make([]Fixture, s.Matches)
	for match := range fixtures {
		fixtures[match], _ = s.fixture(match)
	}
	results, err := playAll(ctx, fixtures, workers)
	if err != nil {
		return Summary{}, err
	}
	return s.summarise(results), nil
}

func playAll(ctx context.Context, fixtures []Fixture, workers int) ([]Result, error) {
	results := make([]Result, len(fixtures))
	return results, inParallel(ctx, len(fixtures), workers, func(i int) (err error) {
		results[i], err = fixtures[i].Play(ctx)
		return err
	})
}

// inParallel does the jobs from 0 to count-1 on so many goroutines, and returns the error of the first that failed.
func inParallel(ctx context.Context, count, workers int, do func(job int) error) error {
	errs := make([]error, count)
	var group sync.WaitGroup
	var taken atomic.Int64
	for range workers {
		group.Go(func() {
			for job := taken.Add(1) - 1; job < int64(count) && ctx.Err() == nil; job = taken.Add(1) - 1 {
				errs[job] = do(int(job))
			}
		})
	}
	group.Wait()
	return cmp.Or(context.Cause(ctx), cmp.Or(errs...))
}
