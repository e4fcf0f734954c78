package hud

import (
	"testing"

	"wilco/game/internal/rules/sim"
)

func TestAnAwardGoesOnlyToALeaderAndNobodyGetsTwo(t *testing.T) {
	figures := [sim.Seats]sim.Figures{
		0: {Captures: 3, Kills: 9, Damage: 500},
		1: {Captures: 1, Kills: 9},
		2: {Losses: 20, Damage: 499},
		4: {Revives: 1},
	}
	want := [sim.Seats]string{0: "Flag bearer", 1: "Marksman", 4: "Lifesaver"}
	if got := awards(figures); got != want {
		t.Errorf("the awards are %q", got)
	}
}

func TestEveryRoleIsDescribed(t *testing.T) {
	for role := sim.Rifleman; role < sim.RoleCount; role++ {
		if r := roles[role]; r.title == "" || r.special == "" || r.about == "" {
			t.Errorf("%v is described as %+v", role, r)
		}
	}
}

func TestWavesAreOneRow(t *testing.T) {
	figures := [sim.Seats]sim.Figures{{Kills: 9}, 3: {Kills: 2, Losses: 7}, 5: {Kills: 1, Losses: 2}}
	names := Names{"Ann", 5: "Enemy"}
	PoolWaves(&figures, &names)
	if figures != [sim.Seats]sim.Figures{{Kills: 9}, 3: {Kills: 3, Losses: 9}} || names != (Names{"Ann", 3: "Enemy"}) {
		t.Errorf("%+v, %q", figures, names)
	}
}
