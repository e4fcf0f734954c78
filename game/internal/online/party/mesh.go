package party

import (
	"net/netip"
	"sync"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/user/crash"
	"wilco/netcode"
	"wilco/netcode/webrtc"
)

const (
	relayInbox = 256
	// trustChannelFor is how long a silent data channel is used alone.
	trustChannelFor = 1500 * time.Millisecond
	// A browser offers again after callAgain, and twice as long each time up to callAtLeast.
	callAgain, callAtLeast = 4 * time.Second, time.Minute
)

// A mesh is the party's transport. Two desktop peers talk over UDP. If either is
// a browser they use a data channel, or while that does not work, the lobby's WebSocket.
type mesh struct {
	socket  socket
	post    func(lobby.Message)
	relayed chan []byte
	receive netcode.Receiver // of the Drain under way
	byWire  netcode.Receiver
	byRTC   netcode.Receiver

	mutex    sync.Mutex
	channels *webrtc.Mesh // nil until the lobby has said which STUN servers to use
	peers    [netcode.MaxPeers]remote
	closed   bool
}

// A remote is how one other peer is reached.
type remote struct {
	browser     bool
	incarnation uint16
	heardAt     time.Time // over its data channel
	call        bool      // it is this side that offers
	callAt      time.Time
	callGap     time.Duration
	answering   bool
}

func newMesh(post func(lobby.Message)) *mesh {
	m := &mesh{post: post, relayed: make(chan []byte, relayInbox)}
	m.byWire = func(datagram []byte) (netcode.Peer, bool) { return m.deliver(datagram, false) }
	m.byRTC = func(datagram []byte) (netcode.Peer, bool) { return m.deliver(datagram, true) }
	return m
}

func (m *mesh) Send(to netcode.Peer, datagram []byte) {
	m.mutex.Lock()
	r, channels := m.peers[to], m.channels
	m.mutex.Unlock()
	if !inBrowser && !r.browser {
		m.socket.send(to, datagram)
		return
	}
	if channels != nil {
		channels.Send(to, datagram)
	}
	if time.Since(r.heardAt) > trustChannelFor && (channels == nil || !r.heardAt.IsZero() || !channels.IsOpen(to)) {
		m.post(lobby.Message{Peer: to, Relay: append([]byte(nil), datagram...)})
	}
}

func (m *mesh) Drain(receive netcode.Receiver) {
	m.mutex.Lock()
	channels := m.channels
	m.mutex.Unlock()
	m.receive = receive
	m.socket.drain(m.byWire)
	if channels != nil {
		channels.Drain(m.byRTC)
	}
	for range len(m.relayed) {
		m.deliver(<-m.relayed, false)
	}
}

func (m *mesh) deliver(datagram []byte, overChannel bool) (netcode.Peer, bool) {
	from, newest := m.receive(datagram)
	if newest && overChannel {
		m.mutex.Lock()
		defer m.mutex.Unlock()
		m.peers[from].heardAt = time.Now()
	}
	return from, newest
}

// reset readies the mesh for a match. No match may be draining it.
func (m *mesh) reset(cards map[netcode.Peer]match.Card) {
	m.socket.forget()
	m.Drain(func([]byte) (netcode.Peer, bool) { return 0, false })
	for peer, card := range cards {
		m.socket.suggest(peer, card.Addresses)
	}
}

// suggest takes addresses from a card, where loopback would mean another machine's.
func (m *mesh) suggest(peer netcode.Peer, addresses []netip.AddrPort) {
	for _, address := range addresses {
		if !isLoopback(address) {
			m.socket.suggest(peer, []netip.AddrPort{address})
		}
	}
}

// introduce learns from the lobby who the others are.
func (m *mesh) introduce(self lobby.Member, state *lobby.State) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.channels == nil && !m.closed {
		m.channels = webrtc.New(state.STUN...)
	}
	for peer := range netcode.Peer(netcode.MaxPeers) {
		r := &m.peers[peer]
		other, ok := state.Member(peer)
		if !ok || peer == self.Peer {
			r.call = false
			if r.browser && m.channels != nil && state.Phase != lobby.Playing {
				m.channels.HangUp(peer)
			}
			continue
		}
		m.socket.suggest(peer, other.Addresses)
		if other.Incarnation != r.incarnation {
			*r = remote{browser: other.Browser, incarnation: other.Incarnation, answering: r.answering}
		}
		// Spectators have nothing to say to each other. Of two browsers, the higher offers.
		useful := !other.Away && (self.Seat != lobby.Watching || other.Seat != lobby.Watching)
		r.browser, r.call = other.Browser, inBrowser && useful && (!other.Browser || self.Peer > peer)
	}
}

// callPeers offers a data channel to each peer that should have one, and has none.
func (m *mesh) callPeers() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for peer := range netcode.Peer(netcode.MaxPeers) {
		r, channels := &m.peers[peer], m.channels
		switch {
		case !r.call || channels == nil || time.Now().Before(r.callAt):
		case !r.callAt.IsZero() && channels.IsOpen(peer):
			r.callAt, r.callGap = time.Now().Add(time.Second), 0
		default:
			r.callGap = min(max(2*r.callGap, callAgain), callAtLeast)
			r.callAt = time.Now().Add(r.callGap)
			go func() {
				defer crash.Catch()
				if offer, err := channels.Offer(peer); err == nil {
					m.post(lobby.Message{Peer: peer, Offer: offer})
				}
			}()
		}
	}
}

// take acts on what another peer has sent by way of the lobby. A channel that
// cannot be set up is no error: the lobby stands in for it.
func (m *mesh) take(message lobby.Message) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	peer, channels := message.Peer, m.channels
	switch r := &m.peers[peer]; {
	case message.Relay != nil:
		select {
		case m.relayed <- message.Relay:
		default:
		}
	case channels == nil:
	case message.Answer != "":
		go channels.Accept(peer, message.Answer) //nolint:errcheck // see above
	case message.Offer != "" && !r.answering:
		r.answering = true
		go func() {
			defer crash.Catch()
			if answer, err := channels.Answer(peer, message.Offer); err == nil {
				m.post(lobby.Message{Peer: peer, Answer: answer})
			}
			m.mutex.Lock()
			defer m.mutex.Unlock()
			r.answering = false
		}()
	}
}

func (m *mesh) close() {
	m.socket.close()
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.closed = true
	if m.channels != nil {
		m.channels.Close()
	}
}
