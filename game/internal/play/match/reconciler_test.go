package match

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

func TestAnEventThatARollbackMovesIsToldOnce(t *testing.T) {
	var r reconciler
	rerun := func(shots ...tick.Frame) (s Snapshot) {
		r.rewound(90)
		for _, frame := range shots {
			r.fresh = append(r.fresh, sim.Event{Key: sim.Key{Frame: frame, Kind: sim.EventShot}})
		}
		r.reconcile(150)
		r.deliver(&s)
		return s
	}
	for i, c := range []struct {
		shots           []tick.Frame
		told, cancelled int
	}{{[]tick.Frame{100}, 1, 0}, {[]tick.Frame{104}, 0, 0}, {nil, 0, 1}, {[]tick.Frame{100}, 0, 0}, {[]tick.Frame{100, 130}, 1, 0}} {
		if s := rerun(c.shots...); len(s.Events) != c.told || len(s.Cancelled) != c.cancelled {
			t.Errorf("run %d told %v and cancelled %v", i, s.Events, s.Cancelled)
		}
	}
}
