package socket

import (
	"sync/atomic"
	"time"

	"wilco/game/internal/online/lobby"
)

const (
	// FlushWithin is how long a connection that is hung up has to write what waits.
	FlushWithin = time.Second
	// outboxSize is how many messages may wait on a connection.
	outboxSize = 256
	// Datagrams are dropped once an outbox is so full.
	fullForDatagrams = 0.5
)

// A Pump reads and writes a connection on two goroutines, so that its owner never waits.
// Its methods are for that owner's goroutine alone.
type Pump struct {
	conn         *Conn
	outbox       chan queued
	waitingBytes atomic.Int64
	hungUp       atomic.Bool
	maxBytes     int
	throttle     *Throttle
}

// A queued frame may not be written before it is due.
type queued struct {
	frame Frame
	due   time.Time
}

// PumpConfig says where a pump's messages go.
type PumpConfig struct {
	// Spawn starts a goroutine.
	Spawn func(func())
	// Received is given each message, and returns false to stop the reading.
	Received func(lobby.Message) bool
	// Ended is told why no more can be read.
	Ended func(error)
	// MaxBytes is how many may wait to be written. A member that lets more wait is hung up on.
	MaxBytes int
	// Throttle is nil unless the link is slow.
	Throttle *Throttle
}

// StartPump takes over a connection.
func StartPump(conn *Conn, config PumpConfig) *Pump {
	p := &Pump{conn: conn, outbox: make(chan queued, outboxSize), maxBytes: config.MaxBytes, throttle: config.Throttle}
	config.Spawn(p.write)
	config.Spawn(func() {
		message, err := conn.Read()
		for err == nil && config.Received(message) {
			message, err = conn.Read()
		}
		config.Ended(err)
	})
	return p
}

func (p *Pump) write() {
	defer p.conn.Close()
	for next := range p.outbox {
		if !p.hungUp.Load() {
			time.Sleep(time.Until(next.due))
		}
		if p.conn.Write(next.frame) != nil {
			return
		}
		p.waitingBytes.Add(-int64(len(next.frame)))
	}
	p.conn.wire.finish()
}

// Send queues a message. If the other end has stopped reading, the connection is closed, and Ended is told.
func (p *Pump) Send(frame Frame) {
	fullness := max(float64(len(p.outbox))/outboxSize, float64(p.waitingBytes.Load())/float64(p.maxBytes))
	switch {
	case frame.isDatagram() && fullness > fullForDatagrams:
	case fullness >= 1:
		go p.conn.Close()
	default:
		p.waitingBytes.Add(int64(len(frame)))
		p.outbox <- queued{frame, time.Now().Add(p.throttle.delayFor(frame))}
	}
}

// HangUp closes the connection once what waits has been written, or after FlushWithin. Nothing may be sent after it.
func (p *Pump) HangUp() {
	p.hungUp.Store(true)
	close(p.outbox)
	within := FlushWithin
	if p.throttle != nil {
		within += longestThrottle
	}
	time.AfterFunc(within, p.conn.Close)
}

// An Encoder keeps the last frame, since a room sends one message to everyone.
type Encoder struct {
	message *lobby.Message
	frame   Frame
}

// FrameOf encodes a message, which nobody may change.
func (e *Encoder) FrameOf(m *lobby.Message) Frame {
	if m != e.message {
		e.message, e.frame = m, FrameOf(m)
	}
	return e.frame
}
