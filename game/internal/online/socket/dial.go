//go:build !js

package socket

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/coder/websocket"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

// redialAfter is the time between attempts, beyond what the link is known to need.
const redialAfter = 1500 * time.Millisecond

type dialled struct {
	conn  *Conn
	route party.Route
	err   error
}

// Dial connects to a room. If TCP connects within its patience,
// the rest may take as long as a very bad link needs.
//
// TCP waits twice as long after each loss, so on a lossy link an unlucky attempt
// takes minutes. Fresh ones are started beside it, and the first to end decides.
func Dial(ctx context.Context, to party.Dial, secret identity.Secret) (*Conn, party.Route, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	first, connected := make(chan dialled), make(chan time.Duration, 1)
	again, giveUp := time.NewTimer(0), time.NewTimer(to.Patience)
	interval, reached := redialAfter, false
	for {
		select {
		case <-again.C:
			again.Reset(interval)
			go func() {
				d := attempt(ctx, to, secret, connected)
				select {
				case first <- d:
				case <-ctx.Done():
					if d.err == nil {
						d.conn.Close()
					}
				}
			}()
		case roundTrip := <-connected:
			if !reached {
				interval, reached = redialAfter+3*roundTrip, true
				again.Reset(interval)
				giveUp.Reset(max(to.Patience, lobby.QuietLimit(3*roundTrip)))
			}
		case d := <-first:
			return d.conn, d.route, d.err
		case <-giveUp.C:
			if reached {
				return nil, party.Route{}, errNotALobby
			}
			return nil, party.Route{}, errNoAnswer
		case <-ctx.Done():
			return nil, party.Route{}, ctx.Err()
		}
	}
}

// attempt says on connected how long TCP took, if nobody else has.
func attempt(ctx context.Context, to party.Dial, secret identity.Secret, connected chan<- time.Duration) dialled {
	address, target := targetOf(to)
	began := time.Now()
	// No proxy, and no keep-alives: the room's pings do that job, less often.
	tcp, err := (&net.Dialer{KeepAlive: -1}).DialContext(ctx, "tcp", address)
	if err != nil {
		return dialled{err: err}
	}
	roundTrip := time.Since(began)
	select {
	case connected <- roundTrip:
	default:
	}
	client := &http.Client{
		Transport:     &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return tcp, nil }},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	options := &websocket.DialOptions{HTTPClient: client}
	conn, _, err := websocket.Dial(ctx, target, options) //nolint:bodyclose // the library owns the body
	if err != nil {
		tcp.Close()
		return dialled{err: fmt.Errorf("%w: %w", errNotALobby, err)}
	}
	c, err := Call(ctx, conn, secret)
	if err != nil {
		return dialled{err: err}
	}
	route := party.Route{Key: c.Key, RoundTrip: roundTrip}
	if to.Link.Server == "" {
		route.Local, route.Remote = addressOf(tcp.LocalAddr()), addressOf(tcp.RemoteAddr())
	}
	return dialled{conn: c, route: route}
}

// Call does the handshake on a WebSocket that has been dialled.
func Call(ctx context.Context, conn *websocket.Conn, secret identity.Secret) (*Conn, error) {
	return callWithin(ctx, newWebSocket(conn), secret)
}

// targetOf returns the host and port to connect to, and the URL to ask for there.
func targetOf(to party.Dial) (address, target string) {
	server, err := url.Parse(to.Link.Server)
	if to.Link.Server == "" || err != nil {
		return to.Address, (&url.URL{Scheme: "ws", Host: to.Address, Path: Path}).String()
	}
	return net.JoinHostPort(server.Hostname(), cmp.Or(server.Port(), server.Scheme)), urlOf(to.Link)
}
