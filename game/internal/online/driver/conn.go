package driver

import (
	"context"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/online/socket"
)

const (
	// outboxSize is how many messages may wait on a connection. One that has stopped
	// reading is hung up on, and datagrams are dropped from half of that.
	outboxSize = 512
	// flushWithin is how long a connection that is closed has to write what waits.
	flushWithin = time.Second
)

// A conn is a connection, or a dial that may become one.
type conn struct {
	ctx    context.Context
	cancel context.CancelFunc
	outbox chan socket.Frame // nil while it is being dialled
}

// encoded keeps the last frame, since a room sends one message to everyone.
type encoded struct {
	message *lobby.Message
	frame   socket.Frame
}

func (d *Driver) newConn(number lobby.Conn) *conn {
	c := &conn{}
	c.ctx, c.cancel = context.WithCancel(d.ctx)
	d.conns[number] = c
	return c
}

func (d *Driver) dial(call party.Dial) {
	c := d.newConn(call.Conn)
	d.spawn(func() {
		s, route, err := socket.Dial(c.ctx, call)
		if err != nil {
			d.Do(party.Unreachable{Conn: call.Conn, Cause: socket.CauseOf(err)})
			return
		}
		closeWith(c.ctx, s)
		d.later(func() {
			if d.conns[call.Conn] == c {
				d.attach(call.Conn, c, s)
				d.handle(party.Connected{Conn: call.Conn, Route: route})
			}
		})
	})
}

// closeWith closes a socket a moment after its conn ends, whether or not the loop ever hears of it.
func closeWith(ctx context.Context, s socket.Conn) {
	context.AfterFunc(ctx, func() { time.AfterFunc(flushWithin, s.Close) })
}

// attach starts the reading and the writing of a socket.
func (d *Driver) attach(number lobby.Conn, c *conn, s socket.Conn) {
	c.outbox = make(chan socket.Frame, outboxSize)
	d.spawn(func() {
		defer s.Close()
		for frame := range c.outbox {
			if s.Write(frame) != nil {
				return
			}
		}
	})
	d.spawn(func() {
		for {
			message, err := s.Read()
			if err != nil || c.ctx.Err() != nil {
				break
			}
			if event := (party.Received{Conn: number, Message: message}); message.Relay != nil {
				d.offer(event)
			} else {
				d.Do(event)
			}
		}
		d.later(func() { d.breakOff(number) })
	})
}

func (d *Driver) send(e party.Send) {
	c := d.conns[e.Conn]
	if c == nil {
		return
	}
	if e.Message.Relay != nil && len(c.outbox) > outboxSize/2 {
		return
	}
	if e.Message != d.encoded.message {
		d.encoded = encoded{e.Message, socket.FrameOf(e.Message)}
	}
	select {
	case c.outbox <- d.encoded.frame:
	default:
		d.breakOff(e.Conn)
	}
}

// breakOff ends a connection that the party has not.
func (d *Driver) breakOff(number lobby.Conn) {
	if d.conns[number] != nil {
		d.hangUp(number)
		d.broken = append(d.broken, number)
	}
}

func (d *Driver) hangUp(number lobby.Conn) {
	if c := d.conns[number]; c != nil {
		delete(d.conns, number)
		c.cancel()
		if c.outbox != nil {
			close(c.outbox)
		}
	}
}
