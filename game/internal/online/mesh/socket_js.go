package mesh

import (
	"net/netip"

	"wilco/game/internal/online/lobby"
	"wilco/netcode"
)

// A Socket does nothing: a browser has no UDP.
type Socket struct{}

// Listen returns one.
func Listen(string, func(lobby.Probed)) (Socket, error) { return Socket{}, nil }

// Port returns 0.
func (Socket) Port() uint16 { return 0 }

// Probe does nothing.
func (Socket) Probe(netip.AddrPort, []byte) {}

// Close does nothing.
func (Socket) Close() {}

func (Socket) send(netcode.Peer, []byte)              {}
func (Socket) drain(netcode.Receiver)                 {}
func (Socket) suggest(netcode.Peer, []netip.AddrPort) {}
func (Socket) forget()                                {}
