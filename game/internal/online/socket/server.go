//go:build !js

package socket

import (
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"wilco/game/internal/online/lobby"
)

// Limits on connections that are not yet members: fetching the page, or on their
// way to saying hello. The oldest makes way for a new one, so that those who never
// finish cannot keep others out.
const (
	maxStrangers        = 2 * maxStrangersPerHost
	maxStrangersPerHost = lobby.MaxMembers // a whole venue may share one address
)

// A member may send a burst of messages at once, and then so many a second; more
// wait. They are counted in datagrams.
const (
	datagramsPerSecond = 1000
	datagramsInBurst   = 5000
	costOfMessage      = 50
	costOfChat         = 10 * costOfMessage
	costOfLevel        = 50 * costOfMessage
)

const (
	maxHeaderBytes = 16 << 10
	// downloadWithin is how long the page may take to arrive.
	downloadWithin = 5 * time.Minute
)

// A Server puts a room, and the page that browsers play from, on TCP ports.
type Server struct {
	http   http.Server
	accept func(Conn, netip.Addr)
	tag    atomic.Uint32

	mutex     sync.Mutex
	strangers []net.Conn // oldest first
}

type connKey struct{}

// Listen opens a port for a server.
func Listen(address string) (net.Listener, error) {
	return (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
}

// NewServer returns a server of a room and a page, and nothing else. accept is
// given each connection to the room, and where it is from.
func NewServer(page http.Handler, accept func(Conn, netip.Addr)) *Server {
	s := &Server{accept: accept}
	routes := http.NewServeMux()
	routes.Handle("GET /", page)
	routes.HandleFunc("GET "+path, s.upgrade)
	s.http = http.Server{
		Handler:     routes,
		ReadTimeout: lobby.HelloWithin, WriteTimeout: downloadWithin, IdleTimeout: lobby.HelloWithin, MaxHeaderBytes: maxHeaderBytes,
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
	return s
}

// Serve serves on a listener until the server is closed.
func (s *Server) Serve(listener net.Listener) { _ = s.http.Serve(listener) }

// SetTag lets in pages from other origins that name this evening: those that an earlier host served.
func (s *Server) SetTag(tag uint32) { s.tag.Store(tag) }

func (s *Server) upgrade(w http.ResponseWriter, r *http.Request) {
	tcp, tag := r.Context().Value(connKey{}).(net.Conn), s.tag.Load()
	options := websocket.AcceptOptions{InsecureSkipVerify: tag != 0 && r.URL.Query().Get(tagKey) == fmt.Sprint(tag)}
	if r.Header.Get("Origin") == "" { // not a browser, whose support for compression varies
		options.CompressionMode = websocket.CompressionNoContextTakeover // a context costs a megabyte
	}
	conn, err := websocket.Accept(w, r, &options)
	if err != nil {
		return // Accept has answered
	}
	conn.SetReadLimit(lobby.MaxRequest)
	guest := &accepted{webSocket{conn}, rate.NewLimiter(datagramsPerSecond, datagramsInBurst), sync.OnceFunc(func() { s.forget(tcp) })}
	s.accept(guest, addressOf(tcp.RemoteAddr()).Addr())
}

// An accepted is a Conn that is read no faster than a member may speak.
type accepted struct {
	webSocket
	limiter *rate.Limiter
	spoke   func()
}

func (a *accepted) Read() (lobby.Message, error) {
	m, err := a.webSocket.Read()
	a.spoke()
	if err != nil {
		return m, err
	}
	return m, a.limiter.WaitN(context.Background(), costOf(&m))
}

func costOf(m *lobby.Message) int {
	switch {
	case m.Relay != nil:
		return 1
	case m.Chat != nil:
		return costOfChat
	case m.Want != "":
		return costOfLevel
	}
	return costOfMessage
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

// Close frees the ports. The room's members are the room's to hang up on.
func (s *Server) Close() { s.http.Close() }

// AddressOf returns what a listener is bound to.
func AddressOf(listener net.Listener) netip.AddrPort { return addressOf(listener.Addr()) }
