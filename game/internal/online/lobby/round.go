package lobby

import (
	"cmp"
	"slices"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A round is the matches that begin together, and those of its latecomers. It is over when
// the last of them is. A room of one table has rounds of one match.

const (
	// The tables of a dealt round share one of these clocks.
	shortRound, standardRound = 5 * time.Minute, 10 * time.Minute
	// overtime is how long after its clock has run out a table is waited for, once its founders have met.
	overtime = 30 * time.Second
	// Ceremony is how long a big screen takes to show how a round ended.
	Ceremony = 27 * time.Second
)

// A roundProgress is what a room knows of the round under way, or of the last.
type roundProgress struct {
	began time.Duration
	hold  hold
	// lastFollower is the highest incarnation that a big screen has been given.
	lastFollower uint16
	// restUntil is the earliest that the next round may be dealt by itself.
	restUntil time.Duration
	// waitingSince is when those who wait for a new table, or for the next round, became enough. It is 0 while they are not.
	waitingSince time.Duration
}

// IsFinal reports whether the round under way, or else the next, is the final.
func (s *State) IsFinal() bool { return s.Settings.Final == s.Played+1 }

// IsOver reports whether the final has been played.
func (s *State) IsOver() bool { return s.Settings.Final > 0 && s.Played >= s.Settings.Final }

// NextRound returns the number of the first round that has not begun.
func (s *State) NextRound() int {
	if s.Phase == Playing {
		return s.Played + 2
	}
	return s.Played + 1
}

// Clock returns how long a match may last, or 0 if only its own rules say, or there is no match.
func (m *Match) Clock() time.Duration {
	if m == nil {
		return 0
	}
	frames := cmp.Or(m.Spec.Setup.TimeLimit, m.Spec.Frames)
	return time.Duration(max(frames-m.Spec.Past.Frames, 0)) * time.Second / tick.Rate
}

func (r *Room) firstMatch() *Match {
	if len(r.tables) == 0 {
		return nil
	}
	return r.tables[0].Match
}

// roundAge is the time for which the round has been played.
func (r *Room) roundAge() time.Duration { return r.now - r.round.began - r.state.HeldFor }

// setClock makes a match of a dealt round end with the others. A conquest is then won on tickets.
// A match that the settings limit in frames keeps them all, and one with a past keeps its own rules.
func (r *Room) setClock(m *Match) {
	spec := &m.Spec
	if spec.NoPauses = r.state.Dealt; !r.state.Dealt || spec.Past.Frames > 0 {
		return
	}
	length := standardRound
	if spec.Setup.Length == sim.Short && r.mode() == levels.Conquest {
		length = shortRound
	}
	left := tick.Frame((length - r.roundAge()) * tick.Rate / time.Second)
	spec.Setup.TimeLimit = cmp.Or(r.state.Settings.Spec.Frames, left)
	spec.Frames = spec.Setup.TimeLimit
}

// isOverdue reports whether a table has kept the rest of its round waiting for too long.
func (r *Room) isOverdue(t *table) bool {
	m := t.Match
	return len(r.tables) > 1 && m.Clock() > 0 && r.roundAge() > m.Late+m.FoundersWait+m.Clock()+overtime && r.now-r.openedAt > overtime
}

// endTable ends a table's match, and with the last of them the round.
func (r *Room) endTable(t *table, how Ending) {
	t.Ending = how
	if r.state.Dealt {
		r.clearTable(t)
	}
	if !slices.ContainsFunc(r.tables, func(t *table) bool { return t.IsOn() }) {
		r.endRound()
	}
}

// clearTable takes back the seats of a table whose match is over. Its players have had their turn.
func (r *Room) clearTable(t *table) {
	for _, m := range r.members {
		if t.HasSeated(m.ID) {
			m.HasPlayed = true
			r.sendToBack(m)
		}
		if m.Table == t.index {
			r.unseat(m)
		}
	}
}

// endRound opens the room for the next, with fresh dice.
func (r *Room) endRound() {
	s := &r.state
	s.Phase, s.Ending, r.round.waitingSince = Gathering, Lapsed, 0
	for _, how := range []Ending{CalledOff, Finished} {
		if slices.ContainsFunc(r.tables, func(t *table) bool { return t.Ending == how }) {
			s.Ending = how
		}
	}
	if s.Ending == Lapsed {
		return
	}
	settings := *s.Settings
	r.reseed(&settings.Spec)
	s.Settings = &settings
	if s.Ending == Finished {
		s.Played = max(s.Played, r.firstMatch().Number)
		r.forgive()
		r.openVote()
		r.round.restUntil = r.now + r.timeToShowRound()
	}
}

// timeToShowRound returns how long the organiser's big screen needs to catch up with a round, and to show how it ended.
func (r *Room) timeToShowRound() time.Duration {
	isOwn := func(m *member) bool { return m.BigScreen && (m.ID == r.state.Host || m.ID == r.organiser()) }
	switch {
	case !slices.ContainsFunc(r.bigScreens(), isOwn):
		return 0
	case r.firstMatch().Spec.Live:
		return Ceremony
	}
	return match.SpectatorDelay + Ceremony
}

// chooseSeating changes between dealt seats and chosen ones, which it may only between rounds.
func (r *Room) chooseSeating() {
	s := &r.state
	dealt := s.Settings.Tables > 1 || s.IsFinal() || s.IsOver()
	if s.Phase != Gathering || dealt == s.Dealt {
		return
	}
	s.Dealt = dealt
	for _, t := range r.tables {
		if t.Ending == Lapsed {
			t.Ending = CalledOff
		}
	}
	for _, m := range r.members {
		r.unseat(m)
		m.goTo(0)
		m.Ready, m.Passed, m.HasPlayed = m.Ready && dealt, false, false
	}
	for _, m := range r.members {
		r.seatArrival(m)
	}
}

// callFinal makes the next round the final, and starts it if no round is on.
func (r *Room) callFinal() {
	if r.state.Phase == Playing && r.state.IsFinal() {
		return
	}
	r.stopCountdown()
	r.setFinal(r.state.NextRound())
	r.forced = r.state.Phase != Playing
}

func (r *Room) setFinal(round int) {
	settings := *r.state.Settings
	settings.Final = round
	r.state.Settings = &settings
}
