package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// An EventKind is something that can be seen or heard to happen. Replays store
// these numbers, so new kinds go at the end.
type EventKind uint8

// The events. Unless said otherwise, Unit is whom it happened to and Pos is where.
const (
	NoEvent           EventKind = iota
	EventShot                   // Unit fired from Pos; the bullet reaches To in Amount frames
	EventHit                    // Other's bullet or blast, from To, took Amount health from Unit
	EventMiss                   // Unit's bullet, from To, struck the ground or Prop at Pos
	EventRicochet               // Other's bullet, from To, glanced off the walker Unit
	EventAim                    // Unit began to aim Weapon at To, or at Other: the warning starts
	EventLaunch                 // Unit let Weapon go from Pos; it lands at To in Amount frames
	EventBlast                  // Weapon exploded at Pos; Unit is to blame
	EventSmoke                  // a cloud began at Pos
	EventBroken                 // Prop, at Pos, was destroyed
	EventIgnited                // the drum at Pos caught fire, and explodes in Amount frames
	EventPinned                 // "Pinned down!"
	EventDowned                 // by Other with Weapon, from To, for Cause: "Medic!"
	EventKilled                 // a walker was destroyed, with the fields of EventDowned; or a soldier bled out, with Amount stripes
	EventRevived                // by Other
	EventHealed                 // by Other, for Amount
	EventReturned               // Unit came back in a wave, in the Role Amount
	EventSpotted                // Unit saw Other, at To, whom the team had not seen for a while
	EventStarted                // Unit began to carry out an order of kind Amount
	EventArrived                // Unit finished its last move
	EventFailed                 // Unit gave up an order of kind Amount, for Reason
	EventDeployed               // a gunner finished setting up
	EventFlagTaken              // Team took flag number Amount
	EventFlagLost               // Team lost flag number Amount, which is now neutral
	EventFlagAttacked           // Team's flag number Amount began to be lowered
	EventTicketsLow             // Team is down to a fifth of its tickets
	EventDecided                // Team won; NoTeam is a draw. Announce it only from a confirmed frame.
	EventInitiative             // Unit did something unordered: Amount is the Initiative
	EventCalled                 // Unit asked for the Call Amount, at Pos: the warning starts
	EventPromoted               // Unit now has Amount stripes
	EventObjectiveMet           // flag number Amount
	EventStep                   // the plot began its step Amount
	EventWave                   // the level's wave number Amount appeared at Pos
	EventKinds
)

// An Initiative is something that a unit does unordered, and that its commander should hear of.
type Initiative uint8

// The initiatives. All but the first are a recruit's.
const (
	Rejoining   Initiative = iota // its squad
	Dodging                       // a warning
	Improvising                   // with its special
	Withdrawing                   // to base
)

// A Weapon is what fired, flies or exploded.
type Weapon uint8

// The weapons.
const (
	NoWeapon Weapon = iota
	Rifle
	MachineGun
	SniperRifle
	Pistol // a medic's
	WalkerGun
	AimedShot
	Grenade
	Rocket
	Cannon
	SmokeGrenade
	Fuel       // a drum going up
	Shell      // of a barrage
	HeavyRifle // a rocketeer's: the one small arm that hurts a walker
	WeaponCount
)

func (w Weapon) String() string {
	return nameOf(w, "none", "rifle", "machine gun", "sniper rifle", "pistol", "walker gun",
		"aimed shot", "grenade", "rocket", "cannon", "smoke", "fuel drum", "barrage", "heavy rifle")
}

// A Cause is why a unit fell, and so what would have saved it. Replays store these numbers.
type Cause uint8

// The causes.
const (
	NoCause   Cause = iota
	InTheOpen       // shot, with no cover on any side
	Flanked         // shot from a side that his cover did not face; or a walker, struck in the side or the back
	Outgunned       // shot through his cover: he stayed too long
	InWarning       // he was in a warning when it struck
	Fleeing         // shot well into a retreat; one who has only just turned keeps the cause that he ran from
	CauseCount
)

func (c Cause) String() string {
	return nameOf(c, "", "in the open", "flanked", "outgunned in cover", "in a warning", "while retreating")
}

// A Fate is what downed a unit. Its Cause is NoCause if nothing did.
type Fate struct {
	By     UnitID // who fired, or set the drum alight; it may be an ally
	Weapon Weapon
	Cause  Cause
}

// A Reason is why an order is refused or given up. Its String is what the soldier says.
type Reason uint8

// The reasons.
const (
	Accepted Reason = iota
	NotYourUnit
	UnitDown
	NoPath
	PinnedDown
	Recharging
	NoTarget
	TargetLost
	NoLineOfFire
	Armoured
	CannotDo
	QueueFull
	MatchOver
	FallingBack // an order to a group passed him by
	ReasonCount
)

func (r Reason) String() string {
	return nameOf(r, "Wilco!", "Not your squad!", "Man down!", "Can't get there!", "Pinned down!", "Not ready!",
		"No target!", "Lost him!", "No clear shot!", "Can't hurt that!", "Can't do that!", "Too many orders!", "It's over!",
		"Falling back!")
}

// A Key identifies an event however often its frame is simulated again. No two
// events have the same key.
type Key struct {
	Frame  tick.Frame
	Object int32
	Kind   EventKind
}

// An Event is plain, comparable data. Fields that its kind does not mention are
// zero, but for Unit and Other, which are then NoUnit.
type Event struct {
	Key
	Pos, To     fixedpoint.Vec
	Unit, Other UnitID
	Team        Team // Unit's team, when there is a Unit
	Weapon      Weapon
	Reason      Reason
	Cause       Cause
	Prop        levels.Prop
	Amount      int16
}
