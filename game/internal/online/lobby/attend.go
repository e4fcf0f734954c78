package lobby

import (
	"errors"
	"net/netip"
	"time"

	"wilco/game/internal/user/crash"
)

const (
	// helloWithin is how long a connection may take to say who it is.
	helloWithin = 30 * time.Second
	// A member may send requestBurst messages at once, and then one every
	// requestInterval; more wait. Relayed datagrams count a fiftieth, and chat tenfold.
	requestBurst    = 100
	requestInterval = 50 * time.Millisecond
	// slowLink is the round trip from which a member is sent less.
	slowLink = 300 * time.Millisecond
	// refuseAfter slows the guessing of passcodes.
	refuseAfter = 300 * time.Millisecond
)

var errClosed = errors.New("the lobby has closed")

// attend serves one connection until it ends. from is the peer's address, and
// admitted is called once it is a member.
func (r *Room) attend(conn Conn, from netip.Addr, admitted func()) {
	defer conn.Close()
	timer, opened := time.AfterFunc(helloWithin, conn.Close), time.Now()
	first, err := conn.Read()
	timer.Stop()
	if err != nil || first.Hello == nil {
		return
	}
	roundTrip := time.Since(opened) // hello answers the upgrade
	if first.Hello.Browser {
		roundTrip = 0 // unless the page is busy starting
	}
	m, outbox, err := r.admit(first.Hello, from, roundTrip)
	if err != nil {
		time.Sleep(refuseAfter)
		_ = conn.Write(Message{Refusal: err.Error()}) // it is going either way
		return
	}
	admitted()
	go r.forward(outbox, conn, roundTrip > slowLink)

	for paidTo := time.Now(); ; {
		message, err := conn.Read()
		if !r.take(m, outbox, message, err) {
			return
		}
		if now := time.Now(); paidTo.Before(now) {
			paidTo = now
		}
		paidTo = paidTo.Add(message.cost())
		time.Sleep(time.Until(paidTo) - requestBurst*requestInterval)
	}
}

func (m Message) cost() time.Duration {
	switch {
	case m.Relay != nil:
		return requestInterval / 50
	case m.Chat != nil:
		return requestInterval * 10
	}
	return requestInterval
}

// forward writes until the outbox is closed, and then closes the connection.
func (r *Room) forward(outbox <-chan Message, conn Conn, slow bool) {
	defer crash.Catch()
	defer conn.Close()
	for message := range outbox {
		if slow && (message.State != nil || message.Start != nil) {
			time.Sleep(r.nextSlowTurn())
		}
		if conn.Write(message) != nil {
			return
		}
	}
}

// nextSlowTurn spaces out the long messages to members on slow links. It may be
// the host's own link that is slow, and five at once would overflow it.
func (r *Room) nextSlowTurn() time.Duration {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	wait := max(time.Until(r.slowTurn), 0)
	r.slowTurn = time.Now().Add(wait + slowLink)
	return wait
}

// take acts on what was read from a member, and reports whether to read on.
func (r *Room) take(m *member, outbox chan Message, message Message, err error) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch {
	case m.outbox != outbox: // the member has connected again
		return false
	case err != nil || m.Away:
		if r.member(m.Peer) == m {
			r.part(m)
		}
		return false
	case message.Wish != nil:
		r.grant(m, message.Wish)
	case message.Chat != nil && message.Chat.Text != "":
		r.announce(Line{Name: m.Name, Text: message.Chat.Text})
	case message.Pong != 0 && message.Pong == m.pings && r.phase != Playing:
		ping := int(time.Since(m.pinged).Milliseconds()) + 1
		if max(ping-m.Ping, m.Ping-ping) > m.Ping/4+2 || m.Ping == 0 {
			m.Ping, r.changed = ping, true
		}
	case message.Relay != nil || message.Offer != "" || message.Answer != "":
		if to := r.member(message.Peer); to != nil && (m.Browser || to.Browser) {
			to.send(Message{Peer: m.Peer, Relay: message.Relay, Offer: message.Offer, Answer: message.Answer})
		}
	}
	return true
}

func (r *Room) grant(m *member, wish *Wish) {
	free := wish.Seat == Watching || r.find(func(other *member) bool { return other.Seat == wish.Seat }) == nil
	if free && r.phase != Playing {
		m.Seat = wish.Seat
	}
	m.Name, m.Squad, m.Ready, r.changed = r.distinct(wish.Name, m), wish.Squad, wish.Ready, true
	if !m.Ready && m.Seat != Watching {
		r.stopCountdown()
	}
}
