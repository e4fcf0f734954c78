//go:build !js

package party

import (
	"errors"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// Everything here listens on loopback alone, where a game is not announced.
func options(name string) Options {
	return Options{Options: match.Options{Name: name, Bot: true, Unrecorded: true}, Listen: "127.0.0.1:0"}
}

func await(t *testing.T, p *Party, what string, test func(State) bool) State {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !test(p.State()); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited for %s: %+v", what, p.State())
		}
	}
	return p.State()
}

func connected(s State) bool { return s.Connected }

func host(t *testing.T, level *levels.Level, players int, o Options) (*Party, string) {
	t.Helper()
	t.Setenv("WILCO_HOME", t.TempDir())
	spec := match.NewSpec(1, sim.Short)
	spec.Frames = 15
	p, err := Host(lobby.Settings{Level: level, Spec: spec, Players: players}, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Leave)
	return p, await(t, p, "the lobby", connected).URLs[0]
}

func join(t *testing.T, address string, o Options) *Party {
	t.Helper()
	p, err := Join(address, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Leave)
	return p
}

// ownLevel is one that no guest has.
func ownLevel(t *testing.T) *levels.Level {
	t.Helper()
	path, err := levels.WriteStarter(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	level, err := levels.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return level
}

// finish waits for each party's next match, and checks that it is one match.
func finish(t *testing.T, last map[*Party]*match.Match, parties ...*Party) {
	t.Helper()
	checksums := map[string]bool{}
	for _, p := range parties {
		last[p] = await(t, p, "a match", func(s State) bool { return s.Match != last[p] }).Match
		end := last[p].Wait()
		checksums[end.Report.Checksum] = true
		if end.Report.Frames != 15 || len(checksums) != 1 {
			t.Fatalf("%+v, after %v", end, checksums)
		}
	}
}

func TestTheRematchKeepsTheLobbyAndTheLevelWhenTheHostHasLeft(t *testing.T) {
	level, last := ownLevel(t), map[*Party]*match.Match{}
	first, url := host(t, level, 3, options("Ann"))
	second := join(t, url, options("Bo"))
	await(t, second, "the lobby", connected)
	third := join(t, url, options("Cy"))
	finish(t, last, first, second, third)

	first.Leave()
	await(t, third, "a new host", func(s State) bool { return s.Connected && s.Lobby.Host == 1 && s.Lobby.Players() == 2 })
	second.Rematch()
	third.Rematch()
	finish(t, last, second, third)
	if s := third.State(); s.Level.Fingerprint() != level.Fingerprint() || s.Self.Seat != 1 || !second.State().Hosting {
		t.Errorf("%+v", s)
	}
	if _, ok := Rejoinable(); ok {
		t.Error("a finished match is offered for rejoining")
	}
}

func TestAWrongPasscodeAndABusyPortFail(t *testing.T) {
	locked := options("Ann")
	locked.Passcode = "word"
	_, url := host(t, ownLevel(t), 0, locked)
	if s := await(t, join(t, url, options("Bo")), "a refusal", func(s State) bool { return s.Stage == Failed }); !errors.Is(s.Err, ErrPasscode) {
		t.Error(s.Err)
	}
	await(t, join(t, url, locked), "the lobby", connected)
	locked.Listen, _ = ParseAddress(url)
	if _, err := Host(lobby.Settings{Spec: match.NewSpec(1, sim.Short)}, locked); err == nil || !strings.Contains(err.Error(), "cannot listen on "+locked.Listen) {
		t.Error(err)
	}
}

func TestAPasscodeSetInTheLobbyOutlivesItsHost(t *testing.T) {
	first, url := host(t, ownLevel(t), 0, options("Ann"))
	heir := join(t, url, options("Bo"))
	await(t, heir, "the lobby", connected)
	first.Change(func(s *lobby.Settings) { s.Passcode = "word" })
	await(t, heir, "the passcode", func(s State) bool { return s.Lobby.Passcode == "word" })
	first.Leave()
	url = await(t, heir, "the lobby", func(s State) bool { return s.Hosting && s.Connected }).URLs[0]
	late := options("Cy")
	if s := await(t, join(t, url, late), "an answer", func(s State) bool { return s.Stage != Joining }); !errors.Is(s.Err, ErrPasscode) {
		t.Errorf("with no passcode: %v", s.Err)
	}
	late.Passcode = "word"
	await(t, join(t, url, late), "the lobby", connected)
}

func FuzzParseAddress(f *testing.F) {
	for in, want := range map[string]string{
		"10.0.0.1": "10.0.0.1:30030", " http://10.0.0.1:4000/?watch=1 ": "10.0.0.1:4000", "::1": "[::1]:30030", "[::1]:5": "[::1]:5",
		"Laptop.local": "Laptop.local:30030", "a b": "", "host:0": "", "host:99999": "", ":30030": "", "a@b": "", "[fe80::1%eth0]:5": "[fe80::1%eth0]:5",
	} {
		if got, err := ParseAddress(in); got != want || (err == nil) != (want != "") {
			f.Errorf("%q is %q: %v", in, got, err)
		}
		f.Add(in)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if address, err := ParseAddress(text); err == nil {
			if again, _ := ParseAddress(address); again != address {
				t.Fatalf("%q is %q, and that is %q", text, address, again)
			}
		}
	})
}

func FuzzTicket(f *testing.F) {
	f.Add([]byte(`{"Protocol":1,"Rules":1,"Start":{"key":"AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=","founders":[{}]},"Cards":{"1":{}},"Level":""}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if ticket := parseTicket(data); ticket != nil && ticket.level == nil {
			t.Fatal("a ticket without a level")
		}
	})
}
