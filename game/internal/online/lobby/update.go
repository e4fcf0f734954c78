package lobby

import (
	"cmp"
	"slices"

	"wilco/game/internal/online/identity"
)

// An Update is what has changed in a State. Its size follows the change, and not the room.
type Update struct {
	Status   *Status   `json:"status,omitempty"`
	Settings *Settings `json:"settings,omitempty"`
	Match    *Match    `json:"match,omitempty"`
	// Members are new or changed. A key, a device or addresses that are unchanged are left out.
	Members []Member        `json:"members,omitempty"`
	Gone    []ID            `json:"gone,omitempty"`
	Scores  []Score         `json:"scores,omitempty"`
	Bans    *[]Ban          `json:"bans,omitempty"`
	Lineup  *[]Entrant      `json:"lineup,omitempty"`
	Seniors *[]identity.Key `json:"seniors,omitempty"`
	// Retired are names that have left the standings to make room.
	Retired []string `json:"retired,omitempty"`
}

// updateTo returns what makes another State of this one, or nil if they are the same.
func (s *State) updateTo(next *State) *Update {
	u := &Update{
		Scores: changed(s.Scores, next.Scores), Bans: ifChanged(s.Bans, next.Bans),
		Lineup: ifChanged(s.Lineup, next.Lineup), Seniors: ifChanged(s.Seniors, next.Seniors),
	}
	for _, old := range changed(next.Scores, s.Scores) {
		if !slices.ContainsFunc(next.Scores, old.IsOfSameName) {
			u.Retired = append(u.Retired, old.Name)
		}
	}
	if s.Status != next.Status {
		u.Status = new(next.Status)
	}
	if s.Settings != next.Settings {
		u.Settings = next.Settings
	}
	if s.Match != next.Match {
		u.Match = next.Match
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
	for _, m := range changed(s.Members, next.Members[:kept]) {
		was, _ := s.Member(m.ID)
		m.Key, m.Device, m.Addresses = unlessSame(m.Key, was.Key), unlessSame(m.Device, was.Device), unlessSame(m.Addresses, was.Addresses)
		u.Members = append(u.Members, m)
	}
	u.Members = append(u.Members, next.Members[kept:]...)
	if u.isEmpty() {
		return nil
	}
	return u
}

func (u *Update) isEmpty() bool {
	parts := u.Status != nil || u.Settings != nil || u.Match != nil || u.Bans != nil || u.Lineup != nil || u.Seniors != nil
	return !parts && len(u.Members)+len(u.Gone)+len(u.Scores)+len(u.Retired) == 0
}

// ifChanged returns the whole of the next list, or nil if it is the same as the last.
func ifChanged[T comparable](last, next []T) *[]T {
	if slices.Equal(last, next) {
		return nil
	}
	return new(append([]T{}, next...))
}

func unlessSame[T comparable](next, last T) (news T) {
	if next != last {
		return next
	}
	return news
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
	assign(&s.Status, u.Status)
	assign(&s.Bans, u.Bans)
	assign(&s.Lineup, u.Lineup)
	assign(&s.Seniors, u.Seniors)
	if u.Settings != nil {
		s.Settings = u.Settings
	}
	if u.Match != nil {
		s.Match = u.Match
	}
	s.Members = slices.DeleteFunc(slices.Clone(s.Members), func(m Member) bool { return slices.Contains(u.Gone, m.ID) })
	for _, m := range u.Members {
		was, _ := s.Member(m.ID)
		m.Key, m.Device, m.Addresses = cmp.Or(m.Key, was.Key), cmp.Or(m.Device, was.Device), cmp.Or(m.Addresses, was.Addresses)
		s.Members = put(s.Members, m, func(other Member) bool { return other.ID == m.ID })
	}
	if len(u.Scores)+len(u.Retired) > 0 {
		s.Scores = slices.DeleteFunc(slices.Clone(s.Scores), func(score Score) bool { return slices.Contains(u.Retired, score.Name) })
	}
	for _, score := range u.Scores {
		s.Scores = put(s.Scores, score, score.IsOfSameName)
	}
	return s
}

// put replaces the item that is the same, or appends.
func put[T Member | Score | Entrant | witness](items []T, item T, same func(T) bool) []T {
	if i := slices.IndexFunc(items, same); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}
