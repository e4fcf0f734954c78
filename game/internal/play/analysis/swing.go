package analysis

import (
	"cmp"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	maxTurningPoints = 3
	// leastSwing is the smallest loss of chance that is worth a sentence.
	leastSwing = 0.08
	// longestSwing is in seconds. A swing counts for less by costOfSecond for each, so that a sharp one is preferred.
	longestSwing, costOfSecond = 30, 0.002
	// leastSilence is the seconds without an order after which a squad counts as left alone.
	leastSilence = 30
	// A swing counts for more if it was against the side that lost, and for more again if a
	// squad was left alone in it. Those are what a player can learn from.
	weightOfLoser, weightOfSilence = 2, 3
)

// A swing is a stretch in which one team's chance fell. Its ends are indexes of seconds.
type swing struct {
	from, to int
	team     sim.Team
	size     float64
	weight   float64
}

// A silence is a stretch in which a squad was given no order. The zero silence is none.
type silence struct {
	seat    tick.Seat
	seconds int
}

// chanceOf returns a team's chance at one of the seconds.
func (s *Story) chanceOf(team sim.Team, second int) float64 {
	if team == sim.Blue {
		return 1 - s.seconds[second].chance
	}
	return s.seconds[second].chance
}

// chooseSwings returns the weightiest that do not overlap, in order of time.
func (s *Story) chooseSwings() (chosen []swing) {
	candidates := s.swings()
	for len(candidates) > 0 && len(chosen) < maxTurningPoints {
		best := slices.MaxFunc(candidates, func(a, b swing) int { return cmp.Compare(a.weight, b.weight) })
		chosen = append(chosen, best)
		candidates = slices.DeleteFunc(candidates, func(other swing) bool { return other.from <= best.to && other.to >= best.from })
	}
	slices.SortFunc(chosen, func(a, b swing) int { return cmp.Compare(a.from, b.from) })
	return chosen
}

// swings returns every stretch in which a team's chance fell by enough.
func (s *Story) swings() (all []swing) {
	// The last step, to the result itself, is not where a match was lost.
	last := len(s.seconds) - 2
	for team := range sim.NoTeam {
		silences := s.silences(team)
		for from := range last {
			for to := from + 1; to <= min(from+longestSwing, last); to++ {
				w := swing{from: from, to: to, team: team, size: s.chanceOf(team, from) - s.chanceOf(team, to)}
				if w.size < leastSwing {
					continue
				}
				w.weight = w.size - costOfSecond*float64(to-from)
				if s.outcome.Decided && s.outcome.Winner == team.Enemy() {
					w.weight *= weightOfLoser
				}
				if silences[from].seconds > 0 {
					w.weight *= weightOfSilence
				}
				if w.weight > 0 {
					all = append(all, w)
				}
			}
		}
	}
	return all
}

// aftermath is the seconds after a silence in which a swing may still be put down to it.
const aftermath = 15

// silences returns, for each second, the silence of one of a team's squads that it falls in or just after.
func (s *Story) silences(team sim.Team) []silence {
	silences := make([]silence, len(s.seconds))
	for seat := tick.Seat(team) * sim.SeatsPerTeam; seat < tick.Seat(team+1)*sim.SeatsPerTeam; seat++ {
		began, secondsUp := 0, 0
		for i, now := range s.seconds {
			if now.squads[seat].orders == s.seconds[began].squads[seat].orders && i < len(s.seconds)-1 {
				if now.squads[seat].isUp {
					secondsUp++
				}
				continue
			}
			for j := began; secondsUp >= leastSilence && j < min(i+aftermath, len(silences)); j++ {
				silences[j] = silence{seat, i - began}
			}
			began, secondsUp = i, 0
		}
	}
	return silences
}
