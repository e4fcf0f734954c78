package netcode

import (
	"testing"
	"time"

	"wilco/netcode/internal/wire"
)

// goBackWhenOffered runs the rig as if everyone took each way back at once.
func (r *rig) goBackWhenOffered(d time.Duration) {
	for until := r.now + d; r.now < until; r.run(10 * time.Millisecond) {
		for _, n := range r.nodes {
			n.GoBack()
		}
	}
}

func (r *rig) allPlayOneBranch() {
	r.t.Helper()
	for _, n := range r.nodes {
		if n.own == nil || n.branch != r.nodes[0].branch || n.stranded() > 0 {
			r.t.Fatalf("peer %d: %+v", n.config.Self.Peer, n.Status())
		}
	}
	r.agree(r.nodes[0].progress.confirmed-60, r.nodes...)
}

func TestThoseWhoRemainCarryOnWhenAMajorityRestarts(t *testing.T) {
	for _, c := range []struct {
		players  int
		restarts []Peer
	}{{3, []Peer{1, 2}}, {3, []Peer{0, 1}}, {2, []Peer{0}}, {6, []Peer{0, 2, 3, 5}}} {
		r := newRig(t, c.players, nil)
		for _, peer := range c.restarts {
			r.nodes[peer].asleep = true
		}
		r.run(3 * time.Second)
		for _, peer := range c.restarts {
			r.restart(peer)
		}
		r.goBackWhenOffered(8 * time.Second)
		r.allPlayOneBranch()
		for _, n := range r.nodes {
			if s := n.Status(); s.Stall > time.Second || s.Forked {
				t.Errorf("%+v: %+v", c, s)
			}
		}
	}
}

func TestOfTwoTheOneWhoStayedAwakeKeepsTheMatch(t *testing.T) {
	for _, sleep := range []time.Duration{7 * time.Second, time.Minute} {
		for _, offlineOnWaking := range []time.Duration{0, 8 * time.Second} {
			for sleeper := range 2 {
				r := newRig(t, 2, nil)
				awake := r.nodes[1-sleeper]
				r.nodes[sleeper].asleep = true
				r.run(sleep)
				r.nodes[sleeper].asleep, r.drop = false, func(Peer, *wire.Packet) bool { return true }
				r.run(offlineOnWaking)
				r.drop = nil
				r.goBackWhenOffered(10 * time.Second)
				r.allPlayOneBranch()
				if awake.saw(Crossed) {
					t.Errorf("peer %d slept for %v, was offline for %v, and kept the match", sleeper, sleep, offlineOnWaking)
				}
			}
		}
	}
}

func TestOneWhoWentAloneIsOfferedTheWayBackToTheRest(t *testing.T) {
	r := newRig(t, 3, nil)
	loner := r.nodes[0]
	r.drop = func(to Peer, p *wire.Packet) bool { return to == 0 || p.From == 0 }
	r.run(10 * time.Second)
	loner.GoAlone()
	r.run(5 * time.Second)
	r.drop = nil
	r.run(4 * time.Second)
	if s := loner.Status(); !s.Forked || !s.WayBack || !loner.Commands(1) || r.nodes[1].Status().WayBack {
		t.Fatalf("%+v", s)
	}
	r.goBackWhenOffered(4 * time.Second)
	r.allPlayOneBranch()
}

func TestASpectatorFindsAPlayerWhomItLastKnewAsASpectator(t *testing.T) {
	r := newRig(t, 1, nil)
	successor, lost := r.join(true), r.join(true)
	r.run(2 * time.Second)
	r.drop = func(to Peer, p *wire.Packet) bool { return to == 2 || p.From == 2 }
	successor.Play(3)
	r.run(2 * time.Second)
	r.nodes[0].Leave()
	r.run(10 * time.Second)
	r.nodes[0].asleep, r.drop = true, nil
	r.run(5 * time.Second)
	r.agree(successor.progress.confirmed-60, successor, lost)
	if !successor.Commands(3) {
		t.Error("the spectator has not got the seat that it asked for")
	}
}

func TestFoundersWaitNoLongerThanTheyAreToldTo(t *testing.T) {
	r := &rig{t: t}
	founders := []Player{{Peer: 0, Incarnation: 1}, {Peer: 1, Incarnation: 1, Seat: 1}}
	n := r.add(Config{Seats: 2, Founders: founders, Self: founders[0], Delay: CommandDelay, FoundersWait: 3 * time.Second})
	r.run(3 * time.Second)
	early := n.Status().Started
	r.run(time.Second)
	if early || !n.Status().Started {
		t.Errorf("started by 3 s: %v; by 4 s: %v", early, n.Status().Started)
	}
}

func TestNobodyIsStrandedWhileAMajorityWorksOnASlowCut(t *testing.T) {
	r := newRig(t, 5, nil)
	r.nodes[4].asleep = true
	var opensAt [5][5]time.Duration // For a while, each link carries one vote a second.
	r.drop = func(to Peer, p *wire.Packet) bool {
		lost := len(p.Votes) > 0 && r.now < opensAt[p.From][to]
		if len(p.Votes) > 0 && !lost && r.now < 11*time.Second {
			opensAt[p.From][to] = r.now + time.Second
		}
		return lost
	}
	for until := r.now + 15*time.Second; r.now < until; r.run(10 * time.Millisecond) {
		for _, n := range r.nodes[:4] {
			if s := n.Status(); s.Stranded > 0 {
				t.Fatalf("at %v: %+v", r.now, s)
			}
		}
	}
	if r.nodes[0].Status().Epoch == 0 {
		t.Error("nobody was cut")
	}
}
