// Package mesh is the transport of one match. Two desktop peers talk over UDP. If
// either is a browser they use a data channel, or while that does not work, the room.
package mesh

import (
	"slices"
	"sync"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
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
	checkChannelEvery      = time.Second
)

// A Mesh is a [netcode.Transport]. It is safe for concurrent use.
type Mesh struct {
	socket   Socket
	channels *webrtc.Mesh
	post     func(netcode.Peer, lobby.Message)
	relayed  chan []byte

	mutex  sync.Mutex
	peers  [netcode.MaxPeers]remote
	closed bool // and the socket is the next match's
}

// A remote is how one other peer is reached.
type remote struct {
	party.Contact
	heardAt   time.Time // over its data channel
	callAt    time.Time
	callGap   time.Duration
	answering bool
}

// New takes over a socket, which the last mesh must have closed on. post sends
// a message by way of the room, and must not block.
func New(socket Socket, stun []string, post func(netcode.Peer, lobby.Message)) *Mesh {
	socket.forget()
	return &Mesh{socket: socket, channels: webrtc.New(stun...), post: post, relayed: make(chan []byte, relayInbox)}
}

// Send implements [netcode.Transport].
func (m *Mesh) Send(to netcode.Peer, datagram []byte) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	switch r := &m.peers[to]; {
	case m.closed:
	case !inBrowser && !r.Browser:
		m.socket.send(to, datagram)
	default:
		m.channels.Send(to, datagram)
		// A channel that has only just opened is given the benefit of the doubt.
		trusted := time.Since(r.heardAt) <= trustChannelFor || r.heardAt.IsZero() && m.channels.IsOpen(to)
		if !trusted {
			m.post(to, lobby.Message{Relay: slices.Clone(datagram)})
		}
	}
}

// Drain implements [netcode.Transport]. receive must not call the Mesh.
func (m *Mesh) Drain(receive netcode.Receiver) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.closed {
		return
	}
	m.socket.drain(receive)
	m.channels.Drain(func(datagram []byte) (netcode.Peer, bool) {
		from, newest := receive(datagram)
		if newest {
			m.peers[from].heardAt = time.Now()
		}
		return from, newest
	})
	for range len(m.relayed) {
		receive(<-m.relayed)
	}
}

// Introduce says who the others are.
func (m *Mesh) Introduce(contacts []party.Contact) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for _, c := range contacts {
		r := &m.peers[c.Peer]
		// A session takes the next incarnation by itself; a bigger step is another process.
		if c.ID != r.ID || c.Incarnation >= r.Incarnation+lobby.IncarnationStep {
			*r = remote{answering: r.answering}
		}
		r.Contact = c
		m.socket.suggest(c.Peer, c.Addresses.List())
	}
}

// Call offers a data channel to each peer that should have one, and has none. It should be called often.
func (m *Mesh) Call() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	for peer := range netcode.Peer(netcode.MaxPeers) {
		switch r := &m.peers[peer]; {
		case m.closed || !r.Call || time.Now().Before(r.callAt):
		case !r.callAt.IsZero() && m.channels.IsOpen(peer):
			r.callAt, r.callGap = time.Now().Add(checkChannelEvery), 0
		default:
			r.callGap = min(max(2*r.callGap, callAgain), callAtLeast)
			r.callAt = time.Now().Add(r.callGap)
			go m.offer(peer)
		}
	}
}

// A channel that cannot be set up is no error: the room stands in for it.

func (m *Mesh) offer(peer netcode.Peer) {
	defer crash.Catch()
	if offer, err := m.channels.Offer(peer); err == nil {
		m.post(peer, lobby.Message{Offer: offer})
	}
}

func (m *Mesh) answer(peer netcode.Peer, offer string) {
	defer crash.Catch()
	if answer, err := m.channels.Answer(peer, offer); err == nil {
		m.post(peer, lobby.Message{Answer: answer})
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.peers[peer].answering = false
}

// Deliver takes what another peer has sent by way of the room.
func (m *Mesh) Deliver(from netcode.Peer, message lobby.Message) {
	if message.Relay != nil {
		select {
		case m.relayed <- message.Relay:
		default:
		}
		return
	}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if message.Answer != "" {
		go m.channels.Accept(from, message.Answer) //nolint:errcheck // see above
	} else if r := &m.peers[from]; !r.answering {
		r.answering = true
		go m.answer(from, message.Offer)
	}
}

// Close closes the channels, and lets go of the socket.
func (m *Mesh) Close() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.closed = true
	m.channels.Close()
}
