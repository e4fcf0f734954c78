package hud

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

func TestEachSideOfAnAssaultReadsItsOwnTaskAndTheLine(t *testing.T) {
	open := sim.FlagView{Goal: sim.Take, Stage: sim.Open}
	view := &sim.View{StartTickets: 39, Plot: sim.PlotView{Step: 1, Steps: 3}, Flags: []sim.FlagView{open, open}}
	for part, want := range map[Side][2]string{
		{levels.Assault, sim.Amber}: {"Take A, B", "line 2 of 3"},
		{levels.Assault, sim.Blue}:  {"Defend A, B", "line 2 of 3"},
		{levels.Mission, sim.Amber}: {"Take A, B", ""},
	} {
		if task, detail := part.task(view); [2]string{task, detail} != want {
			t.Errorf("%v reads %q and %q", part, task, detail)
		}
	}
}

func TestTheTimeToStaySaysWhenNobodyIsThere(t *testing.T) {
	flag := sim.FlagView{Goal: sim.Survive, Pos: sim.Centre(levels.Tile{X: 50}), Left: 45 * tick.Rate}
	for name, c := range map[string]struct {
		id   sim.UnitID
		unit sim.UnitView
		want string
	}{
		"a soldier there": {0, sim.UnitView{State: sim.Idle, Pos: flag.Pos}, "for 0:45"},
		"one elsewhere":   {0, sim.UnitView{State: sim.Idle}, "nobody there"},
		"one who is down": {0, sim.UnitView{State: sim.Downed, Pos: flag.Pos}, "nobody there"},
		"an enemy":        {sentry, sim.UnitView{State: sim.Idle, Pos: flag.Pos}, "nobody there"},
	} {
		var view sim.View
		view.Units[c.id] = c.unit
		if got := timeToStay(&view, flag); got != c.want {
			t.Errorf("with %s it reads %q", name, got)
		}
	}
}
