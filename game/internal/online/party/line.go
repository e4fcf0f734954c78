package party

import (
	"cmp"
	"errors"
	"maps"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/levels"
)

const (
	probes        = 3
	probeInterval = 200 * time.Millisecond
	// levelPatience is how long a room may be silent while a level is on its way.
	levelPatience = time.Minute
)

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// A line is the connection to a room that has welcomed this party.
type line struct {
	conn      lobby.Conn
	route     Route
	heardAt   time.Duration
	roundTrip time.Duration
	// pastHeld is what the room was last told of the past.
	pastHeld int
	wanted   string // wanted is the level that has been asked for.

	probe   []byte
	probes  int // probes counts those that are still to be sent.
	probeAt time.Duration
}

// WantsPasscode reports whether a party that failed should be joined again with another passcode.
func WantsPasscode(err error) bool {
	r, _ := errors.AsType[lobby.Refusal](err)
	return r.Code == lobby.WrongPasscode || r.Code == lobby.TooManyTries
}

func (p *Party) hello(route Route) *lobby.Hello {
	self := p.state.Self
	self.Key, self.Addresses, self.PastHeld = identity.Key{}, lobby.Addresses{}, 0
	if !self.Browser && !p.onServer() {
		self.Addresses.Own = netip.AddrPortFrom(cmp.Or(route.Local.Addr(), loopback), p.config.Port)
	}
	return &lobby.Hello{
		Passcode: p.config.Passcode, Device: p.config.Device, Process: p.config.Process,
		Evening: p.state.Lobby.Evening, Self: self, Report: p.run.report, Open: p.opening(),
	}
}

// post sends a message to the room, if there is one.
func (p *Party) post(message lobby.Message) {
	if p.line != nil {
		p.send(p.line.conn, message)
	}
}

func (p *Party) send(conn lobby.Conn, message lobby.Message) {
	if conn == localConn {
		p.toRoom(lobby.Received{Conn: conn, Message: message})
	} else {
		p.do(Send{conn, &message})
	}
}

func (p *Party) isLine(conn lobby.Conn) bool { return p.line != nil && p.line.conn == conn }

func (e Received) apply(p *Party) {
	switch {
	case e.Conn > localConn:
		p.answerCaller(e)
	case p.isLine(e.Conn):
		p.line.heardAt = p.now
		p.take(&e.Message)
	case e.Conn == localConn:
		if e.Message.Welcome != nil {
			p.takeWelcome(localConn, Route{}, e.Message.Welcome)
		}
	default:
		p.takeAnswer(e.Conn, &e.Message)
	}
}

func (e HungUp) apply(p *Party) {
	switch {
	case e.Conn > localConn:
		p.toRoom(lobby.HungUp(e))
	case p.isLine(e.Conn):
		p.loseLine(p.now)
	default:
		p.endAttempt(e.Conn, errHungUp)
	}
}

func (p *Party) take(m *lobby.Message) {
	switch {
	case m.IsForPeer():
		p.deliver(m)
	case m.Ping != 0:
		p.line.roundTrip = time.Duration(max(m.RoundTrip, 0)) * time.Millisecond
		p.post(lobby.Message{Pong: m.Ping})
	case m.Update != nil:
		update := *m.Update
		update.Members = localised(update.Members, p.line.route.Remote.Addr())
		p.takeState(p.state.Lobby.Updated(&update))
	case m.Piece != nil:
		p.takePiece(m.Member, m.Piece)
	case m.Chat != nil:
		p.addChat(*m.Chat)
	case m.Cheer != nil:
		p.addCheer(*m.Cheer)
	case m.Secrets != nil:
		p.state.Secrets, p.config.Passcode, p.saving.stale = *m.Secrets, cmp.Or(m.Secrets.Passcode, p.config.Passcode), true
	case m.Level != nil:
		p.takeLevel(m.Level)
	case m.Refusal != nil:
		p.takeDismissal(*m.Refusal)
	}
}

func (p *Party) takeWelcome(conn lobby.Conn, route Route, w *lobby.Welcome) {
	p.stopSearching()
	p.fetch.source = 0
	p.line = &line{conn: conn, route: route, heardAt: p.now, roundTrip: route.RoundTrip, probe: w.Probe}
	if p.onServer() {
		p.takeServices(w.Services)
	} else if conn != localConn {
		p.search.arrive(route.Remote)
		p.state.URLs = []string{"http://" + p.search.last + "/"}
		if route.Remote.IsValid() {
			p.state.URLs = []string{URL(route.Remote)}
		}
	}
	if route.Local.IsValid() {
		p.line.probes = probes
	}
	if !p.search.member || p.state.Lobby.Evening != w.State.Evening {
		p.plan = headlessPlan{playedAtArrival: w.State.Played}
	}
	p.search.member, p.state.Connected, p.state.HostLeft = true, true, false
	state := w.State
	state.Members = localised(state.Members, route.Remote.Addr())
	p.post(lobby.Message{Report: new(p.run.report)}) // It may have changed since the hello.
	for _, r := range p.followed {
		p.reportFollowed(r)
	}
	if vouchers := state.Vouch(p.config.Secret); vouchers != nil {
		p.post(lobby.Message{Vouch: vouchers})
	}
	p.takeState(state)
	p.beganAt = p.now - w.MatchAge
	if p.state.Stage != Failed {
		p.save() // After a crash, an older file would have it open a room that it has given up.
	}
}

