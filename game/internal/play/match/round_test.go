package match

import (
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// playedToItsLimit is a match of six bots that has been stepped to the end of a short clock.
func playedToItsLimit(t *testing.T, limit tick.Frame) *Match {
	t.Helper()
	level, err := levels.Load("outpost")
	if err != nil {
		t.Fatal(err)
	}
	spec := NewSpec(1, sim.Short)
	spec.Setup.TimeLimit, spec.NoPauses = limit, true
	m, err := Start(Solo(level, spec, Options{Bot: true, Unrecorded: true}), nil)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(m.Leave)
	m.SetPaused(true)
	m.Use(func(p *Peer) { p.AskForPause(true) })
	for range limit + 3*tick.Rate {
		m.Step()
	}
	return m
}

func TestAMatchOfARoundEndsOnItsClockAndCanBeRunAgain(t *testing.T) {
	const limit = 20 * tick.Rate
	m := playedToItsLimit(t, limit)
	var end Snapshot
	if m.Snapshot(&end); !end.View.Outcome.Decided || end.View.Frame != limit || end.Pause.Remaining != 0 {
		t.Fatalf("at frame %d it has %+v and %+v", end.View.Frame, end.View.Outcome, end.Pause)
	}
	var again sim.View
	if m.Rerun().Advance(2*limit, &again, nil); again.Frame != limit || again.Units != end.View.Units {
		t.Errorf("the rerun differs at frame %d", again.Frame)
	}
}
