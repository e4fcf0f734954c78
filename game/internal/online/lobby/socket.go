//go:build !js

package lobby

import (
	"context"
	"net"
	"net/netip"

	"github.com/coder/websocket"
)

// A socket is a Conn over a WebSocket.
type socket struct{ conn *websocket.Conn }

func (s socket) Read() (Message, error) {
	ctx, cancel := context.WithTimeout(context.Background(), IdleLimit)
	defer cancel()
	kind, frame, err := s.conn.Read(ctx)
	if err != nil {
		return Message{}, err
	}
	return decode(frame, kind == websocket.MessageBinary)
}

func (s socket) Write(m Message) error {
	ctx, cancel := context.WithTimeout(context.Background(), IdleLimit)
	defer cancel()
	frame, binary := m.encode()
	kind := websocket.MessageText
	if binary {
		kind = websocket.MessageBinary
	}
	return s.conn.Write(ctx, kind, frame)
}

// Close skips the closing handshake, which would wait for a peer that may be dead.
func (s socket) Close() { _ = s.conn.CloseNow() }

func addressOf(address net.Addr) netip.AddrPort {
	a := address.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}
