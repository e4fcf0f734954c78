package radio

import (
	"testing"

	"wilco/audio"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

func listening() (*Channel, *[]Playing) {
	var heard []Playing
	r := New(audio.NewMixer())
	r.Observe = func(p Playing) { heard = append(heard, p) }
	return r.Open(), &heard
}

func TestEveryOrderIsAnsweredAndNeverInTheWordsJustHeard(t *testing.T) {
	c, heard := listening()
	for role := sim.Rifleman; role < sim.RoleCount; role++ {
		for kind := sim.OrderMove; kind <= sim.OrderRetreat; kind++ {
			for range 4 {
				c.Acknowledge(sim.Order{Unit: sim.UnitID(role), Kind: kind}, role)
			}
		}
	}
	if len(*heard) != int(sim.RoleCount-1)*7*4 {
		t.Fatalf("%d answers", len(*heard))
	}
	for i, p := range *heard {
		if p.Duration == 0 || i > 0 && p.Name == (*heard)[i-1].Name {
			t.Errorf("answer %d is %+v", i, p)
		}
	}
}

func TestARefusalIsSpokenInTheWordsOfItsReason(t *testing.T) {
	for reason := sim.UnitDown; reason < sim.MatchOver; reason++ {
		c, heard := listening()
		c.Refuse(0, sim.Rifleman, reason)
		if p := (*heard)[0]; p.Name != reason.String() || p.Duration == 0 || c.Log[0].Text != p.Name || !c.Bubbles[0].Refusal {
			t.Errorf("%q is spoken as %+v and logged as %+v", reason, p, c.Log)
		}
	}
}

func TestARollbackDoesNotRepeatASound(t *testing.T) {
	shot := func(frame tick.Frame) sim.Event {
		return sim.Event{Key: sim.Key{Frame: frame, Kind: sim.EventShot}, Weapon: sim.Rifle}
	}
	l := newHeardSet()
	if !l.admit(shot(100)) || l.admit(shot(100)) {
		t.Error("an event given twice was not heard exactly once")
	}
	l.cancel(shot(100))
	if l.admit(shot(104)) {
		t.Error("an event that a rollback moved was heard again")
	}
	l.cancel(shot(104))
	if l.admit(shot(100)) {
		t.Error("an event that a second rollback moved back was heard again")
	}
	if !l.admit(shot(130)) {
		t.Error("the next shot was not heard")
	}
}

func TestEveryUnitHasItsOwnName(t *testing.T) {
	names := map[string]bool{}
	for id := range sim.UnitID(sim.Units) {
		names[Name(id)] = true
	}
	if len(names) != sim.Units {
		t.Errorf("%d names", len(names))
	}
}
