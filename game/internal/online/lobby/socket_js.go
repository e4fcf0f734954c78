package lobby

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"syscall/js"
	"time"
)

// A socket is a Conn over the browser's own WebSocket, which is far smaller to
// download than a library and net/http.
type socket struct {
	js      js.Value
	inbox   chan received
	closed  chan struct{}
	once    sync.Once
	onEvent js.Func
}

type received struct {
	frame  []byte
	binary bool
}

// Dial connects to the room at a host and port.
func Dial(ctx context.Context, address string, patience time.Duration) (conn Conn, _ Route, err error) {
	defer func() {
		if thrown := recover(); thrown != nil {
			err = fmt.Errorf("the browser refuses the address: %v", thrown)
		}
	}()
	scheme := "ws://"
	if js.Global().Get("location").Get("protocol").String() == "https:" {
		scheme = "wss://"
	}
	s := &socket{js: js.Global().Get("WebSocket").New(scheme + address + socketPath), inbox: make(chan received, 4*outboxSize), closed: make(chan struct{})}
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
		return s, Route{}, nil
	case <-s.closed:
	case <-ctx.Done():
	case <-time.After(2 * patience):
	}
	s.Close()
	return nil, Route{}, errors.New("no answer")
}

func (s *socket) listen(handler js.Value) {
	for _, event := range []string{"onopen", "onmessage", "onclose"} {
		s.js.Set(event, handler)
	}
}

// receive runs in an event handler, which must never block.
func (s *socket) receive(data js.Value) {
	r := received{binary: data.Type() != js.TypeString}
	if r.binary {
		if len(s.inbox) > cap(s.inbox)/2 {
			return
		}
		array := js.Global().Get("Uint8Array").New(data)
		r.frame = make([]byte, min(array.Length(), MaxRequest))
		js.CopyBytesToGo(r.frame, array)
	} else {
		r.frame = []byte(data.String())
	}
	select {
	case s.inbox <- r:
	default:
		s.Close()
	}
}

func (s *socket) Read() (Message, error) {
	idle := time.NewTimer(IdleLimit)
	defer idle.Stop()
	select {
	case r := <-s.inbox:
		return decode(r.frame, r.binary)
	case <-s.closed:
	case <-idle.C:
	}
	if len(s.inbox) > 0 { // a refusal comes just before the close
		return s.Read()
	}
	return Message{}, errClosed
}

func (s *socket) Write(m Message) error {
	const open = 1
	if s.js.Get("readyState").Int() != open {
		return errClosed
	}
	frame, binary := m.encode()
	if !binary {
		s.js.Call("send", string(frame))
	} else if s.js.Get("bufferedAmount").Int() < MaxRequest {
		array := js.Global().Get("Uint8Array").New(len(frame))
		js.CopyBytesToJS(array, frame)
		s.js.Call("send", array)
	}
	return nil
}

func (s *socket) Close() {
	s.once.Do(func() {
		s.listen(js.Null())
		s.onEvent.Release()
		s.js.Call("close")
		close(s.closed)
	})
}
