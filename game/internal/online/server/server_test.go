//go:build !js

package server

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/pion/stun/v4"
	"go.uber.org/goleak"

	"wilco/game/internal/online/hall"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/online/socket"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// serve runs a server on loopback. stop returns its log.
func serve(t *testing.T, config Config) (s *Server, stop func() string) {
	t.Helper()
	var log strings.Builder
	config.Listen, config.Log = "127.0.0.1:0", slog.New(slog.NewJSONHandler(&log, nil))
	config.Page = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { fmt.Fprintf(w, "page %q", r.URL.Path) })
	if config.Limits == (hall.Limits{}) {
		config.Limits = hall.DefaultLimits()
	}
	s, err := Listen(config)
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		if err := s.Serve(ctx); err != nil {
			t.Error(err)
		}
	}()
	stop = func() string {
		cancel()
		<-stopped
		return log.String()
	}
	t.Cleanup(func() { stop() })
	return s, stop
}

func helloOf(name string) *lobby.Hello {
	return &lobby.Hello{Process: "1", Self: lobby.Member{Name: name, Squad: sim.DefaultSquad()}}
}

func secretOf(name string) identity.Secret { return sha256.Sum256([]byte(name)) }

func codeOf(opener string, evening lobby.Evening) lobby.RoomCode {
	return openingOf(opener, evening).Open.State.Code()
}

func openingOf(name string, evening lobby.Evening) *lobby.Hello {
	hello := helloOf(name)
	status := lobby.Status{Evening: evening, Opener: lobby.IDOf(secretOf(name).Key())}
	hello.Evening, hello.Open = evening, &lobby.Opening{State: lobby.State{Status: status, Settings: &lobby.Settings{Spec: match.NewSpec(1, sim.Short)}}}
	return hello
}

type client struct{ *socket.Conn }

func dial(t *testing.T, server string, code lobby.RoomCode, hello *lobby.Hello) client {
	t.Helper()
	conn, _, err := socket.Dial(t.Context(), party.Dial{Link: lobby.Link{Server: server, Code: code}, Patience: time.Minute}, secretOf(hello.Self.Name))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(conn.Close)
	c := client{conn}
	c.say(lobby.Message{Hello: hello})
	return c
}

// say leaves any error to the next read.
func (c client) say(m lobby.Message) { _ = c.Write(socket.FrameOf(&m)) }

// next returns the next welcome, line of chat, datagram or refusal.
func (c client) next(t *testing.T) lobby.Message {
	t.Helper()
	for {
		m, err := c.Read()
		if err != nil {
			t.Fatal(err)
		}
		if m.Update == nil && m.Secrets == nil && m.Ping == 0 {
			return m
		}
	}
}

func get(handler http.Handler, target string) (status int, text string) {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, target, nil))
	body, _ := io.ReadAll(w.Body)
	return w.Code, w.Header().Get("Location") + string(body)
}

func TestRoutesHoldUnderASubPath(t *testing.T) {
	s, _ := serve(t, Config{URL: "https://example.org/wilco"})
	for target, want := range map[string]string{
		"/healthz":                               "200 ok",
		"/wilco/healthz":                         "200 ok",
		"/wilco?code=B":                          "302 /wilco/?code=B",
		"/wilco/boot.js":                         `200 page "/boot.js"`,
		"/metrics":                               `200 page "/metrics"`,
		"/j/bcdf-ghjk":                           "302 ../?code=BCDFGHJK",
		"/wilco/j/BCDFGHJK./":                    "302 ../../?code=BCDFGHJK",
		"/wilco/j/BCDFGHJK?name=Ann":             "302 ../?code=BCDFGHJK&name=Ann",
		"/J/BCDFGHJK":                            "302 ../?code=BCDFGHJK",
		"/WILCO/J/BCDFGHJK":                      "302 /wilco/j/bcdfghjk",
		"/j/BCDFGHJK%C2%BB%E2%80%8E":             "302 ../?code=BCDFGHJK",
		"/j/BCDFGHJK%E3%80%82%E5%BF%AB%E6%9D%A5": "302 ../?code=BCDFGHJK",
		"/j/BCDFGHJK%5D%22,%20come":              "302 ../?code=BCDFGHJK",
		"/j/BCDF":                                "404 This is not the whole of a link",
	} {
		if status, text := get(s.routes(), target); !strings.HasPrefix(fmt.Sprint(status, " ", text), want) {
			t.Errorf("%s: %d %s", target, status, text)
		}
	}
}

func TestACertificateMakesItHTTPS(t *testing.T) {
	lender := httptest.NewTLSServer(nil)
	defer lender.Close()
	s, _ := serve(t, Config{Certificate: &lender.TLS.Certificates[0]})
	response, err := lender.Client().Get("https://" + s.Address().String() + "/healthz")
	if err != nil {
		t.Fatal(err)
	}
	if response.Body.Close(); response.StatusCode != http.StatusOK {
		t.Error(response.Status)
	}
}

