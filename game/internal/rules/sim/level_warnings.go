package sim

import (
	"fmt"
	"slices"

	"wilco/levels"
)

// LevelWarnings returns what would spoil a match on a playable level, each with its cure.
func LevelWarnings(level *levels.Level) (warnings []string) {
	t := newTerrain(level)
	story, _ := readPlot(level) // A playable level's plot is sound.
	for _, scene := range story.scenes(level) {
		for _, warning := range slices.Concat(t.walkerWarnings(scene), spawnWarnings(scene), t.flagWarnings(scene)) {
			if !slices.Contains(warnings, warning) {
				warnings = append(warnings, warning)
			}
		}
	}
	return warnings
}

func (t *terrain) walkerWarnings(level *levels.Level) (warnings []string) {
	const cure = "leave a gap with no door in it"
	var told []string
	for _, s := range level.Spawns {
		closed := t.closedToWalkers(level, s)
		if len(closed) == len(level.Flags) {
			warnings = append(warnings, fmt.Sprintf("walkers cannot get from the %v spawn at %v to any flag; %s", Team(s.Team), s.Tile, cure))
			continue
		}
		for _, name := range closed {
			if warning := fmt.Sprintf("%v's walkers cannot get to flag %q; unless that is meant, %s", Team(s.Team), name, cure); !slices.Contains(told, warning) {
				told = append(told, warning)
			}
		}
	}
	return append(warnings, told...)
}

func spawnWarnings(level *levels.Level) (warnings []string) {
	const basesApart = int32(2 * BaseRadius / tile)
	var counts [NoTeam]int
	for i, s := range level.Spawns {
		counts[s.Team]++
		for _, other := range level.Spawns[:i] {
			if other.Team != s.Team && withinTiles(s.Tile, other.Tile, basesApart) {
				warnings = append(warnings, fmt.Sprintf("the bases around the spawns at %v and %v overlap, and are of different teams; move them more than %d tiles apart",
					other.Tile, s.Tile, basesApart))
			} else if other.Tile == s.Tile {
				warnings = append(warnings, fmt.Sprintf("two %v spawns are both at %v; move or delete one", Team(s.Team), s.Tile))
			}
		}
	}
	for team, count := range counts {
		if count > SeatsPerTeam {
			warnings = append(warnings, fmt.Sprintf("%v has %d spawns, and squads start at only %d of them; the rest just heal, so delete them unless that is meant",
				Team(team), count, SeatsPerTeam))
		}
	}
	return warnings
}

func (t *terrain) flagWarnings(level *levels.Level) (warnings []string) {
	const flagsApart = int32(2 * FlagRadius / tile)
	for i, f := range level.Flags {
		target := level.Mode() != levels.Conquest && level.Plot.Objectives[i].Goal == Destroy.String()
		if c := t.cells[t.cell(f.Tile)]; c.cost[onFoot] == barred && !target {
			what := c.prop.String()
			if c.ground == levels.Water {
				what = c.ground.String()
			}
			warnings = append(warnings, fmt.Sprintf("flag %q at %v is on a tile of %s, where nobody can stand; move it to open ground", f.Name, f.Tile, what))
		}
		for _, other := range level.Flags[:i] {
			if withinTiles(f.Tile, other.Tile, flagsApart) {
				warnings = append(warnings, fmt.Sprintf("flags %q at %v and %q at %v overlap, so one soldier takes both; move them more than %d tiles apart",
					other.Name, other.Tile, f.Name, f.Tile, flagsApart))
			}
		}
	}
	return warnings
}
