// Package webrtc carries a session's datagrams over WebRTC data channels that
// are unordered and unreliable, and so behave like UDP. A browser uses its own
// implementation, and everything else uses pion's. Offers and answers travel by
// any means that the caller has. No outside server is contacted unless one is named.
package webrtc

import (
	"errors"
	"sync"
	"time"

	"wilco/netcode"
)

const (
	inboxSize = 512
	// maxBuffered is the most bytes that may wait in a channel: one burst of a
	// backlog. SCTP slows down under loss, and what it holds back would only be stale.
	maxBuffered = 12 << 10
	// gatherFor bounds the search for this machine's addresses.
	gatherFor = 2 * time.Second
)

// A Mesh is a [netcode.Transport] with at most one channel to each peer. It is
// safe for concurrent use.
type Mesh struct {
	inbox chan arrival

	mutex    sync.Mutex
	config   Config
	channels [netcode.MaxPeers]*channel
	closed   bool
}

type arrival struct {
	from     netcode.Peer
	datagram []byte
}

// Config says whose help a channel has in finding its path.
type Config struct {
	Servers []Server
	// RelayOnly makes every channel go through a TURN server.
	RelayOnly bool
}

// A Server is a STUN server, as in "stun:host:port"; or a TURN server, with its credentials.
type Server struct{ URL, Username, Credential string }

// New returns a mesh without channels.
func New() *Mesh { return &Mesh{inbox: make(chan arrival, inboxSize)} }

// Configure names servers for the channels that are started from now on. They
// are needed only between different networks.
func (m *Mesh) Configure(config Config) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.config = config
}

// Offer starts a new channel to a peer, and returns the text for its Answer. It may take two seconds.
func (m *Mesh) Offer(peer netcode.Peer) (string, error) {
	c, err := m.replace(peer)
	if err != nil {
		return "", err
	}
	return c.offer()
}

// Answer starts a new channel from a peer's offer, and returns the text for its
// Accept. It may take two seconds.
func (m *Mesh) Answer(peer netcode.Peer, offer string) (string, error) {
	c, err := m.replace(peer)
	if err != nil {
		return "", err
	}
	return c.answer(offer)
}

// Accept completes the channel that Offer started.
func (m *Mesh) Accept(peer netcode.Peer, answer string) error {
	c := m.channel(peer)
	if c == nil {
		return errors.New("webrtc: an answer without an offer")
	}
	return c.accept(answer)
}

// IsOpen reports whether there is a working channel to a peer.
func (m *Mesh) IsOpen(peer netcode.Peer) bool {
	c := m.channel(peer)
	return c != nil && c.isOpen()
}

// Send implements [netcode.Transport].
func (m *Mesh) Send(to netcode.Peer, datagram []byte) {
	if c := m.channel(to); c != nil && c.isOpen() {
		c.send(datagram)
	}
}

// Drain implements [netcode.Transport].
func (m *Mesh) Drain(receive netcode.Receiver) {
	m.DrainByChannel(func(_ netcode.Peer, datagram []byte) { receive(datagram) })
}

// DrainByChannel is Drain, but says by whose channel each datagram came, and lets the caller keep it.
func (m *Mesh) DrainByChannel(receive func(from netcode.Peer, datagram []byte)) {
	for range inboxSize {
		select {
		case a := <-m.inbox:
			receive(a.from, a.datagram)
		default:
			return
		}
	}
}

// HangUp closes the channel to a peer, if there is one.
func (m *Mesh) HangUp(peer netcode.Peer) { m.put(peer, nil) }

// Close closes every channel, for good.
func (m *Mesh) Close() {
	m.mutex.Lock()
	m.closed = true
	m.mutex.Unlock()
	for peer := range netcode.Peer(netcode.MaxPeers) {
		m.HangUp(peer)
	}
}

func (m *Mesh) channel(peer netcode.Peer) *channel {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	return m.channels[peer]
}

func (m *Mesh) replace(peer netcode.Peer) (*channel, error) {
	m.mutex.Lock()
	config := m.config
	m.mutex.Unlock()
	c, err := newChannel(config, func(datagram []byte) { m.deliver(arrival{peer, datagram}) })
	if err == nil && !m.put(peer, c) {
		c.close()
		err = errors.New("webrtc: the mesh is closed")
	}
	return c, err
}

func (m *Mesh) put(peer netcode.Peer, c *channel) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.closed && c != nil {
		return false
	}
	if old := m.channels[peer]; old != nil {
		go old.close() // It may wait for the network.
	}
	m.channels[peer] = c
	return true
}

// deliver keeps the datagram.
func (m *Mesh) deliver(a arrival) {
	select {
	case m.inbox <- a:
	default:
	}
}
