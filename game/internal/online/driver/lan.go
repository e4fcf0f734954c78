//go:build !js

package driver

import (
	"cmp"
	"crypto/rand"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"time"

	"wilco/assets/web"
	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/mesh"
	"wilco/game/internal/online/party"
	"wilco/game/internal/online/socket"
	"wilco/game/internal/user/words"
)

const inBrowser = false

// checkAddressesEvery finds out that a host has joined another Wi-Fi.
const checkAddressesEvery = 2 * time.Second

func newSecret() (secret identity.Secret) {
	rand.Read(secret[:])
	return secret
}

// A lan is a desktop's ports, and what it knows of its own network.
type lan struct {
	finder    *beacon.Finder
	server    *socket.Host
	listeners []net.Listener // The first is the one to show.
	accepted  lobby.Conn
	throttle  socket.Throttle
	addresses []netip.Addr
	checkedAt time.Time
}

// hostAgain opens the room of a saved evening as it was.
func hostAgain(saved *party.Saved, options Options) (*Driver, error) {
	options.Passcode, options.Listen = saved.Secrets.Passcode, cmp.Or(options.Listen, portOnly(saved.Port))
	hosting := &party.Hosting{Settings: *saved.Room.Settings, Level: shipped(saved.Room.Settings.Level)}
	for _, packed := range saved.Levels {
		if level, err := lobby.DecodeLevel(packed); err == nil && level.Fingerprint() == hosting.Settings.Level {
			hosting.Level = level
		}
	}
	if hosting.Level == nil {
		return nil, words.NewError("party.map-not-kept")
	}
	return hostHere(hosting, saved, options)
}

func hostHere(hosting *party.Hosting, saved *party.Saved, options Options) (*Driver, error) {
	options.Listen = cmp.Or(options.Listen, portOnly(lobby.DefaultPort))
	listener, err := socket.Listen(options.Listen)
	if err != nil {
		return nil, listenError(options.Listen, err)
	}
	options.Listen = withPort(options.Listen, socket.AddressOf(listener).Port())
	d := newDriver(options)
	if err := d.listenForDatagrams(nil); err != nil {
		listener.Close()
		return nil, err
	}
	d.lan.listeners = []net.Listener{listener}
	_ = d.listenForGames(options.Listen) // Announcements are only one way for two rooms to meet.
	d.start(party.Config{Host: hosting, Saved: saved})
	return d, nil
}

func portOnly(port uint16) string { return ":" + strconv.Itoa(int(port)) }

func withPort(address string, port uint16) string {
	host, _, _ := net.SplitHostPort(address) // An empty address has no host.
	return net.JoinHostPort(host, strconv.Itoa(int(port)))
}

func listenError(address string, err error) error {
	return words.NewError("party.cannot-listen", "address", address, "cause", socket.CauseOf(err).Error())
}

func (d *Driver) listenForDatagrams(saved *party.Saved) (err error) {
	address := cmp.Or(d.options.Listen, portOnly(0))
	if d.options.Listen == "" && saved != nil {
		address = portOnly(saved.Port) // The others last saw this peer there.
	}
	if d.socket, err = mesh.Listen(address, func(e lobby.Probed) { d.offer(party.Probed(e)) }); err != nil {
		return listenError(address, err)
	}
	return nil
}

// listenForGames does nothing for a room on loopback, where none is announced.
func (d *Driver) listenForGames(room string) (err error) {
	if at, err := netip.ParseAddrPort(room); err == nil && at.Addr().IsLoopback() {
		return nil
	}
	d.lan.finder, err = beacon.Find(func(game beacon.Game) {
		if len(d.tasks) < queueSize/2 {
			d.later(func() { d.sighted(game) })
		}
	})
	return err
}

func (d *Driver) sighted(game beacon.Game) {
	onOwnPort := slices.ContainsFunc(d.lan.listeners, func(l net.Listener) bool { return socket.AddressOf(l).Port() == game.Address.Port() })
	if !onOwnPort || !slices.Contains(d.lan.addresses, game.Address.Addr()) {
		d.handle(party.Sighted{Game: game})
	}
}

// listen serves on the ports that a host has opened already, or that an heir can have.
func (d *Driver) listen(eveningPort uint16) {
	l := &d.lan
	if l.listeners == nil {
		for _, port := range slices.Compact([]uint16{eveningPort, d.socket.Port()}) {
			if listener, err := socket.Listen(withPort(d.options.Listen, port)); err == nil {
				l.listeners = append(l.listeners, listener)
			}
		}
	}
	l.server = socket.NewHost(web.Handler(), d.secret, d.accept)
	for _, listener := range l.listeners {
		d.spawn(func() { l.server.Serve(listener) })
	}
}

func (d *Driver) accept(s *socket.Conn, opened lobby.Opened) {
	d.adopt(s, func() bool {
		d.lan.accepted++
		opened.Conn = d.lan.accepted
		var throttle *socket.Throttle
		if opened.RoundTrip > socket.SlowRoundTrip {
			throttle = &d.lan.throttle
		}
		d.attach(opened.Conn, d.newConn(opened.Conn), s, throttle)
		d.handle(party.Opened(opened))
		return true
	})
}

func (d *Driver) checkAddresses() {
	l := &d.lan
	if len(l.listeners) == 0 || time.Since(l.checkedAt) < checkAddressesEvery {
		return
	}
	bound := socket.AddressOf(l.listeners[0])
	l.checkedAt, l.addresses = time.Now(), []netip.Addr{bound.Addr()}
	if bound.Addr().IsUnspecified() {
		l.addresses = beacon.Addresses()
	}
	d.handle(party.Listening{Port: bound.Port(), URLs: urlsOf(l.addresses, bound.Port())})
}

// urlsOf leaves out what no browser elsewhere can open, unless there is nothing else.
func urlsOf(addresses []netip.Addr, port uint16) (urls []string) {
	for _, address := range addresses {
		needsZone := address.Is6() && address.IsLinkLocalUnicast()
		useless := address.IsLoopback() || needsZone
		if !useless || urls == nil {
			urls = append(urls, party.URL(netip.AddrPortFrom(address, port)))
		}
	}
	return urls
}

func (d *Driver) announce(game beacon.Game) {
	if l := &d.lan; len(l.listeners) > 0 {
		l.server.SetTag(game.ID)
		game.Address = socket.AddressOf(l.listeners[0])
		beacon.Announce(game)
	}
}

func (d *Driver) closeLAN() {
	l := &d.lan
	if l.finder != nil {
		l.finder.Close()
	}
	for _, listener := range l.listeners {
		listener.Close()
	}
	if l.server != nil {
		l.server.Close()
	}
}
