package netcode

import (
	"math"
	"time"

	"wilco/netcode/internal/wire"
)

// stranded is how long this peer has been unable to confirm anything, beyond
// the time that an ordinary cut takes.
func (s *Session) stranded() time.Duration {
	waited := s.now - max(s.progress.confirmedAt, s.supplier.fedAt)
	if waited < dropAfter+time.Second+3*s.roundTrip() || s.finished() || s.diagnosis.halted {
		return 0
	}
	return waited
}

// isLoneSurvivor is true of the higher of two players when the lower has gone.
// No majority can ever form again, so there is nothing to wait for.
func (s *Session) isLoneSurvivor(me int) bool {
	if len(s.roster.members) != 2 || me != 1 || s.leaving || s.finished() {
		return false
	}
	gone, suspects := s.leavers()
	return suspects != 0 || gone != 0 && !s.hears(s.linkOf(s.roster.members[0]))
}

// GoAlone gives up on the others. This peer cuts them all by its own decision,
// takes their seats, and plays on in a branch of the match.
func (s *Session) GoAlone() {
	r, self := &s.roster, s.config.Self
	if s.finished() || s.diagnosis.halted || r.epoch() >= wire.MaxEpoch {
		return
	}
	d := wire.Decision{Epoch: r.epoch(), Floor: r.held(), Cuts: 1<<len(r.members) - 1}
	if s.own != nil {
		d.Cuts &^= 1 << r.placeOf(self.Peer)
	} else {
		d.Admit = wire.Admission{
			Peer: uint8(self.Peer), Incarnation: self.Incarnation, Seat: self.Seat, Guest: self.Guest,
			From: s.admissionFrame(&d.Floor),
		}
		s.clock.time = timeOf(s.progress.present)
	}
	s.branch, s.forked = s.forkedBranch(), true
	s.forgetStandings()
	s.events = append(s.events, Event{Kind: Forked, Frame: s.progress.present})
	s.decide(d)
	s.resetTimeouts(s.now)
}

// forkedBranch is higher than the branch that it leaves, and unlike any other
// fork of that: 5 bits of generation, 6 of peer and 5 of incarnation, since a
// peer comes back to a branch only as a new one.
func (s *Session) forkedBranch() uint16 {
	return (s.branch>>11%31+1)<<11 | uint16(s.config.Self.Peer)<<5 | s.config.Self.Incarnation%31
}

// GoBack abandons this peer's branch for the one that [Status.WayBack] offers,
// and rejoins there like a latecomer.
func (s *Session) GoBack() {
	if branch, ok := s.wayBack(); ok {
		s.crossTo(branch)
	}
}

// wayBack leads only to a lower branch, so that two peers never swap places.
func (s *Session) wayBack() (uint16, bool) {
	branch, ok := s.otherBranch()
	return branch, ok && (branch < s.branch || s.stranded() > 0) && !s.finished() && !s.diagnosis.halted
}

// otherBranch returns the lowest on which a neighbour is playing.
func (s *Session) otherBranch() (branch uint16, ok bool) {
	for _, l := range s.links {
		playing := l.flags&(wire.Steady|wire.Leaving) == wire.Steady && s.within(silentAfter, l.heardAt)
		if playing && l.branch != s.branch && (!ok || l.branch < branch) {
			branch, ok = l.branch, true
		}
	}
	return branch, ok
}

// crossTo starts again from frame 0. It is a new incarnation, so that streams
// of this peer's past are fetched like any other.
func (s *Session) crossTo(branch uint16) {
	if s.progress.present > 0 {
		s.game.Reset()
	}
	if s.roster.streamOf(s.config.Self) != nil || s.forked || s.roster.epoch() > 0 {
		s.config.Self.Incarnation = uint16(min(int(s.config.Self.Incarnation)+1, math.MaxUint16))
	}
	s.begin(branch)
	s.clock = clock{}
	s.forgetStandings()
	s.resetTimeouts(s.now)
	s.syncAll()
	s.events = append(s.events, Event{Kind: Crossed})
}

func (s *Session) forgetStandings() {
	for _, l := range s.links {
		l.standing = standing{}
	}
}
