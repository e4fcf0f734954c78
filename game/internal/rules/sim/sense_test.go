package sim_test

import (
	"slices"
	"strings"
	"testing"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// payForRole makes Amber's first seat a recruit.
func (d *drill) payForRole() {
	d.radio[d.Frame()+1] = append(d.radio[d.Frame()+1], tick.Command{Data: sim.Recruit(true)})
}

func (d *drill) hits(id sim.UnitID, weapon sim.Weapon) bool {
	return slices.ContainsFunc(d.events, func(e sim.Event) bool { return e.Kind == sim.EventHit && e.Unit == id && e.Weapon == weapon })
}

func TestAnAdvanceHaltsBehindCoverThatFacesTheEnemy(t *testing.T) {
	d := newDrill(t, 1, `
		..............................
		R.....................m.......
		..............................
		...........=..................`)
	d.order(amber, sim.OrderAttack, at(28, 1))
	d.run(7 * second)
	if u := d.unit(amber); u.State != sim.Idle || u.Shelter.Against(0) == sim.NoCover || !d.fired(amber) {
		t.Errorf("he is %v at %v", u.State, sim.TileOf(u.Pos))
	}
}

func TestAnAdvanceDoesNotHaltInAFord(t *testing.T) {
	d := newDrill(t, 1, "R......................m......", func(_ *sim.Setup, l *levels.Level) {
		for i := range l.Ground {
			if x := i % l.Width; x >= 8 && x <= 12 {
				l.Ground[i] = levels.Ford
			}
		}
	})
	d.order(amber, sim.OrderAttack, at(28, 0))
	d.run(9 * second)
	if u := d.unit(amber); u.State != sim.Idle || sim.TileOf(u.Pos).X != 13 {
		t.Errorf("he is %v at %v", u.State, sim.TileOf(u.Pos))
	}
}

func TestMedicsAndRocketeersTrail(t *testing.T) {
	d := newDrill(t, 1, `
		..M.....................................
		G..................................m....
		..K.....................................`)
	for id := range sim.UnitID(3) {
		d.order(id, sim.OrderAttack, at(39, int(id)))
	}
	d.await(sim.EventShot)
	d.run(3 * second)
	if v := d.view(); max(v.Units[0].Pos.X, v.Units[2].Pos.X) >= v.Units[1].Pos.X {
		t.Errorf("medic, gunner and rocketeer are at %v, %v and %v", v.Units[0].Pos, v.Units[1].Pos, v.Units[2].Pos)
	}
}

func TestAnAdvanceKeepsOutOfAWarningAndThenGoesOn(t *testing.T) {
	for _, goal := range []int{9, 14} { // in it, and beyond it
		d := newDrill(t, 1, strings.Repeat("..............................\n", 4)+"...R..........................\n"+
			strings.Repeat("..............................\n", 12)+".........w....................")
		d.order(blue, sim.OrderSpecial, at(9, 4))
		d.order(amber, sim.OrderAttack, at(goal, 4))
		for d.count(sim.EventBlast) == 0 {
			d.run(1)
			if d.unit(amber).Pos.Within(at(9, 4), sim.Cannon.Radius()) {
				t.Fatalf("bound for %d, he is in the warning at frame %d", goal, d.Frame())
			}
		}
		d.run(4 * second)
		if got := sim.TileOf(d.unit(amber).Pos); got != tileAt(goal, 4) {
			t.Errorf("bound for %d, he ends at %v", goal, got)
		}
	}
}

func TestAWalkerBacksAwayFrontToTheEnemy(t *testing.T) {
	d := newDrill(t, 1, "..........W.....r")
	d.order(amber, sim.OrderMove, at(4, 0))
	d.await(sim.EventArrived)
	if facing := d.unit(amber).Facing; facing != 0 {
		t.Errorf("it faces %v", facing)
	}
}

func TestUnitsPassWithoutOverlapping(t *testing.T) {
	d := newDrill(t, 1, "..........\nR....W...M\n..........")
	d.order(amber, sim.OrderMove, at(12, 1))
	d.order(amber+2, sim.OrderMove, at(0, 1))
	for range 8 * second {
		d.run(1)
		units := d.view().Units[:3]
		for i, u := range units {
			if next := units[(i+1)%3]; u.Pos.Within(next.Pos, (u.Role.Bulk()+next.Role.Bulk())/2) {
				t.Fatalf("at frame %d the %v is on the %v", d.Frame(), u.Role, next.Role)
			}
		}
	}
	if d.count(sim.EventArrived) != 2 {
		t.Error("they did not both arrive")
	}
}

func TestAMoveWithAFacingTurnsASoldierAndSetsUpAGunner(t *testing.T) {
	d := newDrill(t, 1, "R\n.\nG")
	for id := range sim.UnitID(2) {
		d.send(sim.Order{Unit: id, Kind: sim.OrderMove, Point: at(5, 2*int(id)), Faced: true, Facing: fixedpoint.QuarterTurn})
	}
	d.run(6 * second)
	rifleman, gunner := d.unit(amber), d.unit(amber+1)
	if rifleman.Facing != fixedpoint.QuarterTurn || gunner.Facing != fixedpoint.QuarterTurn || gunner.State != sim.Deployed || gunner.Reach() != sim.SniperRifle.Reach() {
		t.Errorf("they face %v and %v, and the gunner is %v", rifleman.Facing, gunner.Facing, gunner.State)
	}
}

func TestTheFallenCarryOutTheirOrdersOrRejoinTheSquad(t *testing.T) {
	d := newDrill(t, 1, "R.R.................R", reinforced, func(s *sim.Setup, _ *levels.Level) {
		s.Placements[0].Downed, s.Placements[1].Downed = true, true
	})
	d.order(amber+1, sim.OrderMove, at(3, 20))
	d.run(40 * second)
	if ordered, other := d.unit(amber+1).Pos, d.unit(amber).Pos; ordered != at(3, 20) || !other.Within(at(20, 0), 2*fixedpoint.One) {
		t.Errorf("they are at %v and %v", ordered, other)
	}
}

func TestOrdersWaitForTheEndOfPlanning(t *testing.T) {
	d := newDrill(t, 1, "R.R", func(s *sim.Setup, _ *levels.Level) { s.Planning = true })
	d.order(amber, sim.OrderMove, at(0, 9))
	d.run(5*second - 1)
	if v := d.view(); v.Planning() != 1 || v.Units[amber].Pos != at(0, 0) || v.Idle(amber) || !v.Idle(amber+1) {
		t.Fatalf("%d frames are left, and he is at %v", v.Planning(), v.Units[amber].Pos)
	}
	d.run(1)
	if d.unit(amber).Pos == at(0, 0) {
		t.Error("he did not start")
	}
}

func TestAnOrderToAGroupSpreadsItAndLeavesTheRetreatingAlone(t *testing.T) {
	d := newDrill(t, 1, `
		R...........=...
		G...........=...
		M...............`)
	d.order(amber+2, sim.OrderRetreat, fixedpoint.Vec{})
	d.run(delay)
	click, intel := sim.Order{Kind: sim.OrderMove, Point: at(10, 1)}, d.Intel(sim.Amber)
	parts := intel.AppendParts(nil, 0, []sim.UnitID{0, 1, 2, 5}, click)
	if parts[0].Place == parts[1].Place || parts[2].Reason != sim.FallingBack || parts[3].Reason != sim.NotYourUnit {
		t.Errorf("%+v", parts)
	}
	if alone := intel.AppendParts(nil, 0, []sim.UnitID{2}, click); alone[0].Reason != sim.Accepted {
		t.Errorf("ordered alone, he says %q", alone[0].Reason)
	}
	d.send(parts[0].Order)
	d.send(parts[1].Order)
	d.run(7 * second)
	for id, part := range parts[:2] {
		if u := d.unit(sim.UnitID(id)); u.Pos != part.Place || u.Shelter.Against(0) == sim.NoCover {
			t.Errorf("unit %d was shown at %v, and stands at %v", id, part.Place, u.Pos)
		}
	}
}

func TestAFallSaysWhyAndTheShieldSaysItFirst(t *testing.T) {
	for plan, want := range map[string]sim.Cause{".M..........r": sim.InTheOpen, "=M..........r": sim.Flanked, ".M=.........rr": sim.Outgunned} {
		d := newDrill(t, 1, plan)
		d.await(sim.EventShot)
		threat := d.view().Threat(amber)
		if threat.Worst.Team() != sim.Blue || threat.Flanked != (want == sim.Flanked) || (threat.Cover != sim.NoCover) != (want == sim.Outgunned) {
			t.Errorf("%s: %+v", plan, threat)
		}
		if e, fate := d.await(sim.EventDowned), d.unit(amber).Fate; e.Cause != want || fate != (sim.Fate{By: e.Other, Weapon: sim.Rifle, Cause: want}) {
			t.Errorf("%s: %+v", plan, fate)
		}
	}
}

func TestARecruitDodgesWhereOthersWaitForOrders(t *testing.T) {
	for _, recruit := range []bool{false, true} {
		d := newDrill(t, 1, "...............\n.R............w\n...............")
		if recruit {
			d.payForRole()
		}
		d.order(blue, sim.OrderSpecial, at(1, 1))
		d.await(sim.EventBlast)
		if hit := d.hits(amber, sim.Cannon); hit == recruit || !recruit && d.unit(amber).Fate.Cause != sim.InWarning {
			t.Errorf("recruit: %v, hit: %v, %+v", recruit, hit, d.unit(amber).Fate)
		}
	}
}

func TestARecruitUsesHisSpecial(t *testing.T) {
	d := newDrill(t, 1, "R=.....=m")
	d.payForRole()
	if e := d.await(sim.EventAim); e.Unit != amber || e.Weapon != sim.Grenade || e.Other != blue {
		t.Errorf("%+v", e)
	}
}

func TestARecruitFallsBackHealsAndRejoins(t *testing.T) {
	d := newDrill(t, 1, "R=..........r\n"+strings.Repeat(".............\n", 20)+"G............", func(s *sim.Setup, _ *levels.Level) { s.Placements[0].Health = 24 })
	d.payForRole()
	for _, want := range []sim.Initiative{sim.Withdrawing, sim.Rejoining} {
		if e := d.await(sim.EventInitiative); sim.Initiative(e.Amount) != want {
			t.Fatalf("initiative %d, want %d", e.Amount, want)
		}
	}
	if u := d.unit(amber); u.Health != u.MaxHealth || d.count(sim.EventDowned) > 0 {
		t.Errorf("he sets out with %d health", u.Health)
	}
}

func TestOneWhoFallsAsHeTurnsToRunKeepsTheCauseThatHeRanFrom(t *testing.T) {
	d := newDrill(t, 1, "=M....rrrrrr", func(s *sim.Setup, _ *levels.Level) { s.Placements[0].Health = 1 })
	d.await(sim.EventShot)
	d.radio[d.Frame()+1] = []tick.Command{{Data: sim.Order{Kind: sim.OrderRetreat}.Encode()}}
	if e := d.await(sim.EventDowned); e.Cause != sim.Flanked || d.count(sim.EventStarted) != 1 {
		t.Errorf("he fell %v", e.Cause)
	}
}

func TestARecruitsLongMoveBecomesAnAdvanceWhenItMeetsTheEnemy(t *testing.T) {
	for goal, want := range map[fixedpoint.Vec]sim.OrderKind{at(29, 0): sim.OrderAttack, at(0, 29): sim.OrderMove} {
		d := newDrill(t, 1, "...R.............m")
		d.payForRole()
		d.order(amber, sim.OrderMove, goal)
		d.run(3 * second)
		if got := d.unit(amber).Orders[0].Kind; got != want {
			t.Errorf("sent to %v, his order is %v", goal, got)
		}
	}
}

func TestARecruitsWalkerDoesNotStopForASoldier(t *testing.T) {
	d := newDrill(t, 1, "...W.............m")
	d.payForRole()
	d.order(amber, sim.OrderMove, at(29, 0))
	d.run(4 * second)
	if got := d.unit(amber).Orders[0].Kind; got != sim.OrderMove {
		t.Errorf("its order is %v", got)
	}
}

func TestNobodyChasesASoldierWhoRunsOutOfReach(t *testing.T) {
	d := newDrill(t, 1, "....M..........m")
	d.order(blue, sim.OrderRetreat, fixedpoint.Vec{})
	d.send(sim.Order{Unit: amber, Kind: sim.OrderAttack, Target: blue})
	if e := d.await(sim.EventFailed); e.Reason != sim.TargetLost || e.Frame > 2*second {
		t.Errorf("%+v", e)
	}
}
