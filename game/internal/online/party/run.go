package party

import (
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/phrase"
	"wilco/netcode"
	"wilco/netcode/tick"
)

const (
	// A match that the room has finished is left after endGrace without word of its
	// players; one that the room does not know, after doubtGrace of going nowhere.
	endGrace   = 2 * time.Second
	doubtGrace = 6 * time.Second
	// finishWithin is longer than those who have finished serve the rest.
	finishWithin = 12 * time.Second
)

// A run is this party's part in a match: the one under way, or the last.
type run struct {
	match    *lobby.Match
	report   lobby.Report // report is zero once the match has been left.
	watching bool
	stopped  bool
	// hold is the last of the organiser's that was passed on.
	hold     match.Hold
	contacts []Contact
	// introduceAt is when to work out the contacts again.
	introduceAt time.Duration
	// dismissedAt is when the room put each peer out of the match, or 0.
	dismissedAt [netcode.MaxPeers]time.Duration
	// soundAt is when there was last no reason to leave it, and playingAt when the room last played it.
	soundAt, playingAt time.Duration
}

// A pastRun keeps a party from coming back to a match as a peer that it has been before.
type pastRun struct {
	incarnation uint16
	ended       bool
}

// followRoom starts, leaves or informs the match, to suit the room.
func (p *Party) followRoom() {
	s, r := &p.state, &p.run
	if !s.Connected {
		r.soundAt, r.playingAt = p.now, p.now
		if p.search.member {
			p.finishJoining()
		}
		return
	}
	if r.report.Running() {
		p.considerLeaving()
	}
	if p.shouldStart() {
		p.start(s.Self.Player())
		s.Stage = InMatch
	}
	p.finishJoining()
	if !r.report.Running() || !p.isRoomsMatch() {
		return
	}
	if p.now >= r.introduceAt {
		p.introduce()
	}
	if r.hold != s.Lobby.Hold {
		r.hold = s.Lobby.Hold
		p.do(Hold{r.hold})
	}
	if r.watching && s.Self.Plays() {
		r.watching = false
		p.do(Sit{tick.Seat(s.Self.Seat)})
	}
}

// finishJoining lets a party that a room has welcomed wait a while for the match that it had saved.
func (p *Party) finishJoining() {
	switch s := &p.state; {
	case s.Stage != Joining:
	case !p.run.report.Running():
		s.Stage = InLobby
	case p.now > joinFor:
		s.Stage = InMatch // It is not answered, but the room says that it is on.
	}
}

func (p *Party) isRoomsMatch() bool { return matchID(p.run.match) == matchID(p.state.Lobby.Match) }

func (p *Party) shouldStart() bool {
	room, part := &p.state.Lobby, p.state.Self.Part
	switch report := p.run.report; {
	case room.Phase != lobby.Playing || room.Match == nil || !p.state.Self.HasPart():
		return false
	case p.level(room.Match.Level) == nil || !p.hasPastOf(room.Match.Spec) || p.past[room.Match.ID].ended:
		return false
	case !report.Running():
		return true
	case !p.isRoomsMatch():
		return !report.Live()
	default:
		return part.Peer != report.Self.Peer || part.Incarnation > report.Self.Incarnation
	}
}

// start starts the room's match, as some peer.
func (p *Party) start(self netcode.Player) {
	s, m := &p.state, p.state.Lobby.Match
	if p.run.report.Running() {
		p.do(LeaveMatch{})
	}
	if used := p.past[m.ID].incarnation; self.Incarnation <= used {
		self.Incarnation = lobby.NextIncarnation(used)
	}
	s.Run++
	p.run = run{match: m, watching: !s.Self.Plays(), hold: s.Lobby.Hold, soundAt: p.now, playingAt: p.now}
	p.run.contacts = p.contacts()
	p.setReport(lobby.Report{Match: m.ID, Progress: match.Progress{Self: self}})
	config := match.Config{
		Level: p.level(m.Level), Spec: m.Spec, FirstHold: m.FirstHold, Founders: m.Founders, FoundersWait: m.FoundersWait,
		Names: NamesOf(p.run.contacts), Permits: PermitsOf(p.run.contacts), Self: self, Watch: p.run.watching, Options: match.Options{Recruit: s.Self.Recruit},
	}
	if config.Past.Frames > 0 {
		config.Past = p.fetch.past
	}
	p.do(StartMatch{Run: s.Run, Match: m.ID, Config: config, Contacts: p.run.contacts})
}

