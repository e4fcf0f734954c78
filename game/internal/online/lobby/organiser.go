package lobby

import (
	"cmp"
	"errors"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/plain"
)

// maxBans are kept; the oldest makes way.
const maxBans = 64

// change edits the settings, and stops a countdown. The organiser is told if it cannot.
func (r *Room) change(organiser *member, c *Change) {
	s := *r.state.Settings
	otherMatch := c.Level != nil || c.Length != nil || c.Closed != nil || c.Handicap != nil
	if s.Spec.Setup.Veterans.Any() && (otherMatch || c.Tables != nil) {
		r.tell(organiser, phrase.New("room.campaign-is-fixed"))
		return
	}
	assign(&s.Spec.Setup.Length, c.Length)
	assign(&s.Spec.Classic, c.Classic)
	assign(&s.Spec.Live, c.Live)
	passcode := r.secrets.Passcode
	assign(&passcode, c.Passcode)
	s.Locked = passcode != ""
	assign(&s.Rotation, c.Rotation)
	assign(&s.ManualStart, c.ManualStart)
	assign(&s.Tables, c.Tables)
	assign(&s.KeepMap, c.KeepMap)
	assign(&s.Poster, c.Poster)
	if assign(&s.Final, c.Final); c.Final != nil && s.Final > 0 {
		s.Final = max(s.Final, r.state.NextRound())
	}
	if c.Bot != nil {
		s.Spec.Bots[c.Bot.Seat] = c.Bot.Level
	}
	if c.Closed != nil {
		s.Spec.Setup.Closed[c.Closed.Seat] = c.Closed.Closed
	}
	err := errors.Join(s.Validate(), CheckPasscode(passcode))
	if err == nil && c.Level != nil {
		err = CheckSendable(*c.Level)
	}
	if err != nil {
		r.tell(organiser, phrase.New("room.cannot-be-set", "cause", err.Error()))
		return
	}
	if otherMatch && s.Spec.Past.Frames > 0 {
		r.reseed(&s.Spec) // A match that was taken up from a replay cannot go on.
	}
	if c.Level != nil {
		s.Spec.Setup.TimeToBeat = 0
		s.Level, r.state.Voting = c.Level.Fingerprint, false
		r.keepLevel(*c.Level)
	}
	if h := c.Handicap; h != nil && !r.state.Dealt && r.holder(0, h.Seat) != nil {
		r.holder(0, h.Seat).Handicap = h.Handicap
	} else if h != nil {
		s.Spec.Setup.Handicap[h.Seat] = h.Handicap
	}
	r.state.Settings, r.secrets.Passcode = &s, passcode
	r.stopCountdown()
}

func assign[T any](setting, value *T) {
	if value != nil {
		*setting = *value
	}
}

func (r *Room) obey(organiser *member, o *Control) {
	playing := r.state.Phase == Playing
	maySwapSeats := !playing && !r.state.Dealt
	switch m := r.member(o.Member); {
	case o.Kind == Start:
		if r.forced = !playing; r.state.IsOver() {
			r.setFinal(0) // The evening goes on after all.
		}
		if r.state.Dealt && r.count(isWilling) == 0 {
			r.forgive() // Otherwise no round could end their time on the bench.
		}
	case o.Kind == Final:
		r.callFinal()
	case o.Kind == CallOff:
		r.callOff()
	case o.Kind == Pause || o.Kind == Resume:
		r.setPaused(organiser, o.Kind == Pause)
	case o.Kind == Unban:
		r.state.Bans = slices.DeleteFunc(slices.Clone(r.state.Bans), func(b Ban) bool { return b.ID == o.Member })
	case o.Kind == Shuffle && maySwapSeats:
		r.makeTeams(func(players []*member) {
			r.dice.Shuffle(len(players), func(i, j int) { players[i], players[j] = players[j], players[i] })
		})
	case o.Kind == Balance && maySwapSeats:
		r.makeTeams(func(players []*member) {
			slices.SortStableFunc(players, func(a, b *member) int { return cmp.Compare(r.form(b.Name), r.form(a.Name)) })
		})
	case m != nil:
		r.obeyAbout(m, o)
	}
}

func (r *Room) obeyAbout(m *member, o *Control) {
	switch o.Kind {
	case Move:
		if r.state.Phase != Playing && !r.state.Dealt && !m.Busy {
			r.move(m, o.Seat)
		}
	case Bench:
		r.oust(m)
		r.unseat(m)
		r.sendToBack(m)
		m.Benched = true
	case Handicap:
		m.Handicap = (m.Handicap + 1) % sim.HandicapCount
	case Mute, Unmute:
		m.Muted = o.Kind == Mute
	case Rename:
		m.Name, m.Renamed = r.distinct(plain.Name(o.Name), m), true
		r.amendEntrants(m.ID, func(e *Entrant) { e.Name = m.Name })
	case Remove:
		r.expel(m, Removed)
	case Banish:
		if r.expel(m, Banned) {
			r.ban(Ban{ID: m.ID, Device: m.Device, Name: m.Name})
		}
	}
}

func (r *Room) move(m *member, seat int) {
	if m.Seat == seat || !r.hasSquad(0, seat) {
		return
	}
	queued := !m.Seated()
	r.swap(m, seat)
	if queued {
		r.call(m)
	}
	r.stopCountdown()
}

// callOff ends the round for everyone. A countdown would only start again, unless its players are asked again.
func (r *Room) callOff() {
	if r.state.Phase == Playing {
		for _, t := range r.tables {
			if t.IsOn() {
				r.endTable(t, CalledOff)
			}
		}
		r.announce(phrase.New("room.called-off"))
	}
	r.stopCountdown()
	for _, m := range r.members {
		m.Ready = false
	}
}

// makeTeams makes even teams of the players, once they are in order: Amber has the
// first, Blue the next two, Amber the next two, and Blue the last. Closed seats are passed over.
func (r *Room) makeTeams(order func([]*member)) {
	players := slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return !m.Seated() })
	order(players)
	seats := slices.DeleteFunc([]int{0, 3, 4, 1, 2, 5}, func(seat int) bool { return !r.hasSquad(0, seat) })
	for i, m := range players[:min(len(players), len(seats))] {
		m.Seat = seats[i]
	}
	r.stopCountdown()
}

// expel removes a member, unless the room or the evening depends on it.
func (r *Room) expel(m *member, why Code) bool {
	if m.ID == r.state.Host || m.ID == r.state.Opener {
		return false
	}
	r.oust(m)
	r.hangUp(m, new(Refusal{Code: why}.Message()))
	r.forget(m)
	return true
}

func (r *Room) ban(b Ban) {
	bans := r.state.Bans
	r.state.Bans = append(slices.Clone(bans[max(len(bans)+1-maxBans, 0):]), b)
}
