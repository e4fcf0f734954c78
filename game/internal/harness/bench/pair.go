package bench

import (
	"time"

	"wilco/netcode"
	"wilco/netcode/tick"
)

// A pair is two sessions of an empty game, joined by a link that allocates nothing.
type pair struct {
	sessions [2]*netcode.Session
	ends     [2]end
	now      time.Duration
	packets  int
	err      error
}

type end struct {
	pair  *pair
	inbox [][]byte // The datagrams' buffers are used again.
}

func (e *end) Send(to netcode.Peer, datagram []byte) {
	inbox := e.pair.ends[to].inbox
	if len(inbox) == cap(inbox) {
		inbox = append(inbox, nil)[:len(inbox)]
	}
	inbox = inbox[:len(inbox)+1]
	inbox[len(inbox)-1] = append(inbox[len(inbox)-1][:0], datagram...)
	e.pair.ends[to].inbox = inbox
	e.pair.packets++
}

func (e *end) Drain(receive netcode.Receiver) {
	for _, datagram := range e.inbox {
		receive(datagram)
	}
	e.inbox = e.inbox[:0]
}

type emptyGame struct{}

func (emptyGame) Step([]tick.Command) {}

func (emptyGame) Rewind(tick.Frame) {}

func (emptyGame) Reset() {}

func (emptyGame) Checksum() uint64 { return 1 }

func (emptyGame) Over() bool { return false }

func newPair() (p *pair, err error) {
	p = &pair{}
	players := []netcode.Player{{Peer: 0, Incarnation: 1, Seat: 0}, {Peer: 1, Incarnation: 1, Seat: 1}}
	for i, self := range players {
		p.ends[i].pair = p
		config := netcode.Config{Founders: players, Seats: 2, Delay: netcode.CommandDelay, Window: window, Self: self}
		if p.sessions[i], err = netcode.New(config, emptyGame{}); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// run pumps both sessions for a time. If busy, each issues five commands a second.
func (p *pair) run(length time.Duration, busy bool) {
	for until := p.now + length; p.now < until; p.now += pumpInterval {
		for i, s := range p.sessions {
			s.Pump(p.now, &p.ends[i])
			if busy && p.now%(time.Second/5) == 0 && s.Status().Started {
				if _, err := s.Issue(tick.Seat(i), tick.Payload{1, 2, 3, 4, 5, 6}); err != nil {
					p.err = err
				}
			}
		}
	}
}
