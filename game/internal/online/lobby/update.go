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
	// TableCount is set if the number of tables has changed. Tables are those that are new or changed.
	TableCount *int          `json:"table_count,omitempty"`
	Tables     []TableUpdate `json:"tables,omitempty"`
	// Members are new or changed. A key, a device or addresses that are unchanged are left out.
	Members []Member        `json:"members,omitempty"`
	Gone    []ID            `json:"gone,omitempty"`
	Scores  []Score         `json:"scores,omitempty"`
	Bans    *[]Ban          `json:"bans,omitempty"`
	Seniors *[]identity.Key `json:"seniors,omitempty"`
	// Retired are names that have left the standings to make room.
	Retired []string `json:"retired,omitempty"`
}

// A TableUpdate is what has changed at one table. Its Match is nil if that is the same.
type TableUpdate struct {
	Index int `json:"index"`
	Table
}

// tablesTo returns the changes from one list of tables to another.
func tablesTo(last, next []Table) (updates []TableUpdate) {
	for i, t := range next {
		if i < len(last) && last[i].Match == t.Match {
			if was := last[i]; was.Ending == t.Ending && was.Winner == t.Winner && slices.Equal(was.Lineup, t.Lineup) {
				continue
			}
			t.Match = nil
		}
		updates = append(updates, TableUpdate{i, t})
	}
	return updates
}

// updateTo returns what makes another State of this one, or nil if they are the same.
func (s *State) updateTo(next *State) *Update {
	u := &Update{
		Scores: changed(s.Scores, next.Scores), Bans: ifChanged(s.Bans, next.Bans),
		Tables: tablesTo(s.Tables, next.Tables), Seniors: ifChanged(s.Seniors, next.Seniors),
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
	if len(s.Tables) != len(next.Tables) {
		u.TableCount = new(len(next.Tables))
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
	parts := u.Status != nil || u.Settings != nil || u.TableCount != nil || u.Bans != nil || u.Seniors != nil
	return !parts && len(u.Tables)+len(u.Members)+len(u.Gone)+len(u.Scores)+len(u.Retired) == 0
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
	assign(&s.Seniors, u.Seniors)
	if u.Settings != nil {
		s.Settings = u.Settings
	}
	if u.TableCount != nil || u.Tables != nil {
		s.Tables = u.applyTo(s.Tables)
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

// applyTo returns the tables after an update. A new one whose match the update lacks ends the list.
func (u *Update) applyTo(last []Table) []Table {
	count := len(last)
	assign(&count, u.TableCount)
	tables := make([]Table, count)
	copy(tables, last)
	for _, t := range u.Tables {
		if t.Index < count {
			t.Match = cmp.Or(t.Match, tables[t.Index].Match)
			tables[t.Index] = t.Table
		}
	}
	if i := slices.IndexFunc(tables, func(t Table) bool { return t.Match == nil }); i >= 0 {
		return tables[:i]
	}
	return tables
}

// put replaces the item that is the same, or appends.
func put[T Member | Score | Entrant | witness](items []T, item T, same func(T) bool) []T {
	if i := slices.IndexFunc(items, same); i >= 0 {
		items[i] = item
		return items
	}
	return append(items, item)
}
