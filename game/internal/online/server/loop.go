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
	// outboxBytes is how many may wait for one member.
	outboxBytes = 512 << 10
	// Memory goes back to the system when the connections are down to a fraction of the most that there were, if that was many.
	manyConnections, shrinkage = 500, 4
)

// A hallLoop runs a hall on real connections and a real clock.
type hallLoop struct {
	tasks   chan func()
	stopped chan struct{}
	pumps   sync.WaitGroup
	last    atomic.Int64

	// These are the loop's own.
	hall    *hall.Hall
	metrics *metrics
	began   time.Time
	lines   map[lobby.Conn]*line
	peak    int
}

// A line is one connection.
type line struct {
	pump     *socket.Pump
	services lobby.Services
}

func newHallLoop(h *hall.Hall, m *metrics) *hallLoop {
	return &hallLoop{tasks: make(chan func(), queueSize), stopped: make(chan struct{}), hall: h, metrics: m, began: time.Now(), lines: map[lobby.Conn]*line{}}
}

func (b *hallLoop) now() time.Duration { return time.Since(b.began) }

func (b *hallLoop) run(ctx context.Context) {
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
	b.pumps.Wait()
}

func (b *hallLoop) measure() {
	rooms, connections := b.hall.Size()
	b.metrics.rooms.Set(float64(rooms))
	b.metrics.connections.Set(float64(connections))
	b.peak = max(b.peak, connections)
	emptied, shrunk := b.peak >= manyConnections && rooms == 0, b.peak/shrinkage > max(connections, manyConnections)
	if emptied || shrunk {
		b.peak = 0
		time.AfterFunc(2*socket.FlushWithin, debug.FreeOSMemory) // An idle server may not collect for minutes.
	}
}

// later has the loop do something, and reports false if that has stopped.
func (b *hallLoop) later(task func()) bool {
	select {
	case b.tasks <- task:
		return true
	case <-b.stopped:
		return false
	}
}

// attach gives the hall a connection.
func (b *hallLoop) attach(s *socket.Conn, from netip.Addr, code lobby.RoomCode, services lobby.Services) {
	conn := lobby.Conn(b.last.Add(1))
	config := socket.PumpConfig{
		Spawn: b.pumps.Go, MaxBytes: outboxBytes,
		Received: func(m lobby.Message) bool { return b.later(func() { b.carryOut(b.hall.Receive(b.now(), conn, m)) }) },
		Ended:    func(err error) { b.later(func() { b.carryOut(b.hall.Disconnect(b.now(), conn, refusalFor(err))) }) },
	}
	attached := b.later(func() {
		b.lines[conn] = &line{socket.StartPump(s, config), services}
		b.carryOut(b.hall.Connect(b.now(), lobby.Opened{Conn: conn, From: from, Key: s.Key}, code))
	})
	if !attached {
		s.Close()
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

func (b *hallLoop) carryOut(outputs []lobby.Output) {
	var encoder socket.Encoder
	for _, out := range outputs {
		l := b.lines[out.Conn]
		if out.Message != nil {
			l.pump.Send(encoder.FrameOf(l.addressed(out.Message)))
		}
		if out.HangUp {
			delete(b.lines, out.Conn)
			l.pump.HangUp()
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
