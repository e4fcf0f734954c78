package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// Every number that balances the game is in this file. Distances are in tiles,
// times in frames and chances in percent.

const (
	second = tick.Rate
	tile   = fixedpoint.One
)

// These are sizes that are drawn as well as obeyed.
const (
	FlagRadius = 4 * tile
	BaseRadius = 5 * tile
	GunArc     = fixedpoint.QuarterTurn / 9 * 4 // This is 40° either side.
)

type roleRules struct {
	health   int16
	speed    fixedpoint.Scalar // It is the distance in a frame.
	sight    int32
	weapon   Weapon
	special  Weapon // It is NoWeapon for the gunner, who sets up instead.
	recharge tick.Frame
	capture  int32 // It counts for so much at a flag.
	tickets  int16 // Its death costs so many.
}

var roles = [RoleCount]roleRules{
	Rifleman:  {health: 100, speed: tile * 29 / 10 / second, sight: 16, weapon: Rifle, special: Grenade, recharge: 25 * second, capture: 2, tickets: 1},
	Gunner:    {health: 100, speed: tile * 25 / 10 / second, sight: 16, weapon: MachineGun, capture: 1, tickets: 1},
	Sniper:    {health: 80, speed: tile * 27 / 10 / second, sight: 22, weapon: SniperRifle, special: AimedShot, recharge: 25 * second, capture: 1, tickets: 1},
	Rocketeer: {health: 100, speed: tile * 28 / 10 / second, sight: 16, weapon: HeavyRifle, special: Rocket, recharge: 16 * second, capture: 1, tickets: 1},
	Medic:     {health: 100, speed: tile * 29 / 10 / second, sight: 16, weapon: Pistol, special: SmokeGrenade, recharge: 30 * second, capture: 1, tickets: 1},
	Walker:    {health: 360, speed: tile * 20 / 10 / second, sight: 15, weapon: WalkerGun, special: Cannon, recharge: 30 * second, capture: 2, tickets: 8},
}

type weaponRules struct {
	reach  int32
	damage int16
	armour int16 // It is the damage to a walker.

	// Small arms.
	accuracy    int32      // It is the chance of a hit at half reach, on a man who stands still in the open.
	burst       uint8      // A burst has so many rounds.
	reload      tick.Frame // It is the time between bursts.
	suppression tick.Frame // Each round adds so much; see pinAt.

	// Specials.
	aim, flight tick.Frame // The warning is the two together.
	radius      fixedpoint.Scalar

	demolition int16 // It is the damage to props.
}

var weapons = [WeaponCount]weaponRules{
	Rifle:        {reach: 13, damage: 20, accuracy: 70, burst: 1, reload: 30, suppression: 26},
	MachineGun:   {reach: 14, damage: 10, accuracy: 30, burst: 4, reload: 33, suppression: 20},
	SniperRifle:  {reach: 20, damage: 34, accuracy: 73, burst: 1, reload: 50, suppression: 40},
	Pistol:       {reach: 10, damage: 14, accuracy: 52, burst: 1, reload: 30, suppression: 16},
	WalkerGun:    {reach: 12, damage: 12, accuracy: 33, burst: 3, reload: 34, suppression: 15},
	HeavyRifle:   {reach: 14, damage: 34, accuracy: 67, burst: 1, reload: 40, suppression: 26, armour: 28},
	AimedShot:    {reach: 22, damage: 100, aim: 78, radius: tile / 2},
	Grenade:      {reach: 9, damage: 120, aim: 14, flight: 90, radius: tile * 9 / 4, armour: 80, demolition: 70},
	Rocket:       {reach: 15, damage: 90, aim: 76, flight: 16, radius: tile * 3 / 2, armour: 190, demolition: 220},
	Cannon:       {reach: 14, damage: 110, aim: 84, flight: 14, radius: tile * 2, armour: 110, demolition: 220},
	SmokeGrenade: {reach: 11, aim: 10, flight: 24, radius: tile * 3},
	Shell:        {damage: 70, radius: tile * 2, armour: 70, demolition: 160},
	Fuel:         {damage: 130, flight: 108, radius: tile * 5 / 2, armour: 120, demolition: 130},
}

