package sim_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
	"wilco/netcode/history"
)

func reinforced(s *sim.Setup, _ *levels.Level) { s.NoReinforcements = false }

func TestASoldierStartsOnTheFrameOfHisOrder(t *testing.T) {
	d := newDrill(t, 1, "R")
	d.order(amber, sim.OrderMove, at(9, 0))
	d.run(delay - 1)
	if d.unit(amber).Pos != at(0, 0) {
		t.Error("he started early")
	}
	d.run(1)
	if d.unit(amber).Pos == at(0, 0) {
		t.Error("he started late")
	}
}

func TestOrdersSurviveTheWireInSixBytes(t *testing.T) {
	for _, o := range []sim.Order{
		{Unit: 29, Kind: sim.OrderMove, Point: at(1023, 7), Target: sim.NoUnit, Queued: true},
		{Unit: 3, Kind: sim.OrderAttack, Target: 29},
		{Unit: 16, Kind: sim.OrderStance, Target: sim.NoUnit, Stance: sim.Prone},
		{Unit: 0, Kind: sim.OrderRetreat, Target: sim.NoUnit},
	} {
		payload := o.Encode()
		if got, ok := sim.Decode(o.Unit.Seat(), payload); !ok || got != o || [6]byte(payload[6:]) != [6]byte{} {
			t.Errorf("%+v came back from %x as %+v", o, payload, got)
		}
	}
	if o, ok := sim.Decode(0, sim.Order{Kind: 200}.Encode()); ok {
		t.Errorf("an unknown kind came back as %+v", o)
	}
}

func TestQueuedOrdersRunInTurn(t *testing.T) {
	d := newDrill(t, 1, "R")
	d.order(amber, sim.OrderMove, at(5, 0))
	d.send(sim.Order{Unit: amber, Kind: sim.OrderStance, Stance: sim.Crouch, Queued: true})
	d.send(sim.Order{Unit: amber, Kind: sim.OrderMove, Point: at(5, 5), Queued: true})
	d.send(sim.Order{Unit: amber, Kind: sim.OrderFace, Point: at(0, 5), Queued: true})
	d.send(sim.Order{Unit: amber, Kind: sim.OrderStop, Queued: true})
	if e := d.await(sim.EventFailed); e.Reason != sim.QueueFull {
		t.Errorf("a fourth queued order: %v", e.Reason)
	}
	d.run(6 * second)
	if u := d.unit(amber); u.Pos != at(5, 5) || u.Stance != sim.Crouch || u.Facing != fixedpoint.HalfTurn || u.Orders[0].Kind != sim.NoOrder {
		t.Errorf("he ended as %+v", u)
	}
}

func TestAnOrderThatChangesNothingDoesNotPutTheQueueToSleep(t *testing.T) {
	d := newDrill(t, 1, "R")
	for range 1 + sim.MaxQueued {
		d.send(sim.Order{Unit: amber, Kind: sim.OrderFace, Point: at(9, 0), Queued: true})
	}
	d.run(delay + sim.MaxQueued)
	if d.unit(amber).Orders[0].Kind != sim.NoOrder {
		t.Errorf("he still has %+v", d.unit(amber).Orders)
	}
}

func TestOrdersAreRefusedWithTheirReason(t *testing.T) {
	d := newDrill(t, 1, `
		RSW.M.....w....~~~~~~~~~~~~~.r
		...............~~~~~~~~~~~~~..
		...............~~~~~~~~~~~~~..
		...............~~~~~~~~~~~~~..`, func(s *sim.Setup, _ *levels.Level) { s.Placements[3].Downed = true })
	d.order(amber, sim.OrderSpecial, at(3, 3))
	d.await(sim.EventLaunch)
	for want, o := range map[sim.Reason]sim.Order{
		sim.Accepted:    {Unit: amber + 2, Kind: sim.OrderAttack, Target: blue},
		sim.NotYourUnit: {Unit: blue, Kind: sim.OrderStop},
		sim.NoPath:      {Unit: amber, Kind: sim.OrderMove, Point: at(21, 0)},
		sim.Recharging:  {Unit: amber, Kind: sim.OrderSpecial, Point: at(3, 3), Target: sim.NoUnit},
		sim.NoTarget:    {Unit: amber + 1, Kind: sim.OrderSpecial, Target: blue + 1},
		sim.Armoured:    {Unit: amber, Kind: sim.OrderAttack, Target: blue},
		sim.CannotDo:    {Unit: amber + 2, Kind: sim.OrderStance, Stance: sim.Prone},
	} {
		if got := d.Intel(sim.Amber).Check(0, o); got != want {
			t.Errorf("%+v: %q, want %q", o, got, want)
		}
	}
}

