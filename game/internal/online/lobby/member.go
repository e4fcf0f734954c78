package lobby

import (
	"bytes"
	"slices"
	"time"

	"wilco/game/internal/online/quota"
	"wilco/game/internal/user/phrase"
)

const (
	// A room pings every pingInterval, and up to three times as seldom on a slow link.
	pingInterval = 2 * time.Second
	// keepAwayFor is how long a member who is away keeps its place in the queue.
	keepAwayFor = 30 * time.Minute
	// maxRoundTrip bounds what is allowed for a slow link.
	maxRoundTrip = 4 * time.Second

	probeSize = 17
	probeMark = 0xff // No session packet starts with it.
)

// QuietLimit is how long a room may say nothing before a member takes it for
// lost. On a slow link TCP may need several tries, each longer than the last.
func QuietLimit(roundTrip time.Duration) time.Duration {
	const quiet, tries = 5 * time.Second, 12
	return quiet + tries*min(roundTrip, maxRoundTrip)
}

// A member is kept for a while after its connection is not.
type member struct {
	Member
	conn     Conn
	welcomed bool // welcomed is set if it has been sent the state over conn.
	process  string
	probe    []byte
	report   Report
	told     Secrets
	vouchers []Voucher

	heardAt, pingedAt, awaySince time.Duration
	connectedAt                  time.Duration
	pings                        int
	// roundTrips are the last few. The least is the link's; the others waited for something.
	roundTrips [3]time.Duration

	calledAt        time.Duration
	cheers, follows quota.Bucket
	passes          int // passes counts the calls in a row that it has not answered.
	lastSeat        int

	// namesake may be this member's earlier self, whose silence the room has yet to notice.
	namesake *member
}

func (m *member) roundTrip() time.Duration { return min(slices.Min(m.roundTrips[:]), maxRoundTrip) }

func (r *Room) member(id ID) *member { return r.find(func(m *member) bool { return m.ID == id }) }

func (r *Room) connected(conn Conn) *member {
	return r.find(func(m *member) bool { return !m.Away && m.conn == conn })
}

func (r *Room) find(test func(*member) bool) *member {
	if i := slices.IndexFunc(r.members, test); i >= 0 {
		return r.members[i]
	}
	return nil
}

func (r *Room) count(test func(*member) bool) (n int) {
	for _, m := range r.members {
		if test(m) {
			n++
		}
	}
	return n
}

func isPresent(m *member) bool { return !m.Away }

// checkPresence pings those who are here, and gives up on those who have long been silent.
func (r *Room) checkPresence() {
	for _, m := range r.members {
		roundTrip := max(m.roundTrip(), m.report.LeastRoundTrip())
		interval := pingInterval + min(4*roundTrip, 2*pingInterval)
		switch {
		case m.Away:
		case r.now-m.heardAt > interval+QuietLimit(roundTrip):
			r.hangUp(m, nil)
		case r.now-m.pingedAt > interval:
			m.pingedAt, m.pings = r.now, m.pings+1
			r.send(m, Message{Ping: m.pings, RoundTrip: int(m.roundTrip().Milliseconds())})
		}
	}
	r.members = slices.DeleteFunc(r.members, func(m *member) bool { return m.Away && r.now-m.awaySince > keepAwayFor })
}

func (r *Room) takePong(m *member, number int) {
	if number != m.pings {
		return
	}
	m.roundTrips[number%len(m.roundTrips)] = r.now - m.pingedAt
	// A desktop's probe sets out seconds before its first pong. It is missing where a firewall lets no UDP through.
	m.NoUDP = m.probe != nil && !m.Browser && !r.state.IsServed() && m.ID != r.state.Host
	if !m.Seated() || r.state.Phase == Playing || r.state.Dealt {
		return // Nobody is shown it.
	}
	// Every change goes to everyone, so a small one is not worth telling.
	const noise = 5
	if ping := int(m.roundTrip().Milliseconds()) + 1; max(ping-m.Ping, m.Ping-ping) > m.Ping/4+noise {
		m.Ping = ping
	}
}

func (e HungUp) apply(r *Room) {
	r.takeCaller(e.Conn)
	if m := r.connected(e.Conn); m != nil {
		r.hangUp(m, nil)
	}
}

// hangUp ends a member's connection, after a last message unless that is nil.
func (r *Room) hangUp(m *member, last *Message) {
	if !m.Away {
		r.outputs = append(r.outputs, Output{Conn: m.conn, Message: last, HangUp: true})
		m.Away, m.welcomed, m.awaySince, m.report = true, false, r.now, Report{}
	}
}

func (r *Room) remove(m *member) {
	r.members = slices.DeleteFunc(r.members, func(other *member) bool { return other == m })
}

func (r *Room) forget(m *member) {
	r.remove(m)
	if m.Seated() && !r.state.Dealt {
		r.announce(phrase.New("room.left", "name", m.Name))
	}
}

// IsProbe reports whether a datagram is for the room, and not for a match.
func IsProbe(datagram []byte) bool { return len(datagram) == probeSize && datagram[0] == probeMark }

func (e Probed) apply(r *Room) {
	m := r.find(func(m *member) bool { return bytes.Equal(m.probe, e.Datagram) })
	if m == nil {
		return
	}
	if e.From != m.Addresses.Seen {
		m.Addresses.Probed = e.From
	}
	m.probe, m.NoUDP = nil, false // It crossed the network in clear, so it counts only once.
}

// takeGoodbye forgets a member. One who is muted is only away, so that coming again does not undo that.
func (r *Room) takeGoodbye(m *member) {
	r.hangUp(m, nil)
	if m.Muted {
		r.unseat(m)
	} else {
		r.forget(m)
	}
}
