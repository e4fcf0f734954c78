// Package paxos is one single-decree Paxos decision, as a table of votes.
//
// There are no separate prepare, promise and accept messages. Each member has one
// vote, which only moves forward, and every step is a rule about the table. So
// losing, repeating, reordering or relaying a vote is harmless, and a leader may
// die at any point.
//
//   - A member leads a ballot by promising it.
//   - A member that sees a higher ballot than its own promises that.
//   - A leader whose ballot a majority has promised accepts a proposal.
//   - A member that sees a proposal of its promised ballot accepts it.
//   - A proposal that a majority has accepted in one ballot is decided.
//
// The package has no time and no network: when to lead is its caller's business.
package paxos

import "math/bits"

// MaxMembers is the size of a table.
const MaxMembers = 8

// A Set is some of the members: bit i is the member in place i.
type Set = uint8

// IsMajority is true of more than half the members, and of exactly half if place 0
// is among them. Any two majorities share a member.
func IsMajority(some Set, members int) bool {
	return 2*bits.OnesCount8(some)+int(some&1) > members
}

// A Ballot is a round times MaxMembers, plus its leader's place. 0 is none.
type Ballot = uint32

// Leader returns the place of a ballot's leader.
func Leader(ballot Ballot) int { return int(ballot % MaxMembers) }

// A Vote is all that one member has said.
type Vote[V comparable] struct {
	Promised, Accepted Ballot
	// Value is the proposal accepted. Before there is one, it is what the voter had
	// to report at its first promise.
	Value V
}

// A Table is what one member knows of every member's vote.
type Table[V comparable] struct {
	Members int
	Votes   [MaxMembers]Vote[V] // Votes are indexed by place.
}

// Highest returns the highest ballot that anyone is known to have promised.
func (t *Table[V]) Highest() (highest Ballot) {
	for _, v := range t.Votes[:t.Members] {
		highest = max(highest, v.Promised)
	}
	return highest
}

// Next returns the ballot with which a member would outbid all that it knows of.
func (t *Table[V]) Next(self int) Ballot {
	return (t.Highest()/MaxMembers+1)*MaxMembers + Ballot(self)
}

// Promise binds a member to accept nothing in a lower ballot. It reports whether
// that is news. Only its first promise carries the report.
func (t *Table[V]) Promise(self int, ballot Ballot, report V) bool {
	mine := &t.Votes[self]
	if ballot <= mine.Promised {
		return false
	}
	if mine.Promised == 0 {
		mine.Value = report
	}
	mine.Promised = ballot
	return true
}

// Proposal returns what a member may accept now, if anything. fresh makes a new
// proposal from the votes of a majority, none of whom has accepted any.
func (t *Table[V]) Proposal(self int, fresh func(promisers Set) V) (proposal V, ok bool) {
	mine := t.Votes[self]
	if mine.Accepted == mine.Promised {
		return proposal, false
	}
	var promisers Set
	latest := mine
	for place, v := range t.Votes[:t.Members] {
		if v.Promised != mine.Promised {
			continue
		}
		promisers |= 1 << place
		if v.Accepted > latest.Accepted {
			latest = v
		}
	}
	switch {
	case latest.Accepted == mine.Promised: // The leader has proposed.
		return latest.Value, true
	case Leader(mine.Promised) != self:
		return proposal, false
	case !IsMajority(promisers, t.Members):
		return proposal, false
	case latest.Accepted > 0: // An earlier proposal may already be decided, so it stands.
		return latest.Value, true
	}
	return fresh(promisers), true
}

// Accept records that a member accepts what [Table.Proposal] gave it.
func (t *Table[V]) Accept(self int, proposal V) {
	mine := &t.Votes[self]
	mine.Accepted, mine.Value = mine.Promised, proposal
}

// Take records another member's vote, and reports whether it is newer than the one known.
func (t *Table[V]) Take(voter int, v Vote[V]) bool {
	known := &t.Votes[voter]
	if v.Promised < known.Promised {
		return false
	}
	if v.Promised == known.Promised && v.Accepted <= known.Accepted {
		return false
	}
	*known = v
	return true
}

// Decided returns the proposal that a majority is known to have accepted in one ballot.
func (t *Table[V]) Decided() (decision V, ok bool) {
	for _, v := range t.Votes[:t.Members] {
		var acceptors Set
		for place, other := range t.Votes[:t.Members] {
			if other.Accepted == v.Accepted {
				acceptors |= 1 << place
			}
		}
		if v.Accepted > 0 && IsMajority(acceptors, t.Members) {
			return v.Value, true
		}
	}
	return decision, false
}
