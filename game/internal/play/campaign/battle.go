package campaign

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/levels/generator"
	"wilco/netcode/tick"
)

// A Difficulty is chosen when a campaign begins. In JSON it is its name.
type Difficulty uint8

// These are the difficulties.
const (
	Easy Difficulty = iota
	Normal
	Hard
	DifficultyCount
)

var difficultyNames = []string{"easy", "normal", "hard"}

func (d Difficulty) String() string { return difficultyNames[d] }

// MarshalText returns the difficulty's name.
func (d Difficulty) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a difficulty's name.
func (d *Difficulty) UnmarshalText(text []byte) error { return readName(d, text, difficultyNames) }

// A Reward is what winning an operation brings. In JSON it is its name.
type Reward uint8

// These are the rewards.
const (
	NoReward     Reward = iota
	Supplies            // The next battle begins with a full meter.
	Training            // Each soldier gains TrainingDeeds.
	Day                 // The army gains a day.
	Intelligence        // In the next battle Blue has a step more of handicap.
	RewardCount
)

var rewardNames = []string{"none", "supplies", "training", "day", "intelligence"}

func (r Reward) String() string { return rewardNames[r] }

// MarshalText returns the reward's name.
func (r Reward) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a reward's name.
func (r *Reward) UnmarshalText(text []byte) error { return readName(r, text, rewardNames) }

func readName[T ~uint8](value *T, text []byte, names []string) error {
	i := slices.Index(names, strings.ToLower(strings.TrimSpace(string(text))))
	if i < 0 {
		return fmt.Errorf("%.20q is not one of %s", text, strings.Join(names, ", "))
	}
	*value = T(i)
	return nil
}

// A Battle is a shipped mission, or an operation on a generated map.
type Battle struct {
	Mission   string            `json:"mission,omitzero"`
	Operation generator.Request `json:"operation,omitzero"`
	// Choice is its place among those on offer: 0 or 1.
	Choice int    `json:"choice,omitzero"`
	Reward Reward `json:"reward,omitzero"`
}

// Level returns the map of a battle that is on offer. Making an operation's takes a moment.
func (b Battle) Level() *levels.Level {
	if b.Mission == "" {
		b.Operation.Mode = levels.Mission
		level := generator.Make(b.Operation)
		// The number in its name would make another map, without the operation and the threat.
		level.Name = strings.TrimSuffix(level.Name, fmt.Sprint(" ", b.Operation.Seed))
		return level
	}
	level, _ := levels.Load(b.Mission) // It is part of the program.
	return level
}

// MissionAt returns the shipped mission of a stage, or "" if it has operations.
func MissionAt(stage int) string { return route[stage].mission }

// Offers returns the battles that may be fought next: a mission, two operations, or none once the campaign is over.
func (c *Campaign) Offers() []Battle {
	stage := route[c.Stage()]
	switch {
	case c.IsOver():
		return nil
	case stage.mission != "":
		return []Battle{{Mission: stage.mission}}
	}
	dice, kinds := c.dice(uint64(c.Stage())), generator.Operations()
	dice.Shuffle(len(kinds), func(i, j int) { kinds[i], kinds[j] = kinds[j], kinds[i] })
	light := min(max(stage.threat+difficulties[c.Difficulty].threat, 1), generator.MaxThreat-heavierThreat)
	var offers []Battle
	for choice, rewards := range [...][2]Reward{smallRewards, largeRewards} {
		request := generator.Request{Seed: dice.Uint32(), Operation: kinds[choice], Threat: light + choice*heavierThreat}
		offers = append(offers, Battle{Operation: request, Choice: choice, Reward: rewards[dice.IntN(len(rewards))]})
	}
	return offers
}

// SeedOf returns the seed of the match for a battle that is on offer. No two battles of a campaign have the same.
func (c *Campaign) SeedOf(b Battle) uint64 {
	const campaignShift, battleShift = 16, 1
	return uint64(c.Seed)<<campaignShift | uint64(len(c.Log)+1)<<battleShift | uint64(b.Choice)
}

// Advantage returns the reward that the last battle has won for the next, if it has won one.
func (c *Campaign) Advantage() Reward {
	if last, _ := c.Last(); last.Won && (last.Reward == Supplies || last.Reward == Intelligence) {
		return last.Reward
	}
	return NoReward
}

// DugIn returns the steps of handicap that are added to Amber's in the next battle. Only the last stage has any, and more for each day late.
func (c *Campaign) DugIn() sim.Handicap {
	if c.Stage() < Stages-1 {
		return sim.NoHandicap
	}
	rules := difficulties[c.Difficulty]
	return min(rules.dugIn+sim.Handicap(min(max(-c.Days, 0), mostLateness)), sim.HeavyHandicap-rules.amber)
}

// Setup returns that of a battle on its level, for the soldiers who go. Their empty places are taken by riflemen
// who are not of the roster. The other two squads of Amber are for friends.
func (c *Campaign) Setup(b Battle, level *levels.Level, going []int) sim.Setup {
	setup := sim.NewSetup(c.SeedOf(b), sim.Standard)
	setup.Planning, setup.Supplied = true, c.Advantage() == Supplies
	squad := &setup.Squads[sim.VeteranSeat]
	for slot, wanted := range wantedSquad(level) {
		switch squad[slot] = sim.Rifleman; {
		case wanted == sim.Walker:
			squad[slot] = sim.Walker
		case len(going) > 0:
			s := c.Roster[going[0]]
			squad[slot], setup.Veterans[slot], going = s.Role, s.Veteran(), going[1:]
		}
	}
	rules := difficulties[c.Difficulty]
	handicaps := [...]sim.Handicap{sim.Amber: rules.amber + c.DugIn(), sim.Blue: rules.blue}
	if c.Advantage() == Intelligence {
		handicaps[sim.Blue]++
	}
	for seat := range tick.Seat(sim.Seats) {
		setup.Handicap[seat] = handicaps[sim.TeamOf(seat)]
	}
	return setup
}

func wantedSquad(level *levels.Level) sim.Squad {
	given, _ := sim.GivenSquad(level)
	return cmp.Or(given, usualSquad)
}

// Places returns how many of the roster go to a level: five, or four beside a walker that it gives.
func Places(level *levels.Level) int {
	if squad := wantedSquad(level); slices.Contains(squad[:], sim.Walker) {
		return sim.SquadSize - 1
	}
	return sim.SquadSize
}

// Suggest returns who should go to a level, by their places in the roster: the best of the roles that it calls for, and then of the rest.
func (c *Campaign) Suggest(level *levels.Level) (going []int) {
	var fit []int
	for i, s := range c.Roster {
		if !s.Wounded {
			fit = append(fit, i)
		}
	}
	slices.SortStableFunc(fit, func(a, b int) int { return cmp.Compare(c.Roster[b].Deeds, c.Roster[a].Deeds) })
	for _, role := range wantedSquad(level) {
		if i := slices.IndexFunc(fit, func(i int) bool { return c.Roster[i].Role == role }); i >= 0 {
			going, fit = append(going, fit[i]), slices.Delete(fit, i, i+1)
		}
	}
	going = append(going, fit...)
	going = going[:min(len(going), Places(level))]
	slices.Sort(going)
	return going
}
