package battle

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/render"
	"wilco/levels"
)

func TestOnlyAWaveThatAdvancesIsPointedOut(t *testing.T) {
	arrival := render.Moment{View: &sim.View{}, Events: []sim.Event{{Key: sim.Key{Kind: sim.EventWave}}}}
	for duty, want := range map[string]int{"attack": 1, "hunt": 1, "guard": 0, "": 0, "barrage": 0} {
		if got := threats([]levels.Wave{{Duty: duty}, {Duty: "attack"}}, arrival); len(got) != want {
			t.Errorf("when a wave with the duty %q appears, the threats are %v", duty, got)
		}
	}
}

func TestTheNextRoundIsPointedOutDuringItsLull(t *testing.T) {
	next := levels.Wave{Duty: "attack", Step: 1, Round: 2}
	waves := []levels.Wave{{Duty: "attack", Step: 1, Round: 1}, next, {Duty: "attack", Step: 1, Round: 2, Players: 3}}
	lull := render.Moment{View: &sim.View{Plot: sim.PlotView{Round: 2, RoundAt: 1, Squads: 2}}}
	if got := threats(waves, lull); len(got) != 1 || got[0] != next {
		t.Errorf("in the lull the threats are %v", got)
	}
	lull.View.Frame++
	if got := threats(waves, lull); len(got) != 0 {
		t.Errorf("after it they are %v", got)
	}
}
