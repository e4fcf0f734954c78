package party

import (
	"cmp"
	"errors"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
)

const (
	// joinFor is how long a first room is looked for.
	joinFor = 10 * time.Second
	// A dial has dialPatience, and the next waits for redialAfter; each with some round trips more.
	dialPatience = 4 * time.Second
	redialAfter  = 400 * time.Millisecond
	// A browser slows down a page whose connections keep failing.
	browserRedialAfter = 1500 * time.Millisecond
	slackRoundTrips    = 4
	// crowdPatience is how much longer a newcomer waits for its welcome. The room has answered
	// the handshake, so it is alive; but everybody in a hall may have scanned its code at once.
	crowdPatience = 8 * time.Second
	// leadLife is how long an address that was only heard of is tried.
	leadLife = 20 * time.Second
	maxLeads = 8
)

var (
	errHungUp    = words.NewError("party.hung-up")
	errSilent    = words.NewError("party.silent")
	errNotAnHeir = words.NewError("party.not-an-heir")
)

// A search is a member's for its room, or a host's for other rooms of its evening.
type search struct {
	member   bool // member is set if some room has welcomed this process.
	lastConn lobby.Conn
	attempts []*attempt
	leads    []lead
	failure  error

	origin    netip.AddrPort // origin is where the evening was first found.
	last      string         // last is where the room was last found.
	roundTrip time.Duration  // roundTrip is that of the link to the last room.
	lostAt    time.Duration
	inheritAt time.Duration
	reopening reopening
	yielded   bool // yielded is set if it was this party's room that closed.

	games       []beacon.Game // games are those heard of, while there is none to choose.
	firstGameAt time.Duration
}

// A lead is an address that an announcement or another room has named.
type lead struct {
	address string
	tag     uint32
	// key is that of the host there, if a room that this party trusts has named it.
	key   identity.Key
	until time.Duration
}

// An attempt is the calling of one address, again and again.
type attempt struct {
	address string
	conn    lobby.Conn // conn is 0 between calls.
	step    step
	route   Route
	due     time.Duration // due is the time of the next call, or by which hello must be answered.
}

type step uint8

const (
	dialling step = iota
	connected
	greeting
)

func (s *search) arrive(at netip.AddrPort) {
	if !s.origin.IsValid() {
		s.origin = at
	}
}

func (s *search) follow(next lead, now time.Duration) {
	if i := slices.IndexFunc(s.leads, func(l lead) bool { return l.address == next.address }); i >= 0 {
		next.key = cmp.Or(next.key, s.leads[i].key)
		s.leads = slices.Delete(s.leads, i, i+1)
	}
	next.until = now + leadLife
	s.leads = append(s.leads[max(len(s.leads)+1-maxLeads, 0):], next)
}

func (s *search) attemptOn(conn lobby.Conn) *attempt {
	return s.find(func(a *attempt) bool { return a.conn == conn })
}

func (s *search) find(test func(*attempt) bool) *attempt {
	if i := slices.IndexFunc(s.attempts, test); i >= 0 {
		return s.attempts[i]
	}
	return nil
}

func (s *search) slack() time.Duration { return slackRoundTrips * s.roundTrip }

func (p *Party) keepSearching() {
	s := &p.search
	s.leads = slices.DeleteFunc(s.leads, func(l lead) bool { return l.until < p.now })
	for _, a := range s.attempts {
		if a.conn != 0 && a.step == greeting && p.now > a.due {
			p.endAttempt(a.conn, errSilent)
		}
	}
	switch {
	case p.hosting.room != nil:
		p.dial(p.rivalAddresses())
	case p.line != nil:
	case p.mayInherit():
		p.inherit()
	case p.belongs() || p.now < joinFor || p.wasSentOn():
		p.chooseGame()
		p.dial(p.roomAddresses())
	case s.find(func(a *attempt) bool { return a.conn != 0 }) == nil:
		p.giveUp()
	}
}

// wasSentOn reports whether a newcomer has lately been told where the room has moved to, which is worth some more time.
func (p *Party) wasSentOn() bool {
	return p.now < joinFor+leadLife && slices.ContainsFunc(p.search.leads, func(l lead) bool { return l.key != identity.Key{} })
}

