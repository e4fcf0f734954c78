package netcode

import (
	"cmp"
	"math/bits"
	"slices"

	"wilco/netcode/internal/paxos"
	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// A roster is who plays and who commands which seat. It follows from the
// founders and the decisions alone, so peers in one epoch have the same roster.
type roster struct {
	streams   []*stream       // streams are all that there have been.
	members   []*stream       // members are the streams that are not cut, lowest peer first.
	past      [][]*stream     // past has the members of each earlier epoch.
	decisions []wire.Decision // decisions are those that ended each earlier epoch.
	grants    [][]grant       // grants are indexed by seat. A later one overrides the earlier.
	closed    [MaxSeats]bool
}

// A grant gives a seat to a stream from a frame on.
type grant struct {
	from  tick.Frame
	owner *stream
}

// A set is some of an epoch's members: bit i is members[i].
type set = paxos.Set

func has(members set, place int) bool { return members>>place&1 != 0 }

func newRoster(config Config) roster {
	r := roster{grants: make([][]grant, config.Seats), closed: config.Closed}
	for _, founder := range slices.SortedFunc(slices.Values(config.Founders), byPeer) {
		r.admit(founder, 0)
	}
	for seat := range r.grants {
		if r.grants[seat] == nil {
			r.grants[seat] = []grant{{0, r.botRunner()}}
		}
	}
	return r
}

func byPeer(a, b Player) int { return cmp.Compare(a.Peer, b.Peer) }

func (r *roster) epoch() int { return len(r.decisions) }

// membersOf returns the members of this epoch or an earlier one.
func (r *roster) membersOf(epoch int) []*stream {
	if epoch < r.epoch() {
		return r.past[epoch]
	}
	return r.members
}

// placeOf returns a peer's index among the members, or -1.
func (r *roster) placeOf(peer Peer) int {
	for i, m := range r.members {
		if m.Peer == peer {
			return i
		}
	}
	return -1
}

// streamOf returns the live stream of a peer's incarnation, or nil.
func (r *roster) streamOf(p Player) *stream {
	if i := r.placeOf(p.Peer); i >= 0 && r.members[i].Incarnation == p.Incarnation {
		return r.members[i]
	}
	return nil
}

func (r *roster) everyone() set { return 1<<len(r.members) - 1 }

func (r *roster) isMajority(members set) bool { return paxos.IsMajority(members, len(r.members)) }

// isMoreThanHalf is isMajority without its tie-break.
func (r *roster) isMoreThanHalf(members set) bool { return 2*bits.OnesCount8(members) > len(r.members) }

func (r *roster) lowestFrontier() tick.Frame {
	lowest := tick.Never
	for _, m := range r.members {
		lowest = min(lowest, m.frontier)
	}
	return lowest
}

func (r *roster) held() wire.Marks {
	marks := wire.Marks{Len: len(r.members)}
	for i, m := range r.members {
		marks.At[i] = m.mark()
	}
	return marks
}

func (r *roster) holds(floor *wire.Marks) bool {
	for i, m := range r.members {
		if !m.mark().Covers(floor.At[i]) {
			return false
		}
	}
	return true
}

// owner returns the stream whose commands count for a seat in a frame. Anyone
// else's stay in their stream and do nothing.
func (r *roster) owner(seat tick.Seat, frame tick.Frame) *stream {
	if int(seat) >= len(r.grants) {
		return nil
	}
	for _, g := range slices.Backward(r.grants[seat]) {
		if g.from <= frame {
			return g.owner
		}
	}
	return nil
}

// botRunner is who runs the seats without a player: the lowest peer that is not a
// guest, or else the lowest.
func (r *roster) botRunner() *stream {
	return r.members[max(slices.IndexFunc(r.members, func(m *stream) bool { return !m.Guest }), 0)]
}

// freeSeat finds a seat for a newcomer once cuts are made: the one it would
// like; else one that no player may come back for; else any.
func (r *roster) freeSeat(wish tick.Seat, cuts set) (best tick.Seat, ok bool) {
	var used [MaxSeats]bool
	taken, staying := r.closed, 0
	for i, m := range r.members {
		if !has(cuts, i) {
			taken[m.Seat] = true
			staying++
		}
	}
	for _, st := range r.streams {
		used[st.Seat] = true
	}
	for seat := range tick.Seat(len(r.grants)) {
		switch {
		case taken[seat]:
		case seat == wish:
			return seat, staying < MaxPlayers
		case !ok, used[best] && !used[seat]:
			best, ok = seat, true
		}
	}
	return best, ok && staying < MaxPlayers
}

// permits reports whether a decision makes sense in this epoch.
func (r *roster) permits(d *wire.Decision) bool {
	if d.Epoch != r.epoch() || d.Floor.Len != len(r.members) {
		return false
	}
	if d.Admit.From == 0 {
		return bits.OnesCount8(d.Cuts) < len(r.members)
	}
	if seat, free := r.freeSeat(d.Admit.Seat, d.Cuts); !free || seat != d.Admit.Seat {
		return false
	}
	return r.isOutside(Peer(d.Admit.Peer), d.Cuts) && d.Admit.From > highestFrontier(&d.Floor)
}

// isOutside reports whether a peer is no member once cuts are made.
func (r *roster) isOutside(peer Peer, cuts set) bool {
	place := r.placeOf(peer)
	return place < 0 || has(cuts, place)
}

// apply starts the next epoch. The roster must hold the decision's floor.
func (r *roster) apply(d wire.Decision) {
	before := r.members
	r.past, r.decisions, r.members = append(r.past, before), append(r.decisions, d), nil
	for i, m := range before {
		if has(d.Cuts, i) {
			m.end(d.Floor.At[i])
		} else {
			r.members = append(r.members, m)
		}
	}
	if a := d.Admit; a.From != 0 {
		r.admit(Player{Peer(a.Peer), a.Incarnation, a.Seat, a.Guest}, a.From)
	}
	for seat, grants := range r.grants {
		if last := grants[len(grants)-1]; last.owner.cut {
			r.grants[seat] = append(grants, grant{max(last.from, last.owner.frontier+1), r.botRunner()})
		}
	}
}

func (r *roster) admit(p Player, from tick.Frame) {
	st := &stream{Player: p, number: len(r.streams), epoch: r.epoch(), frontier: max(from-1, 0)}
	r.streams, r.members = append(r.streams, st), append(r.members, st)
	slices.SortFunc(r.members, func(a, b *stream) int { return byPeer(a.Player, b.Player) })
	r.grants[p.Seat] = append(r.grants[p.Seat], grant{from, st})
}

// commandsAfter gathers the commands that count in the frames after one.
func (r *roster) commandsAfter(frame tick.Frame) (commands []tick.Command) {
	for _, st := range r.streams {
		for _, c := range commandsAfter(st.commands, frame) {
			if r.owner(c.Seat, c.Frame) == st {
				commands = append(commands, c)
			}
		}
	}
	return commands
}

func lowestFrontier(marks *wire.Marks) tick.Frame {
	lowest := tick.Never
	for _, m := range marks.At[:marks.Len] {
		lowest = min(lowest, m.Frontier)
	}
	return lowest
}

func highestFrontier(marks *wire.Marks) (highest tick.Frame) {
	for _, m := range marks.At[:marks.Len] {
		highest = max(highest, m.Frontier)
	}
	return highest
}
