package party

import (
	"crypto/rand"
	"errors"
	"net/netip"
	"syscall/js"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/netcode"
)

const inBrowser = true

var errCannotHost = errors.New("a browser cannot host: start Wilco on a computer, and scan its code")

// newToken is kept for the life of the tab, so that a reloaded page is the same
// player and a second tab is another.
func newToken() (token string) {
	const key = "wilco/token"
	token = rand.Text()
	defer func() { _ = recover() }() // storage may be turned off
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "sessionStorage")
	if kept := storage.Call("getItem", key); kept.Truthy() {
		return kept.String()
	}
	storage.Call("setItem", key, token)
	return token
}

// A browser has no UDP socket.
type socket struct{}

func (socket) listen(string) error                     { return nil }
func (socket) send(netcode.Peer, []byte)               {}
func (socket) drain(netcode.Receiver)                  {}
func (socket) probe(netip.AddrPort, []byte)            {}
func (socket) suggest(netcode.Peer, []netip.AddrPort)  {}
func (socket) addresses(netcode.Peer) []netip.AddrPort { return nil }
func (socket) port() uint16                            { return 0 }
func (socket) forget()                                 {}
func (socket) close()                                  {}
func portInUse(uint16) bool                            { return false }
func isRefused(error) bool                             { return false }

// Nor can it open a lobby.
type hosting struct{ room *lobby.Room }

// Host fails.
func Host(lobby.Settings, Options) (*Party, error) { return nil, errCannotHost }

func (*hosting) port() uint16            { return 0 }
func (*Party) room() *lobby.Room         { return nil }
func (*Party) reopen() error             { return errCannotHost }
func (*Party) hostingFor() time.Duration { return 0 }
func (*Party) announce()                 {}
func (*Party) closeLobby()               {}
