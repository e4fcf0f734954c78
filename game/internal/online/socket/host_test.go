//go:build !js

package socket

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

var hostSecret = identity.Secret{1: 1}

// echo starts a server on loopback that repeats each message, and returns it with its address.
func echo(t *testing.T) (*Host, string) {
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := NewHost(http.NotFoundHandler(), hostSecret, func(conn *Conn, _ lobby.Opened) {
		defer conn.Close()
		for m, err := conn.Read(); err == nil && conn.Write(FrameOf(&m)) == nil; {
			m, err = conn.Read()
		}
	})
	go s.Serve(listener)
	t.Cleanup(s.Close)
	return s, listener.Addr().String()
}

func chat(t *testing.T, address, text string) (string, error) {
	conn, _, err := Dial(t.Context(), party.Dial{Address: address, Patience: 10 * time.Second}, identity.Secret{1: 2})
	if err != nil {
		return "", err
	}
	defer conn.Close()
	if conn.Key != hostSecret.Key() {
		t.Error("the host has proved another key")
	}
	if err := conn.Write(FrameOf(&lobby.Message{Chat: &lobby.Line{Text: text}})); err != nil {
		return "", err
	}
	m, err := conn.Read()
	if err != nil {
		return "", err
	}
	return m.Chat.Text, nil
}

func TestThoseWhoNeverFinishJoiningBlockNobody(t *testing.T) {
	_, address := echo(t)
	for i := range 2 * maxStrangers {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		if i%2 == 0 {
			fmt.Fprint(conn, "GET /lobby HTTP/1.1\r\nHost: slow")
		}
	}
	if text, err := chat(t, address, "prompt"); text != "prompt" {
		t.Error(err)
	}
}

func TestTextIsCleanedAndAnOversizedMessageEndsTheConnection(t *testing.T) {
	_, address := echo(t)
	if text, err := chat(t, address, "\x1b"+strings.Repeat("a", 10_000)); text != strings.Repeat("a", 120) {
		t.Errorf("%q: %v", text, err)
	}
	if _, err := chat(t, address, strings.Repeat("a", lobby.MaxOpening)); err == nil {
		t.Error("it was answered")
	}
}

func TestAPageFromElsewhereMustNameTheEvening(t *testing.T) {
	s, address := echo(t)
	s.SetTag(7)
	for query, want := range map[string]int{"": http.StatusForbidden, "?evening=8": http.StatusForbidden, "?evening=7": http.StatusSwitchingProtocols} {
		options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"http://elsewhere.invalid"}}}
		conn, response, err := websocket.Dial(t.Context(), "ws://"+address+Path+query, options) //nolint:bodyclose // the library owns it
		if err == nil {
			_ = conn.CloseNow() // It has served.
		}
		if response.StatusCode != want {
			t.Errorf("%q gets %s", query, response.Status)
		}
	}
}

func TestAnotherKindOfServerIsCalledThat(t *testing.T) {
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	go http.Serve(listener, http.NotFoundHandler()) //nolint:errcheck // it ends when the listener is closed
	if _, err := chat(t, listener.Addr().String(), "hello"); !errors.Is(err, errNotALobby) {
		t.Error(err)
	}
}

func TestAnEarlierVersionIsToldWhyInClear(t *testing.T) {
	_, address := echo(t)
	conn, _, err := websocket.Dial(t.Context(), "ws://"+address+Path, nil) //nolint:bodyclose // The library owns the body.
	if err != nil {
		t.Fatal(err)
	}
	defer conn.CloseNow() //nolint:errcheck // It has served.
	if err := conn.Write(t.Context(), websocket.MessageText, []byte(`{"hello":{"protocol":2,"rules":2,"token":"t","self":{"name":"Ann"}}}`)); err != nil {
		t.Fatal(err)
	}
	kind, answer, err := conn.Read(t.Context())
	const start = `{"refused":{"code":"other_version"},"refusal":"the host has another version of Wilco`
	if kind != websocket.MessageText || !strings.HasPrefix(string(answer), start) || !strings.Contains(string(answer), "protocol 2 and rules 2 here") {
		t.Errorf("%s: %v", answer, err)
	}
}

// A scriptedWire gives out frames that a test has prepared.
type scriptedWire struct {
	webSocket
	frames [][]byte
}

func (w *scriptedWire) write([]byte, bool) error { return nil }

func (w *scriptedWire) read(int) (frame []byte, err error) {
	if len(w.frames) == 0 {
		return nil, io.EOF
	}
	frame, w.frames = w.frames[0], w.frames[1:]
	return frame, nil
}

func TestAHostOfAnEarlierVersionIsCalledThat(t *testing.T) {
	w := &scriptedWire{frames: [][]byte{[]byte(`{"refusal":"the host has another version"}`)}}
	if _, err := call(w, hostSecret); !errors.Is(err, errOtherVersion) {
		t.Error(err)
	}
}

func FuzzHandshake(f *testing.F) {
	first, _ := json.Marshal(greeting{Hello: &versions{netcode.ProtocolVersion, sim.RulesVersion, bytes.Repeat([]byte{9}, 32)}})
	f.Add(first, make([]byte, 64))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		_, _, answered := answer(&scriptedWire{frames: [][]byte{first, second}}, hostSecret)
		_, called := call(&scriptedWire{frames: [][]byte{second}}, hostSecret)
		if answered == nil || called == nil {
			t.Error("a handshake was completed by somebody who had not heard it")
		}
	})
}

func FuzzFrame(f *testing.F) {
	long := &lobby.Message{Want: strings.Repeat("a", 2*lobby.MaxRequest)}
	if _, err := FrameOf(long).decode(lobby.MaxRequest); !errors.Is(err, ErrTooLarge) {
		f.Errorf("a message that inflates past the limit: %v", err)
	}
	for _, m := range []*lobby.Message{long, {Pong: 1}, {Member: 1, Relay: []byte{1}}} {
		f.Add([]byte(FrameOf(m)))
	}
	f.Fuzz(func(t *testing.T, frame []byte) {
		if m, err := Frame(frame).decode(lobby.MaxRequest); err == nil {
			if _, err := FrameOf(&m).decode(lobby.MaxReply); err != nil {
				t.Error(err)
			}
		}
	})
}

func TestAThrottleSpacesOutABurstButNotACrowd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var throttle Throttle
		var delays []time.Duration
		for range 5 {
			delays = append(delays, throttle.delayFor(make(Frame, 900)))
		}
		if got := fmt.Sprint(delays, throttle.delayFor(Frame{datagram})); got != "[0s 500ms 1.5s 2.5s 0s] 0s" {
			t.Error(got)
		}
	})
}
