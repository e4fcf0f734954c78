package socket

import (
	"bytes"
	"compress/flate"
	"fmt"
	"io"
	"sync"

	"wilco/game/internal/online/lobby"
)

// A Frame is an encoded message, ready to be encrypted. Its first byte says of which kind it is.
type Frame []byte

const (
	plainJSON = iota
	deflatedJSON
	datagram
)

const (
	// frameOverhead is the byte of the kind, and the tag of the cipher.
	frameOverhead = 1 + 16
	// leastDeflated is the size below which a message is not worth deflating.
	leastDeflated = 48
)

// dictionary has what most messages repeat. Both ends must have the same, so it is part of the protocol.
var dictionary = []byte(`{"hello":{"device":"","process":"","evening":"","only":true,"self":` +
	`{"report":{"match":,"self":{"Peer":0,"Incarnation":16,"Seat":0,"Guest":false},"playing":true,"slow":true,"finished":true,"roster":[1,3,5,2,4,6],` +
	`"result":{"winner":0,"figures":[{"Orders":0,"Kills":0,"Losses":0,"Damage":0,"Revives":0,"Captures":0,"Demolished":0},` +
	`{"welcome":{"state":"probe":"/","match_age":"scores":[{"name":"","played":1,"won":0,"kills":,"revives":,"captures":,"last":` +
	`"settings":{"level":"","spec":{"setup":{"seed":,"length":"short","squads":[["rifleman","gunner","sniper","medic","walker"],"planning":true},` +
	`"bots":[1,1,1,1,1,1],"delay":30,"window":150,"frames":},"players":6,"matches":1,"rotation":"losers"},` +
	`"table_count":1,"tables":[{"index":0,"match":{"id":,"number":1,"founders":[{"Peer":0,"Incarnation":16,"Seat":0,"Guest":false}],"first_hold":{"key":},"founders_wait":000000},` +
	`"lineup":[{"id":,"name":"Commander","seat":0,"peer":0}],` +
	`{"update":{"status":{"evening":"","phase":"gathering","phase":"playing","host":,"port":30030,"opener":,"played":1,"ending":"finished"},` +
	`"members":[{"id":,"key":"","device":,"name":"Commander","table":1,"seat":-1,"squad":["rifleman","rifleman","gunner","medic","sniper"],"ready":true,"turn":1,"has_played":true,"heir":true,` +
	`"part":{"peer":1,"incarnation":16},"browser":true,"ping":1,"addresses":{"own":"192.168.1.:30030","seen":"10.0.0.:30030"}}]}}`)

// deflaters are shared, because each takes a megabyte.
var deflaters = sync.Pool{New: func() any {
	w, _ := flate.NewWriterDict(nil, flate.DefaultCompression, dictionary) // It fails only on a bad level.
	return w
}}

// FrameOf encodes a message. Each is deflated by itself, so that a room encodes one for
// all its members. One with a passcode is not, since its size would then hint at that.
func FrameOf(m *lobby.Message) Frame {
	encoded, isDatagram := m.Encode()
	hasPasscode := m.Secrets != nil || m.Change != nil && m.Change.Passcode != nil ||
		m.Hello != nil && (m.Hello.Passcode != "" || m.Hello.Open != nil && m.Hello.Open.Secrets.Passcode != "")
	switch {
	case isDatagram:
		return append(Frame{datagram}, encoded...)
	case hasPasscode || len(encoded) < leastDeflated:
		return append(Frame{plainJSON}, encoded...)
	}
	frame, w := bytes.NewBuffer([]byte{deflatedJSON}), deflaters.Get().(*flate.Writer)
	defer deflaters.Put(w)
	// A buffer takes everything, so neither call can fail.
	w.Reset(frame)
	_, _ = w.Write(encoded)
	_ = w.Close()
	return frame.Bytes()
}

func (f Frame) isDatagram() bool { return f[0] == datagram }

// decode refuses a message of more bytes than the limit, however well it was deflated.
func (f Frame) decode(limit int) (lobby.Message, error) {
	if len(f) == 0 || f[0] > datagram {
		return lobby.Message{}, fmt.Errorf("%w: it is of no known kind", lobby.ErrMalformed)
	}
	encoded := f[1:]
	if f[0] == deflatedJSON {
		var err error
		if encoded, err = io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(encoded), dictionary), int64(limit)+1)); err != nil {
			return lobby.Message{}, fmt.Errorf("%w: %w", lobby.ErrMalformed, err)
		}
	}
	if len(encoded) > limit {
		return lobby.Message{}, ErrTooLarge
	}
	return lobby.Decode(encoded, f.isDatagram())
}
