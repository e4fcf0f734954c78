package sim_test

import (
	"strings"
	"testing"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
)

func TestALoneSoldierWhoIsSentToCoverStandsOnItsShelteredSide(t *testing.T) {
	const plan = `
		..........?...................
		X.........?...................
		..........?...................`
	for _, cover := range []string{"=", "#", "+", "%"} {
		for _, role := range []string{"R", "G", "M"} {
			for _, kind := range []sim.OrderKind{sim.OrderMove, sim.OrderAttack} {
				d := newDrill(t, 1, strings.NewReplacer("?", cover, "X", role).Replace(plan))
				click := sim.Order{Kind: kind, Point: at(10, 1), Target: sim.NoUnit}
				d.send(d.Intel(sim.Amber).AppendParts(nil, 0, []sim.UnitID{amber}, click)[0].Order)
				d.await(sim.EventArrived)
				if u := d.unit(amber); sim.TileOf(u.Pos) != tileAt(9, 1) || u.Shelter.Against(0) == sim.NoCover {
					t.Errorf("%s, sent to %s by %v, stands at %v", role, cover, kind, sim.TileOf(u.Pos))
				}
			}
		}
	}
}

func TestTheShelteredSideIsAwayFromTheEnemyInSight(t *testing.T) {
	d := newDrill(t, 1, `
		..............R...............
		m.........=...................`)
	d.run(1)
	click := sim.Order{Kind: sim.OrderMove, Point: at(10, 1), Target: sim.NoUnit}
	if place := d.Intel(sim.Amber).AppendParts(nil, 0, []sim.UnitID{amber}, click)[0].Place; sim.TileOf(place) != tileAt(11, 1) {
		t.Errorf("he would stand at %v", sim.TileOf(place))
	}
	click.Faced, click.Facing = true, fixedpoint.Angle(0)
	if place := d.Intel(sim.Amber).AppendParts(nil, 0, []sim.UnitID{amber}, click)[0].Place; sim.TileOf(place) != tileAt(9, 1) {
		t.Errorf("told to face east, he would stand at %v", sim.TileOf(place))
	}
}
