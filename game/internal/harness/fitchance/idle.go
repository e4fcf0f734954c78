package main

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	minute = 60 * tick.Rate
	// justAfter is how long after the idle minute a turning point still counts as its own.
	justAfter = 20 * tick.Rate
	// evenWithin is how far from a half the chance may be when the minute begins.
	evenWithin = 0.2
)

// An idling is what came of leaving a squad idle.
type idling struct{ wasEven, lost, found bool }

// idleMatch plays an even match in which one squad has no orders for a minute, from some time in the second or third.
func idleMatch(seed uint64) (result idling) {
	dice := rand.New(rand.NewPCG(seed, 0))
	f := evenFixture(seed, dice)
	team := sim.Team(dice.IntN(len(f.Teams)))
	seat, from := int(team)*sim.SeatsPerTeam+dice.IntN(f.Teams[team]), tick.Frame(minute+dice.IntN(2*minute))

	bout := must(f.Start())
	var story analysis.Story
	var view sim.View
	var events []sim.Event
	for world := bout.World; !view.Outcome.Decided; bout.Step() {
		now := world.Frame()
		bout.Silent[seat], events = now >= from && now < from+minute, append(events, world.Events(now)...)
		if now%tick.Rate != 0 && !world.Outcome().Decided {
			continue
		}
		world.View(&view)
		story.Add(&view, events)
		events = events[:0]
		if now <= from {
			result.wasEven = math.Abs(analysis.Chance(&view)-analysis.Score(sim.NoTeam)) <= evenWithin
		} else if !result.wasEven {
			return result
		}
	}
	result.lost = view.Outcome.Winner == team.Enemy()
	for _, point := range story.Analyse(f.Level, [sim.Seats]string{}).TurningPoints {
		result.found = result.found || point.Team == team && point.Frame >= from && point.Frame <= from+minute+justAfter
	}
	return result
}

func printIdling(out io.Writer, results []idling) {
	var lost, found int
	for _, r := range results {
		if r.wasEven && r.lost {
			lost++
			if r.found {
				found++
			}
		}
	}
	fmt.Fprintf(out, "%d matches were even and then lost. In %d of them a turning point falls in the idle minute, or just after it.\n", lost, found)
}
