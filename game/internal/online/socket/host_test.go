//go:build !js

package socket

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
)

// echo starts a server on loopback that repeats each message, and returns it with its address.
func echo(t *testing.T) (*Host, string) {
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := NewHost(http.NotFoundHandler(), func(conn Conn, _ netip.Addr) {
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
	conn, _, err := Dial(t.Context(), party.Dial{Address: address, Patience: 10 * time.Second})
	if err != nil {
		return "", err
	}
	defer conn.Close()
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
	if _, err := chat(t, address, strings.Repeat("a", lobby.MaxRequest)); err == nil {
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
			_ = conn.CloseNow() // it has served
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
