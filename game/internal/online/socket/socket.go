//go:build !js

package socket

import (
	"context"
	"net"
	"net/netip"

	"github.com/coder/websocket"

	"wilco/game/internal/online/lobby"
)

// A webSocket is a Conn. Its party hangs up on a connection that is silent or stuck.
type webSocket struct{ conn *websocket.Conn }

func (s webSocket) Read() (lobby.Message, error) {
	kind, frame, err := s.conn.Read(context.Background())
	if err != nil {
		return lobby.Message{}, err
	}
	return lobby.Decode(frame, kind == websocket.MessageBinary)
}

func (s webSocket) Write(f Frame) error {
	kind := websocket.MessageText
	if f.Binary {
		kind = websocket.MessageBinary
	}
	return s.conn.Write(context.Background(), kind, f.Bytes)
}

// Close skips the closing handshake, which would wait for a peer that may be dead.
func (s webSocket) Close() { _ = s.conn.CloseNow() }

func addressOf(address net.Addr) netip.AddrPort {
	a := address.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}
