package mesh

import (
	"slices"
	"sync"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/netcode"
)

// Relayed is the [netcode.Transport] of a match that a big screen follows. All of it goes by way
// of the room, so there can be one for each table. It is safe for concurrent use.
type Relayed struct {
	post func(lobby.Message)

	mutex    sync.Mutex
	contacts []party.Contact
	inbox    []arrival
}

// NewRelayed returns one with no contacts. post sends a message by way of the room, and must not block.
func NewRelayed(post func(lobby.Message)) *Relayed { return &Relayed{post: post} }

// Introduce says who the others are. Nobody may change the list.
func (r *Relayed) Introduce(contacts []party.Contact) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.contacts = contacts
}

// Deliver takes a datagram that another member has sent by way of the room.
func (r *Relayed) Deliver(message lobby.Message) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if len(r.inbox) < inboxSize {
		r.inbox = append(r.inbox, arrival{message.Member, message.Relay})
	}
}

// Send implements [netcode.Transport].
func (r *Relayed) Send(to netcode.Peer, datagram []byte) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if id := contactOf(r.contacts, to).ID; id != 0 {
		r.post(lobby.Message{Member: id, Relay: slices.Clone(datagram)})
	}
}

// Drain implements [netcode.Transport].
func (r *Relayed) Drain(receive netcode.Receiver) {
	r.mutex.Lock()
	arrivals, contacts := r.inbox, r.contacts
	r.inbox = nil
	r.mutex.Unlock()
	receiveFrom(contacts, arrivals, receive)
}
