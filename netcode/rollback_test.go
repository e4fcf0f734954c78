package netcode

import (
	"slices"
	"testing"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

func TestACommandRunsThirtyFramesLaterAloneOrNot(t *testing.T) {
	for _, players := range []int{1, 6} {
		r := newRig(t, players, nil)
		a := r.nodes[0]
		present, due := a.progress.present, a.issue(1)
		r.run(3 * time.Second)
		r.agree(due, r.nodes...)
		for _, n := range r.nodes {
			if log := n.Log(0, tick.Never); due != present+30 || len(log) != 1 || log[0].Frame != due || len(n.game.rewinds) != 0 {
				t.Errorf("given at frame %d, it is in the log as %v, after rewinds %v", present, log, n.game.rewinds)
			}
		}
	}
}

func TestLateCommandsOfOnePumpCauseOneRollback(t *testing.T) {
	r := newRig(t, 3, nil)
	r.nodes[0].deaf = true
	first := r.nodes[1].issue(1)
	r.run(time.Second)
	last := r.nodes[2].issue(2)
	r.run(2 * time.Second)
	present := r.nodes[0].progress.present
	r.nodes[0].deaf = false
	r.run(10 * time.Millisecond)
	if n := r.nodes[0]; !slices.Equal(n.game.rewinds, []tick.Frame{first - 1}) || n.progress.present < present {
		t.Errorf("it rewound to %v for a command at %d, and came back to %d of %d", n.game.rewinds, first, n.progress.present, present)
	}
	r.run(2 * time.Second)
	r.agree(last, r.nodes...)
}

func TestLatePacketsWithoutCommandsCauseNoRollback(t *testing.T) {
	r := newRig(t, 3, nil)
	r.nodes[0].deaf = true
	r.run(4 * time.Second)
	r.nodes[0].deaf = false
	r.run(time.Second)
	if stats := r.nodes[0].stats; stats.Rollbacks != 0 || stats.Stall != 0 {
		t.Errorf("%+v", stats)
	}
}

func TestTheSimulationWaitsAWindowPastTheLowestFrontier(t *testing.T) {
	for _, window := range []int{0, HistoryWindow} {
		r := newRig(t, 3, func(c *Config) { c.Window = window })
		r.drop = func(Peer, *wire.Packet) bool { return true }
		r.run(8 * time.Second)
		n := r.nodes[0]
		if want := n.roster.lowestFrontier() + tick.Frame(window); n.progress.present != want || !n.Status().Stalled {
			t.Errorf("with window %d it is at frame %d, not waiting at %d", window, n.progress.present, want)
		}
	}
}

func TestLoweringTheDelayKeepsTheFrontiersPromise(t *testing.T) {
	r := newRig(t, 2, nil)
	n := r.nodes[0]
	frontier := n.own.frontier
	n.SetDelay(0)
	if due := n.issue(1); due != frontier+1 {
		t.Errorf("after frontier %d it issued for frame %d", frontier, due)
	}
	r.run(2 * time.Second)
	if due := n.issue(2); due != n.progress.present+1 {
		t.Errorf("at frame %d it issued for frame %d", n.progress.present, due)
	}
}

func TestCommandsOfOneFrameRunBySeatAndThenAsIssued(t *testing.T) {
	r := newRig(t, 2, nil)
	a := r.nodes[0] // It runs the empty seats too.
	var due tick.Frame
	for i, seat := range []tick.Seat{4, 0, 4, 0} {
		due, _ = a.Issue(seat, tick.Payload{byte(i)})
	}
	r.run(time.Second / 2)
	var order []byte
	for _, c := range r.nodes[1].Log(due-1, due) {
		order = append(order, c.Data[0])
	}
	if !slices.Equal(order, []byte{1, 3, 0, 2}) {
		t.Error(order)
	}
}
