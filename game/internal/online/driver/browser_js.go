package driver

import (
	"crypto/rand"
	"errors"
	"syscall/js"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

const inBrowser = true

var errCannotHost = errors.New("a browser can host only on a server: name one in the settings")

// newToken is kept for the life of the tab, so that a reloaded page is the same
// member and a second tab is another.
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

func hostHere(*party.Hosting, *party.Saved, Options) (*Driver, error) { return nil, errCannotHost }
func readStandings(string, *party.Saved) ([]lobby.Score, error)       { return nil, nil }

// Rejoinable is false: a page that is loaded again goes back by itself.
func Rejoinable() (level string, ok bool) { return "", false }

// A browser has no ports and saves no evening.
type lan struct{}

func hostAgain(*party.Saved, Options) (*Driver, error) { return nil, errCannotHost }
func loadSaved() *party.Saved                          { return nil }
func save(party.Saved)                                 {}
func forget(string)                                    {}

func (*Driver) listenForDatagrams(*party.Saved) error { return nil }
func (*Driver) listen(uint16)                         {}
func (*Driver) checkAddresses()                       {}
func (*Driver) announce(beacon.Game)                  {}
func (d *Driver) closeLAN()                           { d.lan = lan{} }
func (d *Driver) keepStandings(room *lobby.State)     { d.scores = room.Scores }

func (*Driver) listenForGames(string) error {
	_, err := beacon.Find(nil)
	return err
}
