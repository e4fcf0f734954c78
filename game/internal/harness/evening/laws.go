package evening

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
)

const (
	// settleWithin is how long after the last fault everyone must be together again.
	settleWithin = 15 * time.Second
	// redialWithin is how long a member may take to call again, when a lossy link drops it later on.
	redialWithin = 5 * time.Second
	// openersCopyWithin is how long a server's room that was opened again keeps those whom it turns out waiting for its opener's copy.
	openersCopyWithin = 10 * time.Second
	// pressLasts is how long after a press its effect may come, on a network that holds it up.
	pressLasts = 45 * time.Second
	checkEvery = 250 * time.Millisecond
)

// A judge holds an evening to its laws. It goes by what people pressed and what
// their screens show, and not by what a room thinks.
type judge struct {
	disturbedAt time.Duration // disturbedAt is the time of the last fault or arrival.
	faulted     bool
	openedAt    time.Duration // openedAt is when the latest room was opened.
	ledgers     map[lobby.MatchID]virtual.Ledger
	begun       map[lobby.MatchID]bool
	rooms       map[*process]lobby.State // rooms are as each host last had them.
	ready       map[lobby.ID]bool        // ready has pressed Ready since it last began a match.
	unattended  map[lobby.ID]bool        // unattended members are always ready, even if their machines have since restarted.
	presses     map[press]time.Duration
	finale      finale
	absences    map[*process]*absences

	// hostileIDs are all that the hostile member's party has had.
	hostileIDs       []lobby.ID
	hostileIsTrusted bool
}

// A press is of a button by a member; or, with 0, by anyone.
type press struct {
	button string
	by     lobby.ID
}

func newJudge() judge {
	return judge{
		ledgers: map[lobby.MatchID]virtual.Ledger{}, begun: map[lobby.MatchID]bool{}, rooms: map[*process]lobby.State{},
		ready: map[lobby.ID]bool{}, unattended: map[lobby.ID]bool{}, presses: map[press]time.Duration{}, absences: map[*process]*absences{},
	}
}

func (r *run) pressed(s screen, button string) {
	r.presses[press{button, 0}], r.presses[press{button, s.Self.ID}] = r.now, r.now
	if button == "ready" || button == "rematch" {
		r.ready[s.Self.ID] = true
	}
}

func (r *run) lately(button string, by lobby.ID) bool {
	at, ever := r.presses[press{button, by}]
	return ever && r.now-at < pressLasts
}

func (r *run) machineOf(id lobby.ID) *machine {
	if i := slices.IndexFunc(r.machines, func(m *machine) bool { return m.id == id }); i >= 0 {
		return r.machines[i]
	}
	return &machine{}
}

func (r *run) nameOf(id lobby.ID) string { return r.machineOf(id).name() }

// audit checks every frame that a peer confirms against what the others have.
func (r *run) audit(g *game) {
	s := g.peer.Status()
	if s.Branch != g.branch {
		g.movedAt = r.now
	}
	if s.Branch != g.branch || s.Self.Incarnation != g.incarnation {
		g.branch, g.incarnation, g.confirmed = s.Branch, s.Self.Incarnation, 0
	}
	if s.Started && !g.started {
		g.started, g.movedAt = true, r.now
	}
	if s.Confirmed == g.confirmed {
		return
	}
	if r.ledgers[g.match] == nil {
		r.ledgers[g.match] = virtual.Ledger{}
	}
	if err := r.ledgers[g.match].Enter(g.peer, g.confirmed); err != nil {
		r.failf("%s %w", g.process.machine.name(), err)
	}
	g.confirmed, g.movedAt = s.Confirmed, r.now
	r.enforceNoForgedPause(g)
}

func (r *run) enforce() {
	for _, m := range r.machines {
		if p := m.process; p != nil && p.ports != nil {
			r.enforceRoom(p)
		}
	}
	if r.now%checkEvery != 0 {
		return
	}
	if slices.ContainsFunc(r.machines, func(m *machine) bool { return m.side != 0 || m.power == asleep || m.power == frozen }) {
		r.disturbedAt = r.now
	}
	if r.now-r.disturbedAt >= settleWithin {
		for _, p := range slices.DeleteFunc(r.running(), (*process).isForging) {
			r.enforceOneRoom(p)
			r.enforceWayForward(p.screen())
		}
	}
	r.checkFinale()
}

// room returns the room that a process runs; on a server, the latest.
func (p *process) room() (state lobby.State, open bool) {
	if p.hall != nil {
		state, open = p.hall.Room(p.run.code)
		return state, open && state.Settings != nil
	}
	s := p.party.State()
	return s.Lobby, s.Hosting && s.Connected
}