func TestRetreatBreaksPinningAndHeals(t *testing.T) {
	d := newDrill(t, 1, `
		M=...........g
		.=...........g`)
	d.await(sim.EventPinned)
	d.order(amber, sim.OrderRetreat, at(0, 0))
	d.run(delay)
	if d.unit(amber).Pinned || !d.unit(amber).Retreating {
		t.Fatalf("he is still pinned: %+v", d.unit(amber))
	}
	d.run(20 * second)
	if u := d.unit(amber); !u.InBase || u.Health != u.MaxHealth || d.count(sim.EventHealed) == 0 {
		t.Errorf("he ended as %+v", u)
	}
}

func TestASoldierPinnedOnHisWayDivesForCoverAndSaysSo(t *testing.T) {
	d := newDrill(t, 1, `
		.=.=.=.=.=.=.=.=.=.=.=..g
		........................g
		R.......................g`)
	d.order(amber, sim.OrderMove, at(28, 2))
	if e := d.await(sim.EventFailed); e.Reason != sim.PinnedDown {
		t.Fatal(e.Reason)
	}
	d.run(second)
	if d.unit(amber).State != sim.Idle || d.unit(amber).Shelter.Against(0) == sim.NoCover {
		t.Errorf("he is in state %d at %v", d.unit(amber).State, d.unit(amber).Pos)
	}
}

func TestASoldierPinnedInTheOpenDoesNotCrawlIntoTheGuns(t *testing.T) {
	d := newDrill(t, 1, "R.......................gg")
	d.order(amber, sim.OrderMove, at(28, 0))
	pinned := d.await(sim.EventPinned)
	if fell := d.await(sim.EventDowned); !fell.Pos.Within(pinned.Pos, fixedpoint.Half) {
		t.Errorf("pinned at %v, he went on to %v", pinned.Pos, fell.Pos)
	}
}

func TestAMedicRevivesWithoutBeingTold(t *testing.T) {
	d := newDrill(t, 1, "M....R", func(s *sim.Setup, _ *levels.Level) { s.Placements[1].Downed = true })
	if e := d.await(sim.EventRevived); e.Unit != amber+1 || e.Other != amber {
		t.Fatalf("%+v", e)
	}
	d.run(10 * second)
	if v := d.view(); v.Units[1].Health != v.Units[1].MaxHealth || v.Figures[0].Revives != 1 || v.Tickets[sim.Amber] != v.StartTickets {
		t.Errorf("after the revival: %+v", v.Units[1])
	}
}

func TestNobodyWaitsMoreThanTwentySecondsToReturn(t *testing.T) {
	for seed := range uint64(30) {
		d := newDrill(t, seed, "M.....r.r", reinforced)
		downed, back := d.await(sim.EventDowned), d.await(sim.EventReturned)
		if v := d.view(); back.Frame-downed.Frame > 20*second || !v.Units[amber].InBase || v.Tickets[sim.Amber] != v.StartTickets-1 {
			t.Fatalf("seed %d: down at %d, back at %d with %d tickets", seed, downed.Frame, back.Frame, v.Tickets[sim.Amber])
		}
	}
}

func TestASpawnCannotBeCamped(t *testing.T) {
	d := newDrill(t, 1, "R.........r.r.r", func(_ *sim.Setup, l *levels.Level) { l.Spawns[0].Tile = tileAt(0, 0) })
	if d.await(sim.EventDowned).Team != sim.Blue || d.unit(amber).Health != d.unit(amber).MaxHealth {
		t.Error("a soldier was hurt in his own base")
	}
}

