// Package netsim is a bad network on a virtual clock. All its chances come from
// one seed, so a run can be repeated exactly. Nothing in it is safe for
// concurrent use.
package netsim

import (
	"math/rand/v2"
	"time"

	"wilco/netcode"
)

// A Network joins any number of peers.
type Network struct {
	// Observe, if set, is told of each datagram as it is sent.
	Observe func(flight Flight, datagram []byte)

	now     time.Duration
	dice    *rand.Rand
	profile Profile
	ports   [netcode.MaxPeers]*port
	cut     [netcode.MaxPeers]uint64 // cut has, for each sender, a bit for each recipient.
}

// New returns a network at time 0.
func New(seed uint64, profile Profile) *Network {
	return &Network{dice: rand.New(rand.NewPCG(seed, 0x6e657473696d)), profile: profile}
}

// Now returns the virtual time.
func (n *Network) Now() time.Duration { return n.now }

// Advance moves the virtual time on.
func (n *Network) Advance(by time.Duration) { n.now += by }

// SetProfile changes what happens to everything sent from now on.
func (n *Network) SetProfile(profile Profile) { n.profile = profile }

// SetCut breaks or mends the link from one peer to another, in that direction only.
func (n *Network) SetCut(from, to netcode.Peer, cut bool) {
	n.cut[from] &^= 1 << to
	if cut {
		n.cut[from] |= 1 << to
	}
}

// IsCut reports whether the link from one peer to another is broken.
func (n *Network) IsCut(from, to netcode.Peer) bool { return n.cut[from]>>to&1 != 0 }

// Open returns a peer's transport. Whatever was on its way to an earlier one is lost.
func (n *Network) Open(peer netcode.Peer) netcode.Transport {
	n.ports[peer] = &port{network: n, peer: peer}
	return n.ports[peer]
}

// Close takes a peer off the network, as if its process had died.
func (n *Network) Close(peer netcode.Peer) { n.ports[peer] = nil }

// Inject hands a peer any bytes at once, as a stranger on the network could.
func (n *Network) Inject(to netcode.Peer, datagram []byte) {
	if p := n.ports[to]; p != nil {
		p.inbox.push(n.now, to, datagram)
	}
}

type port struct {
	network *Network
	peer    netcode.Peer
	uplink  uplink
	inbox   queue
}

func (p *port) Send(to netcode.Peer, datagram []byte) {
	n := p.network
	flight := Flight{From: p.peer, To: to, Sent: n.now, Bytes: len(datagram) + headerBytes}
	p.uplink.profile = n.profile
	again, duplicated := p.uplink.launch(&flight, n.dice)
	unreachable := n.IsCut(p.peer, to) || n.ports[to] == nil
	if flight.Fate == Delivered && unreachable {
		flight.Fate = Lost
	}
	if flight.Fate == Delivered {
		n.ports[to].inbox.push(flight.Arrives, to, datagram)
		if duplicated {
			n.ports[to].inbox.push(again, to, datagram)
		}
	}
	if n.Observe != nil {
		n.Observe(flight, datagram)
	}
}

func (p *port) Drain(receive netcode.Receiver) {
	p.inbox.release(p.network.now, func(_ netcode.Peer, datagram []byte) { receive(datagram) })
}
