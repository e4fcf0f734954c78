package lobby

import (
	"slices"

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

// Entrant returns whoever has last played in the match as a peer.
func (s *State) Entrant(peer netcode.Peer) (Entrant, bool) {
	if i := slices.IndexFunc(s.Lineup, func(e Entrant) bool { return e.Peer == peer }); i >= 0 {
		return s.Lineup[i], true
	}
	return Entrant{}, false
}

// isEntrant reports whether a member has had a seat in the match, as the peer that it is now.
func (r *Room) isEntrant(m *member) bool {
	e, _ := r.state.Entrant(m.Part.Peer)
	return m.HasPart() && e.ID == m.ID && !e.Ousted
}

// enter adds a player to the lineup, or notes its new seat.
func (r *Room) enter(m *member) {
	e, _ := r.state.Entrant(m.Part.Peer)
	if e.ID == m.ID && e.Seat == m.Seat {
		return
	}
	if e.ID != m.ID {
		e = Entrant{ID: m.ID, Name: m.Name, Peer: m.Part.Peer}
	}
	e.Seat = m.Seat
	r.state.Lineup = put(slices.Clone(r.state.Lineup), e, func(other Entrant) bool { return other.Peer == e.Peer })
}

// amendEntrants changes what the lineup says of one member.
func (r *Room) amendEntrants(id ID, amend func(*Entrant)) {
	for i, e := range r.state.Lineup {
		if e.ID == id {
			r.state.Lineup = slices.Clone(r.state.Lineup)
			amend(&r.state.Lineup[i])
		}
	}
}

// oust puts a member out of the match under way.
func (r *Room) oust(m *member) {
	if r.state.Phase != Playing && r.state.Ending != Lapsed {
		return
	}
	if m.Plays() && m.HasPart() {
		r.enter(m) // The match may have admitted it before the room has heard.
	}
	r.amendEntrants(m.ID, func(e *Entrant) { e.Ousted = true })
	r.progress.witnesses = slices.DeleteFunc(r.progress.witnesses, func(w witness) bool { return w.id == m.ID })
}