// Sight returns how many tiles away the role sees.
func (r Role) Sight() int { return int(roles[r].sight) }

// Weapon returns what the role fires of its own accord.
func (r Role) Weapon() Weapon { return roles[r].weapon }

// Special returns the role's special weapon. A gunner has none, and sets up instead.
func (r Role) Special() Weapon { return roles[r].special }

// Recharge returns the wait between two uses of the role's special.
func (r Role) Recharge() tick.Frame { return roles[r].recharge }

// Bulk returns the radius of the role's body.
func (r Role) Bulk() fixedpoint.Scalar { return bulk[r.gait()] }

// trails reports whether the role keeps behind the others in an advance.
func (r Role) trails() bool { return r == Medic || r == Rocketeer }

// Reach returns how many tiles the weapon carries.
func (w Weapon) Reach() int { return int(weapons[w].reach) }

// Radius returns the size of the weapon's blast or cloud.
func (w Weapon) Radius() fixedpoint.Scalar { return weapons[w].radius }

// Flight returns the time between the weapon's launch and its blast.
func (w Weapon) Flight() tick.Frame { return weapons[w].flight }

type propRules struct {
	health  int16 // A prop with 0 never breaks.
	remains levels.Prop
	cover   Cover
	opaque  bool
	leafy   bool     // It is opaque, except to someone next to it.
	flimsy  bool     // Walkers flatten it, and stray bullets wear it down.
	cost    [2]uint8 // It is added to the ground's, by gait.
}

const barred = 255

var props = [levels.PropKinds]propRules{
	levels.Wall:     {health: 120, remains: levels.Rubble, cover: HighCover, opaque: true, cost: [2]uint8{barred, barred}},
	levels.Window:   {health: 90, remains: levels.Rubble, cover: HighCover, cost: [2]uint8{barred, barred}},
	levels.Door:     {health: 90, remains: levels.Rubble, cost: [2]uint8{0, barred}},
	levels.Fence:    {health: 20, remains: levels.Splinters, cover: LowCover, flimsy: true, cost: [2]uint8{8, 2}},
	levels.Sandbags: {health: 110, remains: levels.Splinters, cover: LowCover, cost: [2]uint8{6, 6}},
	levels.Hedge:    {health: 50, remains: levels.Stump, cover: LowCover, opaque: true, leafy: true, flimsy: true, cost: [2]uint8{barred, 6}},
	levels.Tree:     {health: 100, remains: levels.Stump, cover: HighCover, opaque: true, leafy: true, cost: [2]uint8{barred, barred}},
	levels.Drum:     {health: 20, remains: levels.Scorch, cover: LowCover, cost: [2]uint8{barred, barred}},
	levels.Crate:    {health: 50, remains: levels.Splinters, cover: LowCover, flimsy: true, cost: [2]uint8{barred, 6}},
	levels.Wreck:    {cover: HighCover, cost: [2]uint8{barred, barred}},
	levels.RailCar:  {cover: HighCover, opaque: true, cost: [2]uint8{barred, barred}},
	levels.Rock:     {cover: HighCover, opaque: true, cost: [2]uint8{barred, barred}},
	levels.LowWall:  {health: 120, remains: levels.Rubble, cover: LowCover, cost: [2]uint8{8, 6}},
	levels.Haystack: {health: 40, remains: levels.Scorch, cover: LowCover, opaque: true, leafy: true, flimsy: true, cost: [2]uint8{barred, 8}},
	levels.Mast:     {health: 120, remains: levels.Scorch, cover: LowCover, cost: [2]uint8{barred, barred}},
	levels.Gun:      {health: 180, remains: levels.Scorch, cover: HighCover, cost: [2]uint8{barred, barred}},
	levels.Rubble:   {cover: LowCover, cost: [2]uint8{2, 1}},
	levels.Stump:    {cover: LowCover, cost: [2]uint8{1, 0}},
}

