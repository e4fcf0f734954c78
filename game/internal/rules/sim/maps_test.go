package sim_test

import (
	"slices"
	"testing"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
)

// walk returns a role's way from Amber's middle spawn to a tile, or nothing.
func walk(t *testing.T, level *levels.Level, role sim.Role, to levels.Tile) []fixedpoint.Vec {
	d := drillOn(t, level, sim.Setup{Squads: [sim.Seats]sim.Squad{1: {role}}})
	return d.Intel(sim.Amber).AppendPath(nil, sim.Order{Unit: sim.UnitOf(1, 0), Kind: sim.OrderMove, Point: sim.Centre(to)})
}

func TestEveryFlagOfAShippedMapHasASecondWayIn(t *testing.T) {
	for _, name := range levels.Conquest.Levels() {
		level := simtest.Level(t, name)
		for _, flag := range level.Flags {
			if walk(t, level, sim.Walker, flag.Tile) == nil {
				t.Errorf("%s: a walker cannot get to %s", name, flag.Name)
			}
			// Bar the best way, three tiles wide, from the edge of the base to the edge of the flag.
			barred, way := *level, walk(t, level, sim.Rifleman, flag.Tile)
			barred.Props = slices.Clone(level.Props)
			for i := range level.Props {
				if point := at(i%level.Width, i/level.Width); beside(way, point) &&
					!point.Within(way[0], sim.BaseRadius) && !point.Within(sim.Centre(flag.Tile), sim.FlagRadius) {
					barred.Props[i] = levels.Rock
				}
			}
			if other := walk(t, &barred, sim.Rifleman, flag.Tile); other == nil || slices.Equal(other, way) {
				t.Errorf("%s: there is only one way to %s", name, flag.Name)
			}
		}
	}
}

func beside(way []fixedpoint.Vec, point fixedpoint.Vec) bool {
	for i := 1; i < len(way); i++ {
		for share := fixedpoint.Scalar(0); share < fixedpoint.One; share += fixedpoint.One / 64 {
			if way[i-1].Lerp(way[i], share).Within(point, fixedpoint.One*3/2) {
				return true
			}
		}
	}
	return false
}

func TestShippedMapsAreTheSameForBothTeams(t *testing.T) {
	for _, name := range levels.Conquest.Levels() {
		level := simtest.Level(t, name)
		ground, props := slices.Clone(level.Ground), slices.Clone(level.Props)
		slices.Reverse(ground)
		slices.Reverse(props)
		if !slices.Equal(ground, level.Ground) || !slices.Equal(props, level.Props) {
			t.Errorf("%s changes when it is turned upside down", name)
		}
	}
}

func TestTheLargestLevelCanBeCrossed(t *testing.T) {
	const side = levels.MaxSide
	level := &levels.Level{
		Width: side, Height: side, Ground: make([]levels.Ground, side*side), Props: make([]levels.Prop, side*side),
		Spawns: []levels.Spawn{{Team: 0, Tile: tileAt(3, 3)}, {Team: 1, Tile: tileAt(3, side-3)}},
		Flags:  []levels.Flag{{Tile: tileAt(side-1, side-1)}},
	}
	for i := 37; i < len(level.Props)-side; i += 37 {
		level.Props[i] = levels.Tree
	}
	if err := sim.Playable(level); err != nil {
		t.Fatal(err)
	}
	d := drillOn(t, level, sim.Setup{Squads: [sim.Seats]sim.Squad{{sim.Rifleman}}})
	d.order(amber, sim.OrderMove, at(side-1, side-1))
	d.run(10 * 60 * second)
	if d.count(sim.EventArrived) != 1 {
		t.Errorf("he got as far as %v", sim.TileOf(d.unit(amber).Pos))
	}
}

func TestSquadsThatShareASpawnStartApart(t *testing.T) {
	var setup sim.Setup
	for seat := range sim.SeatsPerTeam {
		setup.Squads[seat] = sim.DefaultSquad()
	}
	for _, name := range slices.Concat(levels.Holdout.Levels(), levels.Mission.Levels()) {
		var v sim.View
		drillOn(t, simtest.Level(t, name), setup).View(&v)
		taken := map[fixedpoint.Vec]bool{}
		for id, u := range v.Units[:sim.SeatsPerTeam*sim.SquadSize] {
			if u.Role != sim.NoRole && taken[u.Pos] {
				t.Errorf("%s: unit %d starts on top of another, at %v", name, id, sim.TileOf(u.Pos))
			}
			taken[u.Pos] = true
		}
	}
}