// belongs reports whether this party is in an evening, and so never stops looking for its room.
func (p *Party) belongs() bool { return p.search.member || p.state.Stage == InMatch }

func (p *Party) giveUp() {
	switch saved := p.config.Saved; {
	case saved != nil && saved.Running && saved.WasHost() && !p.onServer():
		p.inherit() // Its players may be browsers, who have no other way to hear it.
	case p.search.failure != nil:
		p.fail(p.search.failure)
	default:
		p.fail(words.NewError("party.no-game"))
	}
}

// roomAddresses returns everywhere that the room may be.
func (p *Party) roomAddresses() (addresses []string) {
	for _, l := range p.search.leads {
		addresses = append(addresses, l.address)
	}
	addresses = append(addresses, p.search.last, p.config.Address)
	for _, heir := range p.state.Lobby.Heirs() {
		if heir.ID != p.state.Self.ID {
			addresses = append(addresses, p.addressesOf(heir)...)
		}
	}
	return addresses
}

// addressesOf returns where a desktop listens when it has a room. A firewall may
// have only the evening's port open, and that port may be taken.
func (p *Party) addressesOf(m lobby.Member) []string {
	list := m.Addresses.List()
	if len(list) == 0 {
		return nil
	}
	own := netip.AddrPortFrom(list[0].Addr(), m.Addresses.Own.Port())
	if p.state.Self.Browser {
		return []string{own.String()}
	}
	return []string{own.String(), netip.AddrPortFrom(own.Addr(), p.state.Lobby.Port).String()}
}

// dial calls each address that is not being called, and is due to be.
func (p *Party) dial(addresses []string) {
	s := &p.search
	s.attempts = slices.DeleteFunc(s.attempts, func(a *attempt) bool { return a.conn == 0 && a.due <= p.now })
	for _, address := range addresses {
		if address == "" || s.find(func(a *attempt) bool { return a.address == address }) != nil {
			continue
		}
		s.lastConn--
		s.attempts = append(s.attempts, &attempt{address: address, conn: s.lastConn})
		call := Dial{Conn: s.lastConn, Address: address, Link: p.config.Link, Patience: dialPatience + s.slack()}
		if p.state.Lobby.Evening != "" {
			call.Tag = p.state.Lobby.Evening.Tag()
		}
		if i := slices.IndexFunc(s.leads, func(l lead) bool { return l.address == address }); i >= 0 {
			call.Tag = s.leads[i].tag
		}
		if !p.belongs() {
			call.Patience = max(joinFor-p.now, time.Second)
		}
		p.do(call)
	}
}

func (e Connected) apply(p *Party) {
	a := p.search.attemptOn(e.Conn)
	if a == nil {
		p.do(HangUp{e.Conn})
		return
	}
	a.step, a.route = connected, e.Route
	if !a.route.Remote.IsValid() {
		a.route.Remote, _ = netip.ParseAddrPort(a.address) // A name stays unknown.
	}
	if !p.trusts(e.Route.Key) && !p.wouldJoinAnyAt(a.address) {
		p.endAttempt(e.Conn, errNotAnHeir)
		return
	}
	p.greet()
}

// trusts reports whether the holder of a key may be told what this party knows of its
// evening. Anybody can answer at an address, or announce a room.
func (p *Party) trusts(key identity.Key) bool {
	room := &p.state.Lobby
	named := slices.ContainsFunc(p.search.leads, func(l lead) bool { return l.key == key })
	_, isMember := room.Member(lobby.IDOf(key))
	// A host hears out any member who has a room, and its own room decides what to believe.
	return p.onServer() || named || room.MayHost(key) || isMember && p.hosting.room != nil
}

