package driver

import (
	"crypto/rand"
	"syscall/js"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/user/words"
)

const inBrowser = true

var errCannotHost = words.NewError("party.browser-cannot-host")

// newSecret is kept for the life of the tab, so that a reloaded page is the same
// member and a second tab is another.
func newSecret() (secret identity.Secret) {
	const key = "wilco/secret"
	rand.Read(secret[:])
	defer func() { _ = recover() }() // Storage may be turned off.
	storage := js.Global().Get("Reflect").Call("get", js.Global(), "sessionStorage")
	if kept := storage.Call("getItem", key); !kept.Truthy() || secret.UnmarshalText([]byte(kept.String())) != nil {
		text, _ := secret.MarshalText() // It cannot fail.
		storage.Call("setItem", key, string(text))
	}
	return secret
}

func hostHere(*party.Hosting, *party.Saved, Options) (*Driver, error) { return nil, errCannotHost }

// A browser keeps no file of standings.
type standingsFile struct{ path string }

func openStandings(string, *party.Saved) (standingsFile, []lobby.Score, error) {
	return standingsFile{}, nil, nil
}

// Rejoinable is false: a page that is loaded again goes back by itself.
func Rejoinable() (level string, ok bool) { return "", false }

// A browser has no ports and saves no evening.
type lan struct{}

func hostAgain(*party.Saved, Options) (*Driver, error) { return nil, errCannotHost }
func loadSaved() *party.Saved                          { return nil }
func save(party.Saved)                                 {}
func forget(identity.Secret)                           {}

func (*Driver) listenForDatagrams(*party.Saved) error { return nil }
func (*Driver) listen(uint16)                         {}
func (*Driver) checkAddresses()                       {}
func (*Driver) announce(beacon.Game)                  {}
func (d *Driver) closeLAN()                           { d.lan = lan{} }
func (*Driver) keepStandings(*party.State)            {}

func (*Driver) listenForGames(string) error {
	_, err := beacon.Find(nil)
	return err
}
