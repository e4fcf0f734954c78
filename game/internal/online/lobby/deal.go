package lobby

import (
	"cmp"
	"slices"
	"time"
)

// Where seats are dealt, to be ready is to ask for a place in a round. Whoever is
// ready too late takes a bot's seat, or a new table with other latecomers.

const (
	// Those who are ready wait for the rest for waitForFew if they are most of the room, and else for waitForMany.
	waitForFew, waitForMany = 20 * time.Second, 90 * time.Second
	// gatherLatecomers is how long the first who finds no seat waits for others to share a new table with.
	gatherLatecomers = 3 * time.Second
	// A new table opens until one share of the round has gone, and a bot's seat is given away until another has.
	lastTableAt, lastSeatAt = 0.5, 0.8
)

// Willing reports whether a member is there to play.
func (m Member) Willing() bool { return !m.Spectator && !m.Away && !m.Busy && !m.Benched }

func isWilling(m *member) bool { return m.Willing() }

// mostTables returns how many the next round may have.
func (r *Room) mostTables() int {
	if r.state.IsFinal() {
		return 1
	}
	return max(r.state.Settings.Tables, 1)
}

func (r *Room) capacity() int { return r.mostTables() * len(r.openSeats()) }

// contenders returns those who may be dealt into the next round, the first to be seated first. A final has the best.
func (r *Room) contenders() []*member {
	willing := slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return !m.Willing() })
	slices.SortStableFunc(willing, func(a, b *member) int { return byTurn(a.Member, b.Member) })
	if !r.state.IsFinal() {
		return willing
	}
	var best []*member
	for _, score := range r.state.Standings() {
		if i := slices.IndexFunc(willing, func(m *member) bool { return SameName(m.Name, score.Name) }); i >= 0 {
			best, willing = append(best, willing[i]), slices.Delete(willing, i, i+1)
		}
	}
	best = append(best, willing...)
	return best[:min(len(best), r.capacity())]
}

// considerDealing is considerStarting for a room that deals its seats.
func (r *Room) considerDealing() {
	s := &r.state
	switch {
	case s.Phase == Playing:
	case s.IsOver(), r.count(isWilling) == 0, r.awaitsPast() && !r.forced:
		r.stopCountdown()
	case s.Phase == Countdown && r.count(isPlayer) == 0:
		r.stopCountdown()
	case s.Phase == Countdown:
		r.countDown()
	case r.awaitsPlayers() && r.hasEnough():
		r.dealTables(r.contenders(), 0)
		r.begin()
	case r.forced:
		r.dealTables(r.contenders(), 0)
		r.startCountdown()
	case !s.Settings.ManualStart && !r.awaitsPlayers():
		r.dealIfReady()
	}
}

// dealIfReady deals a round once everyone is ready, or those who are have waited long enough.
func (r *Room) dealIfReady() {
	all := r.contenders()
	ready := slices.DeleteFunc(slices.Clone(all), func(m *member) bool { return !m.Ready })
	patience := waitForMany
	switch {
	case len(ready) == len(all):
		patience = 0
	case 2*len(ready) > len(all):
		patience = waitForFew
	}
	enough := len(ready) > 1 || len(ready) == 1 && (r.hasEnough() || r.capacity() == 1)
	if !r.hasWaited(enough, patience) || r.now < r.round.restUntil {
		return
	}
	if r.state.IsFinal() {
		ready = all
	}
	r.dealTables(ready, 0)
	r.startCountdown()
}

// hasWaited reports whether enough people have been waiting for some time.
func (r *Room) hasWaited(enough bool, patience time.Duration) bool {
	if !enough {
		r.round.waitingSince = 0
		return false
	}
	r.round.waitingSince = cmp.Or(r.round.waitingSince, r.now)
	return r.now-r.round.waitingSince >= patience
}

// dealTables seats as many as there is room for, at the tables from one on.
func (r *Room) dealTables(players []*member, first int) {
	seats, tables := r.openSeats(), r.mostTables()-first
	players = slices.Clone(players[:min(len(players), tables*len(seats))])
	r.dice.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
	var groups []group
	if r.state.IsFinal() {
		groups = r.groupsOf(players, 1)
	} else {
		groups = r.groupsOf(players, largestTeam(seats))
	}
	for i, seating := range arrange(groups, seats, tables) {
		for seat, m := range seating {
			if m != nil {
				m.Table, m.Seat, m.Part = first+i, seat, Part{}
			}
		}
	}
	r.round.waitingSince = 0
}

