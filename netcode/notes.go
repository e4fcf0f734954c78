package netcode

import (
	"fmt"
	"slices"
	"time"

	"wilco/netcode/internal/wire"
)

const (
	noteTries      = 12
	noteBackoff    = 150 * time.Millisecond // noteBackoff is added for each try.
	maxNotesQueued = 32                     // maxNotesQueued is for one link.
	// A peer may say noteBurst notes at once, and then one each noteInterval.
	noteBurst    = 8
	noteInterval = 250 * time.Millisecond
)

// A notebook is this peer's record of notes: messages outside the simulation,
// which skip the delay and are never rolled back.
type notebook struct {
	said   uint32
	paidTo time.Duration // paidTo is the rate limit's account.
	heard  [MaxPeers]struct {
		incarnation uint16
		numbers     replayWindow
	}
}

// A post is the notes waiting on one link.
type post struct {
	outgoing []parcel
	receipts []wire.NoteID
}

type parcel struct {
	wire.Note
	tries  int
	sendAt time.Duration
}

// Say sends a note, such as a line of chat, to every other peer at once. Each
// gets it once, as a [Noted] event, unless it cannot be reached for some seconds.
// Notes may overtake each other. A peer may say four a second.
func (s *Session) Say(body []byte) error {
	if len(body) > MaxNote {
		return fmt.Errorf("a note of %d bytes: the limit is %d", len(body), MaxNote)
	}
	n := &s.notebook
	if n.paidTo > s.now+(noteBurst-1)*noteInterval {
		return ErrTooFast
	}
	n.said, n.paidTo = n.said+1, max(n.paidTo, s.now)+noteInterval
	id := wire.NoteID{Origin: uint8(s.config.Self.Peer), Incarnation: s.config.Self.Incarnation, Number: n.said}
	note := wire.Note{NoteID: id, Body: slices.Clone(body)}
	for _, l := range s.links {
		if s.isMember(l) || s.hears(l) {
			l.queueNote(note)
		}
	}
	return nil
}

func (l *link) queueNote(note wire.Note) {
	if len(l.post.outgoing) < maxNotesQueued {
		l.post.outgoing, l.hurried = append(l.post.outgoing, parcel{Note: note}), true
	}
}

func (s *Session) takeNotes(from *link, p *wire.Packet) {
	for _, id := range p.Receipts {
		from.post.outgoing = slices.DeleteFunc(from.post.outgoing, func(p parcel) bool { return p.NoteID == id })
	}
	for _, note := range p.Notes {
		if len(from.post.receipts) < maxNotesQueued {
			from.post.receipts = append(from.post.receipts, note.NoteID)
		}
		origin, heard := Peer(note.Origin), &s.notebook.heard[note.Origin]
		if s.config.Private && origin != from.peer && s.hears(s.linkTo[origin]) {
			continue // A peer that is heard speaks for itself.
		}
		if note.Incarnation > heard.incarnation {
			heard.incarnation, heard.numbers = note.Incarnation, replayWindow{}
		}
		if origin == s.config.Self.Peer || note.Incarnation < heard.incarnation || !heard.numbers.accept(note.Number) {
			continue
		}
		note.Body = slices.Clone(note.Body)
		s.events = append(s.events, Event{Kind: Noted, Frame: s.progress.present, Peer: origin, Note: note.Body})
		place := s.roster.placeOf(origin)
		for _, l := range s.links {
			hasIt := l == from || l.peer == origin
			deafToOrigin := place >= 0 && !has(l.sync.Hears, place)
			if !hasIt && deafToOrigin && s.hears(l) {
				l.queueNote(note)
			}
		}
	}
}

func (s *Session) writeNotes(l *link) {
	for _, id := range l.post.receipts {
		s.out.Receipt(id)
	}
	l.post.receipts = l.post.receipts[:0]
	for i := range l.post.outgoing {
		p := &l.post.outgoing[i]
		if s.now >= p.sendAt && len(s.out.Bytes()) < thinPacketSize && s.out.Note(p.Note) {
			p.tries++
			p.sendAt = s.now + l.rtt + time.Duration(p.tries)*noteBackoff
		}
	}
	l.post.outgoing = slices.DeleteFunc(l.post.outgoing, func(p parcel) bool { return p.tries == noteTries })
}
