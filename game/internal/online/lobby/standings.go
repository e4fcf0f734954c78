package lobby

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
)

const (
	// MaxScores is how many names the standings hold.
	MaxScores = 300
	// maxCount bounds every count that comes from outside.
	maxCount = 1 << 30
	// maxFigure is more of anything than one squad can do in one match.
	maxFigure = 5000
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
		err = errors.Join(err, checkCount("matches played", s.Played, maxCount), checkCount("matches won", s.Won, s.Played),
			checkFigures(s.Kills, s.Revives, s.Captures, maxCount))
	}
	return err
}

// SameName reports whether two names are one person's. Letter case makes no difference.
func SameName(a, b string) bool { return strings.EqualFold(a, b) }

// FoldName returns one spelling for all the names that are the same.
func FoldName(name string) string { return strings.ToLower(strings.ToUpper(name)) }

// IsOfSameName reports whether two scores are one person's.
func (s Score) IsOfSameName(other Score) bool { return SameName(s.Name, other.Name) }

func (r *Room) scoreOf(name string) Score {
	fresh := Score{Name: name}
	if i := slices.IndexFunc(r.state.Scores, fresh.IsOfSameName); i >= 0 {
		return r.state.Scores[i]
	}
	return fresh
}

func (r *Room) putScore(s Score) {
	scores := slices.Clone(r.state.Scores)
	if len(scores) == MaxScores && !slices.ContainsFunc(scores, s.IsOfSameName) {
		scores = r.retireOne(scores)
	}
	r.state.Scores = put(scores, s, s.IsOfSameName)
}

// retireOne makes room in the standings. Of those who are not in the room, whoever has played least goes.
func (r *Room) retireOne(scores []Score) []Score {
	absent := slices.DeleteFunc(slices.Clone(scores), func(s Score) bool {
		return r.find(func(m *member) bool { return SameName(m.Name, s.Name) }) != nil
	})
	least := slices.MinFunc(absent, func(a, b Score) int { return cmp.Or(cmp.Compare(a.Played, b.Played), cmp.Compare(a.Won, b.Won)) })
	if organiser := r.member(r.organiser()); organiser != nil {
		r.tell(organiser, phrase.New("room.standings-full", "name", least.Name))
	}
	return slices.DeleteFunc(scores, least.IsOfSameName)
}

// score counts a match for those who were playing at its end, and for those who left a team that then lost.
func (r *Room) score(t *table, result match.Result) {
	for _, stayed := range []bool{true, false} {
		for _, e := range t.Lineup {
			lost := result.Winner != sim.NoTeam && result.Winner != teamOf(e.Seat)
			switch {
			case e.Ousted, stayed != r.hasStayed(t, e):
			case stayed:
				r.countMatch(t.Match.ID, e.Name, result.Winner == teamOf(e.Seat), result.Figures[e.Seat])
			case lost:
				r.countMatch(t.Match.ID, e.Name, false, sim.Figures{})
			}
		}
	}
}

// hasStayed reports whether an entrant was playing at the end of a match. In a dealt round one
// who was only cut off, as by the loss of the host, has stayed while the room keeps its seat.
func (r *Room) hasStayed(t *table, e Entrant) bool {
	if peer, taken := t.roster.Peer(e.Seat); taken {
		return peer == e.Peer
	}
	m := r.holder(t.index, e.Seat)
	return r.state.Dealt && m != nil && m.ID == e.ID && !r.hasDeserted(m)
}

// countMatch adds a match to a name's score, once.
func (r *Room) countMatch(id MatchID, name string, won bool, figures sim.Figures) {
	s := r.scoreOf(name)
	if s.Last == id {
		return
	}
	add := func(count *int, more int) { *count = min(*count+more, maxCount) }
	s.Last = id
	add(&s.Played, 1)
	add(&s.Kills, int(figures.Kills))
	add(&s.Revives, int(figures.Revives))
	add(&s.Captures, int(figures.Captures))
	if won {
		add(&s.Won, 1)
	}
	r.putScore(s)
}

// form is a name's share of wins, drawn towards a half while it has played little.
func (r *Room) form(name string) float64 {
	s := r.scoreOf(name)
	return float64(s.Won+1) / float64(s.Played+2)
}

// The steps of the podium.
const (
	Champion = iota
	RunnerUp
	Unplaced
)

// PodiumStep returns where the final has put a name. If it was drawn, all who played it are champions.
func (s *State) PodiumStep(name string) int {
	if !s.IsOver() {
		return Unplaced
	}
	final := s.Table(0)
	for seat, finalist := range final.Names() {
		switch {
		case !SameName(finalist, name):
		case final.Winner == teamOf(seat).Enemy():
			return RunnerUp
		default:
			return Champion
		}
	}
	return Unplaced
}

// Standings returns the scores in order of rank. After the final, its players come before all others, as they do on the podium.
func (s *State) Standings() []Score {
	scores := Ranked(s.Scores)
	slices.SortStableFunc(scores, func(a, b Score) int { return cmp.Compare(s.PodiumStep(a.Name), s.PodiumStep(b.Name)) })
	return scores
}

// Ranked returns scores with the most wins first; then the fewest matches, the most flags and the most enemies downed.
func Ranked(scores []Score) []Score {
	return slices.SortedStableFunc(slices.Values(scores), func(a, b Score) int {
		return cmp.Or(cmp.Compare(b.Won, a.Won), cmp.Compare(a.Played, b.Played), cmp.Compare(b.Captures, a.Captures), cmp.Compare(b.Kills, a.Kills))
	})
}
