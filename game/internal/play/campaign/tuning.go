package campaign

import "wilco/game/internal/rules/sim"

// Every number that balances a campaign is in this file.

// Stages is how many battles a campaign has, if the last is won at once.
const Stages = len(route)

// A stage is a shipped mission, or else a choice of two operations, of which the lighter has the threat.
type stage struct {
	mission string
	threat  int
}

var route = [...]stage{
	{mission: "patrol"}, {threat: 1}, {mission: "raid"}, {threat: 2}, {mission: "bridge"}, {threat: 2}, {threat: 3},
	{mission: "sniper"}, {threat: 3}, {mission: "retreat"}, {threat: 3}, {threat: 3}, {mission: "battery"},
}

// heavierThreat is how much more threat the heavier of two operations has.
const heavierThreat = 2

var difficulties = [DifficultyCount]struct {
	days        int
	threat      int // It is added to that of each operation.
	amber, blue sim.Handicap
	dugIn       sim.Handicap // It is added to Amber's in the last stage.
}{
	Easy:   {days: 3, threat: -1, blue: sim.LightHandicap},
	Normal: {dugIn: 1},
	Hard:   {threat: 1, amber: sim.LightHandicap, dugIn: 1},
}

// The lighter operation has one of the small rewards, and the heavier one of the large.
var (
	smallRewards = [...]Reward{Supplies, Training}
	largeRewards = [...]Reward{Day, Intelligence}
)

const (
	// TrainingDeeds is what Training gives each soldier.
	TrainingDeeds = 3
	// TraitStripes is how many stripes earn a trait.
	TraitStripes = 2
	// mostLateness is the most days late that still make the last battle harder.
	mostLateness = 2
)

// RosterSize is how many soldiers the roster always has.
const RosterSize = len(posts)

// posts are the roles of the roster. Any five include one who can destroy a mast or a gun.
var posts = [...]sim.Role{sim.Rifleman, sim.Rifleman, sim.Rifleman, sim.Gunner, sim.Rocketeer, sim.Sniper, sim.Medic, sim.Medic}

// usualSquad is the one that is suggested where a level gives none.
var usualSquad = sim.Squad{sim.Rifleman, sim.Rifleman, sim.Gunner, sim.Medic, sim.Rocketeer}
