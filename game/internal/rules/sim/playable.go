package sim

import (
	"fmt"
	"slices"

	"wilco/levels"
)

// Playable says what would keep a match on a level from being played: a spawn
// that cannot be stood on, a flag that soldiers cannot walk to, or an objective that cannot be met.
func Playable(level *levels.Level) error {
	if err := level.Validate(); err != nil {
		return err
	}
	story, err := readPlot(level)
	t := newTerrain(level)
	if err != nil {
		return err
	}
	for _, scene := range story.scenes(level) {
		if err := t.playable(scene); err != nil {
			return err
		}
	}
	return story.achievable(level, &t)
}

func (t *terrain) playable(level *levels.Level) error {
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

// WalkersCanPlay reports whether a walker can get from every spawn of a playable level to some flag.
func WalkersCanPlay(level *levels.Level) bool {
	t := newTerrain(level)
	return !slices.ContainsFunc(level.Spawns, func(s levels.Spawn) bool { return len(t.closedToWalkers(level, s)) == len(level.Flags) })
}

// closedToWalkers returns the names of the flags that no walker from a spawn can stand at.
func (t *terrain) closedToWalkers(level *levels.Level, from levels.Spawn) (names []string) {
	reached := t.flood(level, onLegs, from.Tile)
	for _, f := range level.Flags {
		if !t.reachesFlag(reached, f) {
			names = append(names, f.Name)
		}
	}
	return names
}

func (t *terrain) reachesFlag(reached guide, f levels.Flag) bool {
	const radius = int16(FlagRadius / tile)
	for y := f.Tile.Y - radius; y <= f.Tile.Y+radius; y++ {
		for x := f.Tile.X - radius; x <= f.Tile.X+radius; x++ {
			if at := (levels.Tile{X: x, Y: y}); t.contains(at) && withinTiles(at, f.Tile, int32(radius)) && reached[t.cell(at)] != 0 {
				return true
			}
		}
	}
	return false
}
