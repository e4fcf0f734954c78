package lobby

import (
	"slices"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

// A Table is one match of a round. The tables of a round have the same map and the same closed seats.
type Table struct {
	Match *Match `json:"match,omitempty"`
	// Lineup is everyone who has had a seat in Match.
	Lineup []Entrant `json:"lineup,omitempty"`
	// Ending is empty while the match is on.
	Ending Ending `json:"ending,omitempty"`
	// Winner means something only if the match is Finished. It may be NoTeam.
	Winner sim.Team `json:"winner,omitempty"`
}

// IsOn reports whether the table has a match that is being played.
func (t Table) IsOn() bool { return t.Match != nil && t.Ending == "" }

// Table returns the table with an index, or the zero Table if there is none.
func (s *State) Table(index int) Table {
	if index < 0 || index >= len(s.Tables) {
		return Table{}
	}
	return s.Tables[index]
}

// TableOf returns the index of the table that has a match, or -1.
func (s *State) TableOf(id MatchID) int {
	return slices.IndexFunc(s.Tables, func(t Table) bool { return t.Match.ID == id })
}

// FirstMatch returns the match of the first table, which stands for its round. It is nil before the first round.
func (s *State) FirstMatch() *Match { return s.Table(0).Match }

// A table is what a room knows of one match.
type table struct {
	Table
	index int
	// seenAt is when a player last said that it has a seat in the match.
	seenAt time.Duration
	// isConfirmed is false from when a match is inherited until a member reports it.
	isConfirmed bool
	roster      match.Roster
	// incarnations are the highest that have been given out.
	incarnations [netcode.MaxPeers]uint16
	witnesses    []witness
	// followed is the host's report of a table that is not its own.
	followed Report
}

// tableOn returns the table with an index if its match is on, or else nil.
func (r *Room) tableOn(index int) *table {
	if index < len(r.tables) && r.tables[index].IsOn() {
		return r.tables[index]
	}
	return nil
}

// tableOf returns the table that a report is of, or nil.
func (r *Room) tableOf(report Report) *table {
	if i := slices.IndexFunc(r.tables, func(t *table) bool { return t.Match.ID == report.Match }); i >= 0 {
		return r.tables[i]
	}
	return nil
}

// isOpen reports whether a table's match is on, or would be again if its players were heard of.
func (r *Room) isOpen(t *table) bool {
	seatsAreDealt := r.state.Dealt && r.state.Phase == Countdown
	return t.IsOn() || t.Ending == Lapsed && !seatsAreDealt
}

// publishTables brings the state's list up to date.
func (r *Room) publishTables() {
	same := func(t *table, was Table) bool {
		return t.Match == was.Match && t.Ending == was.Ending && t.Winner == was.Winner && slices.Equal(t.Lineup, was.Lineup)
	}
	if !slices.EqualFunc(r.tables, r.state.Tables, same) {
		r.state.Tables = make([]Table, len(r.tables))
		for i, t := range r.tables {
			r.state.Tables[i] = t.Table
		}
	}
}
