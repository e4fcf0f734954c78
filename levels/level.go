// Package levels reads maps made in Tiled, and holds the shipped ones. It knows
// what is on a map, and nothing of what the rules make of it.
package levels

// Limits on a level.
const (
	MaxSide   = 1024 // tiles, in either direction
	MaxSpawns = 12
	MaxFlags  = 8
	MaxName   = 64 // bytes, for a level or a flag

	MaxDescription = 200 // bytes
)

// A Level is a map as the simulation sees it. X runs right and Y down, and the
// world's unit is one tile. A Level must not change once it is in use.
type Level struct {
	Name          string
	Description   string // one line for a picker; may be empty
	Width, Height int
	Ground        []Ground // row by row
	Props         []Prop   // row by row; NoProp where nothing stands
	Spawns        []Spawn  // Amber's then Blue's, each from top to bottom
	Flags         []Flag   // from top to bottom
}

// A Tile is a square of a level. It spans X to X+1 and Y to Y+1.
type Tile struct{ X, Y int16 }

// A Spawn is where a side's units start, return and heal.
type Spawn struct {
	Team uint8 // 0 is Amber, 1 is Blue
	Tile Tile
}

// A Flag is a place to take and hold.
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

// Ground is what a tile is made of. It never changes in a match. Replays store
// these numbers, so new kinds go at the end.
type Ground uint8

// The kinds of ground.
const (
	Grass  Ground = iota
	Mud           // slow
	Road          // a dirt road
	Field         // standing crops
	Gravel        // a yard, or ballast
	Rail          // a track, one tile wide, that runs toward its Rail neighbours
	Floor         // boards, indoors
	Bridge        // a deck over water
	Water         // too deep to enter
	Ford          // shallow water; slow
	Paving        // cobbles: a square or a platform
	Plough        // bare furrows
	GroundKinds
)

var groundNames = [GroundKinds]string{
	"grass", "mud", "road", "field", "gravel", "rail", "floor", "bridge", "water", "ford", "paving", "plough",
}

// String returns the class of the tile in Tiled.
func (g Ground) String() string {
	if g >= GroundKinds {
		return "unknown ground"
	}
	return groundNames[g]
}

// A Prop stands on one tile. Walls, windows, doors, low walls, fences, sandbags,
// hedges, wrecks and rail cars join up with neighbours of their family. Replays
// store these numbers, so new kinds go at the end.
type Prop uint8

// The kinds of prop.
const (
	NoProp    Prop = iota
	Wall           // stops movement and sight; leaves Rubble
	Window         // a wall to see and shoot through; leaves Rubble
	Door           // an open doorway, too narrow for a walker; leaves Rubble
	Fence          // can be climbed; leaves Splinters
	Sandbags       // can be climbed; leaves Splinters
	Hedge          // stops soldiers and sight, but not walkers; leaves Stump
	Tree           // leaves Stump
	Drum           // of fuel; explodes, and leaves Scorch
	Crate          // leaves Splinters
	Wreck          // a burnt-out lorry, usually two tiles long; never breaks
	RailCar        // one tile wide and several long; never breaks
	Rock           // never breaks
	LowWall        // dry stone; can be climbed; leaves Rubble
	Haystack       // leaves Scorch
	Rubble         // low cover that can be walked over
	Stump          // can be walked over
	Splinters      // only a mark on the ground
	Scorch         // only a mark on the ground
	PropKinds
)

var propNames = [PropKinds]string{
	"nothing", "wall", "window", "door", "fence", "sandbags", "hedge", "tree", "drum", "crate",
	"wreck", "railcar", "rock", "lowwall", "haystack", "rubble", "stump", "splinters", "scorch",
}

// String returns the class of the tile in Tiled.
func (p Prop) String() string {
	if p >= PropKinds {
		return "unknown prop"
	}
	return propNames[p]
}