// plainCost is the cost of open ground. Speed falls as the cost of a tile rises.
const plainCost = 4

func groundCost(g levels.Ground) uint8 {
	switch g {
	case levels.Water:
		return barred
	case levels.Mud:
		return 5
	case levels.Ford:
		return 7
	}
	return plainCost
}

// In the tables below, 100 leaves a thing as it is.
var (
	stances = [...]struct{ speed, aim, exposure int32 }{
		Stand:  {speed: 100, aim: 100, exposure: 100},
		Crouch: {speed: 70, aim: 105, exposure: 80},
		Prone:  {speed: 35, aim: 110, exposure: 60},
	}
	covers = [...]struct{ exposure, suppression int32 }{
		NoCover:   {exposure: 100, suppression: 100},
		LowCover:  {exposure: 33, suppression: 65},
		HighCover: {exposure: 22, suppression: 55},
	}
	bulk      = [...]fixedpoint.Scalar{onFoot: tile * 4 / 10, onLegs: tile * 9 / 10} // It is half the room that a unit likes.
	turnRates = [...]struct{ body, weapon fixedpoint.Angle }{                        // These are the turns in a frame, by gait.
		onFoot: {body: fixedpoint.QuarterTurn / 4, weapon: fixedpoint.QuarterTurn / 3},
		onLegs: {body: fixedpoint.QuarterTurn / 18, weapon: fixedpoint.QuarterTurn / 12},
	}
)

// These tune moving.
const (
	footingReach      = 3        // A unit looks this far from a bad spot for a good one.
	stoppingPlay      = tile / 4 // A unit may stop this far from the middle of a tile.
	leastDetour       = tile / 8 // A shorter step aside is not worth taking.
	cornerRadius      = tile / 3
	crowdCornerRadius = tile * 3 / 2
	wheelingAngle     = fixedpoint.QuarterTurn / 2 // A walker whose legs are this far off its way slows down.
	wheelingSpeed     = 50
	swerveAngle       = fixedpoint.QuarterTurn / 2
	sidestepAngle     = fixedpoint.QuarterTurn / 16 * 15
	passingGap        = 60 // Two units pass at this share of the room that they like.
	patienceBeat      = 2 * second
	impatientTime     = 15
	backingAngle      = fixedpoint.QuarterTurn / 9 * 11 // A walker that goes more than 110° from an enemy backs away.
	backingSpeed      = 75
	pinnedSpeed       = 30
	suppressedSlowing = 35 // This much speed is lost just short of being pinned.
	retreatSpeed      = 135
	dashSpeed         = 115
	dashTime          = 2 * second
	duckReach         = 3
	duckTime          = 30
	followingSpeed    = 70
	crushDamage       = 100
)

// These tune advancing.
const (
	coverReach     = 4 // An advance goes this far out of its way for cover.
	nearEnough     = 6 // An advance gets this near to a place that is closed to it.
	trailGap       = 2 * tile
	trailingSpeed  = 55
	togetherReach  = 12 * tile // Squadmates this near, and bound this near, advance together.
	rejoinDistance = 6 * tile
)

// recruits says, by gait, when a recruit's units save themselves. A walker
// starts too late to get quite clear: one that nobody need look after would win matches by itself.
var recruits = [...]struct {
	dodgeTime tick.Frame // It runs this long before a warning strikes.
	retreat   int32      // It retreats at this share of its health.
}{
	onFoot: {dodgeTime: 20, retreat: 25},
	onLegs: {dodgeTime: 18, retreat: 40},
}

const (
	recruitBeat      = 16 * thinkBeat // A recruit thinks of a special this often.
	recruitMarch     = 6 * tile       // A longer move becomes an advance when it meets the enemy.
	headOnReach      = 16 * tile
	headOnAngle      = fixedpoint.QuarterTurn / 2
	barrageLead      = second / 2 // It leaves a barrage this much sooner, since that is wider.
	dodgeReach       = 2          // It looks this far beyond a warning's rim.
	dodgeOpenPenalty = tile
	recruitPatience  = 20 * second // The commander has this long to use a special first.
)

