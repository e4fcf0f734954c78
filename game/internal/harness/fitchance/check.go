package main

import (
	"fmt"
	"io"
	"math"

	"wilco/game/internal/play/analysis"
	"wilco/game/internal/rules/sim"
)

const tenths = 10

// A tally sums up forecasts, and what came of them.
type tally struct{ count, chance, score, squaredError float64 }

func (t *tally) add(chance, score float64) {
	*t = tally{t.count + 1, t.chance + chance, t.score + score, t.squaredError + (chance-score)*(chance-score)}
}

// ticketsAlone are the features of the rival that the model must beat.
func ticketsAlone(p analysis.Position) []float64 {
	return []float64{1, p.Tickets[sim.Amber] - p.Tickets[sim.Blue]}
}

// printCheck shows whether the chances come true. The rival is fitted to these very matches, which favours it.
func printCheck(out io.Writer, model analysis.Model, matches []match) {
	var byTenth [tenths]tally
	for _, isAssault := range []bool{false, true} {
		rival := regress(examplesOf(matches, isAssault, ticketsAlone))
		var own, rivals tally
		for _, m := range matches {
			for _, p := range m.Positions {
				if p.IsAssault == isAssault {
					chance := model.Chance(p)
					byTenth[int(chance*tenths)].add(chance, m.Score)
					own.add(chance, m.Score)
					rivals.add(analysis.Logistic(rival, ticketsAlone(p)), m.Score)
				}
			}
		}
		mode := map[bool]string{false: "Conquest", true: "Assault"}[isAssault]
		fmt.Fprintf(out, "%s: the mean squared error is %.3f, and %.3f by the lead in tickets alone.\n", mode, own.squaredError/own.count, rivals.squaredError/rivals.count)
	}
	fmt.Fprintln(out, "positions  chance  came true")
	worst := 0.0
	for _, t := range byTenth {
		if t.count > 0 {
			worst = max(worst, math.Abs(t.chance-t.score)/t.count)
			fmt.Fprintf(out, "%9.0f  %5.1f%%  %8.1f%%\n", t.count, 100*t.chance/t.count, 100*t.score/t.count)
		}
	}
	fmt.Fprintf(out, "The worst tenth is off by %.1f points.\n", 100*worst)
}
