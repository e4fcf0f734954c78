//go:build !js

package socket

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/quota"
)

const maxStrangers = 2 * maxStrangersPerHost

// A Host puts one room on a LAN, and the page that browsers play from, on TCP ports.
type Host struct {
	http      *http.Server
	strangers Strangers
	secret    identity.Secret
	accept    func(*Conn, lobby.Opened)
	tag       atomic.Uint32
}

// Listen opens a port to serve on.
func Listen(address string) (net.Listener, error) {
	return (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
}

// NewHost serves a room and a page, and nothing else. accept is given each
// connection to the room, and what is known of its caller.
func NewHost(page http.Handler, secret identity.Secret, accept func(*Conn, lobby.Opened)) *Host {
	h := &Host{secret: secret, accept: accept, strangers: Strangers{Most: maxStrangers}}
	routes := http.NewServeMux()
	routes.Handle("GET /", page)
	routes.HandleFunc("GET "+Path, h.upgrade)
	h.http = h.strangers.NewHTTP(routes)
	return h
}

// Serve serves on a listener until the host is closed.
func (h *Host) Serve(listener net.Listener) { _ = h.http.Serve(listener) }

// SetTag lets in pages from other origins that name this evening: those that an earlier host served.
func (h *Host) SetTag(tag uint32) { h.tag.Store(tag) }

func (h *Host) upgrade(w http.ResponseWriter, r *http.Request) {
	tag := h.tag.Load()
	conn, roundTrip, err := Accept(w, r, h.secret, tag != 0 && r.URL.Query().Get(tagKey) == fmt.Sprint(tag))
	if err != nil {
		h.strangers.Introduced(r)
		return
	}
	conn.pace = pacer(sync.OnceFunc(func() { h.strangers.Introduced(r) }))
	h.accept(conn, lobby.Opened{From: addressOf(connOf(r).RemoteAddr()).Addr(), Key: conn.Key, RoundTrip: roundTrip})
}

// pacer returns what keeps a connection from being read faster than a member may speak.
func pacer(spoke func()) func(*lobby.Message) {
	var spoken quota.Bucket
	began := time.Now()
	return func(m *lobby.Message) {
		spoke()
		for !lobby.Speech.Take(&spoken, time.Since(began), m.Cost()) {
			time.Sleep(time.Duration(m.Cost()) * lobby.Speech.Interval)
		}
	}
}

// Close frees the ports. The room's members are the room's to hang up on.
func (h *Host) Close() { h.http.Close() }

// AddressOf returns what a listener is bound to.
func AddressOf(listener net.Listener) netip.AddrPort { return addressOf(listener.Addr()) }