// These tune a group's places. A penalty is how much further a unit would go to avoid a thing.
const (
	groupReach      = 3
	groupSpacing    = tile * 3 / 2
	takenPenalty    = 20 * tile
	awkwardPenalty  = 5 * tile
	openPenalty     = tile * 7 / 2
	adjacentPenalty = tile // One grenade would get both.
)

// These tune seeing and thinking.
const (
	flashSight = 22 // A unit that fires is seen from this far.
	cropSight  = 6  // One that keeps low in crops is seen only from this far.
	nightSight = 60 // Sight at night is this share of the day's.
	markTime   = 10 * second
	thinkBeat  = 6
	careBeat   = 15
)

// These tune small arms.
const (
	bulletSpeed       = 3 * tile
	burstGap          = 4
	reloadJitter      = 4
	rangeEffect       = 30 // Aim is this much better point-blank, and this much worse at full reach.
	movingAim         = 45
	sniperAimAtMovers = 80       // A sniper hits a moving target this often, against one that is still.
	suppressedAim     = 45       // This much aim is lost just short of being pinned.
	pinnedExposure    = 55       // A head kept down buys the time for an order to arrive.
	finishingRange    = 5 * tile // From nearer than this, a head kept down does not help.
	flushedExposure   = 130      // One who sprints out of a warning is this easy to hit.
	flushedBonus      = 4 * tile // He is as good a target as one this much nearer.
	retreatExposure   = 30
	coverPenalty      = 4 * tile // A target in cover is as good as one this much further off.
	pinnedPenalty     = 5 * tile
	armourBonus       = 10 * tile // To a rocketeer, a walker is as good as a soldier this much nearer.
	sameTargetBonus   = tile
	missDistance      = tile * 3 / 4 // A miss lands this far from the target, or in front of one in cover.
	coverMissScatter  = tile / 4
	walkerExposure    = 160
	strayDamageShare  = 4

	deployTime          = 40
	deployedReach       = 20
	deployedAim         = 105
	deployedSuppression = 170
)

// Suppression is counted in frames, and wears off by one each frame.
const (
	pinAt               = 100
	unpinAt             = 60
	mostSuppression     = 140
	blastSuppression    = 110
	suppressionRadius   = 2 * tile
	nearMissSuppression = 50  // Those around the target get this share of it.
	sniperSuppression   = 200 // A sniper gets this share of it.
	woundedHealth       = 20  // A hit that leaves no more than this pins.
)

// These tune specials.
const (
	lobTime         = 24
	smokeTime       = 14 * second
	blastTime       = 15
	rimForce        = 45 // A blast has this share of its force at its edge.
	coveredBlast    = 60
	specialRecovery = second                  // Small arms wait this long after a special.
	frontArc        = fixedpoint.HalfTurn / 3 // The front is this far either side of a walker's facing.
	sideArc         = frontArc * 2
	sideArmour      = 135 // The side takes this share of the damage that the front would.
	rearArmour      = 200
	fuseJitter      = 12
	warningMargin   = tile / 2
)

// These tune the meter, in thousandths. It fills once a second.
const (
	FullMeter          = 1000
	WalkerPrice        = 300
	dropTime           = 3 * second // It must differ from deployTime, by which the two are told apart.
	fullCatchUpDeficit = 20         // A side that is this share of the starting tickets behind has mostCatchUpRate.
	barrageShells      = 12
	shellGap           = 20
	shellsPerInner     = 4 // One in so many falls near the middle.
	shellsPerPit       = 2 // One in so many leaves a crater.
	screenClouds       = 3
	screenSpacing      = tile * 9 / 2
)

