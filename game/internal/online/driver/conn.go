package driver

import (
	"context"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/online/socket"
)

// outboxBytes leaves room for the largest level, and for what follows it.
const outboxBytes = 2 * lobby.MaxReply

// A conn is a connection, or a dial that may become one.
type conn struct {
	ctx    context.Context
	cancel context.CancelFunc
	// pump is nil while the connection is being dialled.
	pump *socket.Pump
}

func (d *Driver) newConn(number lobby.Conn) *conn {
	c := &conn{}
	c.ctx, c.cancel = context.WithCancel(d.ctx)
	d.conns[number] = c
	return c
}

func (d *Driver) dial(to party.Dial) {
	c := d.newConn(to.Conn)
	d.spawn(func() {
		s, route, err := socket.Dial(c.ctx, to, d.secret)
		if err != nil {
			d.tell(party.Unreachable{Conn: to.Conn, Cause: socket.CauseOf(err)})
			return
		}
		d.adopt(s, func() bool {
			wanted := d.conns[to.Conn] == c
			if wanted {
				d.attach(to.Conn, c, s, nil)
				d.handle(party.Connected{Conn: to.Conn, Route: route})
			}
			return wanted
		})
	})
}

// adopt has the loop take a socket, and closes the socket if the loop declines it or has ended.
func (d *Driver) adopt(s *socket.Conn, take func() bool) {
	taken := make(chan bool, 1)
	d.later(func() { taken <- take() })
	select {
	case ok := <-taken:
		if ok {
			return
		}
	case <-d.ctx.Done():
	}
	s.Close()
}

// attach starts the reading and the writing of a socket.
func (d *Driver) attach(number lobby.Conn, c *conn, s *socket.Conn, throttle *socket.Throttle) {
	received := func(message lobby.Message) bool {
		if event := (party.Received{Conn: number, Message: message}); message.Relay != nil {
			d.offer(event)
		} else if c.ctx.Err() == nil {
			d.tell(event)
		}
		return c.ctx.Err() == nil
	}
	ended := func(error) {
		d.later(func() {
			if d.conns[number] != nil {
				d.hangUp(number)
				d.handle(party.HungUp{Conn: number})
			}
		})
	}
	c.pump = socket.StartPump(s, socket.PumpConfig{Spawn: d.spawn, Received: received, Ended: ended, MaxBytes: outboxBytes, Throttle: throttle})
}

func (d *Driver) send(e party.Send) {
	if c := d.conns[e.Conn]; c != nil && c.pump != nil {
		c.pump.Send(d.encoder.FrameOf(e.Message))
	}
}

func (d *Driver) hangUp(number lobby.Conn) {
	if c := d.conns[number]; c != nil {
		delete(d.conns, number)
		c.cancel()
		if c.pump != nil {
			c.pump.HangUp()
		}
	}
}
