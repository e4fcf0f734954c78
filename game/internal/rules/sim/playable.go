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
	reached := t.flood(level, onFoot, first.Tile)
	for _, f := range level.Flags {
		if at, ok := t.footing(onFoot, Centre(f.Tile), nil); !ok || reached[t.cell(at)] == 0 {
			return fmt.Errorf("flag %q at %v cannot be reached from the %v spawn at %v; open a way with a door, a gap, a bridge or a ford",
				f.Name, f.Tile, Team(first.Team), first.Tile)
		}
	}
	for _, s := range level.Spawns {
		if reached[t.cell(s.Tile)] == 0 {
			return fmt.Errorf("no flag can be reached from the %v spawn at %v; open a way with a door, a gap, a bridge or a ford",
				Team(s.Team), s.Tile)
		}
	}
	return nil
}
