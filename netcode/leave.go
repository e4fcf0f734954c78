package netcode

import (
	"time"

	"wilco/netcode/internal/wire"
)

const (
	// serveFor is the longest that a finished peer stays for the others' sake.
	serveFor = 10 * time.Second
	// lingerFor lets a peer's last word ride in a few packets.
	lingerFor = 450 * time.Millisecond
)

// Leave says goodbye. Keep pumping until [Session.Done]: the peer stays a moment
// to vote for its own cut, which lets even the last other player go on at once.
func (s *Session) Leave() {
	if s.leaving {
		return
	}
	s.leaving, s.leftAt = true, s.now
	if s.own != nil && s.own.count() > 0 {
		s.own.frontier = max(s.own.frontier, s.own.commands[s.own.count()-1].Frame)
	}
	s.syncAll()
}

// Done reports whether the session can be thrown away: the match is finished,
// left or desynchronised, and the others have what they need from this peer.
func (s *Session) Done() bool {
	switch {
	case s.diagnosis.halted:
		return s.diagnosisEnded()
	case s.finished():
		since := s.progress.confirmedAt
		if s.anyLink(s.needsTheEnd) {
			return !s.within(serveFor, since)
		}
		return len(s.links) == 0 || !s.within(lingerFor, since)
	case s.leaving:
		return !s.within(time.Second+4*s.roundTrip(), s.leftAt) || !s.anyLink(s.needsTheGoodbye)
	}
	return false
}

func (s *Session) needsTheEnd(l *link) bool {
	live := s.within(2*silentAfter, l.heardAt)
	if s.isMember(l) {
		// A player whose link had been dead for longer than this was being served by others.
		live = l.heardAt+usualDropAfter >= s.progress.confirmedAt
	}
	staying := l.heard && l.branch == s.branch && l.flags&wire.Leaving == 0
	return live && staying && l.sync.Confirmed < s.progress.confirmed
}

func (s *Session) needsTheGoodbye(l *link) bool {
	staying := s.hears(l) && s.isMember(l) && l.flags&wire.Leaving == 0
	knowsOfTheCut := s.own == nil && l.sync.Epoch >= s.roster.epoch()
	return staying && !knowsOfTheCut
}

func (s *Session) anyLink(test func(*link) bool) bool {
	for _, l := range s.links {
		if test(l) {
			return true
		}
	}
	return false
}
