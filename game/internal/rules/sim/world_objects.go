package sim

import (
	"unsafe"

	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/history"
	"wilco/netcode/tick"
)

// ObjectBytes is the size of every object's state.
const ObjectBytes = 64

// An Object is the memory of one of the types below. Its number says which.
// None of them may have padding, since the checksum reads every byte. What would
// be padding is a field called Spare, and never a blank one, which Go need not copy or clear.
type Object [ObjectBytes / 4]uint32

type objectID = history.ID

// Objects are numbered, and so ticked, in this order. What a unit spawns has a
// number that comes from the unit's, so a late order renumbers nothing.
const (
	firstUnit      objectID = 0
	firstRoute              = firstUnit + Units
	firstMemory             = firstRoute + Units
	firstBullet             = firstMemory + Units
	firstMissile            = firstBullet + Units*bulletsPerUnit
	firstCall               = firstMissile + Units
	firstBlast              = firstCall + Seats*objectID(CallCount)
	firstShell              = firstBlast + Units
	firstCloud              = firstShell + Seats
	firstScreen             = firstCloud + Units
	firstCrater             = firstScreen + Seats*screenClouds
	firstPit                = firstCrater + Units*cratersPerUnit
	firstFigures            = firstPit + Seats*pitsPerSeat
	firstResources          = firstFigures + Seats
	firstFlag               = firstResources + Seats
	plotObject              = firstFlag + levels.MaxFlags
	scoreObject             = plotObject + 1
	firstProp               = scoreObject + 1 // The drums' blasts follow the props.

	routeCorners   = 15 // So many fit in an object.
	bulletsPerUnit = 2
	cratersPerUnit = 4
	pitsPerSeat    = barrageShells / shellsPerPit
)

// A unit is a soldier or a walker. What fades with time is stored as the frame
// at which it ends, so that waiting changes nothing and the unit can sleep.
type unit struct {
	Pos            fixedpoint.Vec
	Facing, Turret fixedpoint.Angle
	Health         int16
	Role           Role
	State          State

	Stance Stance // It is the stance that was ordered.
	Target UnitID
	Leg    uint8 // It is the index of the next point of its route.
	Rounds uint8 // So many have been fired in this burst.
	Task   task
	Bullet uint8 // It fires this one of its bullets next.
	Detour detour

	Goal spot // Its route ends here.
	Aim  spot

	Since, Until tick.Frame // These span a timed State.
	ReadyAt      tick.Frame // It can fire again then.
	SpecialAt    tick.Frame
	CalmAt       tick.Frame // Its suppression is the time left until then.
	PinnedUntil  tick.Frame
	DashUntil    tick.Frame
}

// A route is the corners of a unit's way. A longer way is planned again from
// the last corner that fitted.
type route struct {
	Corners [routeCorners]levels.Tile
	Count   int32
}

// A memory is the part of a unit that seldom changes.
type memory struct {
	LostAt       tick.Frame // The enemy lost sight of it then.
	LastSeen     spot
	Queue        [MaxQueued]task
	Queued       uint8
	Fate         Fate
	Post         task       // It is the last move or advance that the unit was given.
	RanAt        tick.Frame // It last began to retreat then.
	RetreatCause Cause      // It says how the unit stood to the fire that it ran from.
	Hurt         bool       // It was hurt when it ran, so it rejoins its squad once it is well.
	Crater       uint16     // It digs this one of its craters next.
	Wanted       Role       // It next returns in this role, or waits for a walker.
	SeenAs       Role       // The enemy last saw it in this role.
	Merit        uint8      // It was earned in this life; see StripesFor.
	Life         uint8      // So many have had its place before it, which decides its name.
	Wave         uint8      // A unit of a garrison came with this wave.
	Skill        skill

	// These two are kept only for a veteran, and outlast him.
	VeteranMerit     uint8
	VeteranCondition Condition
}

// A bullet's fate is rolled when it is fired, and dealt when it arrives.
type bullet struct {
	From, To    fixedpoint.Vec
	Arrives     tick.Frame
	Suppression tick.Frame
	Weapon      Weapon
	Unit        UnitID
	Target      UnitID
	Hits        bool
}

// A missile is a special on its way.
type missile struct {
	From, To                fixedpoint.Vec
	Launched, Lands, Bursts tick.Frame
	Weapon                  Weapon
	Unit                    UnitID
	Crater                  uint16
}

// A call is a barrage, a screen or a flare, from when it is asked for.
type call struct {
	Pos    fixedpoint.Vec
	Since  tick.Frame
	Across fixedpoint.Angle
	Kind   Call
	Unit   UnitID
	Beats  uint32 // It has acted so often. A shell is a beat, and so is lighting a flare.
}

// A blast does its harm on its first tick, and then only shows.
type blast struct {
	Pos, From fixedpoint.Vec
	Since     tick.Frame
	Weapon    Weapon
	Unit      UnitID
	Spent     uint16
}

type cloud struct {
	Pos          fixedpoint.Vec
	Since, Until tick.Frame
}

type crater struct {
	Tile   levels.Tile
	Weapon uint32
}

type flag struct {
	Pos       fixedpoint.Vec
	Progress  int8
	Owner     Team
	Contested bool
	Attacked  bool
	Held      tick.Frame // This much time counts toward its goal.
	Met       bool
	Spare     [3]uint8
}

// A plot is how far Amber has got with its objectives.
type plot struct {
	Since, Deadline     tick.Frame // This step began at Since, and the match so far ends at Deadline.
	RoundAt             tick.Frame
	Came                waveSet
	Step, Round, Beaten uint8
	Failure             Failure
}

type score struct {
	Seed         [2]uint32
	Recruits     unitSet
	Ended        tick.Frame
	Tickets      [2]int16
	Bleed        [2]uint8 // These are parts of a ticket.
	Winner       Team
	Decided      bool
	Lost         int16 // In a plot, Amber has lost so many tickets.
	Surrendering uint8 // It has a bit for each seat that has offered.
	Surrendered  bool
}

// A prop is a wall, a tree, a drum or the like, or what is left of one.
type prop struct {
	Tile   levels.Tile
	Blast  objectID   // A drum explodes as this object.
	Bursts tick.Frame // A burning drum explodes then.
	Health int16
	Kind   levels.Prop
	Blame  UnitID // This unit set it alight.
}

type state interface {
	unit | route | memory | bullet | missile | call | SeatResources | blast | cloud | crater | Figures | flag | plot | score | prop
}

func as[T state](o *Object) *T { return (*T)(unsafe.Pointer(o)) }

// get returns a copy of an object.
func get[T state](w *World, id objectID) T {
	o := w.objects.Get(id)
	return *as[T](&o)
}

// put is the only way in which the rules change anything.
func put[T state](w *World, id objectID, value T) {
	w.scratch = Object{}
	*as[T](&w.scratch) = value
	w.objects.Set(id, &w.scratch)
}

// remove clears a short-lived object, and puts it to sleep.
func (w *World) remove(id objectID) {
	w.scratch = Object{}
	w.objects.Set(id, &w.scratch)
	w.objects.SleepUntil(id, tick.Never)
}

// due reports whether an object's time has come. If not, the object sleeps
// until it does. A time of 0 is never.
func (w *World) due(id objectID, at tick.Frame) bool {
	if at == 0 {
		at = tick.Never
	}
	if w.frame < at {
		w.objects.SleepUntil(id, at)
		return false
	}
	return true
}

// own returns the unit's object of the kind that starts at first.
func (u UnitID) own(first objectID) objectID { return first + objectID(u) }
