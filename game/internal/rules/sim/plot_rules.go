package sim

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"wilco/levels"
	"wilco/netcode/tick"
)

// plotRules are a level's plot in the rules' own terms. Steps count from 0. A conquest has none.
type plotRules struct {
	steps      []stepRules
	objectives []objectiveRules // There is one for each flag.
	waves      []waveRules
	squad      Squad // Amber's seats are given it, unless it is the zero Squad.
	garrison   bool  // Blue has waves, and no commanders.
	demolition bool  // Some objective is to be destroyed.
}

type stepRules struct {
	limit  tick.Frame
	rounds uint8
	spawns [2][]levels.Tile
}

type objectiveRules struct {
	goal  Goal
	step  uint8
	lasts tick.Frame
	role  Role // NoRole means anyone.
}

type waveRules struct {
	at           levels.Tile
	roles        []Role
	duty         duty
	skill        skill
	step, round  uint8
	after, again tick.Frame
	players      int
}

// Commanded reports whether a team has commanders on a level. In a holdout or a mission, Blue has none.
func Commanded(level *levels.Level, team Team) bool {
	return team == Amber || level.Mode() == levels.Conquest || level.Mode() == levels.Assault
}

// GivenSquad returns the squad that a level gives to each of Amber's players, if it does not leave them their own.
func GivenSquad(level *levels.Level) (Squad, bool) {
	p, _ := readPlot(level) // A plot that cannot be read gives no squad.
	return p.squad, p.squad != Squad{}
}

func readPlot(level *levels.Level) (p plotRules, err error) {
	if level.Mode() == levels.Conquest {
		return p, nil
	}
	p.garrison = !Commanded(level, Blue)
	if level.Plot.Squad != "" {
		if p.squad, err = ParseSquad(level.Plot.Squad); err != nil {
			return p, fmt.Errorf(`the map's property "squad": %w`, err)
		}
	}
	for i, o := range level.Plot.Objectives {
		if err := p.addObjective(o); err != nil {
			return p, fmt.Errorf("objective %q at %v: %w", level.Flags[i].Name, level.Flags[i].Tile, err)
		}
	}
	for _, w := range level.Plot.Waves {
		if err := p.addWave(w); err != nil {
			return p, fmt.Errorf("the wave at %v: %w", w.Tile, err)
		}
	}
	return p, p.completeSteps(level)
}

// choose returns the place of a word among its choices. No word is the first.
func choose(property, word string, choices []string) (uint8, error) {
	i := slices.Index(choices, word)
	if i < 0 && word != "" {
		return 0, fmt.Errorf("its %s is %.20q; make it one of %s", property, word, strings.Join(choices, ", "))
	}
	return uint8(max(i, 0)), nil
}

func (p *plotRules) addObjective(o levels.Objective) error {
	goal, err := choose("goal", o.Goal, goalNames[Take:])
	if err != nil {
		return err
	}
	rules := objectiveRules{goal: Take + Goal(goal), step: uint8(o.Step - 1), lasts: tick.Frame(o.Seconds) * second}
	if o.Role != "" && rules.role.UnmarshalText([]byte(o.Role)) != nil {
		return fmt.Errorf("its role is %.20q; make it one of %s, or leave it empty", o.Role, RoleNames())
	}
	for len(p.steps) < o.Step {
		p.steps = append(p.steps, stepRules{})
	}
	step := &p.steps[rules.step]
	step.limit = max(step.limit, tick.Frame(o.Limit)*second)
	p.objectives, p.demolition = append(p.objectives, rules), p.demolition || rules.goal == Destroy
	return nil
}

