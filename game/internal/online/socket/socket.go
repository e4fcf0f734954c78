//go:build !js

package socket

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"

	"github.com/coder/websocket"

	"wilco/game/internal/online/lobby"
)

// A webSocket is a Conn. Its party hangs up on a connection that is silent or stuck.
type webSocket struct {
	conn *websocket.Conn
	// The most bytes in the next message, and in those after it.
	limit, laterLimit int64
}

func newWebSocket(conn *websocket.Conn, firstLimit, laterLimit int64) *webSocket {
	conn.SetReadLimit(-1) // the library's would close the connection before a refusal could be sent
	return &webSocket{conn, firstLimit, laterLimit}
}

// AcceptAnyOrigin upgrades a request to a server, or answers it and fails. A page
// from anywhere may call, since no cookie or address gives it any right there.
func AcceptAnyOrigin(w http.ResponseWriter, r *http.Request) (Conn, error) {
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: true})
	if err != nil {
		return nil, err
	}
	return newWebSocket(conn, lobby.MaxOpening, lobby.MaxRequest), nil
}

func (s *webSocket) Read() (lobby.Message, error) {
	kind, reader, err := s.conn.Reader(context.Background())
	if err != nil {
		return lobby.Message{}, err
	}
	frame, err := io.ReadAll(io.LimitReader(reader, s.limit+1))
	if err == nil && int64(len(frame)) > s.limit {
		err = ErrTooLarge
	}
	if s.limit = s.laterLimit; err != nil {
		return lobby.Message{}, err
	}
	return lobby.Decode(frame, kind == websocket.MessageBinary)
}

func (s *webSocket) Write(f Frame) error {
	kind := websocket.MessageText
	if f.Binary {
		kind = websocket.MessageBinary
	}
	return s.conn.Write(context.Background(), kind, f.Bytes)
}

func (s *webSocket) Finish() { _ = s.conn.Close(websocket.StatusNormalClosure, "") }

// Close skips the closing handshake, which would wait for a peer that may be dead.
func (s *webSocket) Close() { _ = s.conn.CloseNow() }

func addressOf(address net.Addr) netip.AddrPort {
	a := address.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}
