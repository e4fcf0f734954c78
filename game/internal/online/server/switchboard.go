//go:build !js

package server

import (
	"context"
	"errors"
	"net/netip"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"wilco/game/internal/online/hall"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/socket"
)

const (
	queueSize = 256
	// A member that lets so many messages or bytes wait is hung up on.
	outboxSize  = 256
	outboxBytes = 512 << 10
	// Datagrams are dropped once an outbox is so full.
	fullForDatagrams = 0.5
	// flushWithin is how long a connection that is closed has to write what waits.
	flushWithin = time.Second
	// Memory goes back to the system when the connections are down to a fraction of the most that there were, if that was many.
	manyConnections, shrinkage = 500, 4
)

// A switchboard runs a hall on real connections and a real clock.
type switchboard struct {
	tasks   chan func()
	stopped chan struct{}
	writers sync.WaitGroup
	last    atomic.Int64 // the number of a connection

	// These are the loop's own.
	hall    *hall.Hall
	metrics *metrics
	began   time.Time
	lines   map[lobby.Conn]*line
	peak    int
}

// A line is one connection.
type line struct {
	socket   socket.Conn
	services lobby.Services
	outbox   chan socket.Frame
	waiting  atomic.Int64 // bytes
}

func newSwitchboard(h *hall.Hall, m *metrics) *switchboard {
	return &switchboard{tasks: make(chan func(), queueSize), stopped: make(chan struct{}), hall: h, metrics: m, began: time.Now(), lines: map[lobby.Conn]*line{}}
}

func (b *switchboard) now() time.Duration { return time.Since(b.began) }

func (b *switchboard) run(ctx context.Context) {
	ticker := time.NewTicker(lobby.TickInterval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case task := <-b.tasks:
			task()
		case <-ticker.C:
			b.carryOut(b.hall.Tick(b.now()))
			b.measure()
		}
	}
	close(b.stopped)
	b.carryOut(b.hall.Close(b.now()))
	b.writers.Wait()
}

func (b *switchboard) measure() {
	rooms, connections := b.hall.Size()
	b.metrics.rooms.Set(float64(rooms))
	b.metrics.connections.Set(float64(connections))
	b.peak = max(b.peak, connections)
	emptied, shrunk := b.peak >= manyConnections && rooms == 0, b.peak/shrinkage > max(connections, manyConnections)
	if emptied || shrunk {
		b.peak = 0
		time.AfterFunc(2*flushWithin, debug.FreeOSMemory) // an idle server may not collect for minutes
	}
}

// later has the loop do something, and reports false if that has stopped.
func (b *switchboard) later(task func()) bool {
	select {
	case b.tasks <- task:
		return true
	case <-b.stopped:
		return false
	}
}

// attach gives the hall a connection.
func (b *switchboard) attach(s socket.Conn, from netip.Addr, code lobby.RoomCode, services lobby.Services) {
	conn, l := lobby.Conn(b.last.Add(1)), &line{socket: s, services: services, outbox: make(chan socket.Frame, outboxSize)}
	attached := b.later(func() {
		b.lines[conn] = l
		b.writers.Go(l.write)
		go b.read(conn, s) // on a fresh stack, smaller than that of an HTTP handler
		b.carryOut(b.hall.Connect(b.now(), conn, from, code))
	})
	if !attached {
		s.Close()
	}
}

func (b *switchboard) read(conn lobby.Conn, s socket.Conn) {
	for {
		message, err := s.Read()
		if err != nil {
			b.later(func() { b.carryOut(b.hall.Disconnect(b.now(), conn, refusalFor(err))) })
			return
		}
		if !b.later(func() { b.carryOut(b.hall.Receive(b.now(), conn, message)) }) {
			return
		}
	}
}

// refusalFor returns what to say to a member whose message could not be read, or "" if it is gone.
func refusalFor(err error) lobby.Code {
	switch {
	case errors.Is(err, socket.ErrTooLarge):
		return lobby.TooLarge
	case errors.Is(err, lobby.ErrMalformed):
		return lobby.Malformed
	}
	return ""
}

func (l *line) write() {
	defer l.socket.Close()
	for frame := range l.outbox {
		if l.socket.Write(frame) != nil {
			return
		}
		l.waiting.Add(-int64(len(frame.Bytes)))
	}
	l.socket.Finish()
}

func (b *switchboard) carryOut(outputs []lobby.Output) {
	var encoded *lobby.Message // a room sends one message to everyone
	var frame socket.Frame
	for _, out := range outputs {
		l := b.lines[out.Conn]
		if m := out.Message; m != nil {
			if m != encoded {
				encoded, frame = m, socket.FrameOf(l.addressed(m))
			}
			l.send(frame)
		}
		if out.HangUp {
			delete(b.lines, out.Conn)
			close(l.outbox)
			time.AfterFunc(flushWithin, l.socket.Close)
		}
	}
}

// addressed adds the server's part to a welcome, which is for one member only.
func (l *line) addressed(m *lobby.Message) *lobby.Message {
	if m.Welcome == nil {
		return m
	}
	welcome := *m.Welcome
	welcome.Services = l.services
	return &lobby.Message{Welcome: &welcome}
}

// send closes the socket of a member that has stopped reading, and its reader then tells the hall.
func (l *line) send(frame socket.Frame) {
	fullness := max(float64(len(l.outbox))/outboxSize, float64(l.waiting.Load())/outboxBytes)
	switch {
	case frame.Binary && fullness > fullForDatagrams:
	case fullness >= 1:
		go l.socket.Close()
	default:
		l.waiting.Add(int64(len(frame.Bytes)))
		l.outbox <- frame
	}
}
