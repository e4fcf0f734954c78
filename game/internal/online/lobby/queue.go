package lobby

import (
	"cmp"
	"math"
	"slices"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/netcode/tick"
)

const (
	// AnswerWithin is how long a member who is called to a seat has to say that it is ready.
	AnswerWithin = 25 * time.Second
	// maxPasses is how many calls in a row a member may miss before it leaves the queue.
	maxPasses = 3
	// A member who is away keeps its seat for so long between matches; and in one,
	// once a bot has its squad, for so long or until somebody wants the seat.
	keepSeatFor        = 20 * time.Second
	keepSeatInMatchFor = 10 * time.Second
)

func (r *Room) holder(table, seat int) *member {
	return r.find(func(m *member) bool { return m.Table == table && m.Seat == seat })
}

func (r *Room) isFree(table, seat int) bool {
	return r.hasSquad(table, seat) && !r.isPlayed(table, seat) && r.holder(table, seat) == nil
}

// isPlayed reports whether the match under way at a table has a player in a seat.
func (r *Room) isPlayed(table, seat int) (taken bool) {
	if t := r.tableOn(table); t != nil {
		_, taken = t.roster.Peer(seat)
	}
	return taken
}

// freeSeat returns the seat at a table that a member had last; or else one on the smaller team.
func (r *Room) freeSeat(table int, m *member) (best int, ok bool) {
	if m.lastSeat != NoSeat && m.Table == table && r.isFree(table, m.lastSeat) {
		return m.lastSeat, true
	}
	var sizes [2]int
	for seat := range sim.Seats {
		if r.hasSquad(table, seat) && !r.isFree(table, seat) {
			sizes[teamOf(seat)]++
		}
	}
	smallest := math.MaxInt
	for seat := range sim.Seats {
		if size := sizes[teamOf(seat)]; size < smallest && r.isFree(table, seat) {
			best, smallest, ok = seat, size, true
		}
	}
	return best, ok
}

func teamOf(seat int) sim.Team { return sim.TeamOf(tick.Seat(seat)) }

// IsWaiting reports whether a member would be given the next free seat, were it first in the queue.
// Where seats are dealt, it must be ready, and gets one match in a round.
func (s *State) IsWaiting(m Member) bool {
	return m.Callable() && (!s.Dealt || m.Ready && !m.HasPlayed && !s.IsFinal())
}

func (r *Room) nextInQueue() (next *member) {
	for _, m := range r.members {
		if !r.state.IsWaiting(m.Member) {
			continue
		}
		if next == nil || m.Turn < next.Turn {
			next = m
		}
	}
	return next
}

func (r *Room) sendToBack(m *member) {
	r.lastTurn++
	m.Turn = r.lastTurn
}

// unseat leaves a member its turn, which is an early one. Where seats are dealt, it stays ready for the next.
func (r *Room) unseat(m *member) {
	if m.Seated() {
		m.lastSeat, m.Seat, m.Called, m.Streak, m.Part = m.Seat, NoSeat, false, 0, Part{}
		m.Ready = m.Ready && r.state.Dealt
	}
}

// goTo moves a member who has no seat to a table. It is then no peer at the last.
func (m *member) goTo(table int) {
	if m.Table != table {
		m.Table, m.Part, m.lastSeat = table, Part{}, NoSeat
	}
}

// seatArrival seats a member who has only just asked, and so need not be called.
func (r *Room) seatArrival(m *member) {
	if r.state.Dealt {
		return
	}
	if seat, ok := r.freeSeat(0, m); ok && r.nextInQueue() == m {
		m.Seat = seat
	}
}

func (r *Room) call(m *member) { m.Called, m.calledAt = true, r.now }

// callQueue gives each free seat to the next in the queue.
func (r *Room) callQueue() {
	for m := r.nextInQueue(); m != nil; m = r.nextInQueue() {
		seat, ok := r.freeSeat(0, m)
		if !ok {
			r.hurryPlayers()
			return
		}
		m.Seat = seat
		r.call(m)
	}
}

// hurryPlayers calls those who have seats and are not ready, since others are waiting for them.
// Whoever opened the evening may be choosing the map, and is left to it.
func (r *Room) hurryPlayers() {
	if r.state.Phase != Gathering || r.state.Settings.ManualStart || r.awaitsPlayers() {
		return
	}
	for _, m := range r.members {
		isSlow := m.Seated() && !m.Ready && !m.Called
		if isSlow && m.ID != r.state.Opener {
			r.call(m)
		}
	}
}

// releaseSeats takes back the seats of those who do not use them.
func (r *Room) releaseSeats() {
	for _, m := range r.members {
		switch {
		case !m.Seated():
		case m.Busy:
			r.unseat(m)
		case m.Called && r.now-m.calledAt > AnswerWithin:
			r.passOver(m)
		case r.state.Phase != Playing:
			if m.Away && r.now-m.awaySince > keepSeatFor {
				r.unseat(m)
			}
		case r.hasDeserted(m) && r.nextInQueue() != nil:
			r.unseat(m)
		}
	}
}

func (r *Room) hasDeserted(m *member) bool {
	t := r.tableOn(m.Table)
	if t == nil || r.isPlayed(m.Table, m.Seat) || !t.isConfirmed {
		return false
	}
	longAway, stopped := m.Away && r.now-m.awaySince > keepSeatInMatchFor, m.report.Stopped && m.report.Match == t.Match.ID
	return longAway || stopped
}

// forgive lets those who have missed a call, or were benched, be called again.
func (r *Room) forgive() {
	for _, m := range r.members {
		m.Passed, m.Benched = false, false
	}
}

func (r *Room) passOver(m *member) {
	r.unseat(m)
	if m.Away {
		return // It is called when it is back.
	}
	m.Passed, m.passes = true, m.passes+1
	if m.passes == maxPasses {
		r.setSpectator(m, true)
		r.tell(m, phrase.New("room.missed-turns"))
	}
}

// rotate has as many players give up their seats as there are members waiting,
// those who have played longest first.
func (r *Room) rotate(t *table) {
	var yielding []*member
	for seat := range sim.Seats {
		m := r.playerIn(t, seat)
		if m == nil {
			continue
		}
		m.Streak++
		r.sendToBack(m) // It has had its turn.
		if r.state.Settings.Rotation.takes(teamOf(seat) == t.Winner) {
			yielding = append(yielding, m)
		}
	}
	slices.SortStableFunc(yielding, func(a, b *member) int { return cmp.Compare(b.Streak, a.Streak) })
	waiting := r.count(func(m *member) bool { return m.Callable() })
	staying := r.count(func(m *member) bool { return m.Seated() && !m.Away })
	short := min(max(waiting+staying-len(r.openSeats()), 0), len(yielding))
	for _, m := range yielding[:short] {
		r.unseat(m)
	}
}

func (r Rotation) takes(won bool) bool {
	if won {
		return r == RotateAll
	}
	return r == RotateAll || r == RotateLosers
}

// Wait returns a member's place in the queue, from 1, and how many matches must
// end before its turn: 0 if that is only when somebody leaves. Those who are
// away keep their places, so it errs on the long side.
func (s *State) Wait(id ID) (place, matches int) {
	place = 1 + slices.IndexFunc(s.Queue(), func(m Member) bool { return m.ID == id })
	teams := s.Settings.Spec.Setup.Teams()
	seats := map[Rotation]int{RotateLosers: slices.Min(teams[:]), RotateAll: teams[sim.Amber] + teams[sim.Blue]}[s.Settings.Rotation]
	if seats == 0 {
		return place, 0
	}
	return place, (place + seats - 1) / seats
}
