package sim_test

import (
	"strings"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
)

func withVeteran(trait sim.Trait) func(*sim.Setup, *levels.Level) {
	return func(s *sim.Setup, _ *levels.Level) { s.Veterans[0] = sim.Veteran{Name: "Ada", Merit: 7, Trait: trait} }
}

// Each measure is of the same drill with and without the trait, and is larger if the trait does its work.
func TestEachTraitDoesWhatItSays(t *testing.T) {
	const duel = "R.........r"
	sum := func(trait sim.Trait, measure func(*drill) int) (total int) {
		for seed := range uint64(30) {
			total += measure(newDrill(t, seed, duel, withVeteran(trait)))
		}
		return total
	}
	firstHit := func(d *drill) int {
		for d.unit(amber).Health == d.unit(amber).MaxHealth && d.Frame() < 3*second {
			d.run(1)
		}
		return int(d.unit(amber).Health)
	}
	for trait, measure := range map[sim.Trait]func(*drill) int{
		sim.Marksman: func(d *drill) int { d.run(2 * second); return -int(d.unit(blue).Health) },
		sim.Tough:    firstHit,
		sim.Steady:   func(d *drill) int { d.run(2 * second); return -int(d.unit(amber).Suppression) },
		sim.Runner: func(d *drill) int {
			d.order(amber, sim.OrderMove, at(0, 20))
			d.run(2 * second)
			return int(d.unit(amber).Pos.Y)
		},
		sim.Handy: func(d *drill) int {
			d.order(amber, sim.OrderSpecial, at(5, 5))
			d.run(2 * second)
			return -int(d.unit(amber).SpecialAt)
		},
		sim.Stubborn: func(d *drill) int {
			for d.order(amber, sim.OrderMove, at(0, 0)); d.unit(amber).State != sim.Downed && d.Frame() < 10*second; {
				d.run(1)
			}
			return int(d.unit(amber).Until - d.unit(amber).Since)
		},
	} {
		if with, without := sum(trait, measure), sum(sim.NoTrait, measure); with <= without {
			t.Errorf("%v gives %d, against %d without it", trait, with, without)
		}
	}
}

func TestASeasonedVeteranWinsMoreDuels(t *testing.T) {
	var wins [2]int
	for seed := range uint64(2 * 40) {
		d := newDrill(t, seed/2, "R.........r", func(s *sim.Setup, _ *levels.Level) {
			s.Veterans[0] = sim.Veteran{Name: "Ada", Seasoning: uint8(seed%2) * sim.MostSeasoning}
		})
		if d.winner() == sim.Amber {
			wins[seed%2]++
		}
	}
	if wins[1] < wins[0]+8 {
		t.Errorf("green he wins %d of 40, and seasoned %d", wins[0], wins[1])
	}
}

func TestAVeteranWhoBleedsOutLivesOnlyIfAFriendIsNear(t *testing.T) {
	for gap, want := range map[int]sim.Condition{5: sim.Wounded, 15: sim.Killed} {
		d := newDrill(t, 1, "R"+strings.Repeat(".", gap)+"R", withVeteran(sim.Runner), reinforced, func(s *sim.Setup, _ *levels.Level) {
			s.Placements[0].Downed = true
		})
		if got := d.Services()[0].Condition; got != sim.Wounded {
			t.Errorf("while he is down his condition is %d", got)
		}
		if carried := d.await(sim.EventKilled).Other == amber+1; carried != (want == sim.Wounded) {
			t.Errorf("with a friend %d tiles off, carried is %v", gap, carried)
		}
		d.await(sim.EventReturned)
		view := d.view()
		_, stillVeteran := view.Veterans.In(amber, view.Units[amber].Life)
		if got := d.Services()[0]; got != (sim.Service{Merit: 7, Condition: want}) || stillVeteran || view.Units[amber].Merit != 0 {
			t.Errorf("with a friend %d tiles off, his service is %+v, and his place has %+v", gap, got, view.Units[amber])
		}
	}
}

func TestVeteransKeepTheirRolesAndTheirAlliesTakeTheMissions(t *testing.T) {
	level, setup := simtest.Level(t, "patrol"), sim.NewSetup(1, sim.Standard)
	setup.Squads[0][0], setup.Supplied = sim.Sniper, true
	withVeteran(sim.Tough)(&setup, level)
	view := drillOn(t, level, setup).view()
	if own, ally := view.Units[0], view.Units[sim.SquadSize]; own.Role != sim.Sniper || own.Merit != 7 || ally.Role != sim.Rifleman || ally.Merit != 0 {
		t.Errorf("the veteran is %+v, and his ally is %+v", own, ally)
	}
	if view.Resources[1].Meter != sim.FullMeter {
		t.Errorf("a supplied meter starts at %d", view.Resources[1].Meter)
	}
}

func TestABadVeteranIsRefused(t *testing.T) {
	for _, bad := range []sim.Veteran{
		{Merit: 1}, {Name: " "}, {Name: "A\nB"}, {Name: strings.Repeat("a", 13)}, {Name: "Ada", Merit: sim.MostMerit + 1}, {Name: "Ada", Trait: sim.TraitCount},
		{Name: "Ada", Seasoning: sim.MostSeasoning + 1},
	} {
		setup := sim.NewSetup(1, sim.Short)
		if setup.Veterans[2] = bad; setup.Validate() == nil {
			t.Errorf("%+v is accepted", bad)
		}
	}
	setup := sim.NewSetup(1, sim.Short)
	if setup.Veterans[2].Name, setup.Squads[0][2] = "Ada", sim.NoRole; setup.Validate() == nil {
		t.Error("a veteran with no role is accepted")
	}
}