func (r *run) enforceRoom(host *process) {
	room, open := host.room()
	if !open {
		delete(r.rooms, host)
		delete(r.absences, host)
		return
	}
	before, known := r.rooms[host]
	known = known && before.Evening == room.Evening
	if r.rooms[host] = room; !known {
		r.openedAt = r.now
	}
	r.enforceAgainstForgery(&before, &room)
	for _, t := range room.Tables {
		if !r.begun[t.Match.ID] {
			r.begun[t.Match.ID] = true
			r.enforceStart(&room, t.Match, room.Played == 0 || before.Tables == nil)
		}
	}
	if known {
		r.enforceRounds(host, &before, &room)
	}
	if !known || slices.Equal(before.Members, room.Members) {
		return
	}
	for i, m := range room.Members {
		for _, other := range room.Members[:i] {
			sameSeat := m.Seated() && m.Seat == other.Seat
			samePeer := m.HasPart() && other.HasPart() && m.Part.Peer == other.Part.Peer
			if m.Table == other.Table && (sameSeat || samePeer) || m.Name == other.Name {
				r.failf("%+v and %+v share a seat, a peer or a name", m, other)
			}
		}
		r.enforceTurn(&before, &room, m)
		// A seat that has been dealt is kept through a restart.
		if was, _ := earlierSelf(&before, m); room.Dealt && was.Seated() && r.ready[was.ID] {
			r.ready[m.ID] = true
		}
	}
}

// earlierSelf returns a member as a room had it before. It may have started afresh since, with another ID.
func earlierSelf(before *lobby.State, m lobby.Member) (was lobby.Member, known bool) {
	if i := slices.IndexFunc(before.Members, func(old lobby.Member) bool { return old.Device == m.Device && old.Name == m.Name }); i >= 0 {
		return before.Members[i], true
	}
	return before.Member(m.ID)
}

// enforceStart checks that a match was called for.
func (r *run) enforceStart(room *lobby.State, match *lobby.Match, first bool) {
	present, allReady := 0, true
	for _, m := range room.Members {
		if !m.Away {
			present++
		}
		ready := r.ready[m.ID] || r.unattended[m.ID]
		if m.Seated() && room.Table(m.Table).Match == match {
			allReady = allReady && ready
		}
	}
	enough := r.players > 0 && present >= r.players
	worthPlaying := len(match.Founders) > 1 || enough || room.Dealt // Others may have left a dealt round in its countdown.
	switch {
	case enough && first:
	case r.lately(string(lobby.Start), 0), r.lately(string(lobby.Final), 0):
	case match.Late > 0 && allReady, room.IsFinal() && !r.manual:
	case allReady && !r.manual && worthPlaying:
	default:
		r.failf("%s has started a match of %d that nothing called for", r.nameOf(room.Host), len(match.Founders))
	}
}

// enforceTurn checks that a member has neither lost its place in the queue nor passed anyone.
func (r *run) enforceTurn(before, room *lobby.State, m lobby.Member) {
	was, known := earlierSelf(before, m)
	chose := r.lately("queue", m.ID) || r.lately("sit", m.ID) || r.lately(string(lobby.Bench), 0) || r.lately(string(lobby.Remove), 0)
	played := was.HasPart() && room.Played > before.Played // The room may have given that match up for lost.
	played = played || room.Dealt && hasSeated(room, m.ID)
	movedBack := was.Queued() && m.Queued() && m.Turn > was.Turn
	if movedBack && !chose && !played && !r.isHostile(m.ID) {
		r.failf("%s has lost its place in the queue", r.nameOf(m.ID))
	}
	keptSeat := known && was.Seated()
	if !m.Seated() || keptSeat || r.lately(string(lobby.Move), 0) || room.IsFinal() {
		return
	}
	wasEntrant := slices.ContainsFunc(before.Table(m.Table).Lineup, func(e lobby.Entrant) bool { return e.ID == m.ID && e.Seat == m.Seat && !e.Ousted })
	if room.Phase == lobby.Playing && (r.machineOf(m.ID).isPlaying() || wasEntrant && r.isHostile(m.ID)) {
		return // It had the seat in the match already.
	}
	for _, other := range room.Members {
		earlier, _ := before.Member(other.ID)
		if isNext(room, other) && isNext(before, earlier) && other.Turn < m.Turn {
			r.failf("%s has overtaken %s", r.nameOf(m.ID), r.nameOf(other.ID))
		}
	}
}

// isNext reports whether a member is waiting for the next seat that its room gives out.
func isNext(room *lobby.State, m lobby.Member) bool {
	hasHadItsTurn := room.Phase == lobby.Playing && hasSeated(room, m.ID)
	return m.Callable() && (!room.Dealt || m.Ready && !hasHadItsTurn)
}

