package virtual

import (
	"slices"
	"testing"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/netsim"
)

func TestTheLedgerComparesEveryConfirmedFrame(t *testing.T) {
	level, err := levels.Load("outpost")
	if err != nil {
		t.Fatal(err)
	}
	spec := match.NewSpec(1, sim.Short)
	spec.Frames = 200
	slow := netsim.Profile{Delay: 500 * time.Millisecond}
	m, err := New(Config{Level: level, Spec: spec, Players: 2, Net: slow, Options: match.Options{Bot: true, Unattended: true}})
	if err != nil {
		t.Fatal(err)
	}
	for !m.Done() {
		m.Step(21 * time.Millisecond)
	}
	ledger := Ledger{}
	if err := ledger.Enter(m.Nodes[0].Peer, 0); err != nil || len(ledger[0]) != 201 || slices.Contains(ledger[0][1:], 0) {
		t.Fatalf("%v, and the ledger is %v", err, ledger)
	}
	for frame := 1; frame <= 200; frame++ {
		ledger[0][frame]++
		if ledger.Enter(m.Nodes[1].Peer, 0) == nil {
			t.Errorf("a difference in frame %d goes unnoticed", frame)
		}
		ledger[0][frame]--
	}
}
