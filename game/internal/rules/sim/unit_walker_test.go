package sim_test

import (
	"testing"

	"wilco/game/internal/rules/sim"
)

// awaitDrop asks for a walker, and runs until the meter can pay for it.
func (d *drill) awaitDrop() {
	d.send(sim.Order{Unit: amber, Kind: sim.OrderRole, Role: sim.Walker})
	for d.meter(amber) < sim.WalkerPrice {
		d.run(1)
	}
}

func TestAWalkerComesDownToItsSoldierOnceItIsPaidFor(t *testing.T) {
	for _, plan := range []string{"....R", "....G"} {
		d := newDrill(t, 1, plan)
		d.awaitDrop()
		waiting := d.unit(amber)
		if !waiting.AwaitsDrop() || d.Frame() > 90*second {
			t.Fatalf("at frame %d he is %v", d.Frame(), waiting.State)
		}
		landed := d.await(sim.EventReturned)
		if u := d.unit(amber); u.Role != sim.Walker || u.Health != u.MaxHealth || u.Pos != waiting.Pos || landed.Frame != waiting.Until {
			t.Errorf("at frame %d he is %+v", landed.Frame, u)
		}
		if d.meter(amber) > sim.WalkerPrice/10 || d.count(sim.EventDowned) > 0 {
			t.Errorf("the meter still has %d", d.meter(amber))
		}
	}
}

func TestAGunnerWhoSetsUpAwaitsNoDrop(t *testing.T) {
	d := newDrill(t, 1, "G")
	d.order(amber, sim.OrderSpecial, at(9, 0))
	d.run(delay + 1)
	if u := d.unit(amber); u.State != sim.Deploying || u.AwaitsDrop() {
		t.Errorf("%+v", u)
	}
}

func TestAWalkerWaitsUntilItsSoldierIsOutOfDoors(t *testing.T) {
	d := newDrill(t, 1, `
		#####
		#.R./
		#####`)
	d.awaitDrop()
	if d.run(10 * second); d.unit(amber).Role == sim.Walker {
		t.Fatal("it landed in a room that it cannot leave")
	}
	d.order(amber, sim.OrderMove, at(8, 1))
	if d.await(sim.EventReturned); sim.TileOf(d.unit(amber).Pos) != tileAt(8, 1) {
		t.Errorf("it landed at %v", d.unit(amber).Pos)
	}
}

func TestNoWalkerLandsIfTheMeterIsSpentWhileItComesDown(t *testing.T) {
	d := newDrill(t, 1, "....R")
	d.awaitDrop()
	d.call(sim.Flare, at(9, 0))
	if d.run(5 * second); d.unit(amber).Role != sim.Rifleman || d.unit(amber).State != sim.Idle || d.meter(amber) < 0 {
		t.Errorf("he is %+v, and the meter has %d", d.unit(amber), d.meter(amber))
	}
}
