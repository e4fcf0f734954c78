package main

import (
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"

	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/play/analysis"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/levels/generator"
	"wilco/netcode/tick"
)

const (
	// sampleEvery is how often a position is kept. Those of neighbouring seconds say much the same.
	sampleEvery = 5 * tick.Rate
	// One match in so many is an assault, is of standard length, has unequal bots, or has unequal sides.
	assaultOnceIn, standardOnceIn, unequalBotsOnceIn, unequalSidesOnceIn = 4, 3, 3, 8
)

// playAll plays the matches of some seeds, on every core.
func playAll[T any](seed uint64, count int, play func(seed uint64) T) []T {
	results := make([]T, count)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(count); i = next.Add(1) - 1 {
				results[i] = play(seed + uint64(i))
			}
		})
	}
	workers.Wait()
	return results
}

// evenFixture returns a conquest between equal sides, on any map, of any size and level of bot.
func evenFixture(seed uint64, dice *rand.Rand) tournament.Fixture {
	level, size := bot.Easy+bot.Difficulty(dice.IntN(int(bot.Expert-bot.Easy)+1)), 1+dice.IntN(sim.SeatsPerTeam)
	f := tournament.Fixture{Level: anyMap(levels.Conquest, size, dice), Length: sim.Short, Seed: seed, Sides: [2]bot.Difficulty{level, level}, Teams: sim.Teams{size, size}}
	if dice.IntN(standardOnceIn) == 0 {
		f.Length = sim.Standard
	}
	return f
}

// anyMap returns a shipped map or a generated one, as often.
func anyMap(mode levels.Mode, squads int, dice *rand.Rand) *levels.Level {
	if dice.IntN(2) == 0 {
		return generator.Make(generator.Request{Seed: dice.Uint32(), Mode: mode, Squads: squads})
	}
	names := mode.Levels()
	return must(levels.Load(names[dice.IntN(len(names))]))
}

// A match is the positions of one, and what its result was worth to Amber.
type match struct {
	Positions []analysis.Position
	Score     float64
}

// sampleMatch plays a match of any kind.
func sampleMatch(seed uint64) (m match) {
	dice := rand.New(rand.NewPCG(seed, 0))
	f, other := evenFixture(seed, dice), evenFixture(seed, dice)
	if dice.IntN(assaultOnceIn) == 0 {
		f.Level = anyMap(levels.Assault, f.Teams[sim.Amber], dice)
	}
	if dice.IntN(unequalBotsOnceIn) == 0 {
		f.Sides[sim.Blue] = other.Sides[sim.Blue]
	}
	if dice.IntN(unequalSidesOnceIn) == 0 {
		f.Teams[sim.Blue] = other.Teams[sim.Blue]
	}
	bout := must(f.Start())
	var view sim.View
	for ; !bout.World.Outcome().Decided; bout.Step() {
		if bout.World.Frame()%sampleEvery == 0 {
			bout.World.View(&view)
			m.Positions = append(m.Positions, analysis.PositionOf(&view))
		}
	}
	m.Score = analysis.Score(bout.World.Outcome().Winner)
	return m
}
