//go:build !js

package socket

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

	"wilco/game/internal/online/lobby"
)

const (
	maxHeaderBytes = 16 << 10
	// downloadWithin is how long the page may take to arrive.
	downloadWithin = 5 * time.Minute
	// maxStrangersPerHost lets a whole venue share one address.
	maxStrangersPerHost = lobby.MaxMembers
)

// Strangers limits the connections that are not yet members: fetching the page, or on
// their way to saying hello. The oldest makes way for a new one, so that those who
// never finish cannot keep others out.
type Strangers struct {
	Most int
	// Proxies speak for many hosts, and so have no limit of their own.
	Proxies []netip.Prefix

	mutex sync.Mutex
	list  []stranger // list has the oldest first.
}

type stranger struct {
	conn net.Conn
	from netip.Addr
}

type connKey struct{}

// NewHTTP returns an HTTP server whose connections are strangers until they are Introduced.
func (s *Strangers) NewHTTP(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:     handler,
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
}

// Introduced takes a request's connection off the list.
func (s *Strangers) Introduced(r *http.Request) { s.forget(connOf(r)) }

// IsProxy reports whether an address is one of Proxies.
func (s *Strangers) IsProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.Proxies, func(p netip.Prefix) bool { return p.Contains(address.WithZone("")) })
}

func connOf(r *http.Request) net.Conn { return r.Context().Value(connKey{}).(net.Conn) }

func (s *Strangers) meet(conn net.Conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	from, oldestOfHost, ofHost := addressOf(conn.RemoteAddr()).Addr(), 0, 0
	for i, other := range slices.Backward(s.list) {
		if other.from == from {
			oldestOfHost, ofHost = i, ofHost+1
		}
	}
	if ofHost >= maxStrangersPerHost && !s.IsProxy(from) {
		s.evict(oldestOfHost)
	} else if len(s.list) >= s.Most {
		s.evict(0)
	}
	s.list = append(s.list, stranger{conn, from})
}

func (s *Strangers) evict(i int) {
	go s.list[i].conn.Close() // TLS may wait to say goodbye.
	s.list = slices.Delete(s.list, i, i+1)
}

func (s *Strangers) forget(conn net.Conn) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.list = slices.DeleteFunc(s.list, func(other stranger) bool { return other.conn == conn })
}
