package hud

import (
	"testing"

	"wilco/game/internal/rules/sim"
)

func TestWavesAreOneRow(t *testing.T) {
	figures := [sim.Seats]sim.Figures{{Kills: 9}, 3: {Kills: 2, Losses: 7}, 5: {Kills: 1, Losses: 2}}
	names := Names{"Ann", 5: "Enemy"}
	PoolWaves(&figures, &names)
	if figures != [sim.Seats]sim.Figures{{Kills: 9}, 3: {Kills: 3, Losses: 9}} || names != (Names{"Ann", 3: "Enemy"}) {
		t.Errorf("%+v, %q", figures, names)
	}
}
