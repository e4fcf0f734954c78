package netcode

import "wilco/netcode/tick"

// confirm moves the confirmed frame up, and checks it against the neighbours'.
//
// A settled frame can still change, if a stream is cut short of what this peer
// holds. It is confirmed once a majority holds every stream that far, because
// any cut is made from what a majority holds.
func (s *Session) confirm() {
	p := &s.progress
	if settled := s.settled(); settled > p.confirmed {
		frame := min(settled, s.vouchedFor())
		if sum, ok := p.sum(frame); ok && frame > p.confirmed {
			p.confirmed, p.confirmedSum, p.confirmedAt = frame, sum, s.now
			if s.finished() {
				s.syncAll()
			}
		}
	}
	for _, l := range s.links {
		s.compareChecksum(l)
	}
}

// vouchedFor is the last frame that a majority holds, or a neighbour has
// confirmed. The second is why one peer's log is enough to join or to finish.
func (s *Session) vouchedFor() (frame tick.Frame) {
	var holds [MaxPlayers]tick.Frame
	for i, m := range s.roster.members {
		if m == s.own {
			holds[i] = s.vouches()
		} else if l := s.linkOf(m); l != nil && l.vouchedIn == s.roster.epoch() {
			holds[i] = l.vouched
		}
	}
	for _, candidate := range holds[:len(s.roster.members)] {
		var holders set
		for i := range s.roster.members {
			if holds[i] >= candidate {
				holders |= 1 << i
			}
		}
		if s.roster.isMajority(holders) {
			frame = max(frame, candidate)
		}
	}
	return max(frame, s.confirmedByNeighbours())
}

func (s *Session) confirmedByNeighbours() (frame tick.Frame) {
	for _, l := range s.links {
		// A neighbour in a later epoch may know of cuts that this peer does not.
		if l.synced && l.sync.Epoch <= s.roster.epoch() {
			frame = max(frame, l.sync.Confirmed)
		}
	}
	return frame
}

// vouches is how far this peer counts towards a majority. Its first promise in
// an epoch freezes that, so nothing is confirmed beyond what the ballot was told.
func (s *Session) vouches() tick.Frame {
	if s.ballot.frozen {
		return s.ballot.frozenAt
	}
	return s.roster.lowestFrontier()
}

func (s *Session) finished() bool {
	return s.progress.over && s.progress.confirmed == s.progress.present
}
