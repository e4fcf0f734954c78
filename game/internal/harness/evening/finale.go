package evening

import (
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/netcode/tick"
)

// finaleWithin, and the length of two matches, is how long a finale may take. Rounds, with their pauses, may take it twice.
const finaleWithin = 90 * time.Second

// A finale shows that whatever has happened, the evening can go on: everyone turns
// eager, and each room must play one more match to its end, with all its players.
type finale struct {
	by     time.Duration // by is 0 while there is no finale.
	before map[lobby.MatchID]bool
	played map[lobby.Evening]bool
}

func (f *finale) pending() bool { return f.by != 0 }

func (r *run) beginFinale() {
	r.finale = finale{by: r.now + finaleWithin*time.Duration(1+oneIf(r.tables > 0)) + 2*time.Duration(r.frames)*time.Second/tick.Rate, before: map[lobby.MatchID]bool{}, played: map[lobby.Evening]bool{}}
	for id := range r.begun {
		r.finale.before[id] = true
	}
	for _, m := range r.machines {
		m.habit = eager
	}
}

// finaleButtons are those that only somebody who wants a match badly would press.
func (r *run) finaleButtons(s screen) []string {
	room := &s.Lobby
	startsItself := room.Players() > 1 && !r.manual && r.players == 0
	unready := slices.ContainsFunc(room.Members, func(m lobby.Member) bool { return m.Seated() && !m.Ready })
	switch {
	case room.Phase != lobby.Gathering:
	case room.Dealt && willingIn(room) == 0 && s.Self.Spectator:
		return []string{"queue"}
	case room.Dealt && r.needsStarting(room):
		return []string{string(lobby.Start)}
	case room.Dealt:
	case room.Players() == 0:
		return []string{string(lobby.Move)}
	case !unready && !startsItself:
		return []string{string(lobby.Start)}
	}
	return nil
}

func (r *run) checkFinale() {
	if !r.finale.pending() {
		return
	}
	var waiting *process
	for _, p := range r.running() {
		s := p.party.State()
		if s.Lobby.Ending == lobby.Finished && !r.finale.before[s.Lobby.FirstMatch().ID] {
			r.finale.played[s.Lobby.Evening] = true
		}
		helpless := p.config.Unattended && s.Lobby.Phase == lobby.Gathering && r.needsStarting(&s.Lobby)
		if s.Organises() && !helpless && !r.finale.played[s.Lobby.Evening] {
			waiting = p
		}
	}
	if waiting == nil {
		r.finale = finale{}
	} else if r.now > r.finale.by {
		r.failf("%s's room has played no further match", waiting.machine.name())
	}
}

// needsStarting reports whether a room's rules leave it to the organiser to start a match.
func (r *run) needsStarting(room *lobby.State) bool {
	awaitsItsNumber := r.players > 0 && room.Played == 0
	if room.Dealt {
		return willingIn(room) < 2 || r.manual || awaitsItsNumber || room.IsOver()
	}
	return room.Players() < 2 || r.manual || awaitsItsNumber
}

func willingIn(room *lobby.State) (willing int) {
	for _, m := range room.Members {
		willing += oneIf(m.Willing())
	}
	return willing
}
