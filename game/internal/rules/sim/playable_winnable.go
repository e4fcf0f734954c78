package sim

import (
	"fmt"
	"slices"

	"wilco/levels"
	"wilco/netcode/tick"
)

// Winnable says why no play could win a playable level. Such a level still loads, so that its author can try it.
func Winnable(level *levels.Level) error {
	story, _ := readPlot(level) // A playable level's plot is sound.
	var clock, needed tick.Frame
	for n, step := range story.steps {
		// Time that is left over from one step is added to the next.
		var longest tick.Frame
		for i, o := range story.objectives {
			f := level.Flags[i]
			switch {
			case int(o.step) != n:
			case o.goal == Bring && o.role != NoRole && story.squad != (Squad{}) && !slices.Contains(story.squad[:], o.role):
				return fmt.Errorf(`objective %q at %v cannot be met: the squad has no %v to bring; add one to the map's property "squad"`, f.Name, f.Tile, o.role)
			case o.goal == Hold && o.lasts == 0:
				longest = max(longest, story.leastTimeOfRounds(n))
			default:
				longest = max(longest, o.lasts)
			}
		}
		if clock, needed = clock+step.limit, needed+longest; needed > clock {
			return fmt.Errorf(`step %d cannot be won: its rounds or its waiting outlast its clock, since it ends after %d seconds at least, and the clock has %d; raise an objective's property "limit"`,
				n+1, needed/second, clock/second)
		}
	}
	return nil
}

// leastTimeOfRounds returns how long the rounds of a step last if every wave is beaten as it appears.
func (p *plotRules) leastTimeOfRounds(step int) (total tick.Frame) {
	for round := range p.steps[step].rounds {
		var last tick.Frame
		for _, wave := range p.waves {
			if int(wave.step) == step && wave.round == round+1 && wave.players <= 1 {
				last = max(last, wave.after)
			}
		}
		total += lullTime + last
	}
	return total
}
