package lobby

import (
	"cmp"
	"math"
	"slices"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

const (
	countdown = 3 * time.Second
	// openCountdown leaves time for others to sit down, where there are seats free and the organiser has none.
	openCountdown = 10 * time.Second
	// dealtCountdown lets people find their teams, and their channels open.
	dealtCountdown = 8 * time.Second
	// Founders wait for each other for foundersWait and so many round trips.
	foundersWait       = 6 * time.Second
	foundersRoundTrips = 12
	// FirstTry is how long two members of a server's room look for a direct path before they use the server.
	// It is shorter than foundersWait, so that a founder who has no such path is not left behind.
	FirstTry = 4 * time.Second
	// IncarnationStep leaves room for those that a running session takes by itself.
	IncarnationStep = 16
)

func isPlayer(m *member) bool { return m.Seated() && !m.Away }

// awaitsPlayers reports whether the first match is to start by Settings.Players.
func (r *Room) awaitsPlayers() bool {
	s := &r.state
	falseStart := s.Played == 0 && s.Ending == Lapsed
	first := len(r.tables) == 0 || falseStart
	return s.Settings.Players > 0 && first
}

// hasEnough reports whether Settings.Players are in. Spectators count only once
// there is no seat for anyone else, but the host always does.
func (r *Room) hasEnough() bool {
	full := r.count(isPlayer) == len(r.openSeats())
	if r.state.Dealt {
		full = r.count(isWilling) >= r.capacity()
	}
	in := r.count(func(m *member) bool {
		counts := !m.Spectator || full || m.ID == r.state.Opener
		return counts && !m.Away && !m.Busy
	})
	return r.state.Settings.Players > 0 && in >= r.state.Settings.Players
}

// allAgree reports whether a match should start by itself. One player is not
// enough for that, so that nobody starts a match by being left alone.
func (r *Room) allAgree() bool {
	if r.state.Settings.ManualStart || r.awaitsPlayers() {
		return false
	}
	for _, m := range r.members {
		if set := m.Ready && !m.Away; m.Seated() && !set {
			return false
		}
	}
	return r.count(isPlayer) > 1 || r.hasEnough()
}

func (r *Room) considerStarting() {
	s := &r.state
	switch {
	case s.Phase == Playing:
	case r.count(isPlayer) == 0, r.awaitsPast() && !r.forced:
		r.stopCountdown()
	case r.awaitsPlayers() && r.hasEnough():
		r.begin()
	case !r.forced && !r.allAgree():
		r.stopCountdown()
	case s.Phase == Gathering:
		r.startCountdown()
	default:
		r.countDown()
	}
}

func (r *Room) startCountdown() {
	length := countdown
	organiser := r.member(r.organiser())
	switch {
	case r.state.Dealt:
		length = dealtCountdown
	case !r.forced && r.count(isPlayer) < len(r.openSeats()) && organiser != nil && !organiser.Seated():
		length = openCountdown
	}
	r.state.Phase, r.state.Countdown, r.startsAt = Countdown, int(length/time.Second), r.now+length
}

// countDown begins the round when its time has come.
func (r *Room) countDown() {
	if r.now >= r.startsAt {
		r.begin()
	} else {
		r.state.Countdown = int(math.Ceil((r.startsAt - r.now).Seconds()))
	}
}

func (r *Room) stopCountdown() {
	if r.state.Phase == Countdown {
		r.state.Phase = Gathering
		r.takeBackDeal()
	}
	r.state.Countdown, r.forced = 0, false
}

// begin starts a round, with a match at each table that has a player.
func (r *Room) begin() {
	s := &r.state
	var players [MaxTables][]*member
	for _, m := range r.members {
		m.Called, m.Part, m.FollowPart, m.HasPlayed, m.Pick, m.Vote = false, Part{}, Part{}, false, Pick{}, ""
		if isPlayer(m) {
			players[m.Table] = append(players[m.Table], m)
		} else {
			r.unseat(m)
			m.goTo(0)
			m.Ready = m.Ready && s.Dealt
		}
	}
	r.tables, r.round = nil, roundProgress{began: r.now}
	s.Hold, s.HeldFor, s.Voting, s.Countdown, r.forced = match.Hold{}, 0, false, 0, false
	for _, seated := range players {
		if seated != nil {
			r.startTable(seated, Match{Number: s.Played + 1, Level: s.Settings.Level, Spec: s.Settings.Spec})
		}
	}
	s.Phase, s.Ending = Playing, ""
}

// startTable starts a match of players who have their seats. Here alone a room's settings become a match's spec.
func (r *Room) startTable(players []*member, next Match) {
	t := &table{Table: Table{Match: &next}, index: len(r.tables), seenAt: r.now, isConfirmed: true}
	r.tables = append(r.tables, t)
	next.ID, next.FoundersWait, next.Late = MatchID(r.dice.Uint32()|1), foundersWait, r.now-r.round.began
	if t.index == 0 {
		next.FirstHold = r.holdOf(next.ID, 0)
	} else {
		next.FirstHold = cmp.Or(r.state.Hold, r.firstMatch().FirstHold)
		if next.Spec.Past.Frames == 0 { // Otherwise the bots would play the same opening at every table.
			next.Spec.Setup.Seed = r.dice.Uint64()
		}
	}
	// The lowest peer runs the bots, and breaks a tie. That is best the host.
	slices.SortStableFunc(players, func(a, b *member) int { return cmp.Compare(r.rank(a), r.rank(b)) })
	for _, m := range players {
		m.Table = t.index
		t.givePart(m, Part{netcode.Peer(len(next.Founders)), IncarnationStep})
		r.enter(t, m)
		next.Founders = append(next.Founders, m.Player())
		next.FoundersWait = max(next.FoundersWait, foundersWait+foundersRoundTrips*m.roundTrip())
	}
	assignSquads(&next.Spec, players, r.mode())
	r.setClock(&next)
	t.roster = match.RosterOf(next.Founders)
}

func (r *Room) rank(m *member) int {
	if m.ID == r.state.Host {
		return 0
	}
	return 1
}

// Player returns who a member is to its session. One without a seat asks for none.
func (m Member) Player() netcode.Player {
	return netcode.Player{Peer: m.Part.Peer, Incarnation: m.Part.Incarnation, Seat: tick.Seat(max(m.Seat, 0)), Guest: m.Browser}
}

// reseed makes a spec that of a match that has not been played.
func (r *Room) reseed(spec *match.Spec) {
	setup := &spec.Setup
	spec.Past = match.Past{}
	if setup.Veterans.Any() { // A campaign's battle is fought once.
		setup.Veterans, setup.Supplied, setup.Handicap = sim.Veterans{}, false, [sim.Seats]sim.Handicap{}
	}
	setup.Seed = r.dice.Uint64()
	for seat := range tick.Seat(sim.Seats) {
		setup.Squads[seat] = bot.Squad(setup.Seed, seat)
	}
}
