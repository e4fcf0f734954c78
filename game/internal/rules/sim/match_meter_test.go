package sim_test

import (
	"testing"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

func (d *drill) meter(id sim.UnitID) int16 { return d.view().Resources[id.Seat()].Meter }

// call waits until the meter pays for a call, and makes it.
func (d *drill) call(call sim.Call, point fixedpoint.Vec) {
	for d.meter(amber) < call.Price() {
		d.run(second)
	}
	d.send(sim.Order{Unit: amber, Kind: sim.OrderCall, Call: call, Point: point})
	d.await(sim.EventCalled)
}

const outOfSight = `
	R.............................
	..........................===.
	..........................=r=.
	..........................===.`

func TestACallIsRefusedUntilTheMeterPaysForIt(t *testing.T) {
	d := newDrill(t, 1, outOfSight)
	d.send(sim.Order{Unit: amber, Kind: sim.OrderCall, Call: sim.Flare, Point: at(27, 2)})
	if e := d.await(sim.EventFailed); e.Reason != sim.Recharging {
		t.Errorf("it is refused with %q", e.Reason)
	}
	if d.call(sim.Flare, at(27, 2)); d.meter(amber) > sim.Flare.Price()/5 {
		t.Errorf("the meter still has %d", d.meter(amber))
	}
}

func TestABarrageWarnsAndThenReshapesTheField(t *testing.T) {
	d := newDrill(t, 1, outOfSight)
	d.call(sim.Barrage, at(27, 2))
	called := d.Frame()
	if len(d.Intel(sim.Blue).AppendWarnings(nil)) != 1 {
		t.Error("the enemy has no warning")
	}
	if first := d.await(sim.EventBlast); first.Frame-called < sim.Barrage.Warning() {
		t.Errorf("the first shell lands after %d frames", first.Frame-called)
	}
	d.run(10 * second)
	if v := d.view(); len(v.Craters) == 0 || d.count(sim.EventBroken) == 0 || d.count(sim.EventHit) == 0 || len(v.Calls) > 0 {
		t.Errorf("%d craters, %d props broken, %d hits, and %d calls left", len(v.Craters), d.count(sim.EventBroken), d.count(sim.EventHit), len(v.Calls))
	}
}

func TestAFlareShowsTheEnemyAndAScreenBlocksSight(t *testing.T) {
	d := newDrill(t, 1, outOfSight)
	d.call(sim.Flare, at(27, 2))
	before := d.unit(blue).SeenBy[sim.Amber]
	if d.run(sim.Flare.Warning() + 1); before || !d.unit(blue).SeenBy[sim.Amber] {
		t.Error("the flare is not what shows him")
	}
	d.call(sim.Screen, at(12, 1))
	if d.run(sim.Screen.Warning() + 1); d.Intel(sim.Amber).Clear(tileAt(0, 5), tileAt(24, 5)) {
		t.Error("the screen does not lie across the way")
	}
}

const lastStand = `
	R..rrrrr
	...rrrrr`

func TestTheMeterFillsFasterForTheSideBehind(t *testing.T) {
	d := newDrill(t, 1, ".....R!")
	d.run(90 * second)
	if ahead, behind := d.meter(amber), d.meter(blue); behind <= ahead {
		t.Errorf("the side ahead has %d, and the side behind %d", ahead, behind)
	}
}

func TestTheFallenReturnInTheRoleAskedForAndAWalkerIsPaidFor(t *testing.T) {
	for wanted, got := range map[sim.Role]sim.Role{sim.Sniper: sim.Sniper, sim.Walker: sim.Rifleman} {
		d := newDrill(t, 1, lastStand, reinforced)
		d.await(sim.EventDowned)
		d.send(sim.Order{Unit: amber, Kind: sim.OrderRole, Role: wanted})
		if d.await(sim.EventReturned); d.unit(amber).Role != got {
			t.Errorf("one who asks for %v with an empty meter returns as %v", wanted, d.unit(amber).Role)
		}
	}
	d := newDrill(t, 1, "R......................rrrrr", reinforced)
	d.send(sim.Order{Unit: amber, Kind: sim.OrderRole, Role: sim.Walker})
	for d.meter(amber) < sim.WalkerPrice {
		d.run(second)
	}
	d.order(amber, sim.OrderAttack, at(22, 0))
	if d.await(sim.EventReturned); d.unit(amber).Role != sim.Walker || d.meter(amber) > sim.WalkerPrice/2 {
		t.Errorf("he returns as %v, and leaves %d on the meter", d.unit(amber).Role, d.meter(amber))
	}
}

func TestStripesAreEarnedAndLostWithTheLife(t *testing.T) {
	d := newDrill(t, 1, `
		S...........m...............ggggg
		............m...............ggggg
		............m....................`, reinforced, func(s *sim.Setup, _ *levels.Level) {
		for i, p := range s.Placements {
			if p.X == 12 {
				s.Placements[i].Health = 1
			}
		}
	})
	if e := d.await(sim.EventPromoted); e.Unit != amber || e.Amount != 1 {
		t.Fatalf("%+v", e)
	}
	d.order(amber, sim.OrderMove, at(27, 0))
	for d.await(sim.EventKilled).Unit != amber {
	}
	if v := d.view(); v.Units[amber].Merit != 0 || v.Resources[0].Hero.Role != sim.Sniper {
		t.Errorf("he has %d merit, and the squad's hero is %+v", v.Units[amber].Merit, v.Resources[0].Hero)
	}
}
