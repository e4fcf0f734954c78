package lobby

import "slices"

// An Update is what has changed in a State. Its size follows the change, and not the room.
type Update struct {
	Status   *Status   `json:"status,omitempty"`
	Settings *Settings `json:"settings,omitempty"`
	Match    *Match    `json:"match,omitempty"`
	Members  []Member  `json:"members,omitempty"` // new or changed
	Gone     []ID      `json:"gone,omitempty"`
	Scores   []Score   `json:"scores,omitempty"` // new or changed
	Bans     *[]Ban    `json:"bans,omitempty"`
}

// updateTo returns what makes another State of this one, or nil if they are the same.
func (s *State) updateTo(next *State) *Update {
	u := &Update{Scores: changed(s.Scores, next.Scores)}
	if s.Status != next.Status {
		u.Status = new(next.Status)
	}
	if s.Settings != next.Settings {
		u.Settings = next.Settings
	}
	if s.Match != next.Match {
		u.Match = next.Match
	}
	if !slices.Equal(s.Bans, next.Bans) {
		u.Bans = new(append([]Ban{}, next.Bans...))
	}
	// One who left and came back between two updates has lost its place in the order of arrival.
	kept := 0
	for _, m := range s.Members {
		if kept < len(next.Members) && next.Members[kept].ID == m.ID {
			kept++
		} else {
			u.Gone = append(u.Gone, m.ID)
		}
	}
	u.Members = append(changed(s.Members, next.Members[:kept]), next.Members[kept:]...)
	if u.isEmpty() {
		return nil
	}
	return u
}

func (u *Update) isEmpty() bool {
	parts := u.Status != nil || u.Settings != nil || u.Match != nil || u.Bans != nil
	return !parts && len(u.Members)+len(u.Gone)+len(u.Scores) == 0
}

// changed returns those of next that are not in last.
func changed[T comparable](last, next []T) (news []T) {
	for i, item := range next {
		samePlace := i < len(last) && last[i] == item
		if !samePlace && !slices.Contains(last, item) {
			news = append(news, item)
		}
	}
	return news
}

// Updated returns the State after an update.
func (s State) Updated(u *Update) State {
	if u.Status != nil {
		s.Status = *u.Status
	}
	if u.Settings != nil {
		s.Settings = u.Settings
	}
	if u.Match != nil {
		s.Match = u.Match
	}
	if u.Bans != nil {
		s.Bans = *u.Bans
	}
	s.Members = slices.DeleteFunc(slices.Clone(s.Members), func(m Member) bool { return slices.Contains(u.Gone, m.ID) })
	for _, m := range u.Members {
		s.Members = put(s.Members, m, func(other Member) bool { return other.ID == m.ID })
	}
	if len(u.Scores) > 0 {
		s.Scores = slices.Clone(s.Scores)
	}
	for _, score := range u.Scores {
		s.Scores = put(s.Scores, score, func(other Score) bool { return other.Name == score.Name })
	}
	return s
}

// put replaces the item that is the same, or appends.
func put[T Member | Score](items []T, item T, same func(T) bool) []T {
	if i := slices.IndexFunc(items, same); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}
