package match_test

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"wilco/fixedpoint"
	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/netsim"
)

func TestAPauseStopsEveryoneOnOneFrameAndLeavesNoMarkInTheReplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "paused.replay")
	m := start(t, 3, 1500, "awful", match.Options{Bot: true, APM: 120, Record: path})
	first, second := m.Nodes[0].Peer, m.Nodes[1].Peer
	run(m, 15*time.Second)
	second.AskForPause(true) // It reaches the others late, so they roll back to it.
	run(m, 8*time.Second)
	stopped := second.World().Frame()
	first.AskForPause(false) // It is not this seat's to end.
	run(m, 8*time.Second)
	for n, node := range m.Nodes {
		if pause := node.Peer.Pause(); node.Peer.World().Frame() != stopped || pause.Left == 0 || pause.Seat != second.Status().Self.Seat {
			t.Errorf("peer %d is at frame %d, and not %d: %+v", n, node.Peer.World().Frame(), stopped, pause)
		}
	}
	if _, err := first.Order(sim.Order{Kind: sim.OrderStop}); !errors.Is(err, match.ErrPaused) {
		t.Errorf("an order in the pause gets %v", err)
	}
	second.AskForPause(false)
	run(m, 3900*time.Millisecond)
	counting := second.World().Frame()
	for !m.Done() {
		m.Step(pump)
	}
	end := first.Close().Report
	if counting != stopped || end.Frames != 1500 || end.Checksum != second.Report().Checksum {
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

func TestAPlayerHasTwoPausesOfAMinute(t *testing.T) {
	m := start(t, 2, 0, "lan", match.Options{Idle: [sim.Seats]bool{true, true, true, true, true, true}})
	peer := m.Nodes[0].Peer
	skipped := func() int { return int(peer.Status().Present-peer.World().Frame()) / 30 }
	run(m, time.Second)
	for range match.PausesEach + 1 {
		peer.AskForPause(true)
		run(m, 65*time.Second)
	}
	if skipped() != 120 || peer.Pause().Remaining != 0 || m.Nodes[1].Peer.Pause().Remaining != match.PausesEach {
		t.Errorf("%d s have been paused: %+v", skipped(), peer.Pause())
	}
}

func TestOnlyTheRoomsKeysPauseAsTheOrganiser(t *testing.T) {
	const secret = 7
	spec := match.NewSpec(1, sim.Short)
	peer, err := match.NewPeer(match.Config{Level: village(t), Spec: spec, FirstHold: match.HoldOf(secret, 0), Options: match.Options{Unrecorded: true}})
	if err != nil {
		t.Fatal(err)
	}
	transport := netsim.New(1, netsim.Profile{}).Open(0)
	for i, c := range []struct {
		hold    match.Hold
		seconds time.Duration
		paused  bool
	}{
		{match.HoldOf(secret+1, 2), 5, false},
		{match.HoldOf(secret, 1), 5, false},
		{match.HoldOf(secret, 2), 5, true},
		{match.HoldOf(secret, 1), 5, true},
		{match.Hold{Number: 3}, 5, true},
		{match.HoldOf(secret, 3), 5, false},
		{match.HoldOf(secret, 2), 5, false},
		{match.HoldOf(secret, 6), 15, true},
		{match.Hold{}, 10, false},
	} {
		peer.Hold(c.hold)
		peer.AskForPause(false)
		for range c.seconds * time.Second / pump {
			peer.Pump(peer.Now()+pump, transport)
		}
		if pause := peer.Pause(); (pause.Left > 0) != c.paused {
			t.Fatalf("after step %d: %+v", i, pause)
		}
	}
}

func TestAMutedPlayersChatAndPingsAreNotHeard(t *testing.T) {
	m := start(t, 3, 0, "lan", match.Options{Idle: [sim.Seats]bool{true, true, true, true, true, true}})
	hearer, rude := m.Nodes[0].Peer, m.Nodes[2].Peer
	for _, muted := range []bool{false, true} {
		permits := m.PermitsFor(0)
		permit := permits[2]
		permit.Muted = muted
		permits[2] = permit
		hearer.SetPermits(permits)
		run(m, 2*time.Second)
		if err := errors.Join(rude.Chat("hello", false), rude.PingAs(0, fixedpoint.Vec{})); err != nil {
			t.Fatal(err)
		}
		run(m, time.Second)
		if heard := hearer.TakeMessages(nil); len(heard) != map[bool]int{false: 2}[muted] {
			t.Errorf("muted %v: %+v", muted, heard)
		}
	}
}
