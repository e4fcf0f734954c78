// Package socket carries a lobby's messages over WebSockets, encrypted, and serves the page beside them.
package socket

import (
	"errors"
	"fmt"
	"strings"

	"github.com/flynn/noise"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
)

// Path is where a room's WebSocket is.
const Path = "/lobby"

const tagKey = "evening"

// ErrTooLarge is Read's, for a message past the limit.
var ErrTooLarge = errors.New("a message is too large")

var (
	errNotALobby = words.NewError("party.not-a-lobby")
	errNoAnswer  = words.NewError("party.no-answer")
)

// A wire is a WebSocket: a library's, or the browser's own.
type wire interface {
	// read returns the next frame, or ErrTooLarge if that has more bytes than the limit.
	read(limit int) ([]byte, error)
	write(frame []byte, isText bool) error
	// isCongested reports whether so much waits to be sent that a datagram would be stale.
	isCongested() bool
	// finish is close, but waits until the other end has read all, for a few seconds at most.
	finish()
	close()
}

// A Conn carries messages to or from a room. One goroutine may read while another
// writes, and any may close it.
type Conn struct {
	// Key is the one that the other end has proved.
	Key identity.Key

	wire          wire
	send, receive *noise.CipherState
	// limit is the most bytes in the next message, and laterLimit in those after it.
	limit, laterLimit int
	// pace, unless it is nil, may hold back each message that is read.
	pace func(*lobby.Message)
}

// Read returns the next message.
func (c *Conn) Read() (lobby.Message, error) {
	limit := c.limit
	c.limit = c.laterLimit
	sealed, err := c.wire.read(limit + frameOverhead)
	if err != nil {
		return lobby.Message{}, err
	}
	frame, err := c.receive.Decrypt(sealed[:0], nil, sealed)
	if err != nil {
		return lobby.Message{}, fmt.Errorf("%w: %w", lobby.ErrMalformed, err)
	}
	message, err := Frame(frame).decode(limit)
	if c.pace != nil {
		c.pace(&message)
	}
	return message, err
}

// Write sends a message. A datagram is dropped if the connection is congested.
func (c *Conn) Write(f Frame) error {
	if f.isDatagram() && c.wire.isCongested() {
		return nil
	}
	sealed, err := c.send.Encrypt(nil, nil, f)
	if err != nil {
		return err
	}
	return c.wire.write(sealed, false)
}

// Close closes the connection at once.
func (c *Conn) Close() { c.wire.close() }

// urlOf returns the WebSocket of a room on a server.
func urlOf(link lobby.Link) string {
	return "ws" + strings.TrimPrefix(link.Server, "http") + Path + "?" + lobby.CodeKey + "=" + string(link.Code)
}

// CauseOf returns the last, and plainest, part of a network error.
func CauseOf(err error) error {
	text := err.Error()
	if refusal, refused := errors.AsType[lobby.Refusal](err); refused {
		return refusal
	}
	if _, certificate, ok := strings.Cut(text, "x509: "); ok {
		return errors.New(plain.Text(certificate, plain.MaxChat))
	}
	for _, own := range []error{errNotALobby, errNoAnswer} {
		if errors.Is(err, own) {
			return own
		}
	}
	if i := strings.LastIndex(text, ": "); i >= 0 {
		text = text[i+len(": "):]
	}
	return errors.New(plain.Text(text, plain.MaxChat))
}
