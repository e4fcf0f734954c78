package radio

import (
	"testing"

	"wilco/audio"
	"wilco/game/internal/rules/sim"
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

func TestEveryUnitHasItsOwnName(t *testing.T) {
	names := map[string]bool{}
	for id := range sim.UnitID(sim.Units) {
		names[Name(id, 0)] = true
	}
	if len(names) != sim.Units {
		t.Errorf("%d names", len(names))
	}
}
