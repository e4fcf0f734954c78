package lobby

import (
	"testing"
	"time"

	"wilco/game/internal/rules/sim"
)

// again joins from a guest's machine under its name, without its key.
func (g *guest) again() *guest {
	return g.rig.callAs("another", helloOf(g.self().Name), 1)
}

func TestAMachineThatRestartsHasItsNameAndItsPlaceBack(t *testing.T) {
	const seated, queued = 2, 6
	for _, who := range []int{seated, queued} {
		for _, down := range []time.Duration{time.Second, 15 * time.Second} {
			r := newRig(t, Settings{ManualStart: true})
			old := r.crowd(8)[who]
			r.play(sim.Amber)
			was := old.self()
			old.silent = true
			r.wait(down)
			back := old.again()
			r.wait(15 * time.Second)
			now := back.self()
			if now.Name != was.Name || now.Seat != was.Seat || now.Turn != was.Turn || len(r.host.state.Members) != 9 {
				t.Errorf("down for %v, %+v comes back as %+v among %d", down, was, now, len(r.host.state.Members))
			}
		}
	}
}

func TestAMachineThatRestartsIsNotReadyInAnInheritedRoomEither(t *testing.T) {
	r := newRig(t, Settings{Tables: MaxTables, ManualStart: true})
	heir, old := r.join("Heir"), r.join("Ada")
	old.wish(Wish{Ready: new(true)})
	r.wait(time.Second)
	back := split(r, heir).callAs("another", helloOf("Ada"), 1)
	if self := back.self(); !old.self().Ready || self.Ready || self.Name != "Ada" {
		t.Errorf("it is told %q, and comes back as %+v", back.refusal, self)
	}
}

func TestASecondWindowIsSomeoneElseEvenAfterTheFirstHasGone(t *testing.T) {
	r := newRig(t, Settings{})
	first := r.join("Ada")
	second := first.again()
	r.wait(5 * time.Second)
	first.silent = true
	r.wait(15 * time.Second)
	if first.self().Name != "Ada" || second.self().Name != "Ada 2" {
		t.Errorf("the members are %+v", r.host.state.Members)
	}
}
