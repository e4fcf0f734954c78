//go:build !js

package socket

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/netip"
	"time"

	"github.com/coder/websocket"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
)

// A webSocket is a wire. Its owner hangs up on a connection that is silent or stuck.
type webSocket struct{ conn *websocket.Conn }

func newWebSocket(conn *websocket.Conn) webSocket {
	conn.SetReadLimit(-1) // The library's limit would close the connection before a refusal could be sent.
	return webSocket{conn}
}

// Accept upgrades a request and answers its handshake. Unless anyOrigin is set, a page
// must be of the same origin. If Accept fails, it has answered the request.
func Accept(w http.ResponseWriter, r *http.Request, secret identity.Secret, anyOrigin bool) (c *Conn, roundTrip time.Duration, err error) {
	conn, err := websocket.Accept(w, r, &websocket.AcceptOptions{InsecureSkipVerify: anyOrigin})
	if err != nil {
		return nil, 0, err
	}
	s := newWebSocket(conn)
	defer time.AfterFunc(lobby.HelloWithin, s.close).Stop()
	if c, roundTrip, err = answer(s, secret); err != nil {
		s.finish()
	}
	return c, roundTrip, err
}

func (s webSocket) read(limit int) ([]byte, error) {
	_, reader, err := s.conn.Reader(context.Background())
	if err != nil {
		return nil, err
	}
	frame, err := io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	if err == nil && len(frame) > limit {
		err = ErrTooLarge
	}
	return frame, err
}

func (s webSocket) write(frame []byte, isText bool) error {
	kind := websocket.MessageBinary
	if isText {
		kind = websocket.MessageText
	}
	return s.conn.Write(context.Background(), kind, frame)
}

// isCongested is false, because a write waits, and so the pump's outbox fills.
func (webSocket) isCongested() bool { return false }

func (s webSocket) finish() { _ = s.conn.Close(websocket.StatusNormalClosure, "") }

// close skips the closing handshake, which would wait for a peer that may be dead.
func (s webSocket) close() { _ = s.conn.CloseNow() }

func addressOf(address net.Addr) netip.AddrPort {
	a := address.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}
