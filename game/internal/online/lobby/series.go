package lobby

import "wilco/game/internal/rules/sim"

// A Rivalry is the score of the matches in a row between the same two teams.
type Rivalry struct {
	// Teams has the IDs of each one's players, joined by exclusive or.
	Teams [2]ID  `json:"teams"`
	Wins  [2]int `json:"wins"`
}

// winsOf returns those of two teams, which may have changed sides. Any other two have none.
func (r Rivalry) winsOf(teams [2]ID) [2]int {
	switch teams {
	case r.Teams:
		return r.Wins
	case [2]ID{r.Teams[sim.Blue], r.Teams[sim.Amber]}:
		return [2]int{r.Wins[sim.Blue], r.Wins[sim.Amber]}
	}
	return [2]int{}
}

// teamsOf returns the Teams of a Rivalry between those who are seated.
func teamsOf(members []Member) (teams [2]ID) {
	for _, m := range members {
		if m.Seated() {
			teams[teamOf(m.Seat)] ^= m.ID
		}
	}
	return teams
}

// Series returns how many of their last matches the teams that are now seated have won, by their present sides.
func (s *State) Series() [2]int { return s.Rivalry.winsOf(teamsOf(s.Members)) }

// extendSeries counts the match that has just ended.
func (r *Room) extendSeries(winner sim.Team) {
	var members []Member
	for _, m := range r.members {
		members = append(members, m.Member)
	}
	teams := teamsOf(members)
	wins := r.state.Rivalry.winsOf(teams)
	if winner != sim.NoTeam {
		wins[winner]++
	}
	r.state.Rivalry = Rivalry{teams, wins}
}
