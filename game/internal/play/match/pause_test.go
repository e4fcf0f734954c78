package match_test

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
)

func TestAPauseStopsEveryoneOnOneFrameAndLeavesNoMarkInTheReplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "paused.replay")
	m := start(t, 3, 1500, "awful", match.Options{Bot: true, APM: 120, Record: path})
	first, second := m.Nodes[0].Peer, m.Nodes[1].Peer
	run(m, 15*time.Second)
	second.SetPaused(true) // it reaches the others late, so they roll back to it
	run(m, 8*time.Second)
	stopped := second.World().Frame()
	first.SetPaused(false) // it is not this seat's to end
	run(m, 8*time.Second)
	for n, node := range m.Nodes {
		if pause := node.Peer.Pause(); node.Peer.World().Frame() != stopped || pause.Left == 0 || pause.Seat != second.Status().Self.Seat {
			t.Errorf("peer %d is at frame %d, and not %d: %+v", n, node.Peer.World().Frame(), stopped, pause)
		}
	}
	if _, err := first.Order(sim.Order{Kind: sim.OrderStop}); !errors.Is(err, match.ErrPaused) {
		t.Errorf("an order in the pause gets %v", err)
	}
	second.SetPaused(false)
	run(m, 3900*time.Millisecond)
	counting := second.World().Frame()
	for !m.Done() {
		m.Step(pump)
	}
	end := first.Close().Report
	if counting != stopped || end.Frames <= stopped || end.Frames > 1500-18*30 || end.Checksum != second.Report().Checksum {
		t.Errorf("it stopped at %d, was at %d in the countdown, and ended with %+v", stopped, counting, end)
	}
	r, err := replay.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	verified, err := r.Verify()
	if err != nil || verified.Frames != end.Frames || verified.Checksum != end.Checksum || verified.CommandsBySeat != end.CommandsBySeat {
		t.Errorf("%v: %+v, against %+v", err, verified, end)
	}
}

func TestAPlayerHasTwoPausesOfAMinuteAndTheOrganiserAny(t *testing.T) {
	m := start(t, 2, 0, "lan", match.Options{Idle: [sim.Seats]bool{true, true, true, true, true, true}})
	peer := m.Nodes[0].Peer
	skipped := func() int { return int(peer.Status().Present-peer.World().Frame()) / 30 }
	run(m, time.Second)
	for range match.PausesEach + 1 {
		peer.SetPaused(true)
		run(m, 65*time.Second)
	}
	if skipped() != 120 || peer.Pause().Remaining != 0 || m.Nodes[1].Peer.Pause().Remaining != match.PausesEach {
		t.Errorf("%d s have been paused: %+v", skipped(), peer.Pause())
	}
	for _, node := range m.Nodes {
		node.Peer.Hold(true)
	}
	run(m, 90*time.Second)
	peer.SetPaused(false)
	run(m, 10*time.Second)
	peer.Hold(false)
	run(m, 10*time.Second)
	if skipped() != 120+103 {
		t.Errorf("%d s have been paused", skipped())
	}
}
