package tournament

import (
	"fmt"
	"io"

	"wilco/game/internal/rules/sim"
)

// A PlotRecord is how far Amber got with its objectives, on average, and how many medals it won.
type PlotRecord struct {
	Steps  float64        `json:"steps"`  // So many steps were met.
	Rounds float64        `json:"rounds"` // So many rounds were beaten.
	Lost   float64        `json:"lost"`   // So many tickets were lost.
	Score  float64        `json:"score"`
	Medals map[string]int `json:"medals"`
}

func newPlotRecord(results []Result) *PlotRecord {
	p, each := &PlotRecord{Medals: map[string]int{}}, 1/float64(len(results))
	for _, r := range results {
		met := r.Plot.Step
		if r.Winner == sim.Amber {
			met++
		}
		p.Steps, p.Rounds = p.Steps+each*float64(met), p.Rounds+each*float64(r.Plot.Beaten)
		p.Lost, p.Score = p.Lost+each*float64(r.Plot.Lost), p.Score+each*float64(r.Score)
		if r.Medal != sim.NoMedal {
			p.Medals[r.Medal.String()]++
		}
	}
	return p
}

func (p *PlotRecord) write(w io.Writer) {
	fmt.Fprintf(w, "  Amber meets %.1f steps, and loses %.1f tickets", p.Steps, p.Lost)
	if p.Rounds > 0 {
		fmt.Fprintf(w, "; it beats %.1f rounds, and scores %.0f", p.Rounds, p.Score)
	}
	for medal := sim.Gold; medal > sim.NoMedal && len(p.Medals) > 0; medal-- {
		fmt.Fprintf(w, "; %d %v", p.Medals[medal.String()], medal)
	}
	fmt.Fprintln(w, ".")
}
