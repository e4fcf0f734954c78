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

	"github.com/coder/websocket"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/quota"
)

const maxStrangers = 2 * maxStrangersPerHost

// A Host puts one room on a LAN, and the page that browsers play from, on TCP ports.
type Host struct {
	http      *http.Server
	strangers Strangers
	accept    func(Conn, netip.Addr)
	tag       atomic.Uint32
}

// Listen opens a port to serve on.
func Listen(address string) (net.Listener, error) {
	return (&net.ListenConfig{KeepAlive: -1}).Listen(context.Background(), "tcp", address)
}

// NewHost serves a room and a page, and nothing else. accept is given each
// connection to the room, and where it is from.
func NewHost(page http.Handler, accept func(Conn, netip.Addr)) *Host {
	h := &Host{accept: accept, strangers: Strangers{Most: maxStrangers}}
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
	options := websocket.AcceptOptions{InsecureSkipVerify: tag != 0 && r.URL.Query().Get(tagKey) == fmt.Sprint(tag)}
	if r.Header.Get("Origin") == "" { // not a browser, whose support for compression varies
		options.CompressionMode = websocket.CompressionNoContextTakeover // a context costs a megabyte
	}
	conn, err := websocket.Accept(w, r, &options)
	if err != nil {
		return // Accept has answered
	}
	guest := &paced{Conn: newWebSocket(conn, lobby.MaxRequest, lobby.MaxRequest), began: time.Now()}
	guest.spoke = sync.OnceFunc(func() { h.strangers.Introduced(r) })
	h.accept(guest, addressOf(connOf(r).RemoteAddr()).Addr())
}

// A paced is a Conn that is read no faster than a member may speak.
type paced struct {
	Conn
	began  time.Time
	spoken quota.Tab
	spoke  func()
}

func (p *paced) Read() (lobby.Message, error) {
	m, err := p.Conn.Read()
	p.spoke()
	for err == nil && !lobby.Speech.Take(&p.spoken, time.Since(p.began), m.Cost()) {
		time.Sleep(time.Duration(m.Cost()) * lobby.Speech.Interval)
	}
	return m, err
}

// Close frees the ports. The room's members are the room's to hang up on.
func (h *Host) Close() { h.http.Close() }

// AddressOf returns what a listener is bound to.
func AddressOf(listener net.Listener) netip.AddrPort { return addressOf(listener.Addr()) }
