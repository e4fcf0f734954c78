package netcode

import (
	"slices"

	"wilco/netcode/internal/wire"
)

// decide enters the next epoch, if this peer holds the decision's floor. If not,
// repair brings the floor, and a neighbour repeats the decision.
func (s *Session) decide(d wire.Decision) {
	r := &s.roster
	untouched := lowestFrontier(&d.Floor)
	if s.diagnosis.halted || !r.permits(&d) || !r.holds(&d.Floor) {
		return
	}
	if untouched < s.progress.confirmed {
		return // No honest decision takes back a confirmed frame.
	}
	before, returning := r.members, r.everPlayed(Peer(d.Admit.Peer))
	r.apply(d)
	// Cuts take commands away and seats change hands, so what counts may have changed.
	s.timeline.replaceAfter(untouched, r.commandsAfter(untouched))

	for _, m := range before {
		if m.cut {
			s.events = append(s.events, Event{Kind: Dropped, Frame: m.frontier + 1, Peer: m.Peer, Seat: m.Seat})
		}
	}
	if d.Admit.From != 0 {
		m, kind := r.streams[len(r.streams)-1], Joined
		if returning {
			kind = Rejoined
		}
		m.grewAt = s.now
		s.Introduce(m.Peer)
		s.events = append(s.events, Event{Kind: kind, Frame: d.Admit.From, Peer: m.Peer, Seat: m.Seat})
	}
	s.takePlace()
	s.ballot = newAgreement(r)
	s.detector.concerned, s.detector.lowestSince, s.detector.decidedAt, s.supplier.gaveAt = false, s.now, s.now, s.now
	for _, l := range s.links {
		if l.synced && r.fits(&l.sync) {
			s.updateFeeds(l)
		} else {
			l.standing = standing{}
		}
	}
	s.syncAll()
}

// takePlace finds this peer's stream in a new epoch.
func (s *Session) takePlace() {
	own := s.roster.streamOf(s.config.Self)
	if own != nil && own != s.own {
		s.config.Self.Seat = own.Seat
		s.clock.running, s.clock.steadyFrom = true, s.now+silentAfter
		s.resetTimeouts(s.now)
	}
	s.own = own
}

// fits reports whether a sync has a mark for each member of its epoch, as far as this peer can tell.
func (r *roster) fits(sync *wire.Sync) bool {
	return sync.Epoch > r.epoch() || sync.Held.Len == len(r.membersOf(sync.Epoch))
}

func (r *roster) everPlayed(peer Peer) bool {
	return slices.ContainsFunc(r.streams, func(st *stream) bool { return st.Peer == peer })
}
