//go:build !js

package lobby

import (
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/coder/websocket"
)

// Limits on connections that are not yet members: fetching the page, or on their
// way to saying hello. The oldest makes way for a new one, so that those who never
// finish cannot keep others out.
const (
	maxStrangers        = 128
	maxStrangersPerHost = 24
)

// A Server puts a room, and the page that browsers play from, on a TCP port.
type Server struct {
	http     http.Server
	listener net.Listener

	mutex     sync.Mutex
	strangers []net.Conn // oldest first
}

type connKey struct{}

// Listen opens a port for a server.
func Listen(address string) (net.Listener, error) {
	return (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
}

// Serve starts a server. It serves the room and page, and nothing else.
func Serve(listener net.Listener, room *Room, page http.Handler) *Server {
	s := &Server{listener: listener}
	routes := http.NewServeMux()
	routes.Handle("GET /", page)
	routes.HandleFunc("GET "+socketPath, func(w http.ResponseWriter, r *http.Request) { s.upgrade(w, r, room) })
	s.http = http.Server{
		Handler:     routes,
		ReadTimeout: helloWithin, WriteTimeout: 5 * time.Minute, IdleTimeout: helloWithin, MaxHeaderBytes: 16 << 10,
		ErrorLog: log.New(io.Discard, "", 0),
		ConnContext: func(ctx context.Context, conn net.Conn) context.Context {
			s.meet(conn)
			return context.WithValue(ctx, connKey{}, conn)
		},
		ConnState: func(conn net.Conn, state http.ConnState) {
			if state == http.StateClosed {
				s.forget(conn)
			}
		},
	}
	go s.http.Serve(listener) //nolint:errcheck // it ends only when closed
	return s
}

// upgrade refuses a page from any other origin, as Accept does by default.
func (s *Server) upgrade(w http.ResponseWriter, r *http.Request, room *Room) {
	tcp := r.Context().Value(connKey{}).(net.Conn)
	var options websocket.AcceptOptions
	if r.Header.Get("Origin") == "" { // not a browser, whose support for compression varies
		options.CompressionMode = websocket.CompressionContextTakeover
	}
	conn, err := websocket.Accept(w, r, &options)
	if err != nil {
		return // Accept has answered
	}
	defer s.forget(tcp)
	conn.SetReadLimit(MaxRequest)
	select {
	case <-room.open:
	case <-room.done:
	}
	room.attend(socket{conn}, addressOf(tcp.RemoteAddr()).Addr(), func() { s.forget(tcp) })
}

func (s *Server) meet(conn net.Conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	oldest, fromHost := 0, 0
	for i, other := range slices.Backward(s.strangers) {
		if addressOf(other.RemoteAddr()).Addr() == addressOf(conn.RemoteAddr()).Addr() {
			oldest, fromHost = i, fromHost+1
		}
	}
	if fromHost < maxStrangersPerHost {
		oldest = 0
	}
	if fromHost >= maxStrangersPerHost || len(s.strangers) >= maxStrangers {
		s.strangers[oldest].Close()
		s.strangers = slices.Delete(s.strangers, oldest, oldest+1)
	}
	s.strangers = append(s.strangers, conn)
}

func (s *Server) forget(conn net.Conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.strangers = slices.DeleteFunc(s.strangers, func(other net.Conn) bool { return other == conn })
}

// Address returns what the server is bound to.
func (s *Server) Address() netip.AddrPort { return addressOf(s.listener.Addr()) }

// Close frees the port. The room's members are the room's to hang up on.
func (s *Server) Close() {
	s.listener.Close()
	s.http.Close()
}
