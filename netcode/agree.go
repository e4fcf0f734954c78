package netcode

import (
	"math/bits"
	"time"

	"wilco/netcode/internal/paxos"
	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// Each change of membership is one decision of package paxos, and ends an epoch.
// This file says when to lead a ballot, what to propose, and how votes travel: each
// rides in its member's packets until the epoch ends.
type agreement struct {
	paxos.Table[wire.Decision]
	changedAt time.Duration
	frozen    bool
	frozenAt  tick.Frame // See Session.vouches.
}

const (
	// leadStagger, plus a round trip, is the time between one member's turn to lead and the next's.
	leadStagger = 200 * time.Millisecond
	// A leader that has not been heard for leaderSilence, plus a round trip, has probably died.
	leaderSilence = 4 * briskInterval
)

func newAgreement(r *roster) agreement {
	return agreement{Table: paxos.Table[wire.Decision]{Members: len(r.members)}}
}

// agree takes whichever steps the votes allow.
func (s *Session) agree() {
	if s.own == nil || !s.clock.running {
		return
	}
	s.updateDetector()
	me := s.roster.placeOf(s.own.Peer)
	if s.mustFork(me) {
		s.GoAlone()
		return
	}
	ballot := s.ballot.Highest()
	if s.shouldLead(me, ballot > 0) {
		ballot = s.ballot.Next(me)
	}
	if ballot == 0 {
		return
	}
	s.promise(me, ballot)
	if proposal, ok := s.ballot.Proposal(me, s.propose); ok && s.roster.holds(&proposal.Floor) && !s.isEarly(me) {
		s.ballot.Accept(me, proposal)
		s.voteChanged()
	}
	if decision, ok := s.ballot.Decided(); ok {
		s.decide(decision)
	}
}

// isEarly is true of a leader that has begun a ballot about a member whose time is not yet up.
// Should that one be heard again, the ballot ends with no change.
func (s *Session) isEarly(me int) bool {
	if paxos.Leader(s.ballot.Votes[me].Promised) != me {
		return false
	}
	gone, suspects := s.leavers()
	return gone|suspects == 0 && s.soonSuspects() != 0
}

// shouldLead staggers the members, so that they seldom compete, and yet any of
// them will finish a ballot that has stuck. Only one in touch with a majority
// leads: a deaf peer must not keep outbidding the others.
func (s *Session) shouldLead(me int, underWay bool) bool {
	d := &s.detector
	gone, _ := s.leavers()
	suspects := s.soonSuspects()
	_, applying := s.applicant(gone | suspects)
	calledFor := underWay || gone|suspects != 0 || applying
	concerned := calledFor && d.inTouch && s.roster.epoch() < wire.MaxEpoch
	if concerned && !d.concerned {
		d.since = s.now
	}
	d.concerned = concerned
	if !concerned {
		return false
	}
	ahead := s.membersInTouch() &^ (gone | suspects)
	if !has(gone, me) {
		ahead &= 1<<me - 1
	}
	rtt := s.roundTrip()
	turn := time.Duration(bits.OnesCount8(ahead)) * (leadStagger + rtt)
	if underWay {
		return !s.within(turn+s.ballotPatience()+2*rtt, max(d.since, s.ballot.changedAt))
	}
	return !s.finished() && s.now-d.since >= turn
}

// ballotPatience is how long a ballot may stand still, beyond two round trips.
func (s *Session) ballotPatience() time.Duration {
	leader := paxos.Leader(s.ballot.Highest())
	if leader < len(s.roster.members) && s.roster.members[leader] != s.own {
		if l := s.linkOf(s.roster.members[leader]); l != nil && !s.within(leaderSilence+l.rtt, l.heardAt) {
			return leaderSilence
		}
	}
	return silentAfter
}

// promise answers a ballot, if it is a new one. The first of an epoch also
// reports what this peer holds, and freezes what it vouches for.
func (s *Session) promise(me int, ballot paxos.Ballot) {
	if !s.ballot.Promise(me, ballot, wire.Decision{Epoch: s.roster.epoch(), Floor: s.roster.held()}) {
		return
	}
	if !s.ballot.frozen {
		s.ballot.frozen, s.ballot.frozenAt = true, s.roster.lowestFrontier()
	}
	s.voteChanged()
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
			if held := s.ballot.Votes[voter].Value.Floor.At[i]; has(promisers, voter) && held.Covers(*floor) {
				*floor = held
			}
		}
		if floor.Frontier > m.frontier+s.frameAt(time.Second) {
			suspects &^= 1 << i // Others have seen it make progress.
		}
	}
	d.Cuts = gone | suspects
	if admission, ok := s.applicant(d.Cuts); ok {
		d.Admit = admission
		d.Admit.From = s.admissionFrame(&d.Floor)
	}
	if !s.roster.permits(&d) {
		d.Cuts, d.Admit = 0, wire.Admission{} // Everyone is leaving, so nothing changes.
	}
	return d
}

// admissionFrame is past every frontier, by enough for the decision to spread.
func (s *Session) admissionFrame(floor *wire.Marks) tick.Frame {
	const margin, longestSpread = 200 * time.Millisecond, 5 * time.Second
	spread := min(s.frameAt(min(2*s.roundTrip(), longestSpread)+margin), MaxDelay)
	return min(highestFrontier(floor)+spread, wire.MaxFrame)
}

// acceptedCuts returns the cuts of the proposal that this peer has accepted. It is seldom
// overturned, and then at worst the game is rebuilt. Lockstep guesses at nothing.
func (s *Session) acceptedCuts() set {
	vote := &s.ballot.Votes[s.roster.placeOf(s.own.Peer)]
	if s.config.Window == 0 {
		return 0
	}
	return vote.Value.Cuts
}

func (s *Session) takeVote(v *wire.Vote) {
	if !s.roster.permits(&v.Value) || v.Voter >= len(s.roster.members) {
		return // It is of another epoch.
	}
	if s.roster.members[v.Voter] == s.own {
		return
	}
	if !s.ballot.Take(v.Voter, paxos.Vote[wire.Decision]{Promised: v.Promised, Accepted: v.Accepted, Value: v.Value}) {
		return
	}
	s.ballot.changedAt = s.now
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
	if s.ballot.Votes[voter].Promised == 0 || !s.isMember(l) || m.Peer == l.peer {
		return false
	}
	if m == s.own {
		return true
	}
	return s.hearsInThisEpoch(l) && !has(l.sync.Hears, voter)
}

func (s *Session) writeVotes(l *link) {
	for voter := range s.roster.members {
		if s.carriesVote(l, voter) {
			v := &s.ballot.Votes[voter]
			s.out.Vote(&wire.Vote{Voter: voter, Promised: v.Promised, Accepted: v.Accepted, Value: v.Value})
		}
	}
}
