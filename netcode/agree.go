package netcode

import (
	"math/bits"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// Each change of membership is one single-decree Paxos decision, and ends an epoch.
//
// There are no separate prepare, promise and accept messages. Each member has one
// vote, which only moves forward and rides in its packets until the epoch ends;
// every step is a rule about the table of votes. So losing, repeating or relaying
// a vote is harmless, and the leader may die at any point.
//
//   - A member leads ballot b by promising it.
//   - A member that sees a higher ballot than its own promises that.
//   - A leader whose ballot a majority has promised accepts a proposal.
//   - A member that sees a proposal of its promised ballot accepts it, once it holds the floor.
//   - A proposal that a majority has accepted in one ballot is decided.
type agreement struct {
	votes     [MaxPlayers]wire.Vote // by place; Promised is 0 until one is heard of
	changedAt time.Duration
	frozen    bool
	frozenAt  tick.Frame // see Session.vouches
}

// A ballot is a round times ballotStride, plus its leader's place.
const ballotStride = 8

// agree takes whichever steps the votes allow.
func (s *Session) agree() {
	if s.own == nil || !s.clock.running {
		return
	}
	s.updateDetector()
	me := s.roster.placeOf(s.own.Peer)
	if s.isLoneSurvivor(me) {
		s.GoAlone()
		return
	}
	mine := &s.ballot.votes[me]
	highest := uint32(0)
	for i := range s.roster.members {
		highest = max(highest, s.ballot.votes[i].Promised)
	}
	if s.shouldLead(me, highest > 0) {
		highest = (highest/ballotStride+1)*ballotStride + uint32(me)
	}
	if highest == 0 {
		return
	}
	if highest > mine.Promised {
		s.promise(me, highest)
	}
	if mine.Accepted < mine.Promised {
		if value, ok := s.proposal(me); ok && s.roster.holds(&value.Floor) {
			mine.Accepted, mine.Value = mine.Promised, value
			s.voteChanged()
		}
	}
	s.learn()
}

// shouldLead staggers the members, so that they seldom compete, and yet any of
// them will finish a ballot that has stuck. Only one in touch with a majority
// leads: a deaf peer must not keep outbidding the others.
func (s *Session) shouldLead(me int, underWay bool) bool {
	w := &s.detector
	gone, suspects := s.leavers()
	_, applying := s.applicant(gone | suspects)
	concerned := w.inTouch && (underWay || gone|suspects != 0 || applying) && s.roster.epoch() < wire.MaxEpoch
	if concerned && !w.concerned {
		w.since = s.now
	}
	w.concerned = concerned
	if !concerned || s.finished() && !underWay {
		return false
	}
	ahead := s.membersInTouch() &^ (gone | suspects)
	if gone>>me&1 == 0 {
		ahead &= 1<<me - 1
	}
	rtt := s.roundTrip()
	turn := time.Duration(bits.OnesCount8(ahead)) * (200*time.Millisecond + rtt)
	if underWay {
		return !s.within(turn+silentAfter+2*rtt, max(w.since, s.ballot.changedAt))
	}
	return s.now-w.since >= turn
}

// promise answers a ballot. The first of an epoch also reports what this peer
// holds, and freezes what it vouches for.
func (s *Session) promise(me int, ballot uint32) {
	mine := &s.ballot.votes[me]
	if !s.ballot.frozen {
		s.ballot.frozen, s.ballot.frozenAt = true, s.roster.lowestFrontier(nil)
		*mine = wire.Vote{Voter: me, Value: wire.Decision{Epoch: s.roster.epoch(), Floor: s.roster.held()}}
	}
	mine.Promised = ballot
	s.voteChanged()
}

// proposal returns the value of the ballot that this peer has promised, if it has one yet.
func (s *Session) proposal(me int) (wire.Decision, bool) {
	ballot := s.ballot.votes[me].Promised
	var promisers set
	var latest *wire.Vote
	for i := range s.roster.members {
		if v := &s.ballot.votes[i]; v.Promised == ballot {
			promisers |= 1 << i
			if latest == nil || v.Accepted > latest.Accepted {
				latest = v
			}
		}
	}
	leads := int(ballot%ballotStride) == me && s.roster.isMajority(promisers)
	switch {
	case latest.Accepted == ballot, leads && latest.Accepted > 0:
		return latest.Value, true // an earlier proposal may already be decided, so it stands
	case leads:
		return s.propose(promisers), true
	}
	return wire.Decision{}, false
}

// propose makes a fresh proposal. Its floor is the longest prefix of every stream
// that a promiser holds, which covers all that was ever confirmed. It is of every
// stream, not just the leavers', because the next epoch's majorities need not
// overlap this one's: all who enter it must hold the floor.
func (s *Session) propose(promisers set) wire.Decision {
	d := wire.Decision{Epoch: s.roster.epoch(), Floor: wire.Marks{Len: len(s.roster.members)}}
	gone, suspects := s.leavers()
	for i, m := range s.roster.members {
		floor := &d.Floor.At[i]
		for voter := range s.roster.members {
			if held := s.ballot.votes[voter].Value.Floor.At[i]; promisers>>voter&1 != 0 && held.Covers(*floor) {
				*floor = held
			}
		}
		if floor.Frontier > m.frontier+tick.Rate {
			suspects &^= 1 << i // others have seen it make progress
		}
	}
	d.Cuts = gone | suspects
	if admission, ok := s.applicant(d.Cuts); ok {
		d.Admit = admission
		d.Admit.From = s.admissionFrame(&d.Floor)
	}
	if !s.roster.permits(&d) {
		d.Cuts, d.Admit = 0, wire.Admission{} // everyone is leaving: no change
	}
	return d
}

// admissionFrame is past every frontier, by enough for the decision to spread.
func (s *Session) admissionFrame(floor *wire.Marks) tick.Frame {
	return min(highestFrontier(floor)+min(frameAt(2*s.roundTrip()), MaxDelay/2)+tick.Rate/5, wire.MaxFrame)
}

func (s *Session) learn() {
	for i := range s.roster.members {
		v := &s.ballot.votes[i]
		var acceptors set
		for j := range s.roster.members {
			if s.ballot.votes[j].Accepted == v.Accepted {
				acceptors |= 1 << j
			}
		}
		if v.Accepted > 0 && s.roster.isMajority(acceptors) {
			s.decide(v.Value)
			return
		}
	}
}

func (s *Session) takeVote(v *wire.Vote) {
	if !s.roster.permits(&v.Value) || v.Voter >= len(s.roster.members) || s.roster.members[v.Voter] == s.own {
		return
	}
	known := &s.ballot.votes[v.Voter]
	if v.Promised < known.Promised || v.Promised == known.Promised && v.Accepted <= known.Accepted {
		return
	}
	*known, s.ballot.changedAt = *v, s.now
	for _, l := range s.links {
		l.hurried = l.hurried || s.carriesVote(l, v.Voter)
	}
}

func (s *Session) voteChanged() {
	s.ballot.changedAt = s.now
	s.hurryAll()
}

// carriesVote reports whether a vote goes over a link: this peer's own, or that
// of a member whom the neighbour does not hear.
func (s *Session) carriesVote(l *link, voter int) bool {
	m := s.roster.members[voter]
	if s.ballot.votes[voter].Promised == 0 || !s.isMember(l) || m.Peer == l.peer {
		return false
	}
	return m == s.own || s.hears(l) && l.sync.Epoch == s.roster.epoch() && l.sync.Hears>>voter&1 == 0
}

func (s *Session) writeVotes(l *link) {
	for voter := range s.roster.members {
		if s.carriesVote(l, voter) {
			s.out.Vote(&s.ballot.votes[voter])
		}
	}
}