func (p *plotRules) addWave(w levels.Wave) error {
	switch {
	case !p.garrison:
		return errors.New(`an assault has commanders for Blue, and no waves; delete it, or set the map's property "mode" to mission`)
	case w.Step > len(p.steps):
		return fmt.Errorf("it is of step %d, and the last objective is of step %d; lower its step", w.Step, len(p.steps))
	}
	rules := waveRules{
		at: w.Tile, step: uint8(w.Step - 1), round: uint8(w.Round), players: w.Players,
		after: tick.Frame(w.After) * second, again: tick.Frame(w.Again) * second,
	}
	dutyNumber, badDuty := choose("duty", w.Duty, dutyNames[:])
	skillNumber, badSkill := choose("skill", w.Skill, skillNames[:])
	rules.duty, rules.skill = duty(dutyNumber), skill(skillNumber)
	var badSquad error
	if rules.duty != shelling {
		rules.roles, badSquad = parseWave(w.Squad)
	}
	step := &p.steps[rules.step]
	step.rounds, p.waves = max(step.rounds, rules.round), append(p.waves, rules)
	return errors.Join(badDuty, badSkill, badSquad)
}

// countsFirst returns the words of a list of roles. In an item such as "gunner 2" it moves the count to the front.
func countsFirst(text string) (words []string) {
	for item := range strings.SplitSeq(text, ",") {
		own := strings.Fields(item)
		if len(own) == 2 && strings.Trim(own[1], "0123456789") == "" {
			slices.Reverse(own)
		}
		words = append(words, own...)
	}
	return words
}

// parseWave reads roles such as "3 rifleman, gunner" or "rifleman 3, gunner".
func parseWave(text string) (all []Role, err error) {
	count := 1
	for _, word := range countsFirst(text) {
		var role Role
		if n, err := strconv.Atoi(word); err == nil && n > 0 {
			count = min(n, unitsPerTeam+1)
			continue
		}
		if role.UnmarshalText([]byte(word)) != nil || role == NoRole {
			return nil, fmt.Errorf("its squad has %.20q, which is not a role; choose from %s", word, RoleNames())
		}
		all, count = append(all, slices.Repeat([]Role{role}, count)...), 1
	}
	if len(all) == 0 || len(all) > unitsPerTeam {
		return nil, fmt.Errorf(`its squad is %.40q; give it 1 to %d roles, as in "3 rifleman, gunner"`, text, unitsPerTeam)
	}
	return all, nil
}

// completeSteps gives each step its clock and its spawns. A team keeps its spawns until a step has new ones.
func (p *plotRules) completeSteps(level *levels.Level) error {
	for i, s := range level.Spawns {
		step := level.Plot.SpawnSteps[i]
		if step > len(p.steps) {
			return fmt.Errorf("the spawn at %v is of step %d, and the last objective is of step %d; lower its step", s.Tile, step, len(p.steps))
		}
		own := &p.steps[step-1].spawns[s.Team]
		*own = append(*own, s.Tile)
	}
	if first := &p.steps[0].spawns[Blue]; p.garrison && *first == nil {
		*first = []levels.Tile{level.Flags[0].Tile} // It only gives Amber a way to face.
	}
	for n := range p.steps {
		step := &p.steps[n]
		if !slices.ContainsFunc(p.objectives, func(o objectiveRules) bool { return int(o.step) == n }) {
			return fmt.Errorf("no objective is of step %d, so those after it never open; number the steps from 1, with no gap", n+1)
		}
		if step.limit == 0 {
			step.limit = usualStepLimit
		}
		for team := range NoTeam {
			if step.spawns[team] == nil && n == 0 {
				return fmt.Errorf("%v has no spawn of step 1; add one", team)
			} else if step.spawns[team] == nil {
				step.spawns[team] = p.steps[n-1].spawns[team]
			}
		}
	}
	return nil
}

// cast returns a setup with the squads that the plot and the closed seats allow.
func (p *plotRules) cast(setup Setup) Setup {
	for seat := range tick.Seat(Seats) {
		switch squad := &setup.Squads[seat]; {
		case setup.Closed[seat], TeamOf(seat) == Blue && p.garrison:
			*squad = Squad{}
		case seat == VeteranSeat && setup.Veterans.Any():
		case TeamOf(seat) == Amber && *squad != Squad{} && p.squad != Squad{}:
			*squad = p.squad
		}
	}
	return setup
}
