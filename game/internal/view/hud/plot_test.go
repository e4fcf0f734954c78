package hud

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

func TestEachSideOfAnAssaultReadsItsOwnTaskAndTheLine(t *testing.T) {
	open := sim.FlagView{Goal: sim.Take, Stage: sim.Open}
	view := &sim.View{StartTickets: 39, Plot: sim.PlotView{Step: 1, Steps: 3}, Flags: []sim.FlagView{open, open}}
	for part, want := range map[Part][2]string{
		{levels.Assault, sim.Amber}: {"Take A, B", "line 2 of 3"},
		{levels.Assault, sim.Blue}:  {"Defend A, B", "line 2 of 3"},
		{levels.Mission, sim.Amber}: {"Take A, B", ""},
	} {
		if task, detail := part.task(view); [2]string{task, detail} != want {
			t.Errorf("%v reads %q and %q", part, task, detail)
		}
	}
}
