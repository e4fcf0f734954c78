// Package levels reads maps made in Tiled, and holds the shipped ones. It knows
// what is on a map, and nothing of what the rules make of it.
package levels

// Limits on a level.
const (
	MaxSide   = 1024 // MaxSide is in tiles, in either direction.
	maxSpawns = 12   // maxSpawns is for each objective.
	MaxFlags  = 8
	MaxName   = 64 // MaxName is in bytes, for a level or a flag.

	MaxDescription = 200 // MaxDescription is in bytes.
)

// A Level is a map as the simulation sees it. X runs right and Y down, and the
// world's unit is one tile. A Level must not change once it is in use.
type Level struct {
	Name          string
	Description   string // Description is one line for a picker. It may be empty.
	Width, Height int
	Ground        []Ground // Ground goes row by row.
	Props         []Prop   // Props go row by row, with NoProp where nothing stands.
	Spawns        []Spawn  // Spawns are Amber's and then Blue's, each from top to bottom.
	Flags         []Flag   // Flags go step by step, and from top to bottom.
	Plot          Plot
	Scenery       Scenery
}

// A Tile is a square of a level. It spans X to X+1 and Y to Y+1.
type Tile struct{ X, Y int16 }

// A Spawn is where a side's units start, return and heal.
type Spawn struct {
	Team uint8 // Team is 0 for Amber, and 1 for Blue.
	Tile Tile
}

// A Flag is a place to take and hold, or the place of an objective.
type Flag struct {
	Name string
	Tile Tile
}

// Contains reports whether the tile (x, y) is on the level.
func (l *Level) Contains(x, y int) bool { return x >= 0 && y >= 0 && x < l.Width && y < l.Height }

// GroundAt returns the ground at (x, y), or at the nearest tile of the level.
func (l *Level) GroundAt(x, y int) Ground {
	return l.Ground[min(max(y, 0), l.Height-1)*l.Width+min(max(x, 0), l.Width-1)]
}

// PropAt returns what stands at (x, y) when a match starts: NoProp off the level.
func (l *Level) PropAt(x, y int) Prop {
	if !l.Contains(x, y) {
		return NoProp
	}
	return l.Props[y*l.Width+x]
}
