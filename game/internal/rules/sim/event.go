package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// An EventKind is something that can be seen or heard to happen. Replays store
// these numbers, so new kinds go at the end.
type EventKind uint8

// These are the events. Unless said otherwise, Unit is whom it happened to and Pos is where.
const (
	NoEvent           EventKind = iota
	EventShot                   // Unit fired from Pos; the bullet reaches To in Amount frames.
	EventHit                    // Other's bullet or blast, from To, took Amount health from Unit.
	EventMiss                   // Unit's bullet, from To, struck the ground or Prop at Pos.
	EventRicochet               // Other's bullet, from To, glanced off the walker Unit.
	EventAim                    // Unit began to aim Weapon at To, or at Other: the warning starts.
	EventLaunch                 // Unit let Weapon go from Pos; it lands at To in Amount frames.
	EventBlast                  // Weapon exploded at Pos; Unit is to blame.
	EventSmoke                  // A cloud began at Pos.
	EventBroken                 // Prop, at Pos, was destroyed.
	EventIgnited                // The drum at Pos caught fire, and explodes in Amount frames.
	EventPinned                 // Unit was pinned down.
	EventDowned                 // Other downed Unit with Weapon, from To, for Cause.
	EventKilled                 // A walker was destroyed, with the fields of EventDowned; or a soldier bled out, with Amount stripes. Other had a veteran carried off.
	EventRevived                // Other revived Unit.
	EventHealed                 // Other healed Unit by Amount.
	EventReturned               // Unit came back in a wave, or boarded a walker, and has the Role Amount.
	EventSpotted                // Unit saw Other, at To, whom the team had not seen for a while.
	EventStarted                // Unit began to carry out an order of kind Amount.
	EventArrived                // Unit finished its last move.
	EventFailed                 // Unit gave up an order of kind Amount, for Reason.
	EventDeployed               // A gunner finished setting up.
	EventFlagTaken              // Team took flag number Amount.
	EventFlagLost               // Team lost flag number Amount, which is now neutral.
	EventFlagAttacked           // Team's flag number Amount began to be lowered.
	EventTicketsLow             // Team is down to a fifth of its tickets.
	EventDecided                // Team won; NoTeam is a draw. Announce it only from a confirmed frame.
	EventInitiative             // Unit did something unordered: Amount is the Initiative.
	EventCalled                 // Unit asked for the Call Amount, at Pos: the warning starts.
	EventPromoted               // Unit now has Amount stripes.
	EventObjectiveMet           // The objective at flag number Amount was met.
	EventStep                   // The plot began its step Amount.
	EventWave                   // The level's wave number Amount appeared at Pos.
	EventKinds
)

// An Initiative is something that a unit does unordered, and that its commander should hear of.
type Initiative uint8

// These are the initiatives. All but the first are a recruit's.
const (
	Rejoining   Initiative = iota // It rejoins its squad.
	Dodging                       // It leaves a warning.
	Improvising                   // It uses its special.
	Withdrawing                   // It retreats to base.
)

// A Weapon is what fired, flies or exploded.
type Weapon uint8

// These are the weapons.
const (
	NoWeapon Weapon = iota
	Rifle
	MachineGun
	SniperRifle
	Pistol // A medic has it.
	WalkerGun
	AimedShot
	Grenade
	Rocket
	Cannon
	SmokeGrenade
	Fuel       // It is a drum that explodes.
	Shell      // It is part of a barrage.
	HeavyRifle // A rocketeer has it. It is the one small arm that hurts a walker.
	WeaponCount
)

func (w Weapon) String() string {
	return nameOf(w, "none", "rifle", "machine gun", "sniper rifle", "pistol", "walker gun",
		"aimed shot", "grenade", "rocket", "cannon", "smoke", "fuel drum", "barrage", "heavy rifle")
}

// A Cause is why a unit fell, and so what would have saved it. Replays store these numbers.
type Cause uint8

// These are the causes.
const (
	NoCause   Cause = iota
	InTheOpen       // He was shot with no cover on any side, or as he sprinted out of a warning.
	Flanked         // He was shot from a side that his cover did not face; or a walker was struck in the side or the back.
	Outgunned       // He stayed too long, and was shot through his cover.
	InWarning       // He was in a warning when it struck.
	Fleeing         // He was shot well into a retreat. One who has only just turned keeps the cause that he ran from.
	CauseCount
)

func (c Cause) String() string {
	return nameOf(c, "", "in the open", "flanked", "outgunned in cover", "in a warning", "while retreating")
}

// A Fate is what downed a unit. Its Cause is NoCause if nothing did.
type Fate struct {
	By     UnitID // This unit fired, or set the drum alight. It may be an ally.
	Weapon Weapon
	Cause  Cause
}

// A Reason is why an order is refused or given up. Its String is for outside commanders; the screens word it from their catalogue.
type Reason uint8

// These are the reasons.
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
	FallingBack // An order to a group passed him by.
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
	Team        Team // It is Unit's team, when there is a Unit.
	Weapon      Weapon
	Reason      Reason
	Cause       Cause
	Prop        levels.Prop
	Amount      int16
}
