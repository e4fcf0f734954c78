package debrief

import (
	"slices"
	"strings"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

func TestTheTipIsAboutWhatCostMostAndCountsIt(t *testing.T) {
	const soldier, walker, allied = 0, 4, 5
	repeat := func(n int, unit sim.UnitID, kind sim.EventKind, cause sim.Cause) (events []sim.Event) {
		for i := range n {
			events = append(events, sim.Event{Key: sim.Key{Frame: tick.Frame(i), Object: int32(unit) + 100*int32(cause), Kind: kind}, Unit: unit, Cause: cause})
		}
		return events
	}
	special, open := repeat(1, soldier, sim.EventAim, 0), repeat(5, soldier, sim.EventDowned, sim.InTheOpen)
	flanked := repeat(3, soldier, sim.EventDowned, sim.Flanked)
	for want, c := range map[string]struct {
		state          sim.State
		owner          sim.Team
		events, undone []sim.Event
	}{
		"5 of your 8 losses came in the open":           {sim.Moving, sim.Amber, slices.Concat(special, open, flanked), nil},
		"3 of your 4 losses came to fire from the side": {sim.Moving, sim.Amber, slices.Concat(special, open, flanked), open[1:]},
		"walker 3 times":       {sim.Moving, sim.Amber, slices.Concat(open, repeat(3, walker, sim.EventKilled, sim.InWarning)), nil},
		"bled out 9 times":     {sim.Moving, sim.Amber, slices.Concat(special, repeat(9, soldier, sim.EventKilled, 0)), nil},
		"never used a special": {sim.Moving, sim.Amber, nil, nil},
		"idle 100%":            {sim.Idle, sim.Blue, open, nil},
		"fewer flags for 100%": {sim.Moving, sim.Blue, special, nil},
		"Nobody in your squad": {sim.Moving, sim.Amber, slices.Concat(special, repeat(9, allied, sim.EventDowned, sim.InTheOpen)), nil},
	} {
		view := sim.View{Flags: []sim.FlagView{{Owner: c.owner, Pos: sim.Centre(levels.Tile{X: 50})}}}
		for slot, role := range sim.DefaultSquad() {
			view.Units[slot] = sim.UnitView{Role: role, State: c.state, Target: sim.NoUnit}
		}
		var r Record
		r.Note(0, &view, c.events, nil)
		view.Frame = tick.Rate
		r.Note(0, &view, nil, c.undone)
		if !strings.Contains(r.Tip(), want) {
			t.Errorf("%q does not say %q", r.Tip(), want)
		}
	}
}

func TestATipSpeaksOnlyOfWhatTheModeHas(t *testing.T) {
	var bledOut []sim.Event
	for frame := range tick.Frame(9) {
		bledOut = append(bledOut, sim.Event{Key: sim.Key{Frame: frame, Kind: sim.EventKilled}})
	}
	for want, c := range map[string]struct {
		state  sim.State
		events []sim.Event
	}{
		"send him to the objective": {sim.Idle, nil},
		"bled out 9 times. Keep":    {sim.Moving, bledOut},
		"Ping the objective":        {sim.Moving, []sim.Event{{Key: sim.Key{Kind: sim.EventAim}}}},
	} {
		view := sim.View{Plot: sim.PlotView{Steps: 1, Squads: 2}}
		view.Units[0] = sim.UnitView{Role: sim.Medic, State: c.state, Target: sim.NoUnit}
		var r Record
		r.Note(0, &view, c.events, nil)
		view.Frame = tick.Rate
		r.Note(0, &view, nil, nil)
		if !strings.Contains(r.Tip(), want) {
			t.Errorf("with no flags and no tickets, %q does not say %q", r.Tip(), want)
		}
	}
}

func TestWhoeverWonWithNoAllyIsNotCalledIdle(t *testing.T) {
	for _, c := range []struct {
		winner sim.Team
		plot   sim.PlotView
		blamed bool
	}{
		{sim.Amber, sim.PlotView{Steps: 1, Squads: 1}, false},
		{sim.Blue, sim.PlotView{Steps: 1, Squads: 1}, true},
		{sim.Amber, sim.PlotView{Steps: 1, Squads: 2}, true},
	} {
		view := sim.View{Plot: c.plot}
		view.Units[0] = sim.UnitView{Role: sim.Rifleman, State: sim.Idle, Target: sim.NoUnit}
		var r Record
		r.Note(0, &view, nil, nil)
		view.Frame, view.Outcome = tick.Rate, sim.Outcome{Decided: true, Winner: c.winner}
		r.Note(0, &view, nil, nil)
		if strings.Contains(r.Tip(), "stood idle") != c.blamed {
			t.Errorf("%+v: %q", c, r.Tip())
		}
	}
}
