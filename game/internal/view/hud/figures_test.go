package hud

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
)

func TestAnAwardGoesOnlyToALeaderAndNobodyGetsTwo(t *testing.T) {
	figures := [sim.Seats]sim.Figures{
		0: {Captures: 3, Kills: 9, Damage: 500},
		1: {Captures: 1, Kills: 9},
		2: {Losses: 20, Damage: 499},
		4: {Revives: 1},
	}
	want := [sim.Seats]phrase.Phrase{0: "award.flags", 1: "award.kills", 4: "award.revives"}
	if got := awards(figures); got != want {
		t.Errorf("the awards are %q", got)
	}
}

func TestWavesAreOneRow(t *testing.T) {
	figures := [sim.Seats]sim.Figures{{Kills: 9}, 3: {Kills: 2, Losses: 7}, 5: {Kills: 1, Losses: 2}}
	names := Names{"Ann", 5: "Enemy"}
	poolWaves(&figures, &names)
	if figures != [sim.Seats]sim.Figures{{Kills: 9}, 3: {Kills: 3, Losses: 9}} || names != (Names{"Ann", 3: "Enemy"}) {
		t.Errorf("%+v, %q", figures, names)
	}
}
