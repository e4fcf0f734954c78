package lobby

import (
	"cmp"
	"errors"
	"slices"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
)

const (
	// MaxScores is how many names the standings hold.
	MaxScores = 300
	// maxCount bounds every count that comes from outside.
	maxCount = 1 << 30
)

// A Score is what one name has done this evening.
type Score struct {
	Name     string `json:"name"`
	Played   int    `json:"played"`
	Won      int    `json:"won"`
	Kills    int    `json:"kills,omitempty"`
	Revives  int    `json:"revives,omitempty"`
	Captures int    `json:"captures,omitempty"`
	// Last is the last match counted, so that two rooms do not both count it.
	Last MatchID `json:"last,omitempty"`
}

// CleanScores is [Message.Clean] for standings.
func CleanScores(scores []Score) error {
	err := checkCount("names in the standings", len(scores), MaxScores)
	for i := range scores {
		s := &scores[i]
		s.Name = plain.Name(s.Name)
		err = errors.Join(err, checkCount("matches played", s.Played, maxCount), checkCount("matches won", s.Won, s.Played))
	}
	return err
}

func (r *Room) scoreOf(name string) Score {
	if i := slices.IndexFunc(r.state.Scores, func(s Score) bool { return s.Name == name }); i >= 0 {
		return r.state.Scores[i]
	}
	return Score{Name: name}
}

func (r *Room) putScore(s Score) {
	scores := put(slices.Clone(r.state.Scores), s, func(other Score) bool { return other.Name == s.Name })
	if len(scores) <= MaxScores {
		r.state.Scores = scores
	}
}

// score counts a match for those who were playing at its end.
func (r *Room) score(result match.Result) {
	for seat := range sim.Seats {
		m := r.playerIn(seat)
		if m == nil || r.scoreOf(m.Name).Last == r.state.Match.ID {
			continue
		}
		s, figures := r.scoreOf(m.Name), result.Figures[seat]
		s.Played, s.Last = s.Played+1, r.state.Match.ID
		s.Kills, s.Revives, s.Captures = s.Kills+int(figures.Kills), s.Revives+int(figures.Revives), s.Captures+int(figures.Captures)
		if teamOf(seat) == result.Winner {
			s.Won++
		}
		r.putScore(s)
	}
}

// form is a name's share of wins, drawn towards a half while it has played little.
func (r *Room) form(name string) float64 {
	s := r.scoreOf(name)
	return float64(s.Won+1) / float64(s.Played+2)
}

// Standings returns the scores, with the most wins first, and then the fewest matches.
func (s *State) Standings() []Score {
	return slices.SortedStableFunc(slices.Values(s.Scores), func(a, b Score) int {
		return cmp.Or(cmp.Compare(b.Won, a.Won), cmp.Compare(a.Played, b.Played))
	})
}

// An Award goes to the name with the most of something.
type Award struct {
	Title, Name string
	Count       int
}

// Awards returns those that anyone has earned.
func (s *State) Awards() (awards []Award) {
	for _, kind := range []struct {
		title string
		count func(Score) int
	}{
		{"Most wins", func(s Score) int { return s.Won }},
		{"Most flags taken", func(s Score) int { return s.Captures }},
		{"Most enemies downed", func(s Score) int { return s.Kills }},
		{"Most revivals", func(s Score) int { return s.Revives }},
	} {
		best := Award{Title: kind.title}
		for _, score := range s.Standings() {
			if kind.count(score) > best.Count {
				best.Name, best.Count = score.Name, kind.count(score)
			}
		}
		if best.Count > 0 {
			awards = append(awards, best)
		}
	}
	return awards
}
