package evening

import (
	"slices"

	"wilco/game/internal/online/lobby"
)

// These laws hold until the room's own rules trust the hostile member: as its organiser,
// as a senior, or as the only player of a match who is left to say how it ended.

// newPasscode is what an organiser sets on banning the hostile member.
const newPasscode = "changed"

// banHostileOnceIn is how many of an organiser's turns pass, on average, before it bans the hostile member.
const banHostileOnceIn = 20

func (m *machine) isHostile() bool { return m.arrival.has("hostile") }

// isForging reports whether a process is a hostile member's that has yet to stop.
func (p *process) isForging() bool { return p.forger != nil && !p.forger.stopped }

func (r *run) isHostile(id lobby.ID) bool { return slices.Contains(r.hostileIDs, id) }

// mayBanHostile has an organiser ban the hostile member and change the passcode, now and then.
func (r *run) mayBanHostile(s screen) {
	i := slices.IndexFunc(s.Lobby.Members, func(m lobby.Member) bool { return r.isHostile(m.ID) })
	if i < 0 || r.finale.pending() || r.dice.IntN(banHostileOnceIn) != 0 || s.process.machine.isHostile() {
		return
	}
	if r.press(s, buttonNamed(string(lobby.Banish)), 0, s.Lobby.Members[i].ID) {
		s.ask(lobby.Message{Change: &lobby.Change{Passcode: new(newPasscode)}})
		r.typedPasscode = newPasscode
	}
}

// judgeAnswer checks what a room has said to a forged call.
func (r *run) judgeAnswer(p *process, call *forgedCall, answer *lobby.Message) {
	switch {
	case r.hostileIsTrusted:
	case answer.Refusal != nil && answer.Refusal.Code == lobby.Yielded:
		r.failf("a room has closed for %s's forged one", p.machine.name())
	case answer.Welcome == nil:
	case call.key != p.key && answer.Welcome.State.Settings.Locked:
		r.failf("%s has got in with a new key, and without the passcode", p.machine.name())
	case slices.ContainsFunc(answer.Welcome.State.Bans, func(b lobby.Ban) bool { return b.ID == lobby.IDOf(call.key) }):
		r.failf("%s has got in although it is banned", p.machine.name())
	}
}

// enforceAgainstForgery checks that nothing forged has reached a room's state.
func (r *run) enforceAgainstForgery(before, room *lobby.State) {
	if r.hostileIDs == nil || r.hostileIsTrusted {
		return
	}
	isSenior := false
	for _, key := range room.Seniors {
		isSenior = isSenior || r.isHostile(lobby.IDOf(key))
	}
	scored := room.Played >= forgedKills || slices.ContainsFunc(room.Scores, func(s lobby.Score) bool { return s.Kills >= forgedKills })
	renamed := slices.ContainsFunc(room.Members, func(m lobby.Member) bool { return m.Name == forgedName && m.Renamed })
	switch {
	case isSenior, r.isHostile(room.Organiser()), r.isHostile(room.Host):
		r.hostileIsTrusted = true
	case scored && r.hasOnlyHostilePlayer(before, room):
		r.hostileIsTrusted = true
	case scored:
		r.failf("a forged result has reached the standings")
	case room.Settings.Spec.Classic, before.Settings != nil && before.Settings.Locked && !room.Settings.Locked:
		r.failf("a forged change has reached the settings")
	case renamed, slices.ContainsFunc(room.Bans, func(b lobby.Ban) bool { return b.Name == forgedName }):
		r.failf("a forged control has been obeyed")
	case before.Phase == lobby.Playing && room.Phase == lobby.Playing && before.FirstMatch().ID == room.FirstMatch().ID:
		r.enforceSeatsKept(before, room)
	}
}

// hasOnlyHostilePlayer reports whether a match has just been finished of which every honest player was away, or is out of it.
func (r *run) hasOnlyHostilePlayer(before, room *lobby.State) bool {
	for index, table := range room.Tables {
		was := before.Table(index)
		isHonest := func(m lobby.Member) bool {
			entrant, _ := was.Entrant(m.Part.Peer)
			now, _ := table.Entrant(m.Part.Peer)
			return m.Table == index && m.HasPart() && entrant.ID == m.ID && !now.Ousted && !m.Away && !r.isHostile(m.ID)
		}
		if table.Ending == lobby.Finished && was.Ending != lobby.Finished && !slices.ContainsFunc(before.Members, isHonest) {
			return true
		}
	}
	return false
}

// hasOnlyHostileCompany reports whether the hostile member is the only other one with a seat at a screen's table.
func (r *run) hasOnlyHostileCompany(s screen) bool {
	others := slices.DeleteFunc(slices.Clone(s.Lobby.Members), func(m lobby.Member) bool { return !m.Seated() || m.Table != s.Self.Table || m.ID == s.Self.ID })
	return len(others) == 1 && r.isHostile(others[0].ID)
}

// enforceSeatsKept checks that an honest player who is present stays in the seat that it has in the match.
func (r *run) enforceSeatsKept(before, room *lobby.State) {
	for _, was := range before.Members {
		m, stays := room.Member(was.ID)
		machine := r.machineOf(was.ID)
		if !stays || m.Away || m.Table == was.Table && m.Seat == was.Seat || machine.isHostile() || !machine.isPlaying() {
			continue
		}
		g := machine.process.game()
		table := room.Table(was.Table)
		hasIt := table.IsOn() && g.match == table.Match.ID && int(g.progress.Self.Seat) == was.Seat && g.progress.Roster.Players() > 1 && !g.done
		if chose := r.lately("spectate", m.ID) || r.lately(string(lobby.Bench), 0); hasIt && !chose {
			r.failf("%s has been moved from its seat in the match", machine.name())
		}
	}
}

// enforceNoForgedPause checks that a match is held only if an organiser has said so.
func (r *run) enforceNoForgedPause(g *game) {
	if _, pressed := r.presses[press{string(lobby.Pause), 0}]; !pressed && !r.hostileIsTrusted && g.peer.Pause().Held {
		r.failf("%s's match is paused in the organiser's name", g.process.machine.name())
	}
}
