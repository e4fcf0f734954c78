package replay

import (
	"testing"

	"wilco/game/internal/rules/sim"
)

// Whoever adds a role, an order or the like should not have to know about replays.
func TestATrackHoldsTheLastOfEveryKind(t *testing.T) {
	var view, shown sim.View
	view.Units[0] = sim.UnitView{Role: sim.RoleCount - 1, State: sim.StateCount - 1}
	view.Units[0].Orders[0].Kind = sim.OrderKinds - 1
	event := sim.Event{Key: sim.Key{Kind: sim.EventKinds - 1}, Weapon: sim.WeaponCount - 1, Reason: sim.ReasonCount - 1, Cause: sim.CauseCount - 1}

	written, read := track{format: FormatVersion}, track{format: FormatVersion}
	events := read.readFrame(&cursor{b: written.appendFrame(nil, &view, []sim.Event{event})}, 0, nil)
	if err := read.view(&shown); err != nil || shown.Units[0] != view.Units[0] || len(events) != 1 || events[0] != event {
		t.Errorf("read %+v and %+v: %v", shown.Units[0], events, err)
	}
}