// localised returns members with their addresses as this machine must use them.
func localised(members []lobby.Member, host netip.Addr) []lobby.Member {
	members = slices.Clone(members)
	for i := range members {
		a := &members[i].Addresses
		a.Own, a.Seen, a.Probed = localise(a.Own, host), localise(a.Seen, host), localise(a.Probed, host)
	}
	return members
}

// localise knows that a loopback address is one of the host's machine, and that a
// link-local one is on the same link as the host.
func localise(address netip.AddrPort, host netip.Addr) netip.AddrPort {
	switch {
	case !host.IsValid():
		return address
	case address.Addr().IsLoopback():
		return netip.AddrPortFrom(host, address.Port())
	case address.Addr().Zone() != "":
		return netip.AddrPortFrom(address.Addr().WithZone(host.Zone()), address.Port())
	}
	return address
}

func (p *Party) takeState(next lobby.State) {
	s := &p.state
	self, isMember := next.Member(s.Self.ID)
	if !isMember || len(next.Members) > lobby.MaxMembers || len(next.Scores) > lobby.MaxScores {
		p.fail(words.NewError("party.nonsense"))
		return
	}
	if self.Called && !s.Self.Called {
		p.calledAt = p.now
		s.AnswerIn = int(lobby.AnswerWithin / time.Second)
	}
	if matchID(next.FirstMatch()) != matchID(s.Lobby.FirstMatch()) {
		p.beganAt = p.now
	}
	s.Lobby, s.Self, p.saving.stale, p.run.introduceAt = next, self, true, 0
	for _, r := range p.followed {
		r.introduceAt = 0
	}
	p.keepLevels()
	p.connect()
	p.followRoom()
}

func matchID(m *lobby.Match) lobby.MatchID {
	if m == nil {
		return 0
	}
	return m.ID
}

func (p *Party) level(fingerprint string) *levels.Level {
	if level := p.levels[fingerprint]; level != nil {
		return level
	}
	return p.config.Shipped(fingerprint)
}

// levelsInUse returns their fingerprints, the more urgent first.
func levelsInUse(room *lobby.State) []string {
	if room.Phase == lobby.Playing && room.FirstMatch() != nil {
		return []string{room.FirstMatch().Level, room.Settings.Level}
	}
	return []string{room.Settings.Level}
}

// keepLevels lets go of the levels that the room no longer names, and asks for one that is missing.
func (p *Party) keepLevels() {
	inUse := levelsInUse(&p.state.Lobby)
	maps.DeleteFunc(p.levels, func(fingerprint string, _ *levels.Level) bool { return !slices.Contains(inUse, fingerprint) })
	p.state.Level = p.level(p.state.Lobby.Settings.Level)
	missing := slices.IndexFunc(inUse, func(fingerprint string) bool { return p.level(fingerprint) == nil })
	switch {
	case missing < 0:
		p.line.wanted = ""
	case inUse[missing] != p.line.wanted:
		p.line.wanted = inUse[missing]
		p.post(lobby.Message{Want: p.line.wanted})
	}
}

func (p *Party) takeLevel(packed []byte) {
	level, err := lobby.DecodeLevel(packed)
	if err != nil {
		p.fail(words.Wrap(phrase.New("party.bad-level"), err))
		return
	}
	p.levels[level.Fingerprint()] = level
	p.keepLevels()
	p.followRoom()
}

// checkLine hangs up on a room that should be pinging and is not. After a run of
// losses TCP can wait longer than people will, and a new connection is quicker.
func (p *Party) checkLine() {
	l := p.line
	if l == nil || l.conn == localConn {
		return
	}
	if host, _ := p.state.Lobby.Member(p.state.Lobby.Host); l.probes > 0 && p.now >= l.probeAt {
		l.probes, l.probeAt = l.probes-1, p.now+probeInterval
		p.do(Probe{netip.AddrPortFrom(l.route.Remote.Addr(), host.Addresses.Own.Port()), l.probe})
	}
	limit := lobby.QuietLimit(max(l.roundTrip, p.run.report.LeastRoundTrip()))
	if l.wanted != "" {
		limit = max(limit, levelPatience)
	}
	if p.now-l.heardAt > limit {
		p.loseLine(l.heardAt)
	}
}

// takeDismissal acts on a room's last word.
func (p *Party) takeDismissal(r lobby.Refusal) {
	from := p.line.route.Remote.Addr()
	yielded := p.line.conn == localConn
	switch code := r.Code; {
	case code.Passes():
		p.loseLine(p.now)
		p.warnOnce(r)
	case p.onServer():
		p.fail(r)
	case code == lobby.Closed:
		p.loseLine(p.now)
		p.forgetHost()
	case code == lobby.Moved:
		p.loseLine(p.now)
		p.search.follow(lead{address: localise(r.To, from).String(), tag: r.Tag, key: r.Key}, p.now)
		p.search.yielded = yielded
	default:
		p.fail(r)
	}
}

// loseLine starts the search for a room that was last heard at some time.
func (p *Party) loseLine(heardAt time.Duration) {
	if p.line.conn == localConn {
		p.hosting.room, p.state.Hosting = nil, false
	} else {
		p.do(HangUp{p.line.conn})
	}
	p.stopSearching()
	p.search.roundTrip, p.search.lostAt, p.search.yielded = p.line.roundTrip, p.now, false
	p.search.inheritAt = heardAt + p.inheritAfter(inheritAfterSilence, heirStagger)
	p.line, p.state.Connected = nil, false
	p.connect()
}
