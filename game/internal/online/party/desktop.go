//go:build !js

package party

import (
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"strconv"

	"wilco/netcode"
	"wilco/netcode/udp"
)

const inBrowser = false

func newToken() string { return rand.Text() }

// A socket is the mesh's way to desktop peers.
type socket struct{ udp *udp.Socket }

func (s *socket) listen(address string) (err error) {
	if s.udp, err = udp.Listen(address); err != nil {
		return listenError(address, err)
	}
	return nil
}

func (s *socket) send(to netcode.Peer, datagram []byte)          { s.udp.Send(to, datagram) }
func (s *socket) drain(receive netcode.Receiver)                 { s.udp.Drain(receive) }
func (s *socket) probe(to netip.AddrPort, datagram []byte)       { s.udp.SendTo(to, datagram) }
func (s *socket) suggest(peer netcode.Peer, at []netip.AddrPort) { s.udp.Suggest(peer, at...) }
func (s *socket) addresses(peer netcode.Peer) []netip.AddrPort   { return s.udp.Addresses(peer) }
func (s *socket) port() uint16                                   { return s.udp.Port() }
func (s *socket) forget()                                        { s.udp.Forget() }
func (s *socket) close()                                         { s.udp.Close() }

func listenError(address string, err error) error {
	return fmt.Errorf("cannot listen on %s: %s (choose another address with --listen)", address, causeOf(err))
}

func portInUse(port uint16) bool {
	conn, err := net.ListenPacket("udp", ":"+strconv.Itoa(int(port)))
	if err == nil {
		conn.Close()
	}
	return err != nil
}

// isRefused reports whether a machine answered that it has no lobby, rather than not at all.
func isRefused(err error) bool {
	var network net.Error
	return errors.As(err, &network) && !network.Timeout()
}
