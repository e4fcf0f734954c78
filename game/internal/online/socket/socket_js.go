package socket

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall/js"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

// A webSocket is a Conn over the browser's own WebSocket, which is far smaller to
// download than a library and net/http.
type webSocket struct {
	js      js.Value
	inbox   chan Frame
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
func Dial(ctx context.Context, call party.Dial) (conn Conn, _ party.Route, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refuses the address: %v", thrown)
		}
	}()
	scheme := "ws://"
	if js.Global().Get("location").Get("protocol").String() == "https:" {
		scheme = "wss://"
	}
	url := fmt.Sprintf("%s%s%s?%s=%d", scheme, call.Address, Path, tagKey, call.Tag)
	if call.Link.Server != "" {
		url = urlOf(call.Link)
	}
	s := &webSocket{js: js.Global().Get("WebSocket").New(url), inbox: make(chan Frame, inboxSize), closed: make(chan struct{})}
	s.js.Set("binaryType", "arraybuffer")
	opened := make(chan struct{})
	s.onEvent = js.FuncOf(func(_ js.Value, arguments []js.Value) any {
		switch event := arguments[0]; event.Get("type").String() {
		case "open":
			close(opened)
		case "message":
			s.receive(event.Get("data"))
		default:
			s.Close()
		}
		return nil
	})
	s.listen(s.onEvent.Value)
	select {
	case <-opened:
		return s, party.Route{}, nil
	case <-s.closed:
	case <-ctx.Done():
	case <-time.After(call.Patience):
	}
	s.Close()
	return nil, party.Route{}, errNoAnswer
}

func (s *webSocket) listen(handler js.Value) {
	for _, event := range []string{"onopen", "onmessage", "onclose"} {
		s.js.Set(event, handler)
	}
}

// receive runs in an event handler, which must never block.
func (s *webSocket) receive(data js.Value) {
	r := Frame{Binary: data.Type() != js.TypeString}
	if r.Binary {
		if len(s.inbox) > cap(s.inbox)/2 {
			return
		}
		array := js.Global().Get("Uint8Array").New(data)
		r.Bytes = make([]byte, min(array.Length(), lobby.MaxRequest))
		js.CopyBytesToGo(r.Bytes, array)
	} else {
		r.Bytes = []byte(data.String())
	}
	select {
	case s.inbox <- r:
	default:
		s.Close()
	}
}

func (s *webSocket) Read() (lobby.Message, error) {
	select {
	case r := <-s.inbox:
		return lobby.Decode(r.Bytes, r.Binary)
	case <-s.closed:
	}
	if len(s.inbox) > 0 { // a refusal comes just before the close
		return s.Read()
	}
	return lobby.Message{}, errClosed
}

func (s *webSocket) Write(f Frame) error {
	const open = 1
	if s.js.Get("readyState").Int() != open {
		return errClosed
	}
	if !f.Binary {
		s.js.Call("send", string(f.Bytes))
	} else if s.js.Get("bufferedAmount").Int() < maxBuffered {
		array := js.Global().Get("Uint8Array").New(len(f.Bytes))
		js.CopyBytesToJS(array, f.Bytes)
		s.js.Call("send", array)
	}
	return nil
}

func (s *webSocket) Finish() { s.Close() } // a browser sends what waits

func (s *webSocket) Close() {
	s.once.Do(func() {
		s.listen(js.Null())
		s.onEvent.Release()
		s.js.Call("close")
		close(s.closed)
	})
}
