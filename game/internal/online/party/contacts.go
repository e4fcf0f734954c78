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

// introduce tells a match who the other peers are, if that has changed.
func (p *Party) introduce(r *run) {
	r.introduceAt = p.now + goodbyeWithin/2
	if contacts := p.contacts(r); !slices.Equal(contacts, r.contacts) {
		r.contacts = contacts
		p.do(Introduce{r.number, contacts})
	}
}

// contacts returns the members who are peers of a match, and its players who have left the room.
func (p *Party) contacts(r *run) []Contact {
	room := &p.state.Lobby
	index := room.TableOf(r.match.ID)
	contacts := slices.DeleteFunc(slices.Clone(r.contacts), func(c Contact) bool { return p.hasBeenDismissed(r, index, c) })
	for i := range contacts {
		// Only the room gives out seats. Once a table has stopped playing, its match keeps its players.
		contacts[i].Permit.Watch = contacts[i].Permit.Watch || room.Table(index).IsOn()
	}
	seatsAreOfNextRound := room.Dealt && room.Phase == lobby.Countdown
	for _, m := range room.Members {
		part, isPeer := m.PartAt(index)
		if !isPeer {
			continue
		}
		i := slices.IndexFunc(contacts, func(c Contact) bool { return c.Peer == part.Peer })
		if i < 0 {
			i, contacts = len(contacts), append(contacts, Contact{})
		}
		permit, isHere := contacts[i].Permit, m.Table == index
		if contacts[i].ID != m.ID {
			permit.Key = p.config.Secret.SharedWith(m.Key).Derive(fmt.Sprint("match ", r.match.ID, " of ", room.Evening))
			permit.Watch = true
		}
		plays := isHere && m.Plays() && !seatsAreOfNextRound
		permit.Watch, permit.Seat, permit.Muted = permit.Watch && !plays, m.Player().Seat, m.Muted
		// One socket cannot tell two matches apart, so all that is said to a big screen from another table goes by the room.
		byChannel := p.usesChannel(m) || !isHere || r.isFollowed
		contacts[i] = Contact{Part: part, ID: m.ID, Name: m.Name, Permit: permit, ByChannel: byChannel, Addresses: m.Addresses}
	}
	return contacts
}

// hasBeenDismissed reports whether a peer has had time to say goodbye since the room put it out of a table's match.
func (p *Party) hasBeenDismissed(r *run, table int, c Contact) bool {
	room, since := &p.state.Lobby, &r.dismissedAt[c.Peer]
	m, _ := room.Member(c.ID)
	entrant, _ := room.Table(table).Entrant(c.Peer)
	switch part, isPeer := m.PartAt(table); {
	case isPeer && part.Peer == c.Peer, entrant.ID == c.ID && !entrant.Ousted:
		*since = 0
	case r.report.Roster.Has(c.Peer) && !entrant.Ousted:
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
