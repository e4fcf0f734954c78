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
	number int
	// isFollowed is set for the match of a table that is not this party's own. The room gave it part for that.
	isFollowed bool
	part       lobby.Part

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
	p.followTables()
	if !r.report.Running() || !p.isRoomsMatch() {
		return
	}
	if p.now >= r.introduceAt {
		p.introduce(r)
	}
	if r.hold != s.Lobby.Hold {
		r.hold = s.Lobby.Hold
		p.do(Hold{r.hold})
	}
	if r.watching && s.Self.Plays() && p.isOwnTablesMatch() && s.OwnTable().IsOn() {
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

// isRoomsMatch reports whether this party's match is at one of the room's tables.
func (p *Party) isRoomsMatch() bool { return p.state.Lobby.TableOf(matchID(p.run.match)) >= 0 }

func (p *Party) isOwnTablesMatch() bool {
	return matchID(p.run.match) == matchID(p.state.OwnTable().Match)
}

// canPlay reports whether this party has all that a match needs, and has not seen its end.
func (p *Party) canPlay(m *lobby.Match) bool {
	return p.level(m.Level) != nil && p.hasPastOf(m.Spec) && !p.past[m.ID].ended
}

func (p *Party) shouldStart() bool {
	table, part := p.state.OwnTable(), p.state.Self.Part
	switch report := p.run.report; {
	case !table.IsOn() || !p.state.Self.HasPart() || !p.canPlay(table.Match):
		return false
	case !report.Running():
		return true
	case !p.isOwnTablesMatch():
		return !report.Live()
	default:
		return part.Peer != report.Self.Peer || part.Incarnation > report.Self.Incarnation
	}
}

// start starts the match of this party's table, as some peer.
func (p *Party) start(self netcode.Player) {
	s, m := &p.state, p.state.OwnTable().Match
	if p.run.report.Running() {
		p.do(LeaveMatch{})
	}
	self.Incarnation = p.unusedIncarnation(m.ID, self.Incarnation)
	s.Run++
	p.run = run{number: s.Run, match: m, watching: !s.Self.Plays(), hold: s.Lobby.Hold, soundAt: p.now, playingAt: p.now}
	start := p.prepare(&p.run, self)
	p.setReport(lobby.Report{Match: m.ID, Progress: match.Progress{Self: self}})
	p.do(start)
}

// unusedIncarnation returns the one that the room has given, unless this party has been that in the match before.
func (p *Party) unusedIncarnation(id lobby.MatchID, given uint16) uint16 {
	if used := p.past[id].incarnation; given <= used {
		return lobby.NextIncarnation(used)
	}
	return given
}

// prepare works out the contacts of a new run, and returns what starts it.
func (p *Party) prepare(r *run, self netcode.Player) StartMatch {
	m := r.match
	r.contacts = p.contacts(r)
	config := match.Config{
		Level: p.level(m.Level), Spec: m.Spec, FirstHold: m.FirstHold, Founders: m.Founders, FoundersWait: m.FoundersWait,
		Names: NamesOf(r.contacts), Permits: PermitsOf(r.contacts), Self: self, Watch: r.watching, Options: match.Options{Recruit: p.state.Self.Recruit},
	}
	if config.Past.Frames > 0 {
		config.Past = p.fetch.past
	}
	return StartMatch{Run: r.number, Match: m.ID, Config: config, Contacts: r.contacts}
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
	switch table := room.Table(room.TableOf(r.match.ID)); {
	case !p.isRoomsMatch():
		superseded := room.FirstMatch() != nil && room.FirstMatch().Number > r.match.Number
		newest := r.report.Live() && !superseded
		p.leaveUnless(inCompany || newest, doubtGrace, ended)
	case table.IsOn() && !p.isOwnTablesMatch() && r.report.Live():
		r.soundAt, r.playingAt = p.now, p.now // It has a seat, although this room has not heard of that.
	case table.IsOn() && (!p.state.Self.HasPart() || !p.isOwnTablesMatch()):
		p.leaveMatch("")
	case table.IsOn():
		r.soundAt, r.playingAt = p.now, p.now
	case table.Ending == lobby.CalledOff:
		p.leaveMatch("")
		p.plan.count(r.match)
	case table.Ending == lobby.Lapsed && !r.report.Playing:
		p.plan.lapsed = p.state.Stage == InMatch
		p.leaveMatch(phrase.New("party.no-player-left"))
	case table.Ending == lobby.Lapsed:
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
	if r := p.followedRun(e.Run); r != nil && r.report.Running() {
		r.report.Progress = e.Progress
		p.reportFollowed(r)
	}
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
	if r := p.followedRun(e.Run); r != nil && r.report.Running() {
		r.report.Stopped = true
		p.reportFollowed(r)
	}
	if e.Run != p.state.Run {
		return
	}
	p.run.stopped, p.plan.stoppedAt = true, p.now
	if report := p.run.report; report.Running() {
		report.Stopped, p.plan.failed = true, p.state.Stage == InMatch
		p.setReport(report)
	}
}