// takeBackDeal undoes the dealing of a round that is not to begin.
func (r *Room) takeBackDeal() {
	for _, m := range r.members {
		if r.state.Dealt {
			r.unseat(m)
		}
	}
}

// seatLatecomers gives those who wait the seats of bots, and opens new tables for the rest.
func (r *Room) seatLatecomers() {
	if r.state.Phase == Gathering {
		return
	}
	var waiting []*member
	for _, m := range r.members {
		if r.state.IsWaiting(m.Member) || r.state.Phase == Countdown && m.Callable() && m.Ready && !r.state.IsFinal() {
			waiting = append(waiting, m)
		}
	}
	slices.SortStableFunc(waiting, func(a, b *member) int { return byTurn(a.Member, b.Member) })
	for len(waiting) > 0 && r.takeBotsSeat(waiting[0]) {
		waiting = waiting[1:]
	}
	if r.state.Phase != Playing {
		return
	}
	patience := gatherLatecomers
	if len(waiting) >= len(r.openSeats()) {
		patience = 0
	}
	if r.hasWaited(len(waiting) > 0, patience) && r.mayOpenTable() {
		r.openLateTables(waiting)
	}
}

// takeBotsSeat seats a member at the table where it has played this round, or else at the emptiest.
func (r *Room) takeBotsSeat(m *member) bool {
	var players [MaxTables]int
	for _, other := range r.members {
		if isPlayer(other) {
			players[other.Table]++
		}
	}
	best, bestSeat := -1, NoSeat
	for index, count := range players {
		if count == 0 || count == len(r.openSeats()) || !r.takesLatecomers(index) {
			continue
		}
		seat, free := r.freeSeat(index, m)
		isHome := r.state.Phase == Playing && r.tables[index].HasSeated(m.ID)
		if free && (best < 0 || count < players[best] || isHome) {
			best, bestSeat = index, seat
			if isHome {
				break
			}
		}
	}
	if best >= 0 {
		m.goTo(best)
		m.Seat = bestSeat
	}
	return best >= 0
}

func (r *Room) takesLatecomers(index int) bool {
	if r.state.Phase == Countdown {
		return true
	}
	t := r.tableOn(index)
	return t != nil && t.isConfirmed && r.isEarlierThan(t.Match, lastSeatAt)
}

// isEarlierThan reports whether less than a share of a match's time has gone.
func (r *Room) isEarlierThan(m *Match, share float64) bool {
	return m.Clock() == 0 || (r.roundAge()-m.Late).Seconds() < share*m.Clock().Seconds()
}

func (r *Room) mayOpenTable() bool {
	first := r.firstMatch()
	isInherited := slices.ContainsFunc(r.tables, func(t *table) bool { return t.IsOn() && !t.isConfirmed })
	return len(r.tables) < r.mostTables() && first.Spec.Past.Frames == 0 && !r.state.Hold.Pauses() && !isInherited && r.isEarlierThan(first, lastTableAt)
}

// openLateTables starts matches like the round's first, for those who have had no seat in it.
func (r *Room) openLateTables(waiting []*member) {
	waiting = slices.DeleteFunc(waiting, func(m *member) bool {
		return slices.ContainsFunc(r.tables, func(t *table) bool { return t.HasSeated(m.ID) })
	})
	first := r.firstMatch()
	next := Match{Number: first.Number, Level: first.Level, Spec: first.Spec}
	r.reseed(&next.Spec)
	next.Spec.Setup.Handicap = r.state.Settings.Spec.Setup.Handicap
	r.dealTables(waiting, len(r.tables))
	for {
		players := slices.DeleteFunc(slices.Clone(waiting), func(m *member) bool { return !m.Seated() || m.Table != len(r.tables) })
		if len(players) == 0 {
			return
		}
		r.startTable(players, next)
	}
}