func TestHoldingTheFlagsWinsAndThenNothingChanges(t *testing.T) {
	d := newDrill(t, 1, "R.!")
	if e := d.await(sim.EventFlagTaken); e.Team != sim.Amber {
		t.Fatalf("%+v", e)
	}
	d.run(d.view().Limit)
	if o, v := d.Outcome(), d.view(); o.Winner != sim.Amber || o.Frame >= v.Limit || v.Tickets[sim.Blue] != 0 {
		t.Fatalf("%+v with tickets %v", o, v.Tickets)
	}
	before := d.Checksum()
	d.order(amber, sim.OrderMove, at(9, 9))
	d.run(3 * second)
	if d.Checksum() != before {
		t.Error("the world changed after the end")
	}
}

func TestAMatchThatNobodyPlaysIsDrawnAtTheLimit(t *testing.T) {
	d := newDrill(t, 1, "R")
	d.run(d.view().Limit)
	if d.Outcome().String() != "draw" {
		t.Error(d.Outcome())
	}
}

func TestHedgesAndCropsHide(t *testing.T) {
	for plan, want := range map[string]bool{"M....%....m": false, "M........%m": true, "M....+....m": true, "M....#....m": false} {
		if seen := newDrill(t, 1, plan).unit(blue).SeenBy[sim.Amber]; seen != want {
			t.Errorf("%s: seen is %v", plan, seen)
		}
	}
	for stance, want := range []bool{sim.Stand: true, sim.Crouch: false, sim.Prone: false} {
		d := newDrill(t, 1, "M.............m", func(s *sim.Setup, l *levels.Level) {
			l.Ground[14], s.Placements[1].Stance = levels.Field, sim.Stance(stance)
		})
		if seen := d.unit(blue).SeenBy[sim.Amber]; seen != want {
			t.Errorf("%v in crops: seen is %v", sim.Stance(stance), seen)
		}
	}
}

func TestAnEnemyOutOfSightLeavesOnlyAMark(t *testing.T) {
	d := newDrill(t, 1, "M..............m")
	d.order(blue, sim.OrderMove, at(28, 0))
	d.run(4 * second)
	var v sim.View
	d.Intel(sim.Amber).View(&v)
	got := v.Units[blue]
	if want := (sim.UnitView{Role: sim.Medic, Target: sim.NoUnit, LastSeen: got.LastSeen, LostAt: got.LostAt}); got != want || sim.TileOf(got.LastSeen).X != 17 {
		t.Errorf("Amber knows %+v", got)
	}
}

func TestEveryWalkThatIsAcceptedArrivesByThePathThatWasShown(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for _, name := range levels.Conquest.Levels() {
		level := simtest.Level(t, name)
		var d *drill
		for i := range 300 {
			if i%10 == 0 { // before a flag that was passed on the way can end the match
				d = drillOn(t, level, sim.Setup{Squads: [sim.Seats]sim.Squad{{sim.Rifleman, sim.Walker}}})
			}
			o := sim.Order{Unit: sim.UnitID(i % 2), Kind: sim.OrderMove, Point: at(dice.IntN(level.Width), dice.IntN(level.Height))}
			if path := d.Intel(sim.Amber).AppendPath(nil, o); len(path) > 0 {
				d.send(o)
				if e := d.await(sim.EventArrived); e.Pos != path[len(path)-1] {
					t.Fatalf("%s: sent to %v, it stopped at %v", name, path[len(path)-1], e.Pos)
				}
			}
		}
	}
}

func TestUnitsSentToOneSpotLeaveEachOtherRoom(t *testing.T) {
	d := newDrill(t, 1, "WRRGMWRRGM")
	for id := range sim.UnitID(10) {
		d.order(id, sim.OrderMove, at(15, 10))
	}
	d.run(15 * second)
	units := d.view().Units[:10]
	for i, u := range units {
		for j, other := range units[:i] {
			room := fixedpoint.One * 7 / 10
			if u.Role == sim.Walker || other.Role == sim.Walker {
				room *= 2
			}
			if u.State != sim.Idle || u.Pos.Within(other.Pos, room) {
				t.Errorf("units %d and %d are at %v and %v", i, j, u.Pos, other.Pos)
			}
		}
	}
}

