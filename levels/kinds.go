package levels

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
	Mast           // a radio mast, to be destroyed; leaves Scorch
	Gun            // a field gun, to be destroyed; leaves Scorch
	PropKinds
)

var propNames = [PropKinds]string{
	"nothing", "wall", "window", "door", "fence", "sandbags", "hedge", "tree", "drum", "crate",
	"wreck", "railcar", "rock", "lowwall", "haystack", "rubble", "stump", "splinters", "scorch", "mast", "gun",
}

// String returns the class of the tile in Tiled.
func (p Prop) String() string {
	if p >= PropKinds {
		return "unknown prop"
	}
	return propNames[p]
}
