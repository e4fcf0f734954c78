package tournament

import (
	"cmp"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Summary is how a series went. Shares are in percent.
type Summary struct {
	Level   string `json:"level"`
	Pairing string `json:"pairing"`
	Matches int    `json:"matches"`

	FirstWins float64 `json:"first_wins"`
	FirstLead float64 `json:"first_lead"` // It is the mean lead in tickets at the end, which is steadier than a win rate.
	AmberWins float64 `json:"amber_wins"`
	Draws     float64 `json:"draws"`
	Comebacks float64 `json:"comebacks"` // It is a share of the matches that were won.

	MedianMinutes     float64 `json:"median_minutes"`
	LongestMinutes    float64 `json:"longest_minutes"`
	LatestContact     float64 `json:"latest_contact_seconds"`
	LongestStuck      float64 `json:"longest_stuck_seconds"`
	MedianFlagChanges int     `json:"median_flag_changes"`
	OrdersPerMinute   float64 `json:"orders_per_minute"` // It is the mean for one seat.

	Damage  map[sim.Role]float64 `json:"damage"`  // It holds each role's share of the damage.
	Fielded map[sim.Role]float64 `json:"fielded"` // It holds each role's share of the units.

	FarBehind     int            `json:"far_behind"`      // It counts the sides that were once a quarter of the starting tickets behind.
	FarBehindWins int            `json:"far_behind_wins"` // It counts those of them that won.
	Calls         map[string]int `json:"calls"`
	Walkers       int            `json:"walkers"` // It counts the walkers bought.
	RoleChanges   int            `json:"role_changes"`
	Promotions    int            `json:"promotions"`

	Blunders   int     `json:"blunders"`    // It counts unordered steps into a warning.
	Heaps      float64 `json:"heaps"`       // It is the share of frames in which two units overlap by more than half.
	StillHeaps float64 `json:"still_heaps"` // It is the share in which neither of those two is moving.

	Plot *PlotRecord `json:"plot,omitempty"` // It is nil in a conquest.

	Commander *Record `json:"commander,omitempty"` // It is set if a program or a script had a seat.
	Against   *Record `json:"against,omitempty"`   // It is set if a program had the opposing seats.

	// Attack and Defence are the first team's records as Amber and as Blue. They are set in an assault.
	Attack  *Record `json:"attack,omitempty"`
	Defence *Record `json:"defence,omitempty"`

	Results []MatchResult `json:"results"`
}

// A MatchResult is how one match of a series went for the first team.
type MatchResult struct {
	Seed   uint64     `json:"seed"`
	Side   string     `json:"side"`
	Result string     `json:"result"` // It is win, loss, draw or failed.
	Frames tick.Frame `json:"frames"`
	Replay string     `json:"replay,omitempty"`
}

// verdict says how a match went for a team. It is no win if a bot had to take over from the team's commander.
func (r *Result) verdict(team sim.Team) string {
	switch {
	case len(r.Failures[team]) > 0:
		return "failed"
	case r.Winner == team:
		return "win"
	case r.Winner == sim.NoTeam:
		return "draw"
	}
	return "loss"
}

// A Record is how one team did. A match in which a bot had to take over from its commander is not a win.
type Record struct {
	Matches  int     `json:"matches"`
	Wins     int     `json:"wins"`
	Failed   int     `json:"failed"`
	Failures []error `json:"-"`
}

func (r *Record) add(result *Result, team sim.Team) {
	r.Matches++
	if failures := result.Failures[team]; len(failures) > 0 {
		r.Failed, r.Failures = r.Failed+1, append(r.Failures, failures...)
	} else if result.Winner == team {
		r.Wins++
	}
}

// addRecords fills in who won each match, and the records that apply to the series.
func (s Series) addRecords(sum *Summary, results []Result) {
	var first, second Record
	var bySide [sim.NoTeam]Record
	for match := range results {
		r := &results[match]
		f, side := s.fixture(match)
		first.add(r, side)
		second.add(r, side.Enemy())
		bySide[side].add(r, side)
		sum.FirstLead += float64(r.Tickets[side]-r.Tickets[side.Enemy()]) / float64(s.Matches)
		sum.Results = append(sum.Results, MatchResult{Seed: f.Seed, Side: side.String(), Result: r.verdict(side), Frames: r.Frame, Replay: r.Replay})
	}
	sum.FirstWins = share(first.Wins, s.Matches)
	if !s.Entrant.isBot() {
		sum.Commander = &first
	}
	if !s.Against.isBot() {
		sum.Against = &second
	}
	if s.Level.Mode() == levels.Assault {
		sum.Attack, sum.Defence = &bySide[sim.Amber], &bySide[sim.Blue]
	}
}

func (s Series) summarise(results []Result) Summary {
	sum := Summary{Level: s.Level.Name, Pairing: s.String(), Matches: s.Matches, Calls: map[string]int{}}
	s.addRecords(&sum, results)
	sizes := cmp.Or(s.Sizes, sim.FullTeams())
	var heaps, stillHeaps int
	var lengths, changes []int
	var damage, fielded [sim.RoleCount]int
	var wins [sim.NoTeam + 1]int
	var comebacks, orders, frames int
	for _, r := range results {
		wins[r.Winner]++
		sum.countTools(&r)
		sum.Blunders, heaps, stillHeaps = sum.Blunders+r.Blunders, heaps+r.HeapFrames, stillHeaps+r.StillHeapFrames
		if r.Comeback {
			comebacks++
		}
		lengths, changes = append(lengths, int(r.Frame)), append(changes, r.FlagChanges)
		orders, frames = orders+r.Orders, frames+int(r.Frame)
		sum.LatestContact = max(sum.LatestContact, float64(r.FirstContact)/tick.Rate)
		sum.LongestStuck = max(sum.LongestStuck, float64(r.LongestStuck)/tick.Rate)
		for role := range sim.RoleCount {
			damage[role] += r.Damage[role]
			fielded[role] += r.Fielded[role]
		}
	}
	sum.AmberWins = share(wins[sim.Amber], s.Matches)
	sum.Draws, sum.Comebacks = share(wins[sim.NoTeam], s.Matches), share(comebacks, s.Matches-wins[sim.NoTeam])
	sum.MedianMinutes, sum.LongestMinutes = minutes(median(lengths)), minutes(slices.Max(lengths))
	sum.MedianFlagChanges, sum.OrdersPerMinute = median(changes), float64(orders)/float64(sizes[0]+sizes[1])/minutes(frames)
	sum.Damage, sum.Fielded = shares(damage), shares(fielded)
	sum.Heaps, sum.StillHeaps = share(heaps, frames), share(stillHeaps, frames)
	if s.Level.Mode() != levels.Conquest {
		sum.Plot = newPlotRecord(results)
	}
	return sum
}

func (s *Summary) countTools(r *Result) {
	for team := range sim.NoTeam {
		if r.FarBehind[team] {
			s.FarBehind++
		}
		if r.FarBehind[team] && r.Winner == team {
			s.FarBehindWins++
		}
	}
	for call := range sim.CallCount {
		s.Calls[call.String()] += r.Calls[call]
	}
	s.Walkers, s.RoleChanges, s.Promotions = s.Walkers+r.Walkers, s.RoleChanges+r.RoleChanges, s.Promotions+r.Promotions
}

func minutes(frames int) float64 { return float64(frames) / (60 * tick.Rate) }

func share(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

func median(values []int) int { return slices.Sorted(slices.Values(values))[len(values)/2] }

func shares(amounts [sim.RoleCount]int) map[sim.Role]float64 {
	whole := 0
	for _, amount := range amounts {
		whole += amount
	}
	byRole := map[sim.Role]float64{}
	for role := sim.Rifleman; role < sim.RoleCount; role++ {
		byRole[role] = share(amounts[role], whole)
	}
	return byRole
}
