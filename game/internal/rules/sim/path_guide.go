package sim

import (
	"wilco/levels"
)

// A guide holds, by cell, one more than the steps to a landmark on the level as
// it was at the start; or 0 where there was no way. Nearly every long walk is to
// a flag or a base, so a search that follows their guides is as narrow in a
// maze as in a field.
type guide []int32

// A landmark is a flag, or a team's base.
type landmark struct {
	at     levels.Tile
	guides [2]guide // There is one for each gait, made when it is first needed.
}

func landmarksOf(level *levels.Level, spawns [2][]levels.Tile) (marks []landmark) {
	for _, f := range level.Flags {
		marks = append(marks, landmark{at: f.Tile})
	}
	for _, own := range spawns {
		marks = append(marks, landmark{at: own[len(own)/2]})
	}
	return marks
}

// nearestLandmark returns the landmark nearest to a tile, as the crow flies, and the square of the distance.
func (p *planner) nearestLandmark(at levels.Tile) (*landmark, int32) {
	nearest := &p.landmarks[0]
	for i := range p.landmarks {
		if tilesSquared(at, p.landmarks[i].at) < tilesSquared(at, nearest.at) {
			nearest = &p.landmarks[i]
		}
	}
	return nearest, tilesSquared(at, nearest.at)
}

func (p *planner) guideTo(mark *landmark, t *terrain, g gait) guide {
	if mark.guides[g] == nil {
		mark.guides[g] = t.flood(p.level, g, mark.at)
	}
	return mark.guides[g]
}

// flood returns the guide to a tile. It reads the level, and not the terrain as it now stands.
func (t *terrain) flood(level *levels.Level, g gait, from levels.Tile) guide {
	steps := make(guide, len(t.cells))
	steps[t.cell(from)] = 1
	for edge := []levels.Tile{from}; len(edge) > 0; edge = edge[1:] {
		for toward := 0; toward < len(compass); toward += 2 {
			next := levels.Tile{X: edge[0].X + compass[toward].X, Y: edge[0].Y + compass[toward].Y}
			if !t.contains(next) || steps[t.cell(next)] != 0 {
				continue
			}
			i := int(next.Y)*level.Width + int(next.X)
			if groundCost(level.Ground[i]) != barred && props[level.Props[i]].cost[g] != barred {
				steps[t.cell(next)] = steps[t.cell(edge[0])] + 1
				edge = append(edge, next)
			}
		}
	}
	return steps
}
