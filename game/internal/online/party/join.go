package party

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strconv"
	"strings"
	"time"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
)

const (
	// joinFor is how long a lobby is looked for.
	joinFor       = 10 * time.Second
	retryInterval = 250 * time.Millisecond
)

// Join joins the lobby at "host" or "host:port"; or, with no address, the one
// found on the LAN. If this user was in a match there that is still running, it
// goes back to that match through any of its players, lobby or no lobby.
func Join(address string, options Options) (*Party, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return nil, err
	}
	t := loadTicket()
	if t != nil && (options.Watch || !t.leadsTo(address)) {
		t = nil
	}
	p, err := open(options, t)
	if err != nil {
		return nil, err
	}
	if inBrowser {
		p.trail.address, p.state.URLs = address, []string{"http://" + address + "/"}
	}
	p.spawn(p.tend)
	p.spawn(func() {
		if welcomed, err := p.enter(address); welcomed || p.State().Stage != Joining {
			p.stayInTouch(err)
		} else {
			p.endMatch()
			p.fail(err)
		}
	})
	return p, nil
}

// enter finds the lobby and stays until the connection ends. It tries again if
// that is before the welcome, as it is for a phone too busy starting to say hello in time.
func (p *Party) enter(address string) (bool, error) {
	for range 5 {
		conn, route, err := p.find(address)
		if err != nil {
			return false, err
		}
		if welcomed, err := p.converse(conn, route); welcomed || errors.As(err, new(refusal)) {
			return welcomed, err
		}
	}
	return false, errors.New("the lobby hangs up without an answer")
}

// open makes a party and its socket, and starts rejoining if there is a ticket.
func open(options Options, t *ticket) (*Party, error) {
	p := newParty(options, newToken())
	address := cmp.Or(options.Listen, ":0")
	if options.Listen == "" && t != nil {
		address = ":" + strconv.Itoa(int(t.Port)) // where the others last saw this peer
	}
	if err := p.mesh.socket.listen(address); err != nil {
		return nil, err
	}
	if t != nil {
		p.resume(t)
	}
	return p, nil
}

// find connects to a lobby. One that has moved from the address, because its
// host left, is followed. It gives up early if a rejoin succeeds without it.
func (p *Party) find(address string) (lobby.Conn, lobby.Route, error) {
	ctx, cancel := context.WithCancel(p.ctx)
	defer cancel()
	named, announced := make(chan dialled), make(chan dialled)
	if address != "" {
		p.spawn(func() { keepDialling(ctx, func() string { return address }, named) })
	}
	if finder, err := listenFor(address); err == nil {
		defer finder.Close()
		p.spawn(func() { keepDialling(ctx, func() string { return firstGame(finder.Games(), address) }, announced) })
	} else if address == "" {
		return nil, lobby.Route{}, err
	}
	for p.State().Stage == Joining && p.ctx.Err() == nil {
		select {
		case d := <-named:
			return d.conn, d.route, d.err
		case d := <-announced:
			if d.err == nil || address == "" {
				return d.conn, d.route, d.err
			}
		case <-time.After(retryInterval):
		}
	}
	return nil, lobby.Route{}, errors.New("there is no more need of the lobby")
}

// listenFor listens for games, unless the address is on loopback, where none is announced.
func listenFor(address string) (*beacon.Finder, error) {
	if at, err := netip.ParseAddrPort(address); err == nil && isLoopback(at) {
		return nil, errors.New("no game on loopback is announced")
	}
	return beacon.Find()
}

type dialled struct {
	conn  lobby.Conn
	route lobby.Route
	err   error
}

// keepDialling tries whichever address choose names, for joinFor.
func keepDialling(ctx context.Context, choose func() string, result chan<- dialled) {
	d := dialled{err: errors.New("found no game on this network: is it hosted yet? If so, give the host's address")}
	for deadline := time.Now().Add(joinFor); time.Until(deadline) > retryInterval/2; {
		if address := choose(); address != "" {
			if d.conn, d.route, d.err = lobby.Dial(ctx, address, time.Until(deadline)); d.err == nil {
				break
			}
			d.err = fmt.Errorf("cannot reach a lobby at %s: %s", address, causeOf(d.err))
		}
		if !sleep(ctx, retryInterval) {
			return
		}
	}
	select {
	case result <- d:
	case <-ctx.Done():
		if d.conn != nil {
			d.conn.Close()
		}
	}
}

// firstGame returns the address of a game that began at origin, or of any if that is empty.
func firstGame(games []beacon.Game, origin string) string {
	from, _ := netip.ParseAddrPort(origin)
	for _, g := range games {
		if origin == "" || g.Origin.IsValid() && g.Origin == from.Addr() {
			return g.Address.String()
		}
	}
	return ""
}

// causeOf returns the last, and plainest, part of a network error.
func causeOf(err error) string {
	if errors.Is(err, lobby.ErrNotALobby) {
		return lobby.ErrNotALobby.Error()
	}
	text := err.Error()
	if i := strings.LastIndex(text, ": "); i >= 0 {
		text = text[i+2:]
	}
	return strings.Replace(plain.Text(text, 120), "i/o timeout", "no answer", 1)
}
