package party

import (
	"cmp"
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
)

const (
	// readyAgainAfter spaces out an unattended party's wishes, should the room not grant one.
	readyAgainAfter = time.Second
	// concludeWithin is how long an unattended host waits for its room to count the last match.
	concludeWithin = 5 * time.Second
	// reportWithin is how long an unattended guest of a dealt round looks for a room to tell its result.
	reportWithin = 30 * time.Second
)

// A headlessPlan is what an unattended party is there for: so many matches, and then home.
type headlessPlan struct {
	playedAtArrival int
	lastEnded       int  // lastEnded is the round of the last match that it stayed in to the end.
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
	case e.lapsed && !s.Leads() && s.Lobby.Settings.Matches <= 1 && s.Lobby.Phase != lobby.Playing:
		p.fail(match.ErrNobodyLeft)
	case e.failed || p.hasPlayedEnough():
		if e.failed || p.mayGoHome() {
			p.do(Forget{})
			p.close(Done)
		}
	case s.Lobby.Dealt && s.Self.Queued() && !s.Self.Ready:
		p.sayReady()
	case s.Self.Passed, s.Self.Seated() && !s.Self.Ready && s.Lobby.Phase != lobby.Playing:
		p.sayReady()
	}
}

// mayGoHome reports whether the room has no more need of a party that has played its matches.
func (p *Party) mayGoHome() bool {
	s, waited := &p.state, p.now-p.plan.stoppedAt
	switch {
	case !s.Lobby.Dealt:
		return !s.Leads() || s.Lobby.Phase != lobby.Playing || waited > concludeWithin
	case !s.Connected:
		return s.Lobby.Phase != lobby.Playing || waited > reportWithin
	case s.Leads():
		return s.Lobby.Phase != lobby.Playing && (waited > concludeWithin || !slices.ContainsFunc(p.followed, isRunning))
	}
	return !s.Self.Seated() || waited > reportWithin
}

func isRunning(r *run) bool { return r.report.Running() }

func (p *Party) hasPlayedEnough() bool {
	e, room := &p.plan, &p.state.Lobby
	matches := cmp.Or(room.Settings.Final, room.Settings.Matches)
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
