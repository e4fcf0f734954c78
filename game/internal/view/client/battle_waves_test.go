package client

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/render"
	"wilco/levels"
)

func TestOnlyAWaveThatAdvancesIsPointedOut(t *testing.T) {
	for duty, want := range map[string]int{"attack": 1, "hunt": 1, "guard": 0, "": 0, "barrage": 0} {
		arrival := sim.Event{Key: sim.Key{Kind: sim.EventWave}, Pos: sim.Centre(levels.Tile{X: 7, Y: 3})}
		pings := waveWarnings([]levels.Wave{{Duty: duty}}, []sim.Event{arrival, {Key: sim.Key{Kind: sim.EventStep}}})
		if len(pings) != want {
			t.Fatalf("a wave with the duty %q is marked by %v", duty, pings)
		}
		if want > 0 && pings[0].At != render.Place(arrival.Pos) {
			t.Errorf("its ping is at %v", pings[0].At)
		}
	}
}
