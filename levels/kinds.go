package levels

// Ground is what a tile is made of. It never changes in a match. Replays store
// these numbers, so new kinds go at the end.
type Ground uint8

// The kinds of ground.
const (
	Grass  Ground = iota
	Mud           // Mud is slow.
	Road          // Road is of dirt.
	Field         // Field has standing crops.
	Gravel        // Gravel is a yard, or ballast.
	Rail          // Rail is a track, one tile wide, that runs toward its Rail neighbours.
	Floor         // Floor is boards, indoors.
	Bridge        // Bridge is a deck over water.
	Water         // Water is too deep to enter.
	Ford          // Ford is shallow water, and slow.
	Paving        // Paving is the cobbles of a square or a platform.
	Plough        // Plough is bare furrows.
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
	Wall           // Wall stops movement and sight, and leaves Rubble.
	Window         // Window is a wall to see and shoot through, and leaves Rubble.
	Door           // Door is open, but too narrow for a walker. It leaves Rubble.
	Fence          // Fence can be climbed, and leaves Splinters.
	Sandbags       // Sandbags can be climbed, and leave Splinters.
	Hedge          // Hedge stops soldiers and sight, but not walkers. It leaves Stump.
	Tree           // Tree leaves Stump.
	Drum           // Drum has fuel in it. It explodes, and leaves Scorch.
	Crate          // Crate leaves Splinters.
	Wreck          // Wreck is a burnt-out lorry, usually two tiles long. It never breaks.
	RailCar        // RailCar is one tile wide and several long. It never breaks.
	Rock           // Rock never breaks.
	LowWall        // LowWall is of dry stone. It can be climbed, and leaves Rubble.
	Haystack       // Haystack leaves Scorch.
	Rubble         // Rubble is low cover that can be walked over.
	Stump          // Stump can be walked over.
	Splinters      // Splinters are only a mark on the ground.
	Scorch         // Scorch is only a mark on the ground.
	Mast           // Mast is a radio mast, to be destroyed. It leaves Scorch.
	Gun            // Gun is a field gun, to be destroyed. It leaves Scorch.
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
