package lobby

import (
	"cmp"
	"math"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

// During a match the seats are the session's. The room runs no session, and
// follows what it believes of its players' reports.

// lapseAfter, plus some round trips, is how long a room waits to hear of any player of its match.
const (
	lapseAfter      = 6 * time.Second
	lapseRoundTrips = 8
)

func (r *Room) isOfMatch(report Report) bool {
	return r.state.Match != nil && report.Match == r.state.Match.ID
}

// hasEnded reports whether the room's match is over for a member.
func (r *Room) hasEnded(m *member) bool { return r.isOfMatch(m.report) && !m.report.Running() }

func (r *Room) takeReport(m *member, report Report) {
	m.report, m.Busy = report, report.Live() && !r.isOfMatch(report)
	if r.isOfMatch(report) && m.HasPart() && m.Part.Peer == report.Self.Peer {
		r.givePart(m, Part{m.Part.Peer, max(m.Part.Incarnation, report.Self.Incarnation)})
	}
	r.hearWitness(m)
}

// resumePart lets a member who connects go on as the peer that it is. One that has
// lost its session gets a new incarnation.
func (r *Room) resumePart(m *member, report Report, restarted bool) {
	holder := r.memberWith(report.Self.Peer)
	entrant, hasPlayed := r.state.Entrant(report.Self.Peer)
	taken := holder != nil && holder != m || hasPlayed && (entrant.ID != m.ID || entrant.Ousted)
	switch {
	case r.isOfMatch(report) && !taken:
		r.givePart(m, Part{report.Self.Peer, report.Self.Incarnation})
	case m.HasPart() && restarted:
		r.givePart(m, Part{m.Part.Peer, NextIncarnation(m.Part.Incarnation)})
	}
}

// NextIncarnation returns one that is higher than a session of this one can have taken.
func NextIncarnation(last uint16) uint16 {
	return uint16(min(int(last)+IncarnationStep, math.MaxUint16))
}

func (r *Room) givePart(m *member, part Part) {
	// What one member claims must leave incarnations for the next who has the number.
	const highestRemembered = math.MaxUint16 / 4 * 3
	m.Part = part
	r.progress.incarnations[part.Peer] = max(r.progress.incarnations[part.Peer], min(part.Incarnation, highestRemembered))
}

func (r *Room) memberWith(peer netcode.Peer) *member {
	return r.find(func(m *member) bool { return m.HasPart() && m.Part.Peer == peer })
}

// playerIn returns the member whom the match has in a seat, or nil.
func (r *Room) playerIn(seat int) *member {
	if peer, taken := r.progress.roster.Peer(seat); taken {
		return r.memberWith(peer)
	}
	return nil
}

func (r *Room) followMatch() {
	s := &r.state
	if s.Phase != Playing && s.Ending != Lapsed {
		return
	}
	poll := r.takePoll()
	roster, result := r.believedReports(poll)
	if s.Phase != Playing {
		if result == nil && (roster == nil || roster.Finished) {
			return
		}
		r.stopCountdown()
		s.Phase, s.Ending = Playing, ""
	}
	if poll.isHeardOf {
		r.progress.seenAt = r.now
	}
	if roster := cmp.Or(roster, result); roster != nil {
		r.progress.roster, r.progress.isConfirmed = roster.Roster, true
		r.followRoster()
	}
	switch {
	case result != nil:
		r.conclude(result)
	case r.now-r.progress.seenAt > lapseAfter+lapseRoundTrips*r.longestRoundTrip():
		r.lapse()
	}
}

func (r *Room) longestRoundTrip() (longest time.Duration) {
	for _, m := range r.members {
		if m.Seated() {
			longest = max(longest, m.roundTrip(), min(time.Duration(m.Ping)*time.Millisecond, maxRoundTrip))
		}
	}
	return longest
}

// followRoster puts members where the match has them. One who was promised such a seat gets the other's.
func (r *Room) followRoster() {
	for seat := range sim.Seats {
		m := r.playerIn(seat)
		if m == nil {
			continue
		}
		if m.Seat != seat {
			r.swap(m, seat)
			m.Called = false
		}
		r.enter(m)
	}
}

// swap puts a member in a seat. Whoever had it takes the member's, or its turn in the queue.
func (r *Room) swap(m *member, seat int) {
	switch other := r.holder(seat); {
	case other == nil:
	case m.Seated():
		other.Seat = m.Seat
	default:
		r.unseat(other)
	}
	m.Seat, m.Spectator, m.Passed, m.Benched = seat, false, false, false
}

func (r *Room) conclude(last *Report) {
	r.state.Played = max(r.state.Played, r.state.Match.Number)
	r.score(last.Result)
	r.extendSeries(last.Result.Winner)
	for _, m := range r.members {
		m.Passed, m.Benched = false, false
	}
	r.rotate(last.Result)
	r.swapSides(last.Result)
	r.end(Finished)
}

// lapse gives up on a match, and on the seats of those who are not here to play another.
// They keep their parts, in case it is only this room that has lost them.
func (r *Room) lapse() {
	r.end(Lapsed)
	for _, m := range r.members {
		if part := m.Part; m.Away {
			r.unseat(m)
			m.Part = part
		}
	}
}

// assignParts makes peers of those who should be in the match under way, and of nobody else.
func (r *Room) assignParts() {
	if r.state.Phase != Playing || !r.progress.isConfirmed {
		return
	}
	screens := 0
	for _, m := range r.members {
		switch {
		case !m.HasPart():
		case m.Busy, !m.Plays() && !m.watches():
			m.Part = Part{}
		case !m.Plays():
			screens++
		}
	}
	for _, m := range r.members {
		switch {
		case m.HasPart() || m.Away || m.Busy:
		case m.Plays():
			r.givePart(m, r.freshPart())
		case m.watches() && screens < MaxScreens:
			r.givePart(m, r.freshPart())
			screens++
		}
	}
}

func (m *member) watches() bool { return m.Watch && !m.Away }

// freshPart steers clear of any earlier holder of the number that the match may
// remember, from this room or another: the number is random, and one not yet
// used if there is any; and the incarnation grows with the time.
func (r *Room) freshPart() Part {
	var unused, free []netcode.Peer
	for peer := netcode.Peer(netcode.MaxPlayers); peer < netcode.MaxPeers; peer++ {
		if r.progress.incarnations[peer] == 0 {
			unused = append(unused, peer)
		}
		if r.memberWith(peer) == nil && !r.progress.roster.Has(peer) {
			free = append(free, peer)
		}
	}
	if len(free) == 0 {
		return Part{} // Members have claimed them all.
	}
	if len(unused) > 0 {
		free = unused
	}
	const perSecond = 2
	peer, byTime := free[r.dice.IntN(len(free))], min(perSecond*(r.now-r.progress.began)/time.Second, math.MaxUint16/2)
	return Part{peer, NextIncarnation(max(r.progress.incarnations[peer], uint16(byTime)))}
}
