package lobby

import (
	"cmp"
	"time"

	"wilco/game/internal/rules/sim"
)

// During a match the seats are the session's. The room runs no session, and
// follows what it believes of its players' reports.

const (
	// lapseAfter, plus some round trips, is how long a room waits to hear of any player of a match.
	lapseAfter      = 6 * time.Second
	lapseRoundTrips = 8
	// dealtLapseAfter is longer, since the other tables would go on to the next round without this one's result.
	dealtLapseAfter = 20 * time.Second
)

// hasEnded reports whether the match of a member's table is over for that member.
func (r *Room) hasEnded(m *member) bool {
	t := r.tableOf(m.report)
	return t != nil && t.index == m.Table && !m.report.Running()
}

func (r *Room) takeReport(m *member, report Report) {
	t := r.tableOf(report)
	isOwn := t != nil && t.index == m.Table
	m.report, m.Busy = report, report.Live() && !isOwn && (t == nil || t.IsOn())
	if !isOwn {
		return
	}
	if m.HasPart() && m.Part.Peer == report.Self.Peer {
		t.givePart(m, Part{m.Part.Peer, max(m.Part.Incarnation, report.Self.Incarnation)})
	}
	r.hearWitness(t, m)
}

// playerIn returns the member whom a match has in a seat, or nil.
func (r *Room) playerIn(t *table, seat int) *member {
	if peer, taken := t.roster.Peer(seat); taken {
		return r.memberWith(t, peer)
	}
	return nil
}

func (r *Room) followMatches() {
	for _, t := range r.tables {
		if r.isOpen(t) {
			r.followMatch(t)
		}
	}
}

func (r *Room) followMatch(t *table) {
	poll := r.takePoll(t)
	roster, result := r.believedReports(t, poll)
	if !t.IsOn() {
		if result == nil && (roster == nil || roster.Finished) {
			return
		}
		r.stopCountdown()
		t.Ending, r.state.Phase, r.state.Ending = "", Playing, ""
	}
	if poll.isHeardOf {
		t.seenAt = r.now
	}
	if roster := cmp.Or(roster, result); roster != nil {
		t.roster, t.isConfirmed = roster.Roster, true
		r.followRoster(t)
	}
	patience := lapseAfter
	if r.state.Dealt {
		patience = dealtLapseAfter
	}
	switch {
	case result != nil:
		r.conclude(t, result)
	case r.now-t.seenAt > patience+lapseRoundTrips*r.longestRoundTrip(t):
		r.lapse(t)
	case r.isOverdue(t):
		r.endTable(t, CalledOff)
	}
}

func (r *Room) longestRoundTrip(t *table) (longest time.Duration) {
	for _, m := range r.members {
		if m.Seated() && m.Table == t.index {
			longest = max(longest, m.roundTrip(), min(time.Duration(m.Ping)*time.Millisecond, maxRoundTrip))
		}
	}
	return longest
}

// followRoster puts members where a match has them. One who was promised such a seat gets the other's.
func (r *Room) followRoster(t *table) {
	for seat := range sim.Seats {
		m := r.playerIn(t, seat)
		if m == nil {
			continue
		}
		if m.Seat != seat {
			r.swap(m, seat)
			m.Called = false
		}
		r.enter(t, m)
	}
}

// swap puts a member in a seat at its table. Whoever had it takes the member's, or its turn in the queue.
func (r *Room) swap(m *member, seat int) {
	switch other := r.holder(m.Table, seat); {
	case other == nil:
	case m.Seated():
		other.Seat = m.Seat
	default:
		r.unseat(other)
	}
	m.Seat, m.Spectator, m.Passed, m.Benched = seat, false, false, false
}

func (r *Room) conclude(t *table, last *Report) {
	t.Winner = last.Result.Winner
	r.score(t, last.Result)
	r.scorePicks(t)
	if !r.state.Dealt {
		r.extendSeries(t.Winner)
		r.forgive()
		r.rotate(t)
		r.swapSides(t, last.Result)
	}
	r.endTable(t, Finished)
}

// lapse gives up on a match, and on the seats of those who are not here to play another.
// They keep their parts, in case it is only this room that has lost them.
func (r *Room) lapse(t *table) {
	for _, m := range r.members {
		if part := m.Part; m.Table == t.index && (m.Away || r.state.Dealt) {
			r.unseat(m)
			m.Part = part
		}
	}
	r.endTable(t, Lapsed)
}
