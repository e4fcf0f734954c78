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

// Sizes that are drawn as well as obeyed.
const (
	FlagRadius = 4 * tile
	BaseRadius = 5 * tile
	GunArc     = fixedpoint.QuarterTurn / 9 * 4 // 40° either side
)

type roleRules struct {
	health   int16
	speed    fixedpoint.Scalar // a frame
	sight    int32
	weapon   Weapon
	special  Weapon // NoWeapon for the gunner, who sets up instead
	recharge tick.Frame
}

var roles = [RoleCount]roleRules{
	Rifleman:  {health: 100, speed: tile * 29 / 10 / second, sight: 16, weapon: Rifle, special: Grenade, recharge: 25 * second},
	Gunner:    {health: 100, speed: tile * 25 / 10 / second, sight: 16, weapon: MachineGun},
	Sniper:    {health: 80, speed: tile * 27 / 10 / second, sight: 22, weapon: SniperRifle, special: AimedShot, recharge: 25 * second},
	Rocketeer: {health: 100, speed: tile * 26 / 10 / second, sight: 16, weapon: Pistol, special: Rocket, recharge: 20 * second},
	Medic:     {health: 100, speed: tile * 29 / 10 / second, sight: 16, weapon: Pistol, special: SmokeGrenade, recharge: 30 * second},
	Walker:    {health: 400, speed: tile * 20 / 10 / second, sight: 15, weapon: WalkerGun, special: Cannon, recharge: 30 * second},
}

type weaponRules struct {
	reach  int32
	damage int16

	// Small arms.
	accuracy    int32      // at half reach, on a man standing still in the open
	burst       uint8      // rounds
	reload      tick.Frame // between bursts
	suppression tick.Frame // a round; see pinAt

	// Specials.
	aim, flight tick.Frame // the warning is the two together
	radius      fixedpoint.Scalar
	armour      int16 // damage to a walker
	demolition  int16 // damage to props
}

var weapons = [weaponCount]weaponRules{
	Rifle:        {reach: 13, damage: 20, accuracy: 62, burst: 1, reload: 30, suppression: 26},
	MachineGun:   {reach: 14, damage: 10, accuracy: 30, burst: 4, reload: 30, suppression: 20},
	SniperRifle:  {reach: 20, damage: 34, accuracy: 66, burst: 1, reload: 66, suppression: 40},
	Pistol:       {reach: 10, damage: 14, accuracy: 52, burst: 1, reload: 30, suppression: 16},
	WalkerGun:    {reach: 12, damage: 11, accuracy: 36, burst: 3, reload: 34, suppression: 15},
	AimedShot:    {reach: 22, damage: 100, aim: 78, radius: tile / 2},
	Grenade:      {reach: 9, damage: 120, aim: 14, flight: 90, radius: tile * 9 / 4, armour: 40, demolition: 70},
	Rocket:       {reach: 15, damage: 70, aim: 76, flight: 16, radius: tile * 3 / 2, armour: 190, demolition: 220},
	Cannon:       {reach: 14, damage: 110, aim: 84, flight: 14, radius: tile * 2, armour: 110, demolition: 220},
	SmokeGrenade: {reach: 11, aim: 10, flight: 24, radius: tile * 3},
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

// Reach returns how many tiles the weapon carries.
func (w Weapon) Reach() int { return int(weapons[w].reach) }

// Radius returns the size of the weapon's blast or cloud.
func (w Weapon) Radius() fixedpoint.Scalar { return weapons[w].radius }

type propRules struct {
	health  int16 // 0 never breaks
	remains levels.Prop
	cover   Cover
	opaque  bool
	cost    [2]uint8 // added to the ground's, by gait
}

const barred = 255

var props = [levels.PropKinds]propRules{
	levels.Wall:     {health: 120, remains: levels.Rubble, cover: HighCover, opaque: true, cost: [2]uint8{barred, barred}},
	levels.Window:   {health: 90, remains: levels.Rubble, cover: HighCover, cost: [2]uint8{barred, barred}},
	levels.Door:     {health: 90, remains: levels.Rubble, cost: [2]uint8{0, barred}},
	levels.Fence:    {health: 20, remains: levels.Splinters, cover: LowCover, cost: [2]uint8{8, 2}},
	levels.Sandbags: {health: 110, remains: levels.Splinters, cover: LowCover, cost: [2]uint8{6, 6}},
	levels.Hedge:    {health: 50, remains: levels.Stump, cover: LowCover, opaque: true, cost: [2]uint8{barred, 10}},
	levels.Tree:     {health: 100, remains: levels.Stump, cover: HighCover, opaque: true, cost: [2]uint8{barred, barred}},
	levels.Drum:     {health: 20, remains: levels.Scorch, cover: LowCover, cost: [2]uint8{barred, barred}},
	levels.Crate:    {health: 50, remains: levels.Splinters, cover: LowCover, cost: [2]uint8{barred, 6}},
	levels.Wreck:    {cover: HighCover, cost: [2]uint8{barred, barred}},
	levels.RailCar:  {cover: HighCover, opaque: true, cost: [2]uint8{barred, barred}},
	levels.Rock:     {cover: HighCover, opaque: true, cost: [2]uint8{barred, barred}},
	levels.LowWall:  {health: 120, remains: levels.Rubble, cover: LowCover, cost: [2]uint8{8, 6}},
	levels.Haystack: {health: 40, remains: levels.Scorch, cover: LowCover, opaque: true, cost: [2]uint8{barred, 8}},
	levels.Rubble:   {cover: LowCover, cost: [2]uint8{2, 1}},
	levels.Stump:    {cover: LowCover, cost: [2]uint8{1, 0}},
}

// BlocksSight reports whether the prop hides what is behind it.
func BlocksSight(p levels.Prop) bool { return props[p].opaque }
