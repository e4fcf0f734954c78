package lobby

import (
	"slices"

	"wilco/game/internal/user/phrase"
)

// These are what the awards that anybody can earn ask for.
const (
	unbeatenMatches = 2
	manyFlags       = 3
	manyRevivals    = 5
	manyDowned      = 25
)

// An Award goes to all who have the most of something, or enough of it.
type Award struct {
	Title phrase.Phrase
	Names []string
	// Count is the most, or 0 for an award that asks only for enough.
	Count int
}

// Awards returns those that anyone has earned. The names of each are in the order of the standings.
func (s *State) Awards() []Award {
	scores := s.Standings()
	enough := func(title phrase.Phrase, earns func(Score) bool) Award {
		award := Award{Title: title}
		for _, score := range scores {
			if earns(score) {
				award.Names = append(award.Names, score.Name)
			}
		}
		return award
	}
	most := func(title phrase.Phrase, count func(Score) int) Award {
		award := Award{Title: title}
		for _, score := range scores {
			award.consider(score.Name, count(score))
		}
		return award
	}
	picks := Award{Title: phrase.New("room.most-picks")}
	for _, m := range s.Members {
		picks.consider(m.Name, m.RightPicks)
	}
	return slices.DeleteFunc([]Award{
		most(phrase.New("room.most-wins"), func(s Score) int { return s.Won }),
		most(phrase.New("room.most-flags"), func(s Score) int { return s.Captures }),
		most(phrase.New("room.most-downed"), func(s Score) int { return s.Kills }),
		most(phrase.New("room.most-revivals"), func(s Score) int { return s.Revives }),
		picks,
		enough(phrase.New("room.unbeaten"), func(s Score) bool { return s.Played >= unbeatenMatches && s.Won == s.Played }),
		enough(phrase.New("room.many-flags", "count", manyFlags), func(s Score) bool { return s.Captures >= manyFlags }),
		enough(phrase.New("room.many-downed", "count", manyDowned), func(s Score) bool { return s.Kills >= manyDowned }),
		enough(phrase.New("room.many-revivals", "count", manyRevivals), func(s Score) bool { return s.Revives >= manyRevivals }),
	}, func(a Award) bool { return a.Names == nil })
}

// consider gives an award for the most to a name, if nobody so far has more.
func (a *Award) consider(name string, count int) {
	if count > a.Count {
		a.Names, a.Count = nil, count
	}
	if count == a.Count && count > 0 {
		a.Names = append(a.Names, name)
	}
}
