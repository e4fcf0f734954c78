package lobby

import (
	"net/netip"
	"slices"
	"time"

	"wilco/netcode"
	"wilco/netcode/tick"
)

// A member is kept while a match lasts, even if its connection is not.
type member struct {
	Member
	token    string
	process  string
	probe    []byte
	has      []string // levels
	outbox   chan Message
	pinged   time.Time
	pings    int
	joinedAt time.Time
	playing  bool // the match has had it in a seat, since it joined
}

// send never waits. A member that has stopped reading is hung up on.
func (m *member) send(message Message) {
	if m.Away || message.Relay != nil && len(m.outbox) > cap(m.outbox)/2 {
		return
	}
	select {
	case m.outbox <- message:
	default:
		m.hangUp()
	}
}

func (m *member) hangUp() {
	if !m.Away {
		m.Away = true
		close(m.outbox)
	}
}

func (m *member) addAddress(address netip.AddrPort) bool {
	if !address.IsValid() || address.Port() == 0 || slices.Contains(m.Addresses, address) {
		return false
	}
	m.Addresses = append([]netip.AddrPort{address}, m.Addresses[:min(len(m.Addresses), maxAddresses-1)]...)
	return true
}

func (m *member) player() netcode.Player {
	return netcode.Player{Peer: m.Peer, Incarnation: m.Incarnation, Seat: tick.Seat(max(m.Seat, 0)), Guest: m.Browser}
}
