package netcode

import (
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// A detector looks out for reasons to change the membership.
type detector struct {
	lowest      tick.Frame
	lowestSince time.Duration
	inTouch     bool          // inTouch is set while a majority is heard.
	calmUntil   time.Duration // Nobody is suspected before this.
	decidedAt   time.Duration // decidedAt is when this epoch began, which took a majority.
	concerned   bool          // concerned is set if a change is called for.
	since       time.Duration // since is when it began to be called for.
}

// resetTimeouts restarts every timer that could get somebody cut.
func (s *Session) resetTimeouts(now time.Duration) {
	for _, m := range s.roster.members {
		m.grewAt = now
	}
	s.detector.lowestSince, s.progress.confirmedAt, s.supplier.gaveAt = now, now, now
}

func (s *Session) updateDetector() {
	d := &s.detector
	if lowest := s.roster.lowestFrontier(); lowest != d.lowest {
		d.lowest, d.lowestSince = lowest, s.now
	}
	inTouch := s.roster.isMajority(s.membersInTouch())
	if inTouch && !d.inTouch {
		// After a blackout everyone looks dead. Give them all time to be heard.
		d.calmUntil = s.now + silentAfter + 2*s.roundTrip()
	}
	d.inTouch = inTouch
}

func (s *Session) membersInTouch() set {
	members := s.heardMembers()
	for i, m := range s.roster.members {
		if s.within(2*silentAfter, m.grewAt) {
			members |= 1 << i
		}
	}
	return members
}

// leavers returns the members that should be cut: those that are gone for
// certain, and those that only seem to be.
func (s *Session) leavers() (gone, suspects set) { return s.leaversAfter(s.tolerance()) }

// tolerance is how long a member may be silent. Its last packet was already old when it came.
func (s *Session) tolerance() time.Duration {
	const longestCredit = 250 * time.Millisecond
	return s.config.DropAfter - min(s.roundTrip()/4, longestCredit)
}

// soonSuspects returns the members that will be suspects by the time that a ballot has
// gathered its promises. On a slow network it is begun so early, or the match would stall.
func (s *Session) soonSuspects() set {
	headStart := min(s.roundTrip()*3/2, s.config.DropAfter/3)
	_, suspects := s.leaversAfter(s.tolerance() - headStart)
	return suspects
}

func (s *Session) leaversAfter(silence time.Duration) (gone, suspects set) {
	for i, m := range s.roster.members {
		l := s.linkTo[m.Peer]
		switch {
		case m == s.own:
			if s.leaving {
				gone |= 1 << i
			}
		case s.hasRestarted(m):
			gone |= 1 << i
		case s.linkOf(m) != nil && l.flags&(wire.Leaving|wire.Finished) == wire.Leaving:
			gone |= 1 << i
		case s.isSuspect(i, m, silence):
			suspects |= 1 << i
		}
	}
	return gone, suspects
}

// hasRestarted reports whether a member's process is known to have started again.
func (s *Session) hasRestarted(m *stream) bool {
	if m.Peer == s.config.Self.Peer {
		return m.Incarnation < s.config.Self.Incarnation
	}
	l := s.linkTo[m.Peer]
	return l.heard && l.incarnation > m.Incarnation
}

// isSuspect judges by progress, not by packets: a peer that is heard but hears
// nobody holds up the match just as a dead one does. One that merely waits for
// another does not hold the lowest frontier, and is heard.
func (s *Session) isSuspect(place int, m *stream, silence time.Duration) bool {
	if s.within(silence, m.grewAt) || s.now < s.detector.calmUntil {
		return false
	}
	if m.frontier == s.detector.lowest && !s.within(silence, s.detector.lowestSince) {
		return true
	}
	for _, l := range s.links {
		direct := l == s.linkOf(m) && s.within(silence, l.heardAt)
		heardByNeighbour := s.hearsInThisEpoch(l) && has(l.sync.Hears, place)
		if direct || heardByNeighbour {
			return false
		}
	}
	return true
}

// applicant returns a peer that asks for a seat, if there is one for it once cuts are made.
func (s *Session) applicant(cuts set) (wire.Admission, bool) {
	for _, l := range s.links {
		asks := l.sync.Asks && l.flags&wire.Leaving == 0
		if !asks || !s.hearsInThisEpoch(l) {
			continue
		}
		if seat, ok := s.roster.freeSeat(l.sync.Seat, cuts); ok && s.roster.isOutside(l.peer, cuts) {
			return wire.Admission{Peer: uint8(l.peer), Incarnation: l.incarnation, Seat: seat, Guest: l.sync.Guest}, true
		}
	}
	return wire.Admission{}, false
}
