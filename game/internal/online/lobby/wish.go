package lobby

import "wilco/game/internal/user/plain"

func (r *Room) grant(m *member, wish *Wish) {
	if wish.Name != nil {
		r.setName(m, *wish.Name)
		m.namesake = nil
	}
	if wish.Squad != nil {
		m.Squad = *wish.Squad
	}
	if wish.Recruit != nil {
		m.Recruit = *wish.Recruit
	}
	assign(&m.PastHeld, wish.PastHeld)
	if wish.Watch != nil {
		m.Watch = *wish.Watch
	}
	assign(&m.BigScreen, wish.BigScreen)
	assign(&m.Friends, wish.Friends)
	assign(&m.Vote, wish.Vote)
	if wish.Table != nil && *wish.Table < len(r.tables) && r.state.Dealt && !m.Seated() {
		m.goTo(*wish.Table)
	}
	if wish.Pick != nil {
		r.pick(m, *wish.Pick)
	}
	if wish.Spectator != nil {
		r.setSpectator(m, *wish.Spectator)
		r.seatArrival(m)
	}
	if wish.Seat != nil {
		r.sit(m, *wish.Seat)
	}
	if wish.Ready != nil {
		r.setReady(m, *wish.Ready)
	}
}

func (r *Room) setName(m *member, name string) {
	if !m.Renamed && !m.Muted {
		m.Name = r.distinct(name, m)
	}
	// A match counts for the name under which it was begun, unless the player had yet to give one.
	r.amendEntrants(m.ID, func(e *Entrant) {
		if plain.IsDefaultName(e.Name) {
			e.Name = m.Name
		}
	})
}

// setSpectator takes a member out of its seat and the queue, or puts it at the back.
func (r *Room) setSpectator(m *member, spectator bool) {
	if spectator == m.Spectator {
		return
	}
	m.Spectator, m.Passed, m.passes = spectator, false, 0
	r.unseat(m)
	m.Ready = false
	r.sendToBack(m)
}

// sit gives a member a seat, unless that would pass the queue or it is the match's or the deal's to decide.
func (r *Room) sit(m *member, seat int) {
	playing := m.Seated() && r.state.Phase == Playing
	if m.Benched || m.Busy || playing || r.state.Dealt {
		return
	}
	r.setSpectator(m, false)
	m.Passed = false
	if mayChoose := m.Seated() || r.nextInQueue() == m; mayChoose && r.isFree(0, seat) {
		m.Seat = seat
	}
}

// setReady also answers a call, and says that one who missed a call is back.
func (r *Room) setReady(m *member, ready bool) {
	// During its match it is ready for the next only if it has finished this one.
	inMatch := m.Seated() && r.state.Phase == Playing && !r.hasEnded(m)
	switch {
	case !ready:
		m.Ready = false
		r.forced = r.forced && m.ID != r.organiser()
		if r.state.Dealt && r.state.Phase == Countdown {
			r.unseat(m)
		}
	case r.state.Dealt:
		m.Ready = m.Ready || !m.Spectator && !inMatch
	default:
		m.Ready, m.Called, m.Passed, m.passes = m.Seated() && !inMatch, false, false, 0
	}
}
