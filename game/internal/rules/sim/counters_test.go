package sim_test

import (
	"testing"

	"wilco/game/internal/rules/sim"
)

func TestAGunnerWhoSetsUpAnswersASniper(t *testing.T) {
	const plan = "G=................=s"
	idle := amberWins(t, plan, func(*drill) {})
	setUp := amberWins(t, plan, func(d *drill) { d.order(amber, sim.OrderSpecial, at(19, 0)) })
	if idle > 0 || setUp < 60 {
		t.Errorf("the gunner wins %d%% as he stands, and %d%% set up", idle, setUp)
	}
}

func TestASoldierWhoDodgesHasNoCoverAndHoldsHisFire(t *testing.T) {
	d := newDrill(t, 1, `
		..........=...
		..........=...
		..........=...
		K.........=r..`)
	d.order(amber, sim.OrderSpecial, at(11, 3))
	d.await(sim.EventAim)
	d.order(blue, sim.OrderMove, at(11, 0))
	d.run(delay)
	d.events = nil
	d.run(2*second - 2)
	for _, e := range d.events {
		if e.Kind == sim.EventShot && e.Unit == blue {
			t.Errorf("he fires at frame %d", e.Frame)
		}
	}
	if u := d.unit(blue); sim.TileOf(u.Pos) != tileAt(11, 0) || u.Shelter.Best() != sim.NoCover {
		t.Errorf("at the end of the sprint he is at %v, with the shelter %v", sim.TileOf(u.Pos), u.Shelter)
	}
	if d.run(2); d.unit(blue).Shelter.Best() == sim.NoCover {
		t.Error("he does not get his cover back")
	}
}

func TestASpecialAndALineOfFireTogetherBeatADodge(t *testing.T) {
	const plan = `
		..........=...
		R.........=...
		R.........=...
		...R......=r..
		R.........=...`
	const thrower = amber + 2
	falls := func(throws bool) (count int) {
		for seed := range uint64(100) {
			d := newDrill(t, seed, plan)
			if throws {
				d.order(thrower, sim.OrderSpecial, at(11, 3))
			}
			d.run(delay)
			if throws {
				d.order(blue, sim.OrderMove, at(11, 0))
			}
			if d.run(delay + 3*second); d.unit(blue).Fate.Weapon == sim.Rifle {
				count++
			}
		}
		return count
	}
	if alone, paired := falls(false), falls(true); paired < 2*alone || paired < 60 {
		t.Errorf("rifles down him %d%% of the time alone, and %d%% when a grenade makes him run", alone, paired)
	}
}
