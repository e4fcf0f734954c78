package socket

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall/js"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

// A webSocket is a wire over the browser's own WebSocket, which is far smaller to
// download than a library and net/http.
type webSocket struct {
	js      js.Value
	inbox   chan []byte
	closed  chan struct{}
	once    sync.Once
	onEvent js.Func
}

const (
	inboxSize = 1024
	// maxBuffered is how many bytes may wait to be sent before datagrams are dropped.
	maxBuffered = 16 << 10
)

var errClosed = errors.New("the connection has closed")

// Dial connects to a room.
func Dial(ctx context.Context, to party.Dial, secret identity.Secret) (conn *Conn, route party.Route, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refuses the address: %v", thrown)
		}
	}()
	scheme := "ws://"
	if js.Global().Get("location").Get("protocol").String() == "https:" {
		scheme = "wss://"
	}
	url := fmt.Sprintf("%s%s%s?%s=%d", scheme, to.Address, Path, tagKey, to.Tag)
	if to.Link.Server != "" {
		url = urlOf(to.Link)
	}
	s := &webSocket{js: js.Global().Get("WebSocket").New(url), inbox: make(chan []byte, inboxSize), closed: make(chan struct{})}
	s.js.Set("binaryType", "arraybuffer")
	opened := make(chan struct{})
	s.onEvent = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		switch event := arguments[0]; event.Get("type").String() {
		case "open":
			close(opened)
		case "message":
			s.receive(event.Get("data"))
		default:
			s.close()
		}
		return nil
	})
	s.listen(s.onEvent.Value)
	select {
	case <-opened:
		return s.call(ctx, secret)
	case <-s.closed:
	case <-ctx.Done():
	case <-time.After(to.Patience):
	}
	s.close()
	return nil, party.Route{}, errNoAnswer
}

func (s *webSocket) call(ctx context.Context, secret identity.Secret) (*Conn, party.Route, error) {
	ctx, cancel := context.WithTimeout(ctx, lobby.HelloWithin)
	defer cancel()
	conn, err := callWithin(ctx, s, secret)
	if err != nil {
		return nil, party.Route{}, err
	}
	return conn, party.Route{Key: conn.Key}, nil
}

func (s *webSocket) listen(handler js.Value) {
	for _, event := range []string{"onopen", "onmessage", "onclose"} {
		s.js.Set(event, handler)
	}
}

// receive runs in an event handler, which must never block. No frame may be dropped, since the cipher counts them.
func (s *webSocket) receive(data js.Value) {
	var frame []byte
	if data.Type() == js.TypeString {
		frame = []byte(data.String())
	} else {
		array := js.Global().Get("Uint8Array").New(data)
		frame = make([]byte, min(array.Length(), lobby.MaxReply+frameOverhead+1))
		js.CopyBytesToGo(frame, array)
	}
	select {
	case s.inbox <- frame:
	default:
		s.close()
	}
}

func (s *webSocket) read(limit int) ([]byte, error) {
	select {
	case frame := <-s.inbox:
		if len(frame) > limit {
			return nil, ErrTooLarge
		}
		return frame, nil
	case <-s.closed:
	}
	if len(s.inbox) > 0 { // A refusal comes just before the close.
		return s.read(limit)
	}
	return nil, errClosed
}

func (s *webSocket) write(frame []byte, isText bool) error {
	const open = 1
	switch {
	case s.js.Get("readyState").Int() != open:
		return errClosed
	case isText:
		s.js.Call("send", string(frame))
	default:
		array := js.Global().Get("Uint8Array").New(len(frame))
		js.CopyBytesToJS(array, frame)
		s.js.Call("send", array)
	}
	return nil
}

func (s *webSocket) isCongested() bool { return s.js.Get("bufferedAmount").Int() >= maxBuffered }

// finish only closes, because a browser sends what waits.
func (s *webSocket) finish() { s.close() }

func (s *webSocket) close() {
	s.once.Do(func() {
		s.listen(js.Null())
		s.onEvent.Release()
		s.js.Call("close")
		close(s.closed)
	})
}