const (
	meterRate          int16 = 4
	mostCatchUpRate    int16 = 4
	flareExposure      int32 = 125
	StripeAimPercent   int32 = 10 // Each stripe makes aim this much better.
	StripeGuardPercent int32 = 5  // Each stripe makes harm this much less.
)

var calls = [CallCount]struct {
	price                int16
	radius               fixedpoint.Scalar
	warning, lasts, beat tick.Frame
}{
	Barrage: {price: 600, radius: 5 * tile, warning: 5 * second, lasts: barrageShells * shellGap, beat: shellGap},
	Screen:  {price: 150, radius: 3 * tile, warning: 2 * second, lasts: 1, beat: 1},
	Flare:   {price: 150, radius: 9 * tile, warning: 2 * second, lasts: 15 * second, beat: 15 * second},
}

// stripeMerits is the merit that earns each stripe.
var stripeMerits = [...]uint8{3, 7}

// MostMerit is the most that a soldier can have.
const MostMerit = 250

// MostSeasoning is the most battles that make a veteran better.
const MostSeasoning = 3

// CarryReach is how near a friend must stand to a veteran who bleeds out, for him to be carried off alive.
const CarryReach = 10 * tile

// traits has the change, in percent, that each makes to one figure.
var traits = [TraitCount]int32{
	Marksman: 30,  // It changes the chance of a hit.
	Tough:    -25, // It changes the harm taken.
	Steady:   -50, // It changes the suppression taken.
	Runner:   20,  // It changes speed.
	Handy:    -50, // It changes the time that a special takes to recharge.
	Stubborn: 100, // It changes how long he lasts when downed.
}

// These tune casualties. The wait to return is at most bleedTime and waveTime together, but for a Stubborn veteran.
const (
	bleedTime        = 12 * second
	waveTime         = 8 * second
	retreatCauseTime = 2 * second // This early in a retreat, a fall is blamed on what he ran from.
	reviveTime       = 45
	revivedHealth    = 50
	medicSearch      = 7 * tile
	medicWalk        = 10 * tile
	reviveRadius     = tile * 7 / 4
	healRadius       = 3 * tile
	medicHealing     = 6  // So much health is given on each careBeat.
	baseHealing      = 10 // This share of health is given on each careBeat.
)

// These tune flags and tickets.
const (
	planningTime    = 5 * second
	flagBeat        = 10
	captureRate     = 2 // A flag moves so many percent on each flagBeat, and one more for each point of lead.
	mostCaptureLead = 4
	ticketParts     = 20
	lowTickets      = 20 // A team is warned at this share of its starting tickets.
)

// These tune objectives and waves.
const (
	usualStepLimit  = 5 * 60 * second
	longestRace     = 8 * 60 * 60 * second // This is every step at its longest.
	lullTime        = 15 * second          // Each round starts after this pause.
	roundTime       = 70 * second          // After this the next round comes, whoever is left of this one.
	demolitionReach = 6 * tile
	roundPoints     = 100
	killPoints      = 10
)

// skillMerits is the merit with which a wave of each skill arrives.
var skillMerits = [len(skillNames)]uint8{0, 0, stripeMerits[0], stripeMerits[1]}

// bleedRates is the parts of a ticket lost each second, for one flag fewer than the enemy, two, and more.
var bleedRates = [...]uint8{9, 13, 18}

// handicapStep is how much more harm, in percent, each step of a handicap adds.
const handicapStep = 25

// sizes suits a conquest to the number of open seats on its larger side.
var sizes = [SeatsPerTeam + 1]struct {
	tickets int32 // It is a percentage of the length's.
	haste   int32 // It is added to captureRate, so that a side with few soldiers can still send one to a flag.
}{1: {tickets: 70, haste: 3}, 2: {tickets: 85}, 3: {tickets: 100}}

type lengthRules struct {
	tickets int16
	limit   tick.Frame
}

func (l Length) rules() lengthRules {
	if l == Short {
		return lengthRules{tickets: 160, limit: 7 * 60 * second}
	}
	return lengthRules{tickets: 280, limit: 15 * 60 * second}
}