func TestAWayWithMoreCornersThanARouteHolds(t *testing.T) {
	maze := "R" + strings.Repeat(".#..", 12) + "\n" + "." + strings.Repeat(".#.#", 12) + "\n" + "." + strings.Repeat("...#", 12) + "\n" + strings.Repeat("#", 49)
	d := newDrill(t, 1, maze)
	o := sim.Order{Unit: amber, Kind: sim.OrderMove, Point: at(48, 0)}
	path := d.Intel(sim.Amber).AppendPath(nil, o)
	d.send(o)
	if e := d.await(sim.EventArrived); e.Pos != o.Point || len(path) < 30 || path[len(path)-1] != o.Point {
		t.Errorf("stopped at %v, after a path of %d points", e.Pos, len(path))
	}
}

func TestASurveyKnowsWhatTheWorldKnows(t *testing.T) {
	s := write(t, simtest.Level(t, "outpost"), 5, 3000)
	w := s.world(t, 0)
	survey, err := sim.NewSurvey(s.level)
	if err != nil {
		t.Fatal(err)
	}
	var v sim.View
	for frame := 1; frame < len(s.commands); frame++ {
		w.Step(s.commands[frame])
		if frame%50 != 0 {
			continue
		}
		w.View(&v)
		survey.Update(&v)
		lit, _ := survey.Light(sim.Amber)
		for id, u := range &v.Units {
			place, known, truth := sim.TileOf(u.Pos), survey.Intel(sim.Amber), w.Intel(sim.Amber)
			attack := sim.Order{Unit: amber, Kind: sim.OrderAttack, Target: sim.UnitID(id)}
			if known.ShelterAt(u.Pos) != truth.ShelterAt(u.Pos) || known.Check(0, attack) != truth.Check(0, attack) {
				t.Fatalf("frame %d: the survey is wrong about unit %d", frame, id)
			}
			quiet := u.State.Fighting() && u.Target == sim.NoUnit && u.State != sim.Aiming && s.level.GroundAt(int(place.X), int(place.Y)) != levels.Field
			if quiet && lit[int(place.Y)*s.level.Width+int(place.X)] != u.SeenBy[sim.Amber] {
				t.Fatalf("frame %d: the fog is wrong about unit %d", frame, id)
			}
		}
	}
}

func TestACorruptedFieldCanBeNamed(t *testing.T) {
	w := newDrill(t, 1, "R#")
	before, sum := w.Store().Get(0), w.Checksum()
	w.Corrupt(amber)
	after := w.Store().Get(0)
	var fields []string
	for offset, b := range history.Bytes(&after) {
		if b != history.Bytes(&before)[offset] {
			name, _, _ := w.FieldAt(0, offset)
			fields = append(fields, w.ObjectName(0)+" "+name)
		}
	}
	if got := strings.Join(fields, ", "); got != "unit 0 Health" || w.Checksum() == sum {
		t.Errorf("changed: %s", got)
	}
	wall := history.ID(w.Store().Len() - 1)
	if pos, ok := w.Locate(wall, w.Store().Get(wall)); !ok || pos != at(1, 0) || w.ObjectName(wall) != "prop 0" {
		t.Errorf("%s is at %v", w.ObjectName(wall), pos)
	}
}

func TestUnplayableLevelsAreExplained(t *testing.T) {
	for plan, want := range map[string]string{
		"#########\n#...!...#\n#########": `flag "" at tile 4,1 cannot be reached from the amber spawn`,
		"####/####\n#...!.../\n#########": "",
	} {
		err := sim.Playable(newDrill(t, 1, plan).Level())
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	for want, spoil := range map[string]func(*levels.Level){
		"is blocked":             func(l *levels.Level) { l.Spawns[0].Tile = tileAt(0, 0) },
		"touches the blue base":  func(l *levels.Level) { l.Flags[0].Tile = l.Spawns[1].Tile },
		"no flag can be reached": func(l *levels.Level) { l.Spawns[1].Tile = tileAt(1, 0) },
	} {
		level := newDrill(t, 1, "#.#\n###").Level()
		spoil(level)
		if sim.Playable(level) == nil || !strings.Contains(sim.Playable(level).Error(), want) {
			t.Errorf("got %v, want %q", sim.Playable(level), want)
		}
	}
}
