package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A View is everything that can be drawn of one frame, beside the level. It is
// plain data. Reuse one, and filling it allocates nothing once its slices have grown.
type View struct {
	Frame       tick.Frame
	Units       [Units]UnitView
	Projectiles []ProjectileView
	Blasts      []BlastView
	Smoke       []SmokeView
	Props       []PropView   // These differ from the level, and are in the order of their tiles.
	Craters     []CraterView // They are in the order of their objects.
	Flags       []FlagView   // They are in the order of the level's.

	Calls []CallView

	Tickets      [2]int16 // It is indexed by Team.
	StartTickets int16
	Limit        tick.Frame // The match ends then at the latest.
	NextWave     tick.Frame // The fallen next return then.
	Starts       tick.Frame // Planning ends then. It is 0 if there is none.
	Recruits     [Seats]bool
	Surrendering [Seats]bool // These seats have offered to surrender. A team's view shows only its own.
	Figures      [Seats]Figures
	Resources    [Seats]SeatResources
	Veterans     Veterans // They are the setup's, and never change.
	Plot         PlotView
	Outcome      Outcome
}

// CopyFrom makes v a copy of other that shares no memory with it.
func (v *View) CopyFrom(other *View) {
	own := *v
	*v = *other
	v.Projectiles = append(own.Projectiles[:0], other.Projectiles...)
	v.Blasts = append(own.Blasts[:0], other.Blasts...)
	v.Smoke = append(own.Smoke[:0], other.Smoke...)
	v.Props = append(own.Props[:0], other.Props...)
	v.Craters = append(own.Craters[:0], other.Craters...)
	v.Calls = append(own.Calls[:0], other.Calls...)
	v.Flags = append(own.Flags[:0], other.Flags...)
}

// A State is what a unit is doing.
type State uint8

// These are the states.
const (
	Absent    State = iota // The slot is empty; or, in a team's view, the enemy is out of sight.
	Idle                   // It stands by, and fires at what it sees.
	Moving                 // It is on its way.
	Aiming                 // It aims its special at Aim.
	Deploying              // A gunner sets up, or a soldier waits for his walker to land.
	Deployed               // A gunner covers GunArc either side of Facing.
	Reviving               // A medic kneels over Target.
	Downed                 // It lies on the ground, until a medic comes or time runs out.
	Dead                   // It waits for a wave. Pos is where it fell.
	StateCount
)

func (s State) String() string {
	return nameOf(s, "absent", "idle", "moving", "aiming", "deploying", "deployed", "reviving", "downed", "dead")
}

// Fighting reports whether a unit in this state is on its feet.
func (s State) Fighting() bool { return s != Absent && s < Downed }

// inField reports whether a unit in this state is on the battlefield, on its feet or not.
func (s State) inField() bool { return s != Absent && s != Dead }

// Cover is how well something shields a soldier.
type Cover uint8

// These are the kinds of cover.
const (
	NoCover Cover = iota
	LowCover
	HighCover
)

// Shelter is the cover that a spot gives against fire from each of eight
// directions: index i faces i eighths of a turn, so 0 is +X and 2 is +Y.
type Shelter [8]Cover

// Best returns the best cover in any direction.
func (s Shelter) Best() Cover { return max(s[0], s[1], s[2], s[3], s[4], s[5], s[6], s[7]) }

// A UnitView is one unit. Its index in View.Units is its UnitID.
type UnitView struct {
	Role   Role
	State  State
	Stance Stance // It is the stance as it is now, which is Prone while he is pinned.
	Pos    fixedpoint.Vec
	Facing fixedpoint.Angle // The body, or a walker's legs, face this way.
	Turret fixedpoint.Angle // The weapon points this way.

	Health, MaxHealth int16
	Suppression       uint8 // It runs from 0 to 100.
	Pinned            bool
	Retreating        bool
	InBase            bool // It is near its own spawn, where it heals and cannot be hurt.
	Shelter           Shelter

	SpecialAt tick.Frame // The special is ready then. Role.Recharge is the whole wait.
	// Since and Until span what is timed: aiming, deploying, reviving, bleeding
	// out, or the wait for a wave. Otherwise they are 0.
	Since, Until tick.Frame
	Aim          fixedpoint.Vec // An Aiming unit's special will strike here. Both teams are shown the warning.
	Target       UnitID         // It is whom the unit is firing at, aiming at or tending; or NoUnit.

	Merit  uint8 // It was earned in this life; see StripesFor.
	Life   uint8 // So many have had its place before it, which decides its name.
	Wanted Role  // It next returns in this role, or waits for a walker.

	Fate Fate // It is set for one that is Downed or Dead.

	// Orders is the current order and then the queued ones; the rest are NoOrder.
	// The fallen, and everyone during planning, hold theirs until they can move.
	Orders [1 + MaxQueued]Order

	SeenBy   [2]bool        // It is indexed by Team. Its own team always sees it.
	LastSeen fixedpoint.Vec // The enemy lost sight of it here.
	LostAt   tick.Frame     // The enemy lost sight of it then. It is 0 if there is no mark.
}

// A ProjectileView is a grenade, rocket or shell on its way. A grenade arrives
// at Lands and lies there until Bursts; for the others the two are the same.
type ProjectileView struct {
	Object                  int32
	Weapon                  Weapon
	Unit                    UnitID
	From, Pos, To           fixedpoint.Vec
	Radius                  fixedpoint.Scalar // The danger, or the cloud, at To is this large.
	Launched, Lands, Bursts tick.Frame
}

// A BlastView is an explosion under way.
type BlastView struct {
	Object       int32
	Weapon       Weapon
	Pos          fixedpoint.Vec
	Radius       fixedpoint.Scalar
	Since, Until tick.Frame
}

// A SmokeView is a cloud that blocks sight.
type SmokeView struct {
	Object       int32
	Pos          fixedpoint.Vec
	Radius       fixedpoint.Scalar
	Since, Until tick.Frame
}

// A PropView is a prop that has been damaged or destroyed.
type PropView struct {
	Tile    levels.Tile
	Prop    levels.Prop // This stands there now.
	Damage  uint8       // It runs from 0 to 100, for what stands there now.
	Burning bool        // It is a drum about to explode, which is a warning of Fuel.Radius.
}

// A CraterView is a hole that gives low cover from every side.
type CraterView struct {
	Object int32
	Pos    fixedpoint.Vec
	Weapon Weapon // This weapon dug it.
}

// A FlagView is one flag. Units within FlagRadius of it count.
type FlagView struct {
	Pos       fixedpoint.Vec
	Owner     Team
	Progress  int8 // It runs from -100, all Amber's, to 100, all Blue's.
	Contested bool // Both teams are there.
	Goal      Goal
	Stage     Stage
	Left      tick.Frame // It must still be held, or survived at, for this long.
}

// Figures are what a seat has done so far.
type Figures struct {
	Orders, Kills, Losses, Damage, Revives, Captures, Demolished int32
}

// An Outcome is how a match ended.
type Outcome struct {
	Decided bool
	Winner  Team // It is NoTeam for a draw.
	Frame   tick.Frame
	// Surrendered is set if the loser gave up.
	Surrendered bool
}

// String returns "amber", "blue", "draw" or "undecided".
func (o Outcome) String() string {
	if !o.Decided {
		return "undecided"
	}
	return nameOf(o.Winner, "amber", "blue", "draw")
}
