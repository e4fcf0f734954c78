package netcode

import (
	"math"
	"math/bits"
	"time"

	"wilco/netcode/internal/wire"
)

// A branch is one course of a match. A peer that cannot have a majority may go on
// without one, in a branch of its own. Only peers on one branch agree, so when two
// branches meet, one is given up.
type branch uint16

const (
	trunk branch = 0
	// A fork's number has its generation, then its peer, then its incarnation.
	incarnationBits = 5
	generationShift = incarnationBits + 6
	fieldValues     = 31 // fieldValues is how many generations there are, and how many incarnations.

	// cutMargin, plus three round trips, is how long the agreement on a cut may take.
	cutMargin = time.Second
	// Of two peers that are each alone, one that is aheadBy further on keeps the match.
	aheadBy = 3 * time.Second
)

// fork returns a branch that is higher than b, and unlike any other fork of it,
// since a peer comes back to a branch only as a new incarnation.
func (b branch) fork(by Player) branch {
	generation := b>>generationShift%fieldValues + 1
	return generation<<generationShift | branch(by.Peer)<<incarnationBits | branch(by.Incarnation%fieldValues)
}

// A rival is the other branch that this peer would go to.
type rival struct {
	link     *link // link leads to one of its players, or is nil if there is none.
	since    time.Duration
	deserted bool // deserted is set if so many of this branch's players have left for others that it is lost.
}

// stranded is how long this peer has been unable to confirm or decide anything, beyond
// the time that an ordinary cut takes.
func (s *Session) stranded() time.Duration {
	if s.finished() || s.diagnosis.halted {
		return 0
	}
	waited := s.now - max(s.progress.confirmedAt, s.supplier.fedAt, s.detector.decidedAt)
	patience := s.config.DropAfter
	if patience == NeverDrop {
		patience = usualDropAfter // No cut will come, so the player had better be asked.
	}
	if s.ballot.Highest() > 0 && s.detector.inTouch {
		patience *= 2 // A majority is at work on the cut, and going alone now would split it.
	}
	if waited-patience < cutMargin+3*s.roundTrip() {
		return 0
	}
	return waited
}

// departed returns the members that will never vote on this branch again: those
// that have started again, and those that have forked.
func (s *Session) departed() (restarted, forked set) {
	for i, m := range s.roster.members {
		if s.hasRestarted(m) {
			restarted |= 1 << i
		}
	}
	return restarted, s.membersWhose(func(l *link) bool { return l.branch != s.branch })
}

// mustFork is true of the one player who should carry a match on when no
// majority can ever form again, so that there is nothing to wait for.
func (s *Session) mustFork(me int) bool {
	if s.leaving || s.finished() {
		return false
	}
	restarted, forked := s.departed()
	if forked != 0 && s.rival.link != nil {
		return false // Somebody has done so already.
	}
	if left := s.roster.everyone() &^ restarted; !s.roster.isMajority(left) {
		return bits.TrailingZeros8(left&s.heardMembers()) == me
	}
	if len(s.roster.members) != 2 || me != 1 {
		return false
	}
	// The higher of two is no majority. If the lower is leaving it will vote, while it is heard.
	gone, suspects := s.leavers()
	unheard := !s.hears(s.linkOf(s.roster.members[0]))
	leftWithoutVoting := gone != 0 && unheard
	return suspects != 0 || leftWithoutVoting
}

// GoAlone gives up on the others. This peer cuts them all by its own decision,
// takes their seats, and plays on in a branch of the match.
func (s *Session) GoAlone() {
	r, self := &s.roster, s.config.Self
	if s.finished() || s.diagnosis.halted || r.epoch() >= wire.MaxEpoch {
		return
	}
	d := wire.Decision{Epoch: r.epoch(), Floor: r.held(), Cuts: r.everyone()}
	if s.own != nil {
		d.Cuts &^= 1 << r.placeOf(self.Peer)
	} else {
		d.Admit = wire.Admission{
			Peer: uint8(self.Peer), Incarnation: self.Incarnation, Seat: self.Seat, Guest: self.Guest,
			From: s.admissionFrame(&d.Floor),
		}
		s.clock.time = s.timeOf(s.progress.present)
	}
	// If the others have started again, there is no other match that this one parts from.
	restarted, _ := s.departed()
	s.forked = s.forked || r.isMajority(r.everyone()&^restarted)
	s.branch, s.rival = s.branch.fork(self), rival{}
	s.forgetNeighbours()
	s.events = append(s.events, Event{Kind: Forked, Frame: s.progress.present})
	s.decide(d)
	s.resetTimeouts(s.now)
}