// greet says hello on one connection at a time. Two may lead to one room, which would keep only the later.
func (p *Party) greet() {
	s := &p.search
	busy := s.find(func(a *attempt) bool { return a.conn != 0 && a.step == greeting })
	a := s.find(func(a *attempt) bool { return a.conn != 0 && a.step == connected })
	if busy != nil || a == nil {
		return
	}
	a.step, a.due = greeting, p.now+lobby.QuietLimit(max(a.route.RoundTrip, s.roundTrip))
	if p.state.Lobby.Evening == "" {
		a.due += crowdPatience
	}
	hello := p.hello(a.route)
	hello.Only = !p.wouldJoinAnyAt(a.address)
	if room := p.hosting.room; room != nil {
		hello.Rival, hello.Passcode = new(room.Rival(a.route.Key)), ""
		hello.Rival.Port = p.hosting.port
	}
	p.send(a.conn, lobby.Message{Hello: hello})
}

// wouldJoinAnyAt reports whether a room of another evening would do.
func (p *Party) wouldJoinAnyAt(address string) bool {
	room := &p.state.Lobby
	switch {
	case room.Evening == "":
		return true
	case address != p.config.Address, p.onServer(), p.hosting.room != nil:
		return false
	case !p.search.member:
		return true
	}
	// A page can go nowhere else, once the heirs have had their time.
	hopeless := len(room.Heirs()) == 0 || p.now-p.search.lostAt > 2*inheritAfterSilence
	return p.state.Self.Browser && hopeless
}

func (e Unreachable) apply(p *Party) {
	a := p.search.attemptOn(e.Conn)
	p.endAttempt(e.Conn, e.Cause)
	if refusal, refused := errors.AsType[lobby.Refusal](e.Cause); refused && a != nil {
		p.takeRefusal(a, lobby.Refusal{Code: refusal.Code})
	}
}

func (p *Party) endAttempt(conn lobby.Conn, cause error) {
	s := &p.search
	a := s.attemptOn(conn)
	if a == nil {
		return
	}
	p.do(HangUp{conn})
	if a.address == p.config.Address {
		s.failure = words.Wrap(phrase.New("party.unreachable", "address", a.address), cause)
	}
	wait := redialAfter
	if p.state.Self.Browser {
		wait = browserRedialAfter
	} else if p.hosting.room != nil {
		wait = rivalInterval
	}
	a.conn, a.due = 0, p.now+wait+s.slack()
	p.greet()
}

// takeAnswer acts on a room's answer to hello.
func (p *Party) takeAnswer(conn lobby.Conn, m *lobby.Message) {
	a := p.search.attemptOn(conn)
	switch {
	case a == nil || a.step != greeting:
	case m.Welcome != nil && p.hosting.room == nil:
		a.conn, p.search.last = 0, a.address
		p.takeWelcome(conn, a.route, m.Welcome)
	case m.Refusal != nil:
		p.endAttempt(conn, *m.Refusal)
		p.takeRefusal(a, *m.Refusal)
	}
}

func (p *Party) takeRefusal(a *attempt, r lobby.Refusal) {
	switch {
	case p.onServer():
		p.takeServersRefusal(r)
	case r.Code == lobby.Moved && r.To.IsValid() && p.mayBeSentOnFrom(a):
		p.search.follow(lead{address: localise(r.To, a.route.Remote.Addr()).String(), tag: r.Tag, key: r.Key}, p.now)
	case p.hosting.room != nil:
		p.toRoom(lobby.Answered{At: a.route.Remote, Key: a.route.Key, Refusal: r})
	case r.Code == lobby.NoRoom && p.search.yielded:
		p.search.inheritAt = p.now // Two rooms have closed for each other.
	case r.Code == lobby.Banned:
		p.fail(r)
	case r.Code == lobby.NoRoom, r.Code == lobby.Closed, r.Code == lobby.Moved, r.Code == lobby.OtherEvening:
	case p.run.report.Live():
	case p.wouldJoinAnyAt(a.address), r.Code == lobby.WrongPasscode:
		p.fail(r)
	}
}

// mayBeSentOnFrom is false of a mere member, whom a host would call as a rival.
func (p *Party) mayBeSentOnFrom(a *attempt) bool {
	return p.hosting.room == nil || p.state.Lobby.MayHost(a.route.Key)
}

func (p *Party) stopSearching() {
	for _, a := range p.search.attempts {
		if a.conn != 0 {
			p.do(HangUp{a.conn})
		}
	}
	p.search.attempts, p.search.leads = nil, nil
}
