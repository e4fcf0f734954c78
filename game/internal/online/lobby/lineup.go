package lobby

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

// maxLineup is how many players of one match a room remembers.
const maxLineup = netcode.MaxPeers

// An Entrant has had a seat in a match. It may since have left the match, or the room.
type Entrant struct {
	ID   ID           `json:"id"`
	Name string       `json:"name"`
	Seat int          `json:"seat"`
	Peer netcode.Peer `json:"peer"`
	// Ousted is set once the organiser has taken the seat away. The other peers then stop listening to it.
	Ousted bool `json:"ousted,omitempty"`
}

// Entrant returns whoever has last played in the table's match as a peer.
func (t Table) Entrant(peer netcode.Peer) (Entrant, bool) {
	if i := slices.IndexFunc(t.Lineup, func(e Entrant) bool { return e.Peer == peer }); i >= 0 {
		return t.Lineup[i], true
	}
	return Entrant{}, false
}

// HasSeated reports whether a member has had a seat in the table's match.
func (t Table) HasSeated(id ID) bool {
	return slices.ContainsFunc(t.Lineup, func(e Entrant) bool { return e.ID == id })
}

// Names returns who has last had each seat. A seat that only a bot has had is "".
func (t Table) Names() (names [sim.Seats]string) {
	for _, e := range t.Lineup {
		if !e.Ousted {
			names[e.Seat] = e.Name
		}
	}
	return names
}

// hasEntrant reports whether a member has had a seat in the match, as the peer that it is now.
func (t *table) hasEntrant(m *member) bool {
	e, _ := t.Entrant(m.Part.Peer)
	return m.Table == t.index && m.HasPart() && e.ID == m.ID && !e.Ousted
}

// enter adds a player to a table's lineup, or notes its new seat.
func (r *Room) enter(t *table, m *member) {
	e, _ := t.Entrant(m.Part.Peer)
	if e.ID == m.ID && e.Seat == m.Seat {
		return
	}
	if e.ID != m.ID {
		e = Entrant{ID: m.ID, Name: m.Name, Peer: m.Part.Peer}
		m.Ready = m.Ready && r.hasEnded(m)
	}
	e.Seat = m.Seat
	t.Lineup = put(slices.Clone(t.Lineup), e, func(other Entrant) bool { return other.Peer == e.Peer })
}

// amendEntrants changes what the lineups say of one member.
func (r *Room) amendEntrants(id ID, amend func(*Entrant)) {
	for _, t := range r.tables {
		t.amendEntrants(id, amend)
	}
}

func (t *table) amendEntrants(id ID, amend func(*Entrant)) {
	for i, e := range t.Lineup {
		if e.ID == id {
			t.Lineup = slices.Clone(t.Lineup)
			amend(&t.Lineup[i])
		}
	}
}

// oust puts a member out of any match under way.
func (r *Room) oust(m *member) {
	for _, t := range r.tables {
		if !r.isOpen(t) {
			continue
		}
		if m.Table == t.index && m.Plays() && m.HasPart() {
			r.enter(t, m) // The match may have admitted it before the room has heard.
		}
		t.amendEntrants(m.ID, func(e *Entrant) { e.Ousted = true })
		t.witnesses = slices.DeleteFunc(t.witnesses, func(w witness) bool { return w.id == m.ID })
	}
}
