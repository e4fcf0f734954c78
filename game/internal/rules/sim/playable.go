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

// Doubts returns what would spoil a match on a playable level, each with its cure.
func Doubts(level *levels.Level) (doubts []string) {
	t := newTerrain(level)
	story, _ := readPlot(level) // that of a playable level is sound
	for _, scene := range story.scenes(level) {
		for _, doubt := range slices.Concat(t.doubtWalkers(scene), doubtSpawns(scene), t.doubtFlags(scene)) {
			if !slices.Contains(doubts, doubt) {
				doubts = append(doubts, doubt)
			}
		}
	}
	return doubts
}

func (t *terrain) doubtWalkers(level *levels.Level) (doubts []string) {
	const cure = "leave a gap with no door in it"
	var told []string
	for _, s := range level.Spawns {
		closed := t.closedToWalkers(level, s)
		if len(closed) == len(level.Flags) {
			doubts = append(doubts, fmt.Sprintf("walkers cannot get from the %v spawn at %v to any flag; %s", Team(s.Team), s.Tile, cure))
			continue
		}
		for _, name := range closed {
			if doubt := fmt.Sprintf("%v's walkers cannot get to flag %q; unless that is meant, %s", Team(s.Team), name, cure); !slices.Contains(told, doubt) {
				told = append(told, doubt)
			}
		}
	}
	return append(doubts, told...)
}

func doubtSpawns(level *levels.Level) (doubts []string) {
	const basesApart = int32(2 * BaseRadius / tile)
	var counts [NoTeam]int
	for i, s := range level.Spawns {
		counts[s.Team]++
		for _, other := range level.Spawns[:i] {
			if other.Team != s.Team && withinTiles(s.Tile, other.Tile, basesApart) {
				doubts = append(doubts, fmt.Sprintf("the bases around the spawns at %v and %v overlap, and are of different teams; move them more than %d tiles apart",
					other.Tile, s.Tile, basesApart))
			} else if other.Tile == s.Tile {
				doubts = append(doubts, fmt.Sprintf("two %v spawns are both at %v; move or delete one", Team(s.Team), s.Tile))
			}
		}
	}
	for team, count := range counts {
		if count > SeatsPerTeam {
			doubts = append(doubts, fmt.Sprintf("%v has %d spawns, and squads start at only %d of them; the rest just heal, so delete them unless that is meant",
				Team(team), count, SeatsPerTeam))
		}
	}
	return doubts
}

func (t *terrain) doubtFlags(level *levels.Level) (doubts []string) {
	const flagsApart = int32(2 * FlagRadius / tile)
	for i, f := range level.Flags {
		target := level.Mode() != levels.Conquest && level.Plot.Objectives[i].Goal == Destroy.String()
		if c := t.cells[t.cell(f.Tile)]; c.cost[onFoot] == barred && !target {
			what := c.prop.String()
			if c.ground == levels.Water {
				what = c.ground.String()
			}
			doubts = append(doubts, fmt.Sprintf("flag %q at %v is on a tile of %s, where nobody can stand; move it to open ground", f.Name, f.Tile, what))
		}
		for _, other := range level.Flags[:i] {
			if withinTiles(f.Tile, other.Tile, flagsApart) {
				doubts = append(doubts, fmt.Sprintf("flags %q at %v and %q at %v overlap, so one soldier takes both; move them more than %d tiles apart",
					other.Name, other.Tile, f.Name, f.Tile, flagsApart))
			}
		}
	}
	return doubts
}
