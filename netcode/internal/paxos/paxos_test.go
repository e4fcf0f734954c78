package paxos

import (
	"fmt"
	"math/bits"
	"testing"
)

const (
	members = 3
	ballots = 3
)

// A world is every vote that each of three members has cast, in order. Each
// member's own proposal is its place plus one.
type world struct {
	said  [members][2*ballots + 1]packedVote
	count [members]uint8
	led   uint8
}

type packedVote struct{ promised, accepted, value uint8 }

func (p packedVote) vote() Vote[uint8] {
	return Vote[uint8]{Ballot(p.promised), Ballot(p.accepted), p.value}
}

// tables visits every table that a member could have. Of each other member, any
// vote that it has ever cast may be the latest to arrive, or none: that is all
// loss, repetition and reordering.
func (w *world) tables(self int, visit func(Table[uint8])) {
	a, b := (self+1)%members, (self+2)%members
	for _, ofA := range w.said[a][:w.count[a]+1] {
		for _, ofB := range w.said[b][:w.count[b]+1] {
			t := Table[uint8]{Members: members}
			t.Votes[self] = w.said[self][w.count[self]].vote()
			t.Take(a, ofA.vote())
			t.Take(b, ofB.vote())
			visit(t)
		}
	}
}

func (w world) cast(self int, v Vote[uint8]) world {
	w.count[self]++
	w.said[self][w.count[self]] = packedVote{uint8(v.Promised), uint8(v.Accepted), v.Value}
	return w
}

// The rules that a test can swap for broken ones.
type rules struct {
	proposal func(t *Table[uint8], self int, fresh func(Set) uint8) (uint8, bool)
	decided  func(t *Table[uint8]) (uint8, bool)
}

var sound = rules{(*Table[uint8]).Proposal, (*Table[uint8]).Decided}

// steps visits every world that one step of a member with this table leads to.
func (r rules) steps(w world, self int, known Table[uint8], visit func(world)) {
	if t := known; w.led < ballots && t.Promise(self, t.Next(self), 0) {
		next := w.cast(self, t.Votes[self])
		next.led++
		visit(next)
	}
	for _, heard := range known.Votes[:members] {
		if t := known; t.Promise(self, heard.Promised, 0) {
			visit(w.cast(self, t.Votes[self]))
		}
	}
	if proposal, ok := r.proposal(&known, self, func(Set) uint8 { return uint8(self + 1) }); ok {
		known.Accept(self, proposal)
		visit(w.cast(self, known.Votes[self]))
	}
}

// explore goes through every reachable world, until two decisions differ.
func (r rules) explore() (worlds int, everDecided Set, err error) {
	type state struct {
		world
		decided Set // decided has the proposals that anyone could have learned, now or before.
	}
	seen, stack := map[state]bool{{}: true}, []state{{}}
	for len(stack) > 0 {
		s := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		for self := range members {
			s.tables(self, func(t Table[uint8]) {
				if proposal, ok := r.decided(&t); ok {
					s.decided |= 1 << (proposal - 1)
				}
			})
		}
		if bits.OnesCount8(s.decided) > 1 {
			return len(seen), everDecided, fmt.Errorf("two decisions differ: %+v", s)
		}
		everDecided |= s.decided
		for self := range members {
			s.tables(self, func(t Table[uint8]) {
				r.steps(s.world, self, t, func(w world) {
					if next := (state{w, s.decided}); !seen[next] {
						seen[next], stack = true, append(stack, next)
					}
				})
			})
		}
	}
	return len(seen), everDecided, nil
}

func TestNoTwoMembersEverDecideDifferently(t *testing.T) {
	worlds, decisions, err := sound.explore()
	t.Logf("%d worlds", worlds)
	if err != nil {
		t.Fatal(err)
	}
	if decisions != 1<<members-1 {
		t.Errorf("only the proposals of %03b are ever decided", decisions)
	}
}

func TestBreakingARuleIsCaught(t *testing.T) {
	for name, broken := range map[string]rules{
		"a leader ignores earlier proposals": {decided: sound.decided, proposal: func(t *Table[uint8], self int, fresh func(Set) uint8) (uint8, bool) {
			proposal, ok := t.Proposal(self, fresh)
			if int(t.Votes[self].Promised%MaxMembers) == self {
				proposal = fresh(0)
			}
			return proposal, ok
		}},
		"a leader does not wait for a majority": {decided: sound.decided, proposal: func(t *Table[uint8], self int, fresh func(Set) uint8) (uint8, bool) {
			hopeful := *t
			hopeful.Votes[(self+1)%members] = Vote[uint8]{Promised: t.Votes[self].Promised}
			return hopeful.Proposal(self, fresh)
		}},
		"one acceptance decides": {proposal: sound.proposal, decided: func(t *Table[uint8]) (uint8, bool) {
			first := Table[uint8]{Members: 1, Votes: t.Votes}
			return first.Decided()
		}},
	} {
		if _, _, err := broken.explore(); err == nil {
			t.Errorf("%s, and no two decisions differ", name)
		}
	}
}

func TestAnyTwoMajoritiesShareAMember(t *testing.T) {
	for members := 1; members < MaxMembers; members++ {
		for some := range Set(1) << members {
			if rest := Set(1)<<members - 1 - some; IsMajority(some, members) == IsMajority(rest, members) {
				t.Errorf("of %d members, %b and %b", members, some, rest)
			}
		}
	}
}

func TestAnOlderVoteNeverReplacesANewer(t *testing.T) {
	history := []Vote[uint8]{{Promised: 8}, {8, 8, 1}, {17, 8, 1}, {17, 17, 1}}
	for i, first := range history {
		for j, second := range history {
			table := Table[uint8]{Members: members}
			table.Take(1, first)
			if news := table.Take(1, second); news != (j > i) || table.Votes[1] != history[max(i, j)] {
				t.Errorf("%v and then %v leave %v", first, second, table.Votes[1])
			}
		}
	}
}
