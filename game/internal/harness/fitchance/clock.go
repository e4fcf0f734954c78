package main

import (
	"fmt"
	"io"
	"math/rand/v2"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A round's clock runs for roundClock, and the chance is judged over lastStretch of that.
const roundClock, lastStretch = 5 * minute, 30 * tick.Rate

// clockedMatch plays an even conquest against a round's clock, and keeps a position for each second of its last stretch.
func clockedMatch(seed uint64) (m match) {
	f := evenFixture(seed, rand.New(rand.NewPCG(seed, 0)))
	setup := f.Setup()
	setup.TimeLimit, f.Given = roundClock, &setup
	bout := must(f.Start())
	var view sim.View
	for ; !bout.World.Outcome().Decided; bout.Step() {
		if now := bout.World.Frame(); now >= roundClock-lastStretch && now%tick.Rate == 0 {
			bout.World.View(&view)
			m.Positions = append(m.Positions, analysis.PositionOf(&view))
		}
	}
	m.Score = analysis.Score(bout.World.Outcome().Winner)
	return m
}

func printClocked(out io.Writer, model analysis.Model, matches []match) {
	var all tally
	for _, m := range matches {
		for _, p := range m.Positions {
			all.add(model.Chance(p), m.Score)
		}
	}
	fmt.Fprintf(out, "In %.0f positions near the end of a round's clock, the mean squared error is %.3f.\n", all.count, all.squaredError/all.count)
}
