package party

import (
	"fmt"
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
)

// goodbyeWithin is how long a peer that the room has put out of the match is still heard.
const goodbyeWithin = 2 * time.Second

// introduce tells the match who the other peers are, if that has changed.
func (p *Party) introduce() {
	p.run.introduceAt = p.now + goodbyeWithin/2
	if contacts := p.contacts(); !slices.Equal(contacts, p.run.contacts) {
		p.run.contacts = contacts
		p.do(Introduce{contacts})
	}
}

// contacts returns the members who are peers of the match, and its players who have left the room.
func (p *Party) contacts() []Contact {
	room := &p.state.Lobby
	contacts := slices.DeleteFunc(slices.Clone(p.run.contacts), p.hasBeenDismissed)
	for i := range contacts {
		// Only the room gives out seats. Once it has stopped playing, the last match keeps its players.
		contacts[i].Permit.Watch = contacts[i].Permit.Watch || room.Phase == lobby.Playing
	}
	for _, m := range room.Members {
		if !m.HasPart() {
			continue
		}
		i := slices.IndexFunc(contacts, func(c Contact) bool { return c.Peer == m.Part.Peer })
		if i < 0 {
			i, contacts = len(contacts), append(contacts, Contact{})
		}
		permit := contacts[i].Permit
		if contacts[i].ID != m.ID {
			permit.Key = p.config.Secret.SharedWith(m.Key).Derive(fmt.Sprint("match ", p.run.match.ID, " of ", room.Evening))
			permit.Watch = true
		}
		permit.Watch, permit.Seat, permit.Muted = permit.Watch && !m.Plays(), m.Player().Seat, m.Muted
		contacts[i] = Contact{Part: m.Part, ID: m.ID, Name: m.Name, Permit: permit, ByChannel: p.usesChannel(m), Addresses: m.Addresses}
	}
	return contacts
}

// hasBeenDismissed reports whether a peer has had time to say goodbye since the room put it out of the match.
func (p *Party) hasBeenDismissed(c Contact) bool {
	room, since := &p.state.Lobby, &p.run.dismissedAt[c.Peer]
	m, _ := room.Member(c.ID)
	entrant, _ := room.Entrant(c.Peer)
	switch {
	case m.HasPart() && m.Part.Peer == c.Peer, entrant.ID == c.ID && !entrant.Ousted:
		*since = 0
	case p.run.report.Roster.Has(c.Peer) && !entrant.Ousted:
		*since = 0 // It plays, although this room has not heard of that.
	case *since == 0:
		*since = p.now
	}
	return *since != 0 && p.now-*since > goodbyeWithin
}

// NamesOf returns what each peer is called.
func NamesOf(contacts []Contact) (names match.Names) {
	for _, c := range contacts {
		names[c.Peer] = c.Name
	}
	return names
}

// PermitsOf returns what each peer may do.
func PermitsOf(contacts []Contact) match.Permits {
	permits := match.Permits{}
	for _, c := range contacts {
		permits[c.Peer] = c.Permit
	}
	return permits
}
