//go:build !js

package lobby

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"os"
	"time"

	"github.com/coder/websocket"
)

// redialAfter is the time between attempts, beyond what the link is known to need.
const redialAfter = 1500 * time.Millisecond

type dialled struct {
	conn  Conn
	route Route
	err   error
}

// Dial connects to the room at a host and port. If TCP connects within patience,
// the rest may take as long as a very bad link needs.
//
// TCP waits twice as long after each loss, so on a lossy link an unlucky attempt
// takes minutes. Fresh ones are started beside it, and the first to end decides.
func Dial(ctx context.Context, address string, patience time.Duration) (Conn, Route, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	first, connected := make(chan dialled), make(chan time.Duration, 1)
	again, giveUp := time.NewTimer(0), time.NewTimer(patience)
	for interval, silence := redialAfter, os.ErrDeadlineExceeded; ; {
		select {
		case <-again.C:
			again.Reset(interval)
			go func() {
				d := attempt(ctx, address, connected)
				select {
				case first <- d:
				case <-ctx.Done():
					if d.err == nil {
						d.conn.Close()
					}
				}
			}()
		case roundTrip := <-connected:
			if interval == redialAfter {
				interval, silence = redialAfter+2*roundTrip+1, ErrNotALobby
				again.Reset(interval)
				giveUp.Reset(min(helloWithin/2+20*roundTrip, IdleLimit))
			}
		case d := <-first:
			return d.conn, d.route, d.err
		case <-giveUp.C:
			return nil, Route{}, silence
		case <-ctx.Done():
			return nil, Route{}, ctx.Err()
		}
	}
}

// attempt says on connected how long TCP took, if nobody else has.
func attempt(ctx context.Context, address string, connected chan<- time.Duration) dialled {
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
	options := &websocket.DialOptions{HTTPClient: client, CompressionMode: websocket.CompressionContextTakeover}
	conn, _, err := websocket.Dial(ctx, "ws://"+address+socketPath, options) //nolint:bodyclose // the library owns the body
	if err != nil {
		tcp.Close()
		return dialled{err: fmt.Errorf("%w: %w", ErrNotALobby, err)}
	}
	conn.SetReadLimit(MaxReply)
	return dialled{conn: socket{conn}, route: Route{addressOf(tcp.LocalAddr()), addressOf(tcp.RemoteAddr()), roundTrip}}
}
