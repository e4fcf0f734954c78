// Package socket carries a lobby's messages over WebSockets, and serves the page beside them.
package socket

import (
	"errors"
	"strings"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
)

// Path is where a room's WebSocket is.
const Path = "/lobby"

const tagKey = "evening"

// ErrTooLarge is Read's, for a message past the limit.
var ErrTooLarge = errors.New("a message is too large")

var (
	errNotALobby = errors.New("what answers there is not a Wilco lobby")
	errNoAnswer  = errors.New("no answer")
)

// A Conn carries messages to or from a room. One goroutine may read while another
// writes, and any may close it.
type Conn interface {
	Read() (lobby.Message, error)
	Write(Frame) error
	// Finish is Close, but waits until the other end has read all, for a few seconds at most.
	Finish()
	Close()
}

// A Frame is an encoded message.
type Frame struct {
	Bytes  []byte
	Binary bool
}

// urlOf returns the WebSocket of a room on a server.
func urlOf(link lobby.Link) string {
	return "ws" + strings.TrimPrefix(link.Server, "http") + Path + "?" + lobby.CodeKey + "=" + string(link.Code)
}

// FrameOf encodes a message.
func FrameOf(m *lobby.Message) (f Frame) {
	f.Bytes, f.Binary = m.Encode()
	return f
}

// CauseOf returns the last, and plainest, part of a network error.
func CauseOf(err error) string {
	text := err.Error()
	if _, certificate, ok := strings.Cut(text, "x509: "); ok {
		return plain.Text(certificate, plain.MaxChat)
	}
	if errors.Is(err, errNotALobby) {
		return errNotALobby.Error()
	}
	if i := strings.LastIndex(text, ": "); i >= 0 {
		text = text[i+len(": "):]
	}
	return plain.Text(text, plain.MaxChat)
}
