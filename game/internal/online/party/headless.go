package party

import (
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
)

const (
	// readyAgainAfter spaces out an unattended party's wishes, should the room not grant one.
	readyAgainAfter = time.Second
	// concludeWithin is how long an unattended host waits for its room to count the last match.
	concludeWithin = 5 * time.Second
)

// A headlessPlan is what an unattended party is there for: so many matches, and then home.
type headlessPlan struct {
	playedAtArrival int
	lastEnded       int  // lastEnded is the number of the last match that it stayed in to the end.
	failed          bool // failed is set if a match stopped on an error.
	lapsed          bool // lapsed is set if a match lost all its players.
	stoppedAt       time.Duration
	readyAt         time.Duration
}

func (e *headlessPlan) count(m *lobby.Match) { e.lastEnded = m.Number }

func (p *Party) followHeadlessPlan() {
	s, e := &p.state, &p.plan
	if arrived := s.Stage == InLobby || s.Stage == InMatch; !p.config.Unattended || !arrived {
		return
	}
	inMatch := p.run.match != nil && !p.run.stopped
	if !inMatch && s.Stage == InMatch {
		s.Stage = InLobby
	}
	switch {
	case s.Self.Called && s.Lobby.Phase == lobby.Playing:
		p.sayReady()
	case inMatch:
	case e.lapsed && !s.Leads() && s.Lobby.Settings.Matches <= 1:
		p.fail(match.ErrNobodyLeft)
	case e.failed || p.hasPlayedEnough():
		counted := !s.Leads() || s.Lobby.Phase != lobby.Playing
		if counted || e.failed || p.now-e.stoppedAt > concludeWithin {
			p.do(Forget{})
			p.close(Done)
		}
	case s.Self.Passed, s.Self.Seated() && !s.Self.Ready && s.Lobby.Phase != lobby.Playing:
		p.sayReady()
	}
}

func (p *Party) hasPlayedEnough() bool {
	e, room := &p.plan, &p.state.Lobby
	matches := room.Settings.Matches
	if e.lastEnded > 0 && e.lastEnded >= matches {
		return true
	}
	// It may have been in the queue for the last.
	return e.playedAtArrival < matches && room.Played >= matches
}

func (p *Party) sayReady() {
	if p.now >= p.plan.readyAt {
		p.plan.readyAt = p.now + readyAgainAfter
		p.post(lobby.Message{Wish: &lobby.Wish{Ready: new(true)}})
	}
}