// setReport tells the room; and the disk, before an incarnation is used, or a crash would use it again.
func (p *Party) setReport(report lobby.Report) {
	last := p.run.report
	p.run.report = report
	if report.Match != 0 {
		p.past[report.Match] = pastRun{report.Self.Incarnation, !report.Running()}
	}
	if report.Self != last.Self || report.Running() != last.Running() {
		p.save()
	}
	if last.InTouch = report.InTouch; report != last {
		p.post(lobby.Message{Report: &report})
	}
}

func (p *Party) considerLeaving() {
	room, r := &p.state.Lobby, &p.run
	inCompany := r.report.Live() && r.report.Roster.Players() > 1
	ended := phrase.New("party.ended-while-away")
	switch {
	case !p.isRoomsMatch():
		superseded := room.Match != nil && room.Match.Number > r.match.Number
		newest := r.report.Live() && !superseded
		p.leaveUnless(inCompany || newest, doubtGrace, ended)
	case room.Phase == lobby.Playing && !p.state.Self.HasPart():
		p.leaveMatch("")
	case room.Phase == lobby.Playing:
		r.soundAt, r.playingAt = p.now, p.now
	case room.Ending == lobby.CalledOff:
		p.leaveMatch("")
		p.plan.count(r.match)
	case room.Ending == lobby.Lapsed && !r.report.Playing:
		p.plan.lapsed = p.state.Stage == InMatch
		p.leaveMatch(phrase.New("party.no-player-left"))
	case room.Ending == lobby.Lapsed:
		p.leaveUnless(r.report.Live(), doubtGrace, phrase.New("party.no-other-player-left"))
	default:
		soon := p.now-r.playingAt < finishWithin+p.search.slack()
		mayFinish := inCompany || soon
		p.leaveUnless(r.report.InTouch && mayFinish, endGrace, ended)
	}
}

// leaveUnless leaves a match that has not been sound for some time.
func (p *Party) leaveUnless(sound bool, grace time.Duration, why phrase.Phrase) {
	if p.state.Stage == Joining {
		grace = 0 // It was only being tried.
	}
	switch {
	case sound:
		p.run.soundAt = p.now
	case p.now-p.run.soundAt >= grace+slackRoundTrips*p.line.roundTrip:
		if p.state.Stage == InMatch {
			p.plan.count(p.run.match)
		}
		p.leaveMatch(why)
	}
}

func (p *Party) leaveMatch(why phrase.Phrase) {
	if why != "" && p.state.Stage == InMatch {
		p.news(why)
	}
	p.do(LeaveMatch{})
	p.setReport(lobby.Report{})
	p.state.Stage = InLobby
}

func (e Progressed) apply(p *Party) {
	if e.Run != p.state.Run || !p.run.report.Running() {
		return
	}
	p.setReport(lobby.Report{Match: p.run.match.ID, Progress: e.Progress})
	if p.state.Stage == Joining && e.Progress.InTouch {
		p.state.Stage = InMatch
		p.search.inheritAt = p.now + p.inheritAfter(inheritAfterSilence, heirStagger)
	}
	if e.Progress.Finished {
		p.plan.count(p.run.match)
	}
}

func (e Stopped) apply(p *Party) {
	if e.Run != p.state.Run {
		return
	}
	p.run.stopped, p.plan.stoppedAt = true, p.now
	if report := p.run.report; report.Running() {
		report.Stopped, p.plan.failed = true, p.state.Stage == InMatch
		p.setReport(report)
	}
}
