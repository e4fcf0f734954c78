package sim

import (
	"fmt"

	"wilco/levels"
)

// Playable says what would keep a match on a level from being played: a spawn
// that cannot be stood on, or a flag that soldiers cannot walk to.
func Playable(level *levels.Level) error {
	if err := level.Validate(); err != nil {
		return err
	}
	t := newTerrain(level)
	first := level.Spawns[0]
	for _, s := range level.Spawns {
		if !t.passable(onFoot, s.Tile) || !t.passable(onLegs, s.Tile) {
			return fmt.Errorf("the %v spawn at %v is blocked; move it to open ground", Team(s.Team), s.Tile)
		}
	}
	for _, s := range level.Spawns {
		for _, f := range level.Flags {
			if withinTiles(s.Tile, f.Tile, int32((BaseRadius+FlagRadius)/tile)) {
				return fmt.Errorf("flag %q at %v touches the %v base, where nobody can be hurt; move it more than %v tiles from the spawn",
					f.Name, f.Tile, Team(s.Team), BaseRadius+FlagRadius)
			}
		}
	}
	reached := t.flood(onFoot, first.Tile)
	for _, f := range level.Flags {
		if at, ok := t.footing(onFoot, Centre(f.Tile), nil); !ok || !reached[t.cell(at)] {
			return fmt.Errorf("flag %q at %v cannot be reached from the %v spawn at %v; open a way with a door, a gap, a bridge or a ford",
				f.Name, f.Tile, Team(first.Team), first.Tile)
		}
	}
	for _, s := range level.Spawns {
		if !reached[t.cell(s.Tile)] {
			return fmt.Errorf("no flag can be reached from the %v spawn at %v; open a way with a door, a gap, a bridge or a ford",
				Team(s.Team), s.Tile)
		}
	}
	return nil
}

// flood returns, by cell, where one can get to from a tile.
func (t *terrain) flood(g gait, from levels.Tile) []bool {
	reached := make([]bool, len(t.cells))
	reached[t.cell(from)] = true
	for edge := []int{t.cell(from)}; len(edge) > 0; edge = edge[1:] {
		for _, step := range [...]int{1, -1, t.stride, -t.stride} {
			if next := edge[0] + step; !reached[next] && t.cells[next].cost[g] != barred {
				reached[next] = true
				edge = append(edge, next)
			}
		}
	}
	return reached
}
