package evening

import (
	"errors"
	"net/netip"
	"slices"
	"time"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

const (
	// TCP waits twice as long after each loss, from firstRetry up to longestRetry.
	firstRetry, longestRetry = 200 * time.Millisecond, 30 * time.Second
	// redialAfter is the real dialler's time between attempts.
	redialAfter = 1500 * time.Millisecond
)

// A network carries connections as TCP does: in order, and late rather than never.
type network struct {
	sides int
	dials []*dial
	ends  []*end
}

type dial struct {
	party.Dial
	process         *process
	tryAt, giveUpAt time.Duration
	caller          *end // caller is nil until a machine has answered.
}

// An end is one side of a connection, and what is on its way to that side.
type end struct {
	process *process
	conn    lobby.Conn
	other   *end
	opened  bool
	closed  bool
	queue   []segment
	retry   time.Duration
}

type segment struct {
	at    time.Duration
	event party.Event
}

func (r *run) reaches(a, b *machine) bool {
	return a.side == b.side && a.power <= frozen && b.power <= frozen
}

func (r *run) delay() time.Duration {
	return r.net.Delay + time.Duration((2*r.dice.Float64()-1)*float64(min(r.net.Jitter, r.net.Delay)))
}

func (r *run) loses() bool { return r.net.Loss > 0 && r.dice.Float64() < r.net.Loss }

func (r *run) machineAt(address netip.Addr) *machine {
	if i := slices.IndexFunc(r.machines, func(m *machine) bool { return m.address() == address }); i >= 0 {
		return r.machines[i]
	}
	return nil
}

// processAt returns the one that has a UDP port, or nil.
func (r *run) processAt(address netip.AddrPort) *process {
	if m := r.machineAt(address.Addr()); m != nil && m.process != nil && m.process.config.Port == address.Port() {
		return m.process
	}
	return nil
}

func (p *process) isAlive() bool { return p.machine.process == p }

// reaches reports whether another process, which may be nil, is alive and on this one's side of the network.
func (p *process) reaches(other *process) bool {
	return other != nil && other.isAlive() && p.run.reaches(p.machine, other.machine)
}

// carry moves every dial and every connection on.
func (r *run) carry() {
	r.dials = slices.DeleteFunc(r.dials, r.tryDial)
	for _, e := range r.ends {
		r.deliver(e)
	}
	r.ends = slices.DeleteFunc(r.ends, func(e *end) bool { return e.closed && e.other.closed })
}

// tryDial reports whether a dial is over.
func (r *run) tryDial(d *dial) bool {
	from := d.process
	switch {
	case !from.isAlive():
		return true
	case from.machine.power != awake:
		return false
	case d.caller != nil && d.caller.opened:
		return true
	case r.now >= d.giveUpAt:
		from.tell(party.Unreachable{Conn: d.Conn, Cause: errors.New("no answer")})
		return true
	case r.now < d.tryAt || d.caller != nil:
		return false
	}
	d.tryAt = r.now + redialAfter
	address, _ := netip.ParseAddrPort(d.Address)
	if r.server != nil {
		address = netip.AddrPortFrom(r.server.address(), lobby.DefaultPort)
	}
	m := r.machineAt(address.Addr())
	answers := m != nil && m.power == awake && r.reaches(from.machine, m)
	if !answers || r.loses() {
		return false
	}
	to := m.process
	foreignPage := from.machine.isPhone() && d.Address != from.config.Address && r.server == nil
	listening := to != nil && slices.Contains(to.ports, address.Port())
	turnedAway := listening && foreignPage && d.Tag != to.tag
	if !listening || turnedAway {
		from.tell(party.Unreachable{Conn: d.Conn, Cause: errors.New("connection refused")})
		return true
	}
	r.connect(d, to, address)
	return false
}

func (r *run) connect(d *dial, to *process, address netip.AddrPort) {
	from, trip := d.process, 2*r.delay()
	to.accepted++
	caller, called := &end{process: from, conn: d.Conn}, &end{process: to, conn: to.accepted}
	caller.other, called.other = called, caller
	d.caller, d.giveUpAt = caller, r.now+max(d.Patience, lobby.QuietLimit(3*trip))
	var route party.Route
	if !from.machine.isPhone() && r.server == nil {
		route = party.Route{Local: netip.AddrPortFrom(from.machine.address(), firstGuestPort), Remote: address, RoundTrip: trip}
	}
	route.Key = to.key
	key := from.key
	if forged := from.forgedCallOn(d.Conn); forged != nil {
		key = forged.key
	}
	// TCP, the upgrade and the handshake each take a round trip, and the room has the handshake's last message after that.
	opened := party.Opened{Conn: called.conn, From: from.machine.address(), Key: key, RoundTrip: trip}
	called.queue = []segment{{r.now + trip*7/2, opened}}
	if to.hall != nil {
		called.queue[0].event = dialled{opened, d.Link.Code}
	}
	caller.queue = []segment{{r.now + trip*3, party.Connected{Conn: d.Conn, Route: route}}}
	from.ends, to.ends, r.ends = append(from.ends, caller), append(to.ends, called), append(r.ends, caller, called)
}

func (r *run) deliver(e *end) {
	for len(e.queue) > 0 && e.queue[0].at <= r.now {
		if !r.reaches(e.other.process.machine, e.process.machine) || r.loses() {
			e.retry = min(max(2*e.retry, firstRetry+2*r.net.Delay), longestRetry)
			e.queue[0].at = r.now + e.retry
			return
		}
		event := e.queue[0].event
		e.queue, e.retry, e.opened = e.queue[1:], 0, true
		if !e.process.isAlive() {
			r.closeEnd(e) // Its machine knows of no such connection.
		} else if !e.closed {
			e.process.tell(event)
		}
		if _, last := event.(party.HungUp); last {
			e.closed = true
			e.process.ends = slices.DeleteFunc(e.process.ends, func(other *end) bool { return other == e })
		}
	}
}

func (r *run) post(to *end, event party.Event) {
	to.queue = append(to.queue, segment{r.now + r.delay(), event})
}

func (r *run) closeEnd(e *end) {
	if !e.closed {
		e.closed = true
		r.post(e.other, party.HungUp{Conn: e.other.conn})
	}
}

// resetStreams breaks a machine's connections at both ends, as a router that restarts does.
func (r *run) resetStreams(m *machine) {
	for _, e := range r.ends {
		if e.process.machine == m {
			r.post(e, party.HungUp{Conn: e.conn})
			r.post(e.other, party.HungUp{Conn: e.other.conn})
		}
	}
}

func (p *process) send(s party.Send) {
	i := slices.IndexFunc(p.ends, func(e *end) bool { return e.conn == s.Conn })
	if i < 0 {
		return
	}
	message, err := lobby.Decode(s.Message.Encode())
	if err != nil {
		p.run.failf("%s sends what cannot be read: %v", p.machine.name(), err)
	}
	to := p.ends[i].other
	p.run.post(to, party.Received{Conn: to.conn, Message: message})
}

func (p *process) hangUp(conn lobby.Conn) {
	p.run.dials = slices.DeleteFunc(p.run.dials, func(d *dial) bool { return d.process == p && d.Conn == conn })
	if i := slices.IndexFunc(p.ends, func(e *end) bool { return e.conn == conn }); i >= 0 {
		p.run.closeEnd(p.ends[i])
		p.ends = slices.Delete(p.ends, i, i+1)
	}
}

func (p *process) announce(game beacon.Game) {
	p.tag, game.Address = game.ID, netip.AddrPortFrom(p.machine.address(), p.ports[0])
	if p.run.noBroadcast {
		return
	}
	for _, m := range p.run.machines {
		hears := m != p.machine && m.power == awake && !m.isPhone()
		if hears && p.run.reaches(p.machine, m) && !p.run.loses() {
			m.process.tell(party.Sighted{Game: game})
		}
	}
}
