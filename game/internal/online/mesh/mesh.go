// Package mesh is how the peers of a match reach each other. Two desktops on a LAN
// use UDP. Every other pair uses a data channel: a direct one, or else one through
// a TURN server; and while it has neither, the room.
package mesh

import (
	"slices"
	"sync"

	"wilco/game/internal/online/party"
	"wilco/netcode"
)

// A Mesh is the [netcode.Transport] of one match. It is safe for concurrent use.
type Mesh struct {
	socket Socket
	links  *Links

	mutex    sync.Mutex
	contacts []party.Contact
	closed   bool // closed is set once the socket and the links belong to the next match.
}

// New takes over a socket and links, on which the last mesh must have closed.
func New(socket Socket, links *Links) *Mesh {
	socket.forget()
	links.take()
	return &Mesh{socket: socket, links: links}
}

func contactOf(contacts []party.Contact, peer netcode.Peer) party.Contact {
	if i := slices.IndexFunc(contacts, func(c party.Contact) bool { return c.Peer == peer }); i >= 0 {
		return contacts[i]
	}
	return party.Contact{}
}

// Send implements [netcode.Transport].
func (m *Mesh) Send(to netcode.Peer, datagram []byte) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	switch c := contactOf(m.contacts, to); {
	case m.closed:
	case c.ByChannel:
		m.links.send(c.ID, datagram)
	default:
		m.socket.send(to, datagram)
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
	receiveFrom(m.contacts, m.links.take(), receive)
}

// receiveFrom passes on the datagrams that name the peer from which they came.
func receiveFrom(contacts []party.Contact, arrivals []arrival, receive netcode.Receiver) {
	for _, a := range arrivals {
		// The session would refuse one that names another sender, but only after the work of decrypting it.
		if sender, ok := netcode.Sender(a.datagram); ok && contactOf(contacts, sender).ID == a.from {
			receive(a.datagram)
		}
	}
}

// Introduce says who the others are. Nobody may change the list.
func (m *Mesh) Introduce(contacts []party.Contact) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.contacts = contacts
	for _, c := range contacts {
		m.socket.suggest(c.Peer, c.Addresses.List())
	}
}

// IsRelayed reports whether datagrams for a peer go by way of a server or a host.
func (m *Mesh) IsRelayed(peer netcode.Peer) bool {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	c := contactOf(m.contacts, peer)
	return c.ByChannel && m.links.Paths()[c.ID] != Direct
}

// Close lets go of the socket and the links.
func (m *Mesh) Close() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.closed = true
}