// weighBranches finds the branch to give this one up for, if there is one.
func (s *Session) weighBranches() {
	restarted, forked := s.departed()
	left := s.roster.everyone() &^ (restarted | forked)
	lastOfThem := s.own != nil && bits.OnesCount8(left) == 1
	tooFew := lastOfThem || !s.roster.isMajority(left)
	s.rival.deserted = forked != 0 && tooFew

	var best *link
	for _, l := range s.links {
		if !s.playsElsewhere(l) {
			continue
		}
		// It is never taken back, so that two peers cannot swap places.
		l.outranked = l.outranked || s.outranks(l)
		lowest := best == nil || l.branch < best.branch
		if lowest && s.wouldJoin(l) {
			best = l
		}
	}
	if s.rival.link == nil {
		s.rival.since = s.now
	}
	s.rival.link = best
}

func (s *Session) playsElsewhere(l *link) bool {
	steady := l.flags&(wire.Steady|wire.Leaving) == wire.Steady
	return l.branch != s.branch && steady && s.within(silentAfter, l.heardAt)
}

// outranks reports whether a lower branch should give way to this one, against
// the usual rule: it has one player, and this has more or is well ahead.
func (s *Session) outranks(l *link) bool {
	if l.branch > s.branch || l.flags&wire.Alone == 0 || !s.isSteady() {
		return false
	}
	return len(s.roster.members) > 1 || s.clock.time > l.clock+aheadBy+l.rtt
}

func (s *Session) wouldJoin(l *link) bool {
	switch {
	case s.rival.deserted, s.stranded() > 0, s.hasNothingToLose():
		return true
	case l.branch < s.branch:
		return !l.outranked
	}
	return l.flags&wire.Outranks != 0
}

func (s *Session) hasNothingToLose() bool { return s.own == nil && s.progress.present == 0 }

// followsAnyone is true of an outsider whose own branch has nothing more to give it.
func (s *Session) followsAnyone() bool {
	if s.anyLink(s.hearsPlayer) {
		return false
	}
	return s.rival.deserted || s.stranded() > 0 || s.hasNothingToLose()
}

// hasWayBack waits until the other side has had time to hear of this one, and to
// say if it would rather come here.
func (s *Session) hasWayBack() bool {
	if s.rival.link == nil || s.finished() || s.diagnosis.halted {
		return false
	}
	return !s.within(silentAfter+2*s.rival.link.rtt, s.rival.since)
}

// GoBack abandons this peer's branch for the one that [Status.WayBack] offers,
// and rejoins there like a latecomer.
func (s *Session) GoBack() {
	if s.hasWayBack() {
		s.crossTo(s.rival.link.branch)
	}
}

// crossTo starts again from frame 0. It is a new incarnation, so that streams
// of this peer's past are fetched like any other.
func (s *Session) crossTo(other branch) {
	if s.progress.present > 0 {
		s.game.Reset()
	}
	if s.roster.streamOf(s.config.Self) != nil || s.roster.epoch() > 0 {
		s.config.Self.Incarnation = uint16(min(int(s.config.Self.Incarnation)+1, math.MaxUint16))
	}
	s.begin(other)
	s.clock = clock{}
	s.forgetNeighbours()
	s.resetTimeouts(s.now)
	s.syncAll()
	s.events = append(s.events, Event{Kind: Crossed})
}

func (s *Session) forgetNeighbours() {
	for _, l := range s.links {
		l.standing = standing{}
	}
}