// enforceOneRoom checks that a member is in the one room of its evening.
func (r *run) enforceOneRoom(p *process) {
	s := p.party.State()
	if !s.Connected {
		isRedialling := r.now-p.inRoomAt < redialWithin
		if !isRedialling && r.couldFindARoom(p) && !r.mayPlayOnWithoutARoom(p) && !r.awaitsOpenersCopy(s.Self.ID) {
			r.failf("%s is in no room", p.machine.name())
		}
		return
	}
	p.inRoomAt = r.now
	for host, room := range r.rooms {
		rival := room.Evening == s.Lobby.Evening && room.Host != s.Lobby.Host
		if rival && host.isAlive() && r.canMeet(&room, &s.Lobby) {
			r.failf("%s is in %s's room, and %s has another", p.machine.name(), r.nameOf(s.Lobby.Host), host.machine.name())
		}
	}
}

// awaitsOpenersCopy reports whether a member has been turned out of a server's room that is too new to say so.
func (r *run) awaitsOpenersCopy(id lobby.ID) bool {
	if r.server == nil || r.now-r.openedAt > openersCopyWithin+redialWithin {
		return false
	}
	room := r.rooms[r.server.process]
	_, isMember := room.Member(id)
	return !isMember
}

// mayPlayOnWithoutARoom gives a player who is in the one match twice as long to find its room too.
func (r *run) mayPlayOnWithoutARoom(p *process) bool {
	g := p.game()
	if g == nil || g.done || g.progress.Stranded {
		return false
	}
	return g.progress.Roster.Players() > 1 && r.now-r.disturbedAt < 2*settleWithin
}

// canMeet is false of two rooms if one has banned the other's host; or, on a network
// without broadcast, if neither has ever heard of it.
func (r *run) canMeet(a, b *lobby.State) bool {
	if slices.ContainsFunc(slices.Concat(a.Bans, b.Bans), func(ban lobby.Ban) bool { return ban.ID == a.Host || ban.ID == b.Host }) {
		return false
	}
	_, aKnowsB := a.Member(b.Host)
	_, bKnowsA := b.Member(a.Host)
	return aKnowsB || bKnowsA || !r.noBroadcast
}

func (r *run) couldFindARoom(p *process) bool {
	if r.server != nil {
		return r.isServing()
	}
	return !p.machine.isPhone() || r.phoneKnowsARoom(p)
}

// phoneKnowsARoom is false when every desktop that a page knows of is gone, so that its user must scan a new code.
func (r *run) phoneKnowsARoom(p *process) bool {
	room := p.party.State().Lobby
	page, _ := netip.ParseAddrPort(p.config.Address)
	for _, other := range r.running() {
		if other.ports == nil {
			continue
		}
		s := other.party.State()
		known := s.Self.ID == room.Host || slices.ContainsFunc(room.Heirs(), func(m lobby.Member) bool { return m.ID == s.Self.ID })
		ofEvening, atPage := known && s.Lobby.Evening == room.Evening, other.machine.address() == page.Addr() && s.Hosting
		if ofEvening || atPage {
			return true
		}
	}
	return false
}

// enforceWayForward checks that a screen is moving, or has a button that moves it.
func (r *run) enforceWayForward(s screen) {
	name := s.process.machine.name()
	switch {
	case s.Stage == party.Joining:
		r.failf("%s is still joining", name)
	case !s.inBattle() || s.isStranded() || s.hasWayBack():
	case !s.Self.Seated(): // It can look away.
	case r.hasOnlyHostileCompany(s): // One of two players can always spoil their match.
	case r.now-max(cmp.Or(s.game.movedAt, r.now), s.game.endedAt) > settleWithin:
		r.failf("%s's match hangs, and nothing is offered", name)
	}
}

// hasInventedPasscode reports whether a server's room was opened again by a member who did not know its passcode.
func (r *run) hasInventedPasscode() bool {
	return r.server != nil && slices.ContainsFunc(r.machines, func(m *machine) bool {
		if m.process == nil || m.process.party == nil {
			return false
		}
		s := m.process.party.State()
		return s.Secrets.Passcode != "" && s.Secrets.Passcode != r.passcode
	})
}

// enforceFairFailure checks that a party which failed was turned out, or never got in.
func (r *run) enforceFairFailure(p *process) {
	s := p.party.State()
	refused, _ := errors.AsType[lobby.Refusal](s.Err)
	switch {
	case s.Err == nil, errors.Is(s.Err, match.ErrNobodyLeft):
	case refused.Code == lobby.Removed, refused.Code == lobby.Banned, p.machine.isHostile():
	case refused.Code == lobby.WrongPasscode && r.typedPasscode != r.passcode:
	case refused.Code == lobby.WrongPasscode && r.hasInventedPasscode():
	case refused.Code == lobby.NoSuchCode && !p.wasIn: // It came too early, or too late.
	case (refused.Code == "" || refused.Code == lobby.NoRoom) && !p.wasIn && r.faulted:
	default:
		r.failf("%s has failed: %w", p.machine.name(), s.Err)
	}
}
