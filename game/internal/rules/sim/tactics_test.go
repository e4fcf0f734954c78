package sim_test

import (
	"strings"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

func hold(*drill) {}

func TestCoverDecidesBetweenEqualSquads(t *testing.T) {
	const plan = `
		R=........r
		G=........g
		K=........k
		M=........m
		R=........r`
	covered, open := amberWins(t, plan, hold), amberWins(t, strings.ReplaceAll(plan, "=", "."), hold)
	t.Logf("Amber wins %d%% from cover, and %d%% without", covered, open)
	if covered < 75 || open < 35 || open > 65 {
		t.Fail()
	}
}

func TestCoverFacesOneWay(t *testing.T) {
	if wins := amberWins(t, ".=R........r", hold); wins > 65 {
		t.Errorf("sandbags behind a soldier won him %d%% of duels", wins)
	}
}

func TestOneRifleKillsInEightSecondsOrTwentyFiveInCover(t *testing.T) {
	for plan, want := range map[string]tick.Frame{"R......g": 8 * second, "R.....=g": 25 * second} {
		var total tick.Frame
		for seed := range uint64(50) {
			// A gunner who is set up facing away never shoots back.
			d := newDrill(t, seed, plan)
			d.radio[1] = []tick.Command{{Seat: blue.Seat(), Data: sim.Order{Unit: blue, Kind: sim.OrderSpecial, Point: at(20, 0), Target: sim.NoUnit}.Encode()}}
			for d.unit(blue).State.Fighting() {
				d.run(5)
			}
			total += d.Frame()
		}
		if mean := total / 50; mean < want*3/4 || mean > want*5/4 {
			t.Errorf("%s: a kill takes %.1f s on average, want about %d", plan, float64(mean)/second, want/second)
		}
	}
}

func TestPinAndFlankBeatsAFrontalAttack(t *testing.T) {
	const plan = `
		..R.........................
		..R.........................
		....@@@@@@@@@@@@@@@@........
		............................
		............................
		............................
		..G..................=r.....
		.....................=r.....
		.....................=r.....`
	const first, other, gunner = amber, amber + 1, amber + 2
	frontal := amberWins(t, plan, func(d *drill) {
		for i, id := range []sim.UnitID{first, other} {
			d.order(id, sim.OrderMove, at(3, 5+2*i))
		}
		d.run(4 * second)
		for _, id := range []sim.UnitID{first, other, gunner} {
			d.order(id, sim.OrderAttack, at(20, 6))
		}
	})
	flanking := amberWins(t, plan, func(d *drill) {
		d.order(first, sim.OrderMove, at(15, 0))
		d.order(other, sim.OrderMove, at(15, 1))
		d.order(gunner, sim.OrderMove, at(7, 6))
		d.send(sim.Order{Unit: gunner, Kind: sim.OrderSpecial, Point: at(22, 6), Target: sim.NoUnit, Queued: true})
		d.await(sim.EventPinned)
		d.order(first, sim.OrderMove, at(24, 1))
		d.order(other, sim.OrderMove, at(23, 2))
	})
	t.Logf("three against three in cover win %d%% from the front, and %d%% by pin and flank", frontal, flanking)
	if flanking < 75 || flanking < frontal+30 {
		t.Fail()
	}
}

func TestRocketsBeatAWalkerAndRiflesDoNot(t *testing.T) {
	const plan = `
		K..........w
		K...........`
	attack := func(d *drill) {
		d.send(sim.Order{Unit: amber, Kind: sim.OrderAttack, Target: blue})
		d.send(sim.Order{Unit: amber + 1, Kind: sim.OrderAttack, Target: blue})
	}
	rockets, rifles := amberWins(t, plan, attack), amberWins(t, strings.ReplaceAll(plan, "K", "R"), attack)
	t.Logf("two rocketeers win %d%%, and two riflemen %d%%", rockets, rifles)
	if rockets < 75 || rifles > 0 {
		t.Fail()
	}
}

func TestARocketFromBehindHurtsMost(t *testing.T) {
	damage := func(plan string) int16 {
		d := newDrill(t, 1, plan)
		d.send(sim.Order{Unit: amber, Kind: sim.OrderAttack, Target: blue})
		return d.await(sim.EventHit).Amount
	}
	if front, rear := damage("K.............w"), damage("w.............K"); rear < front*3/2 {
		t.Errorf("a rocket does %d from the front and %d from behind", front, rear)
	}
}

func TestABlownWallOpensAPathAndASightLine(t *testing.T) {
	d := newDrill(t, 1, `
		......#######
		K.....#.....#
		......#....m#
		......#######`)
	inside := sim.Order{Unit: amber, Kind: sim.OrderMove, Point: at(9, 1)}
	if reason := d.Intel(sim.Amber).Check(0, inside); reason != sim.NoPath || d.unit(blue).SeenBy[sim.Amber] {
		t.Fatalf("the sealed room is open, or can be seen into: %v", reason)
	}
	d.order(amber, sim.OrderSpecial, at(6, 1))
	d.await(sim.EventBroken)
	if !d.unit(blue).SeenBy[sim.Amber] || d.Intel(sim.Amber).ShelterAt(at(6, 1)).Best() == sim.NoCover {
		t.Error("the breach shows nothing, or left no rubble")
	}
	d.send(inside)
	if e := d.await(sim.EventArrived); sim.TileOf(e.Pos) != tileAt(9, 1) {
		t.Errorf("the soldier stopped at %v", e.Pos)
	}
}

func TestAMoveOrderedSoonAfterAnyWarningEscapes(t *testing.T) {
	const reaction = second * 7 / 10
	const field = `
		,,,,,,,,,,,,,,,,,,,,,,
		A.......,,,,,,,,,,,,,,
		,,,,,,,,,,,,,,,,,,,,,,`
	for _, c := range []struct {
		attacker, victim string
		column           int
		warning          sim.EventKind
		weapon           sim.Weapon
	}{
		{"R", "g", 8, sim.EventLaunch, sim.Grenade},
		{"S", "g", 21, sim.EventAim, sim.AimedShot},
		{"K", "g", 15, sim.EventAim, sim.Rocket},
		{"K", "w", 15, sim.EventAim, sim.Rocket},
		{"W", "w", 14, sim.EventAim, sim.Cannon},
		{"W", "g", 14, sim.EventAim, sim.Cannon},
		{"K", "0g", 14, sim.EventIgnited, sim.Fuel},
	} {
		// The worst case: the slowest soldier, lying in mud.
		struck := func(flees bool) bool {
			rows := strings.Fields(strings.Replace(field, "A", c.attacker, 1))
			rows[1] = rows[1][:c.column] + c.victim + rows[1][c.column+len(c.victim):]
			d := newDrill(t, 1, strings.Join(rows, "\n"), func(s *sim.Setup, _ *levels.Level) {
				if c.victim != "w" {
					s.Placements[1].Stance = sim.Prone
				}
			})
			special := sim.Order{Unit: amber, Kind: sim.OrderSpecial, Point: at(c.column, 1), Target: blue}
			if c.weapon == sim.Fuel {
				special.Target = sim.NoUnit
			}
			d.radio[1] = []tick.Command{{Data: special.Encode()}}
			d.await(c.warning)
			d.run(reaction)
			if flees {
				d.order(blue, sim.OrderMove, at(c.column+1, 9))
			}
			d.run(5 * second)
			for _, e := range d.events {
				if e.Kind == sim.EventHit && e.Unit == blue && e.Weapon == c.weapon {
					return true
				}
			}
			return false
		}
		if stays, flees := struck(false), struck(true); !stays || flees {
			t.Errorf("%s at %s: struck if it stays %v, if it flees %v", c.attacker, c.victim, stays, flees)
		}
	}
}

func TestFirePinsBeforeItKills(t *testing.T) {
	for seed := range uint64(50) {
		d := newDrill(t, seed, "S.................r")
		d.await(sim.EventDowned)
		if d.count(sim.EventPinned) == 0 {
			t.Fatalf("seed %d: a soldier was shot down without being pinned first", seed)
		}
	}
}

func TestSmokeStopsAMachineGun(t *testing.T) {
	d := newDrill(t, 1, "M=...........g")
	d.order(amber, sim.OrderSpecial, at(6, 0))
	d.await(sim.EventSmoke)
	shots := d.count(sim.EventShot)
	d.run(10 * second)
	if shots == 0 || d.count(sim.EventShot) != shots || d.unit(amber).SeenBy[sim.Blue] {
		t.Errorf("%d shots before the smoke, and %d more through it", shots, d.count(sim.EventShot)-shots)
	}
	d.await(sim.EventShot) // it clears
}

func TestDrumsSetEachOtherOff(t *testing.T) {
	d := newDrill(t, 1, "K.......0.0.0.0.0.....0")
	d.order(amber, sim.OrderSpecial, at(8, 0))
	d.run(30 * second)
	if blasts := d.count(sim.EventBlast); blasts != 1+5 || d.Intel(sim.Amber).PropAt(tileAt(22, 0)) != levels.Drum {
		t.Errorf("%d blasts from a rocket and a chain of five drums", blasts)
	}
}

func TestFifteenUnitsCrossOneBridgeBothWays(t *testing.T) {
	d := newDrill(t, 1, `
		WRR.......~~~~~.......RRR
		GGM.......~~~~~.......WGM
		KS........-----.......W..
		..........~~~~~..........`+strings.Repeat("\n..........~~~~~..........", 8), func(_ *sim.Setup, l *levels.Level) {
		for y := 12; y < l.Height; y++ {
			l.Ground[y*l.Width+12] = levels.Water
		}
	})
	start := d.view()
	for id := range sim.UnitID(15) {
		d.order(id, sim.OrderMove, at(24-start.Units[id].Pos.X.Floor(), 1))
	}
	d.run(delay + 16*second)
	tiles := map[levels.Tile]bool{}
	for id, u := range d.view().Units[:15] {
		tiles[sim.TileOf(u.Pos)] = true
		if west := at(12, 0).X; u.State != sim.Idle || u.Pos.X < west == (start.Units[id].Pos.X < west) {
			t.Errorf("unit %d is in state %d at %v", id, u.State, u.Pos)
		}
	}
	if len(tiles) != 15 {
		t.Errorf("fifteen units stopped on %d tiles", len(tiles))
	}
}
