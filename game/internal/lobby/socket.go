//go:build !js

package lobby

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"time"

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

// Dial connects to the room at a host and port. If TCP connects within patience,
// the rest may take as long as a very slow link needs.
func Dial(ctx context.Context, address string, patience time.Duration) (Conn, Route, error) {
	tcp, err := connect(ctx, address, patience)
	if err != nil {
		return nil, Route{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, IdleLimit)
	defer cancel()
	client := &http.Client{
		Transport:     &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return tcp, nil }},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	options := &websocket.DialOptions{HTTPClient: client, CompressionMode: websocket.CompressionContextTakeover}
	conn, _, err := websocket.Dial(ctx, "ws://"+address+socketPath, options) //nolint:bodyclose // the library owns the body
	if err != nil {
		tcp.Close()
		return nil, Route{}, fmt.Errorf("%w: %w", ErrNotALobby, err)
	}
	conn.SetReadLimit(MaxReply)
	return socket{conn}, Route{addressOf(tcp.LocalAddr()), addressOf(tcp.RemoteAddr())}, nil
}

// connect starts a fresh attempt every so often, and takes the first to end. On a
// lossy link the system's own retries come too seldom.
func connect(ctx context.Context, address string, patience time.Duration) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	type outcome struct {
		conn net.Conn
		err  error
	}
	first, decided := make(chan outcome), make(chan struct{})
	defer close(decided)
	for {
		go func() {
			// No keep-alives: the room's pings do that job, less often.
			conn, err := (&net.Dialer{KeepAlive: -1}).DialContext(ctx, "tcp", address)
			select {
			case first <- outcome{conn, err}:
			case <-decided:
				if err == nil {
					conn.Close()
				}
			}
		}()
		select {
		case o := <-first:
			return o.conn, o.err
		case <-time.After(1500 * time.Millisecond):
		}
	}
}

func addressOf(address net.Addr) netip.AddrPort {
	a := address.(*net.TCPAddr).AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}
