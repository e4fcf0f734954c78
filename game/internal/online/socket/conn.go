// Package socket carries a lobby's messages over WebSockets, and serves the page beside them.
package socket

import (
	"errors"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
)

const (
	path   = "/lobby"
	tagKey = "evening"
)

var (
	errNotALobby = errors.New("what answers there is not a Wilco lobby")
	errNoAnswer  = errors.New("no answer")
)

// A Conn carries messages to or from a room. One goroutine may read while another
// writes, and any may close it.
type Conn interface {
	Read() (lobby.Message, error)
	Write(Frame) error
	Close()
}

// A Frame is an encoded message.
type Frame struct {
	Bytes  []byte
	Binary bool
}

// FrameOf encodes a message.
func FrameOf(m *lobby.Message) (f Frame) {
	f.Bytes, f.Binary = m.Encode()
	return f
}

// CauseOf returns the last, and plainest, part of a network error.
func CauseOf(err error) string {
	if errors.Is(err, errNotALobby) {
		return errNotALobby.Error()
	}
	text := err.Error()
	if i := strings.LastIndex(text, ": "); i >= 0 {
		text = text[i+len(": "):]
	}
	return plain.Text(text, plain.MaxChat)
}
