// Package udp carries a session's datagrams over one UDP socket.
//
// A peer is reached at the address from which its newest genuine packet came,
// so it may change address at any time. While it is silent, every address
// suggested for it is tried as well. Both sides send first, which is what opens
// a way through NAT.
package udp

import (
	"errors"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	"wilco/netcode"
)

const (
	// inboxSize is how many datagrams may wait for Drain. More are dropped.
	inboxSize     = 512
	maxCandidates = 4
	silentAfter   = 2 * time.Second
)

// A Socket is a [netcode.Transport]. It is safe for concurrent use.
type Socket struct {
	conn        *net.UDPConn
	inbox, free chan *arrival

	mutex  sync.Mutex
	routes [netcode.MaxPeers]route
	aside  func(datagram []byte, from netip.AddrPort) bool
}

type arrival struct {
	from   netip.AddrPort
	size   int
	buffer [netcode.MaxDatagram + 1]byte // One byte more keeps an oversized datagram oversized.
}

type route struct {
	proven     netip.AddrPort
	provenAt   time.Time
	candidates []netip.AddrPort // candidates have the newest first.
}

// Listen opens a socket at an address such as ":30030".
func Listen(address string) (*Socket, error) {
	conn, err := net.ListenPacket("udp", address)
	if err != nil {
		return nil, err
	}
	s := &Socket{conn: conn.(*net.UDPConn), inbox: make(chan *arrival, inboxSize), free: make(chan *arrival, inboxSize+1)}
	go s.read()
	return s, nil
}

func (s *Socket) read() {
	for {
		var a *arrival
		select {
		case a = <-s.free:
		default:
			a = new(arrival)
		}
		size, from, err := s.conn.ReadFromUDPAddrPort(a.buffer[:])
		if errors.Is(err, net.ErrClosed) {
			return
		}
		// Windows reports an oversized datagram, and an ICMP reply to one that was
		// sent, as errors. They concern one peer, and must not end the loop.
		if err != nil && size == 0 {
			s.recycle(a)
			time.Sleep(time.Millisecond)
			continue
		}
		a.size, a.from = size, netip.AddrPortFrom(from.Addr().Unmap(), from.Port())
		s.mutex.Lock()
		aside := s.aside
		s.mutex.Unlock()
		if aside != nil && aside(a.buffer[:size], a.from) {
			s.recycle(a)
			continue
		}
		select {
		case s.inbox <- a:
		default:
		}
	}
}

func (s *Socket) recycle(a *arrival) {
	select {
	case s.free <- a:
	default:
	}
}

// Drain implements [netcode.Transport].
func (s *Socket) Drain(receive netcode.Receiver) {
	for range inboxSize {
		select {
		case a := <-s.inbox:
			if from, newest := receive(a.buffer[:a.size]); newest {
				s.mutex.Lock()
				s.routes[from].proven, s.routes[from].provenAt = a.from, time.Now()
				s.mutex.Unlock()
			}
			s.recycle(a)
		default:
			return
		}
	}
}

// Send implements [netcode.Transport]. An error in sending is a lost datagram.
func (s *Socket) Send(to netcode.Peer, datagram []byte) {
	var addresses [1 + maxCandidates]netip.AddrPort
	for _, address := range s.appendRoute(addresses[:0], to, false) {
		s.SendTo(address, datagram)
	}
}

// Addresses returns where a peer may be reached, likeliest first.
func (s *Socket) Addresses(peer netcode.Peer) []netip.AddrPort { return s.appendRoute(nil, peer, true) }

func (s *Socket) appendRoute(addresses []netip.AddrPort, peer netcode.Peer, all bool) []netip.AddrPort {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	r := &s.routes[peer]
	if r.proven.IsValid() {
		addresses = append(addresses, r.proven)
		if !all && time.Since(r.provenAt) < silentAfter {
			return addresses
		}
	}
	for _, candidate := range r.candidates {
		if candidate != r.proven {
			addresses = append(addresses, candidate)
		}
	}
	return addresses
}

// Suggest names addresses at which a peer may be, likeliest first. The latest four are kept.
func (s *Socket) Suggest(peer netcode.Peer, addresses ...netip.AddrPort) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	r := &s.routes[peer]
	for _, address := range slices.Backward(addresses) {
		ip := address.Addr()
		if address.IsValid() && address.Port() != 0 && !ip.IsMulticast() && !ip.IsUnspecified() && !slices.Contains(r.candidates, address) {
			r.candidates = slices.Insert(r.candidates[:min(len(r.candidates), maxCandidates-1)], 0, address)
		}
	}
}

// Forget drops every address, and every datagram that waits: for a new match.
func (s *Socket) Forget() {
	s.Drain(func([]byte) (netcode.Peer, bool) { return 0, false })
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.routes = [netcode.MaxPeers]route{}
}

// SetAside lets a lobby share the socket: take sees each datagram first, on the
// reading goroutine, and reports whether it was its own. A session's never start
// with a byte of [netcode.MaxPeers] or more.
func (s *Socket) SetAside(take func(datagram []byte, from netip.AddrPort) bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.aside = take
}

// SendTo sends a datagram to an address.
func (s *Socket) SendTo(address netip.AddrPort, datagram []byte) {
	_, _ = s.conn.WriteToUDPAddrPort(datagram, address)
}

// Port returns the port that the socket is bound to.
func (s *Socket) Port() uint16 { return s.conn.LocalAddr().(*net.UDPAddr).AddrPort().Port() }

// Close closes the socket.
func (s *Socket) Close() error { return s.conn.Close() }
