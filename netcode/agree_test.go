package netcode

import (
	"slices"
	"testing"
	"time"

	"wilco/netcode/internal/paxos"
	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

func TestTheCutKeepsWhatOnlyOneSurvivorHeard(t *testing.T) {
	r := newRig(t, 4, nil)
	r.drop = func(to Peer, p *wire.Packet) bool { return p.From == 0 && to != 3 }
	last := r.nodes[0].issue(9)
	r.run(200 * time.Millisecond)
	r.drop = func(_ Peer, p *wire.Packet) bool { return p.From == 0 }
	r.run(8 * time.Second)
	r.agree(last+100, r.nodes[1:]...)
	runner := r.nodes[1]
	if len(runner.Log(last-1, last)) != 1 || !runner.Commands(0) || !runner.Commands(5) || r.nodes[2].Commands(0) {
		t.Errorf("the log is %v, and the grants %+v", runner.Log(0, tick.Never), runner.roster.grants)
	}
}

func TestAGuestInheritsOnlyAsALastResort(t *testing.T) {
	r := newRig(t, 3, func(c *Config) { c.Founders[1].Guest = true })
	r.nodes[0].Leave()
	r.run(2 * time.Second)
	if !r.nodes[2].Commands(0) || !r.nodes[0].Done() {
		t.Error("the desktop peer should run the leaver's seat")
	}
	r.nodes[2].Leave()
	r.run(2 * time.Second)
	if !r.nodes[1].Commands(0) {
		t.Error("the guest should, now that it is alone")
	}
}

// The leader's proposal reaches one other peer, which makes a majority of three
// that nobody else knows of. The next leader must finish that very decision.
func TestALaterBallotKeepsAnAcceptedProposal(t *testing.T) {
	r := newRig(t, 6, nil)
	var proposal *wire.Decision
	r.drop = func(to Peer, p *wire.Packet) bool {
		if p.From == 5 || p.From == 0 && proposal != nil {
			return true
		}
		if p.From == 0 && slices.ContainsFunc(p.Votes, func(v wire.Vote) bool { return v.Accepted > 0 }) {
			if to == 4 {
				proposal = &p.Votes[0].Value
			}
			return to != 4
		}
		return false
	}
	r.run(20 * time.Second)
	for _, n := range r.nodes[1:5] {
		if d := n.roster.decisions; proposal == nil || len(d) != 2 || d[0] != *proposal {
			t.Fatalf("peer %d decided %+v after the proposal %+v", n.config.Self.Peer, d, proposal)
		}
	}
}

func TestAPromiseFreezesWhatIsConfirmed(t *testing.T) {
	r := newRig(t, 3, nil)
	for i, n := range r.nodes {
		n.promise(i, paxos.MaxMembers+5) // This ballot's leader does not exist.
	}
	frozen := max(r.nodes[0].ballot.frozenAt, r.nodes[1].ballot.frozenAt, r.nodes[2].ballot.frozenAt)
	r.run(1150 * time.Millisecond)
	if n := r.nodes[0]; n.settled() <= frozen || n.progress.confirmed > frozen {
		t.Errorf("frozen at %d, it has settled %d and confirmed %d", frozen, n.settled(), n.progress.confirmed)
	}
	r.run(3 * time.Second)
	r.agree(frozen+60, r.nodes...)
	if d := r.nodes[0].roster.decisions; len(d) != 1 || d[0].Cuts != 0 {
		t.Errorf("it should have decided on no change: %+v", d)
	}
}

func TestAPeerThatSettledWhatWasCutRebuildsFromTheLog(t *testing.T) {
	r := newRig(t, 3, nil)
	unheard := r.nodes[2]
	r.drop = func(_ Peer, p *wire.Packet) bool { return p.From == 2 }
	r.run(100 * time.Millisecond)
	lost := unheard.issue(9)
	r.run(5 * time.Second)
	r.drop = func(to Peer, p *wire.Packet) bool { return p.From == 2 || len(p.Votes)+len(p.Decisions) > 0 && to == 2 }
	r.run(3 * time.Second)
	r.drop = nil
	r.run(5 * time.Second)
	r.agree(lost+200, r.nodes...)
	if !slices.ContainsFunc(unheard.events, func(e Event) bool { return e.Kind == Rebuilt }) || !unheard.Commands(2) {
		t.Errorf("its events were %+v", unheard.events)
	}
}

func TestABallotThatIsBegunEarlyCutsNobodyWhoComesBackInTime(t *testing.T) {
	for outage, dropped := range map[time.Duration]bool{4500 * time.Millisecond: false, 10 * time.Second: true} {
		r := newRig(t, 4, nil)
		r.delay = 500 * time.Millisecond
		r.run(20 * time.Second)
		r.drop = func(to Peer, p *wire.Packet) bool { return to == 3 || p.From == 3 }
		r.run(outage)
		r.drop = nil
		r.run(6 * time.Second)
		for _, n := range r.nodes[:3] {
			if n.saw(Dropped) != dropped || n.roster.epoch() == 0 || n.stats.Stall > 600*time.Millisecond {
				t.Errorf("after an outage of %v: %+v, and %+v", outage, n.events, n.Status())
			}
		}
	}
}
