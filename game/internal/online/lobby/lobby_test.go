//go:build !js

package lobby

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
)

type place struct {
	*Room
	t       *testing.T
	address string
	host    Conn
}

func hello(name string) *Hello {
	return &Hello{Protocol: netcode.ProtocolVersion, Rules: sim.RulesVersion, Name: name, Token: name, Passcode: "open sesame"}
}

func open(t *testing.T) *place {
	t.Helper()
	level, err := levels.Load("outpost")
	if err != nil {
		t.Fatal(err)
	}
	listener, err := Listen("127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	p := &place{Room: NewRoom(Settings{Level: level, Spec: match.NewSpec(1, sim.Short), Passcode: "open sesame"}, 1), t: t, address: listener.Addr().String()}
	server := Serve(listener, p.Room, http.NotFoundHandler())
	p.host = p.Connect()
	t.Cleanup(func() { server.Close(); p.Close(); p.host.Close() })
	p.send(p.host, Message{Hello: hello("Host")})
	return p
}

func (p *place) send(conn Conn, m Message) {
	p.t.Helper()
	if err := conn.Write(m); err != nil {
		p.t.Fatal(err)
	}
}

func (p *place) join(h *Hello) Conn {
	p.t.Helper()
	conn, _, err := Dial(p.t.Context(), p.address, 10*time.Second)
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(conn.Close)
	p.send(conn, Message{Hello: h})
	return conn
}

// until reads up to a message that passes a test, or a refusal.
func (p *place) until(conn Conn, test func(Message) bool) Message {
	p.t.Helper()
	defer time.AfterFunc(20*time.Second, conn.Close).Stop()
	for {
		m, err := conn.Read()
		if err != nil {
			p.t.Fatal(err)
		}
		if m.Refusal != "" || test(m) {
			return m
		}
	}
}

func isState(m Message) bool { return m.State != nil }
func isStart(m Message) bool { return m.Start != nil }

func TestPlayersFillTheTeamsInTurnAndASeventhWatchesOrIsRefused(t *testing.T) {
	p := open(t)
	var state *State
	for i := range 6 {
		h := hello(fmt.Sprint("Guest ", i))
		h.OrWatch = true
		state = p.until(p.join(h), isState).State
	}
	var seats []int
	for _, m := range state.Members {
		seats = append(seats, m.Seat)
	}
	if refusal := p.until(p.join(hello("Eighth")), isState).Refusal; fmt.Sprint(seats) != "[0 3 1 4 2 5 -1]" || !strings.Contains(refusal, "full") {
		t.Errorf("seats %v, and then %q", seats, refusal)
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	p := open(t)
	kicked := p.join(hello("Rude"))
	p.Kick(p.until(kicked, func(m Message) bool { return m.Welcome != nil }).Welcome.Peer)
	for cause, edit := range map[string]func(*Hello){
		"passcode":        func(h *Hello) { h.Passcode = "" },
		"another version": func(h *Hello) { h.Rules++ },
		"removed you":     func(h *Hello) { h.Token = "Rude" },
		"passcode is":     func(h *Hello) { h.Passcode, h.Claim = "", &Claim{Match: MatchID(nil), Peer: 5, Incarnation: 1} },
	} {
		h := hello("Guest")
		edit(h)
		if !strings.Contains(p.until(p.join(h), isState).Refusal, cause) {
			t.Error("no refusal says", cause)
		}
	}
}

func TestAReturningPeerIsTheSameWithAHigherIncarnation(t *testing.T) {
	p := open(t)
	first := p.join(hello("Tab"))
	p.until(first, isState)
	p.Change(func(s *Settings) { s.Players = 2 })
	before := p.until(first, isStart).Start
	after, newcomer := p.until(p.join(hello("Tab")), isStart).Start, p.until(p.join(hello("Late")), isStart).Start
	if a, b := after.Self, before.Self; a.Peer != b.Peer || a.Seat != b.Seat || a.Incarnation <= b.Incarnation || string(after.Key) != string(before.Key) {
		t.Errorf("it was %+v, and is %+v", b, a)
	}
	if newcomer.Self.Peer < netcode.MaxPlayers || newcomer.Self.Seat != 1 || len(newcomer.Founders) != 2 {
		t.Errorf("the newcomer has %+v", newcomer)
	}
}

func TestThoseWhoNeverFinishJoiningBlockNobody(t *testing.T) {
	p := open(t)
	for i := range 2 * maxStrangers {
		conn, err := net.Dial("tcp", p.address)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		if i%2 == 0 {
			fmt.Fprint(conn, "GET /lobby HTTP/1.1\r\nHost: slow")
		}
	}
	if m := p.until(p.join(hello("Prompt")), isState); m.State == nil {
		t.Error(m.Refusal)
	}
}

func TestAPageFromElsewhereAndAnOversizedMessageAreShutOut(t *testing.T) {
	p := open(t)
	options := &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {"http://elsewhere.invalid"}}}
	_, response, err := websocket.Dial(context.Background(), "ws://"+p.address+socketPath, options) //nolint:bodyclose // the library owns it
	if err == nil || response.StatusCode != http.StatusForbidden {
		t.Errorf("another origin got %v", err)
	}
	conn := p.join(hello("Wordy"))
	p.until(conn, isState)
	p.send(conn, Message{Chat: &Line{Text: "\x1b" + strings.Repeat("a", 10_000)}})
	if line := p.until(conn, func(m Message) bool { return m.Chat != nil }).Chat; line.Text != strings.Repeat("a", 120) {
		t.Errorf("%q", line.Text)
	}
	p.send(conn, Message{Chat: &Line{Text: strings.Repeat("a", MaxRequest)}})
	p.until(p.host, func(m Message) bool { return m.Chat != nil && m.Chat.Text == "Wordy has left" })
}

// FuzzMessage gives a room anything that decodes, as a first message and as a later one.
func FuzzMessage(f *testing.F) {
	for _, m := range []Message{{Hello: hello("Ann")}, {Wish: &Wish{Seat: 2, Squad: sim.DefaultSquad()}}, {Peer: 1, Relay: []byte{1}}, {State: &State{}}} {
		frame, binary := m.encode()
		f.Add(frame, binary)
	}
	level, err := levels.Load("outpost")
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, frame []byte, binary bool) {
		message, err := decode(frame, binary)
		if err != nil {
			return
		}
		r := NewRoom(Settings{Level: level, Spec: match.NewSpec(1, sim.Short)}, 1)
		defer r.Close()
		m, outbox, _ := r.admit(hello("Host"), localhost, 0)
		r.take(m, outbox, message, nil)
		if message.Hello != nil {
			_, _, _ = r.admit(message.Hello, localhost, 0)
		}
		r.mutex.Lock()
		defer r.mutex.Unlock()
		if _, err := decode(Message{State: new(r.state())}.encode()); err != nil {
			t.Fatal("the room's state would now be refused:", err)
		}
	})
}
