package party

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
)

const (
	lineOutbox = 128
	probes     = 3
	quietLobby = 5 * time.Second
)

var loopback = netip.AddrFrom4([4]byte{127, 0, 0, 1})

// A line is a connection to a lobby.
type line struct {
	conn   lobby.Conn
	route  lobby.Route
	outbox chan lobby.Message
	self   netcode.Peer
}

// A refusal is the lobby's own word that this peer cannot stay.
type refusal struct{ error }

func (r refusal) Unwrap() error { return r.error }

// converse says hello, and then acts on what the lobby says until the connection ends.
func (p *Party) converse(conn lobby.Conn, route lobby.Route) (welcomed bool, err error) {
	l := &line{conn: conn, route: route, outbox: make(chan lobby.Message, lineOutbox)}
	ended := make(chan struct{})
	defer close(ended)
	defer conn.Close()
	l.outbox <- lobby.Message{Hello: p.hello(route)}
	p.spawn(func() {
		for {
			select {
			case m := <-l.outbox:
				_ = conn.Write(m) // reading will fail too
			case <-ended:
				return
			case <-p.ctx.Done():
				conn.Close()
				return
			}
		}
	})
	defer p.setLine(nil)
	for err == nil {
		var m lobby.Message
		if m, err = p.read(l); err == nil {
			welcomed = welcomed || m.Welcome != nil
			err = p.take(l, m)
		}
	}
	return welcomed, err
}

// read hangs up on a lobby that should be pinging and is not. After a run of
// losses TCP can wait longer than the match will, and a new connection is quicker.
func (p *Party) read(l *line) (lobby.Message, error) {
	p.mutex.Lock()
	waiting := p.state.Stage != InMatch && p.current.match == nil && l.route.Remote.IsValid()
	patience := (quietLobby + 4*l.route.RoundTrip) << p.hangUps
	p.mutex.Unlock()
	if waiting {
		defer time.AfterFunc(patience, func() {
			p.mutex.Lock()
			p.hangUps = min(p.hangUps+1, 4) // it may only be sending a large level
			p.mutex.Unlock()
			l.conn.Close()
		}).Stop()
	}
	return l.conn.Read()
}

func (p *Party) hello(route lobby.Route) *lobby.Hello {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	h := &lobby.Hello{
		Protocol: netcode.ProtocolVersion, Rules: sim.RulesVersion, Name: p.wish.Name, Passcode: p.options.Passcode,
		Token: p.token, Process: p.process, Browser: inBrowser, Watch: p.options.Watch, OrWatch: p.options.OrWatch,
		Address: netip.AddrPortFrom(cmp.Or(route.Local.Addr(), loopback), p.mesh.socket.port()), Levels: slices.Collect(maps.Keys(p.levels)),
	}
	if self := p.state.Self; self.Incarnation != 0 {
		h.Claim = &lobby.Claim{Match: lobby.MatchID(p.current.start.Key), Peer: self.Peer, Incarnation: self.Incarnation, Seat: self.Seat}
		h.Watch = self.Seat == lobby.Watching
	}
	return h
}

func (p *Party) take(l *line, m lobby.Message) error {
	switch {
	case m.Refusal == lobby.WrongPasscode:
		return refusal{ErrPasscode}
	case m.Refusal != "":
		return refusal{errors.New(m.Refusal)}
	case m.Welcome != nil:
		p.takeWelcome(l, m.Welcome)
	case m.Level != nil:
		return p.takeLevel(m.Level)
	case m.State != nil:
		return p.takeState(l, m.State)
	case m.Start != nil:
		if err := p.takeStart(*m.Start); err != nil {
			return refusal{err}
		}
	case m.Ping != 0:
		p.post(lobby.Message{Pong: m.Ping})
	case m.Chat != nil:
		p.addChat(*m.Chat)
	default:
		p.mesh.take(m)
	}
	return nil
}

func (p *Party) takeWelcome(l *line, w *lobby.Welcome) {
	l.self = w.Peer
	p.setLine(l)
	if !l.route.Remote.IsValid() {
		return
	}
	p.spawn(func() {
		for range probes {
			p.mesh.socket.probe(netip.AddrPortFrom(l.route.Remote.Addr(), w.Port), w.Probe)
			sleep(p.ctx, 200*time.Millisecond)
		}
	})
}

func (p *Party) takeLevel(packed []byte) error {
	level, err := levels.Decode(packed)
	if err == nil {
		err = sim.Playable(level)
	}
	if err != nil {
		return refusal{fmt.Errorf("the host's level: %w", err)}
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if len(p.levels) > 100 {
		return refusal{errors.New("the host has sent over a hundred levels")}
	}
	p.levels[level.Fingerprint()] = level
	return nil
}

func (p *Party) takeState(l *line, state *lobby.State) error {
	// A loopback address is one of the host's machine, which this peer knows by another.
	for _, m := range state.Members {
		for i, address := range m.Addresses {
			if address.Addr().IsLoopback() && l.route.Remote.IsValid() {
				m.Addresses[i] = netip.AddrPortFrom(l.route.Remote.Addr(), address.Port())
			}
		}
	}
	p.mutex.Lock()
	self, isMember := state.Member(l.self)
	level, first, wish := p.levels[state.Level], !p.state.Connected, p.wish
	if !isMember || level == nil {
		p.mutex.Unlock()
		return refusal{errors.New("the lobby does not make sense: it lacks this peer, or names a level that it has not sent")}
	}
	p.state.Lobby, p.state.Self, p.state.Level, p.state.Connected = *state, self, level, true
	p.options.Passcode = state.Passcode // the host may have changed it
	// A match that was being rejoined is not this lobby's.
	stale := p.state.Stage == Joining && state.Phase != lobby.Playing
	if stale {
		p.state.Stage = InLobby
	}
	p.mutex.Unlock()

	if stale {
		p.endMatch()
	}
	p.mesh.introduce(self, state)
	wish.Seat = self.Seat
	if first && (wish.Ready != self.Ready || wish.Squad != self.Squad) && state.Phase != lobby.Playing {
		p.post(lobby.Message{Wish: &wish})
	}
	return nil
}

func (p *Party) setLine(l *line) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.state.Connected = false
	p.line.Store(l)
	if l != nil && l.route.Remote.IsValid() {
		p.trail.arrive(l.route.Remote)
		p.state.URLs = []string{urlOf(l.route.Remote)}
	}
}

// post sends a message to the lobby, unless there is none or it is not reading.
// It takes no lock, because a match calls it while it pumps.
func (p *Party) post(m lobby.Message) {
	if l := p.line.Load(); l != nil && (m.Relay == nil || len(l.outbox) < lineOutbox/2) {
		select {
		case l.outbox <- m:
		default:
		}
	}
}

func (p *Party) hangUp() {
	if l := p.line.Load(); l != nil {
		l.conn.Close()
	}
}

func urlOf(address netip.AddrPort) string { return "http://" + address.String() + "/" }
