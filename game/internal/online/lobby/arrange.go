package lobby

import (
	"cmp"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// Friends are the members with whom one asks to be in a team. 0 is nobody.
type Friends [sim.SeatsPerTeam - 1]ID

// Has reports whether somebody is among them.
func (f Friends) Has(id ID) bool { return id != 0 && slices.Contains(f[:], id) }

// Toggled returns them without somebody who is among them, or else with that one in place of the earliest.
func (f Friends) Toggled(id ID) Friends {
	switch id {
	case f[0]:
		return Friends{f[1]}
	case f[1]:
		return Friends{f[0]}
	}
	return Friends{id, f[0]}
}

// StaysWith reports whether two members have each asked for the other.
func (m Member) StaysWith(other Member) bool {
	return m.Friends.Has(other.ID) && other.Friends.Has(m.ID)
}

// A group is players who are to be in one team. Most are of one.
type group struct {
	members []*member
	// form is the sum of theirs.
	form float64
}

// groupsOf returns the players in groups of at most some size, the strongest first.
func (r *Room) groupsOf(players []*member, most int) (groups []group) {
	for players = slices.Clone(players); len(players) > 0; {
		g := group{members: []*member{players[0]}}
		players = players[1:]
		isFriend := func(m *member) bool {
			return slices.ContainsFunc(g.members, func(in *member) bool { return in.StaysWith(m.Member) })
		}
		for i := slices.IndexFunc(players, isFriend); i >= 0 && len(g.members) < most; i = slices.IndexFunc(players, isFriend) {
			g.members, players = append(g.members, players[i]), slices.Delete(players, i, i+1)
		}
		for _, m := range g.members {
			g.form += r.form(m.Name)
		}
		groups = append(groups, g)
	}
	slices.SortStableFunc(groups, func(a, b group) int {
		return cmp.Compare(b.form/float64(len(b.members)), a.form/float64(len(a.members)))
	})
	return groups
}

// A seating is who has each seat of a table. A seat without a member is a bot's, or closed.
type seating [sim.Seats]*member

// freeOf returns a team's open seats that nobody has.
func (s *seating) freeOf(team sim.Team, open []tick.Seat) []tick.Seat {
	return slices.DeleteFunc(slices.Clone(open), func(seat tick.Seat) bool { return sim.TeamOf(seat) != team || s[seat] != nil })
}

func largestTeam(open []tick.Seat) int {
	var empty seating
	return max(len(empty.freeOf(sim.Amber, open)), len(empty.freeOf(sim.Blue, open)))
}

// arrange seats groups at as few tables as it can, and evenly. Those next to each other
// in the list share a table. A group is split only if the tables have no other way to seat everyone.
func arrange(groups []group, open []tick.Seat, mostTables int) (tables []seating) {
	people := 0
	for _, g := range groups {
		people += len(g.members)
	}
	for len(groups) > 0 && len(tables) < mostTables {
		size := divideUp(people, divideUp(people, len(open)))
		var chosen, rest []group
		var table seating
		for _, g := range groups {
			if size > 0 {
				if with, fits := makeTeams(append(slices.Clone(chosen), g), open); fits {
					chosen, table, size, people = append(chosen, g), with, size-len(g.members), people-len(g.members)
					continue
				}
			}
			rest = append(rest, g)
		}
		tables, groups = append(tables, table), rest
	}
	for _, g := range groups {
		for _, m := range g.members {
			takeAnySeat(tables, open, m)
		}
	}
	return tables
}

func divideUp(a, b int) int { return (a + b - 1) / b }

// makeTeams puts each group in the team with fewer players, or else in the weaker. It reports whether all fit.
func makeTeams(groups []group, open []tick.Seat) (table seating, fits bool) {
	slices.SortStableFunc(groups, func(a, b group) int { return cmp.Compare(len(b.members), len(a.members)) })
	var sizes [2]int
	var forms [2]float64
	for _, g := range groups {
		team := sim.Amber
		if cmp.Or(cmp.Compare(sizes[sim.Blue], sizes[sim.Amber]), cmp.Compare(forms[sim.Blue], forms[sim.Amber])) < 0 {
			team = sim.Blue
		}
		if len(table.freeOf(team, open)) < len(g.members) {
			team = team.Enemy()
		}
		free := table.freeOf(team, open)
		if len(free) < len(g.members) {
			return table, false
		}
		for i, m := range g.members {
			table[free[i]] = m
		}
		sizes[team], forms[team] = sizes[team]+len(g.members), forms[team]+g.form
	}
	return table, true
}

func takeAnySeat(tables []seating, open []tick.Seat, m *member) {
	for i := range slices.Backward(tables) {
		if free := slices.IndexFunc(open, func(seat tick.Seat) bool { return tables[i][seat] == nil }); free >= 0 {
			tables[i][open[free]] = m
			return
		}
	}
}
