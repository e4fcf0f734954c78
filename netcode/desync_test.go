package netcode

import (
	"testing"
	"time"

	"wilco/netcode/internal/wire"
)

func healing(c *Config) { c.Heal = true }

// corrupt gives a node a world of its own, or one that it shares with others of the same twist.
func (n *node) corrupt(twist uint64) { n.game.sums[len(n.game.sums)-1] ^= twist }

func TestWithoutHealingOneDesyncStopsEveryone(t *testing.T) {
	r := newRig(t, 6, nil)
	r.nodes[3].corrupt(1)
	r.run(15 * time.Second)
	for peer, n := range r.nodes {
		if n.Desync() == nil || !n.Done() {
			t.Errorf("peer %d plays on", peer)
		}
	}
}

func TestOnePeerHealsOnceWhileTheOthersPlayOn(t *testing.T) {
	for _, players := range []int{3, 6} {
		r := newRig(t, players, healing)
		odd, first := r.nodes[0], r.nodes[0].progress.present+1
		odd.corrupt(1)
		r.run(10 * time.Second)
		r.allPlayOneBranch()
		findings := 0
		for _, e := range odd.events {
			if e.Kind == Healing && e.Desync.Frame == first {
				findings++
			}
		}
		if findings != 1 {
			t.Errorf("frame %d was the first to differ, and the events are %+v", first, odd.events)
		}

		odd.corrupt(1)
		r.run(15 * time.Second)
		if odd.Desync() == nil || !odd.Done() {
			t.Error("it differs again, and has not stopped")
		}
		for _, n := range r.nodes[1:] {
			if s := n.Status(); n.saw(Desynced) || s.Stall > 2*time.Second || s.Stranded > 0 {
				t.Errorf("one who agrees: %+v", s)
			}
		}
	}
}

func TestWithNoMajorityEveryoneStops(t *testing.T) {
	for _, twists := range [][]uint64{{0, 1}, {0, 1, 2}, {0, 0, 1, 1}, {0, 0, 0, 1, 1, 1}, {0, 0, 0, 1, 1, 2}} {
		r := newRig(t, len(twists), healing)
		for peer, twist := range twists {
			r.nodes[peer].corrupt(twist)
		}
		r.run(15 * time.Second)
		for peer, n := range r.nodes {
			if n.Desync() == nil || !n.Done() {
				t.Errorf("%v: peer %d plays on", twists, peer)
			}
		}
	}
}

func TestASpectatorThatClaimsToBeAHaltedPlayerStopsNobody(t *testing.T) {
	r := newRig(t, 2, nil)
	r.join(true)
	r.run(2 * time.Second)
	r.forge(2, 0, func(w *wire.Writer) {
		w.Raise(wire.Member | wire.Halted)
		w.Sync(&wire.Sync{Held: r.nodes[0].roster.held(), Confirmed: 10, Checksum: 1})
	})
	r.run(time.Second)
	if finding := r.nodes[0].Desync(); finding != nil {
		t.Errorf("%+v", finding)
	}
}
