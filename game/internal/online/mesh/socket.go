//go:build !js

package mesh

import (
	"net/netip"

	"wilco/game/internal/online/lobby"
	"wilco/netcode"
	"wilco/netcode/udp"
)

// A Socket is a desktop's UDP socket, which its matches use one after another. The zero
// Socket is none, and does nothing.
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
func (s Socket) Port() (port uint16) {
	s.use(func(u *udp.Socket) { port = u.Port() })
	return port
}

// Probe sends a datagram to a room.
func (s Socket) Probe(to netip.AddrPort, datagram []byte) {
	s.use(func(u *udp.Socket) { u.SendTo(to, datagram) })
}

// Close closes it.
func (s Socket) Close() { s.use(func(u *udp.Socket) { u.Close() }) }

func (s Socket) send(to netcode.Peer, datagram []byte) {
	s.use(func(u *udp.Socket) { u.Send(to, datagram) })
}

func (s Socket) suggest(peer netcode.Peer, at []netip.AddrPort) {
	s.use(func(u *udp.Socket) { u.Suggest(peer, at...) })
}

func (s Socket) drain(receive netcode.Receiver) { s.use(func(u *udp.Socket) { u.Drain(receive) }) }
func (s Socket) forget()                        { s.use((*udp.Socket).Forget) }

func (s Socket) use(do func(*udp.Socket)) {
	if s.udp != nil {
		do(s.udp)
	}
}
