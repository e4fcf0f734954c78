//go:build !js

package mesh

import (
	"net/netip"

	"wilco/game/internal/online/lobby"
	"wilco/netcode"
	"wilco/netcode/udp"
)

const inBrowser = false

// A Socket is a desktop's UDP socket, which its matches use one after another.
type Socket struct{ udp *udp.Socket }

// Listen opens a socket. probed is told of each datagram that is for the room.
func Listen(address string, probed func(lobby.Probed)) (Socket, error) {
	s, err := udp.Listen(address)
	if err != nil {
		return Socket{}, err
	}
	s.SetAside(func(datagram []byte, from netip.AddrPort) bool {
		isProbe := lobby.IsProbe(datagram)
		if isProbe {
			probed(lobby.Probed{Datagram: append([]byte(nil), datagram...), From: from})
		}
		return isProbe
	})
	return Socket{s}, nil
}

// Port returns the port that it is bound to.
func (s Socket) Port() uint16 { return s.udp.Port() }

// Probe sends a datagram to a room.
func (s Socket) Probe(to netip.AddrPort, datagram []byte) { s.udp.SendTo(to, datagram) }

// Close closes it.
func (s Socket) Close() { s.udp.Close() }

func (s Socket) send(to netcode.Peer, datagram []byte)          { s.udp.Send(to, datagram) }
func (s Socket) drain(receive netcode.Receiver)                 { s.udp.Drain(receive) }
func (s Socket) suggest(peer netcode.Peer, at []netip.AddrPort) { s.udp.Suggest(peer, at...) }
func (s Socket) forget()                                        { s.udp.Forget() }