func TestOnlyANamedProxyIsBelieved(t *testing.T) {
	s, _ := serve(t, Config{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}})
	for _, c := range []struct{ remote, forwarded, want string }{
		{"192.0.2.1", "198.51.100.1", "192.0.2.1"},
		{"10.0.0.1", "198.51.100.1", "198.51.100.1"},
		{"10.0.0.1", "203.0.113.9, 198.51.100.1, 10.0.0.2", "198.51.100.1"},
		{"10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"},
		{"10.0.0.1", "", "10.0.0.1"},
	} {
		r := &http.Request{RemoteAddr: c.remote + ":1", Header: http.Header{"X-Forwarded-For": {c.forwarded}}}
		if got := s.callerOf(r); got.String() != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestARoomIsServedCountedAndStoppedAndNothingPrivateIsLogged(t *testing.T) {
	s, stop := serve(t, Config{TURN: []string{"turn:example.org"}, TURNSecret: "shared secret"})
	const evening lobby.Evening = "secret of the evening"
	url := "http://" + s.Address().String()
	ann := dial(t, url, codeOf("Annabel", evening), openingOf("Annabel", evening))
	ice := ann.next(t).Welcome.Services.ICE
	if len(ice) != 2 || ice[0].URL != "stun:"+s.Address().String() || ice[1].Credential == "" {
		t.Errorf("%+v", ice)
	}
	bo := dial(t, url, codeOf("Annabel", evening), helloOf("Boris"))
	welcome := bo.next(t).Welcome
	if welcome.Services.ICE[1].Username == ice[1].Username {
		t.Error("two connections are one TURN user")
	}
	opener := welcome.State.Opener
	bo.say(lobby.Message{Member: opener, Relay: []byte("orders")})
	bo.say(lobby.Message{Chat: &lobby.Line{Text: "gossip"}})
	if relayed, said := ann.next(t), ann.next(t); string(relayed.Relay) != "orders" || said.Chat.Text != "gossip" {
		t.Errorf("%+v, %+v", relayed, said)
	}
	if _, text := get(s.metrics.routes(), "/metrics"); !strings.Contains(text, "wilco_relayed_bytes_total 6\n") {
		t.Error(text)
	}
	bo.Close()
	stopped := make(chan string)
	go func() { stopped <- stop() }()
	if m := ann.next(t); m.Refusal.Code != lobby.Restarting {
		t.Errorf("%+v", m)
	}
	ann.Close()
	log := <-stopped
	for _, private := range []string{"Annabel", "Boris", "gossip", "secret", string(codeOf("Annabel", evening))} {
		if strings.Contains(log, private) || !strings.Contains(log, `"room closed"`) {
			t.Errorf("looking for %q in %s", private, log)
		}
	}
}

func TestWhatCannotBeReadIsRefusedInWords(t *testing.T) {
	s, _ := serve(t, Config{})
	for want, frame := range map[lobby.Code]socket.Frame{
		lobby.TooLarge:  socket.FrameOf(&lobby.Message{Want: strings.Repeat("a", lobby.MaxRequest)}),
		lobby.Malformed: socket.FrameOf(&lobby.Message{Wish: &lobby.Wish{Seat: new(sim.Seats)}}),
	} {
		c := dial(t, "http://"+s.Address().String(), codeOf("Ann", lobby.Evening(want)), openingOf("Ann", lobby.Evening(want)))
		c.next(t)
		if err := c.Write(frame); err != nil {
			t.Fatal(err)
		}
		if m := c.next(t); m.Refusal.Code != want {
			t.Errorf("%s: %+v", want, m)
		}
	}
}

func TestBehindATunnelNoSTUNServerIsNamed(t *testing.T) {
	s, _ := serve(t, Config{})
	if ice := s.servicesFor(&http.Request{Host: "name.tunnel.example"}).ICE; len(ice) != 0 {
		t.Error(ice)
	}
}

func FuzzSTUN(f *testing.F) {
	from, request := netip.MustParseAddrPort("192.0.2.1:4000"), stun.MustBuild(stun.TransactionID, stun.BindingRequest)
	if stunAnswer(request.Raw, from) == nil || stunAnswer(stunAnswer(request.Raw, from), from) != nil {
		f.Fatal("a request should be answered, and an answer not")
	}
	f.Add(request.Raw)
	f.Fuzz(func(t *testing.T, datagram []byte) {
		answer := stun.Message{Raw: stunAnswer(datagram, from)}
		if answer.Raw == nil {
			return
		}
		var seen stun.XORMappedAddress
		if answer.Decode() != nil || seen.GetFrom(&answer) != nil || seen.String() != from.String() || len(answer.Raw) > 2*len(datagram) {
			t.Fatalf("%x", answer.Raw)
		}
	})
}
