//go:build !js

package driver

import (
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/online/party"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// Everything here listens on loopback alone, where a game is not announced.
func options(name string) Options {
	return Options{Options: match.Options{Name: name, Bot: true, Unrecorded: true}, Listen: "127.0.0.1:0"}
}

func await(t *testing.T, p *Driver, what string, test func(State) bool) State {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !test(p.State()); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited for %s: %+v", what, p.State())
		}
	}
	return p.State()
}

func connected(s State) bool { return s.Connected && len(s.URLs) > 0 }
func failed(s State) bool    { return s.Stage == party.Failed }
func over(s State) bool      { return s.Lobby.Ending == lobby.Finished }
func hosting(s State) bool   { return s.Hosting && connected(s) }

// Every test leaves its parties, which must leave no goroutine.
func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func openRoom(t *testing.T, level *levels.Level, players int, o Options) (*Driver, string) {
	t.Helper()
	t.Setenv("WILCO_HOME", t.TempDir())
	spec := match.NewSpec(1, sim.Short)
	spec.Frames = 15
	p, err := Host(level, lobby.Settings{Spec: spec, Players: players}, o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Leave)
	return p, await(t, p, "the lobby", connected).URLs[0]
}

func join(t *testing.T, address string, o Options) *Driver {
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
	path, err := levels.Conquest.WriteStarter(t.TempDir())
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
func finish(t *testing.T, last map[*Driver]*match.Match, parties ...*Driver) {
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
	level, last := ownLevel(t), map[*Driver]*match.Match{}
	first, url := openRoom(t, level, 3, options("Ann"))
	second := join(t, url, options("Bo"))
	await(t, second, "the lobby", connected)
	third := join(t, url, options("Cy"))
	finish(t, last, first, second, third)

	first.Leave()
	await(t, third, "a new host", func(s State) bool {
		return s.Connected && s.Lobby.Host == second.State().Self.ID && s.Lobby.Players() == 2
	})
	await(t, second, "the end", over)
	await(t, third, "the end", over)
	second.Do(party.Rematch{})
	third.Do(party.Rematch{})
	finish(t, last, second, third)
	if s := third.State(); s.Level.Fingerprint() != level.Fingerprint() || s.Self.Seat != 1 || !second.State().Hosting {
		t.Errorf("%+v", s)
	}
	second.Leave()
	third.Leave()
	if _, ok := Rejoinable(); ok {
		t.Error("a finished match is offered for rejoining")
	}
}

func TestAWrongPasscodeAndABusyPortFail(t *testing.T) {
	locked := options("Ann")
	locked.Passcode = "word"
	_, url := openRoom(t, ownLevel(t), 0, locked)
	if s := await(t, join(t, url, options("Bo")), "a refusal", failed); !party.WantsPasscode(s.Err) {
		t.Error(s.Err)
	}
	await(t, join(t, url, locked), "the lobby", connected)
	taken, _ := ParseInvitation(url, "")
	locked.Listen = taken.Address
	if _, err := Host(nil, lobby.Settings{Spec: match.NewSpec(1, sim.Short)}, locked); err == nil || !strings.Contains(err.Error(), "cannot listen on "+locked.Listen) {
		t.Error(err)
	}
}

func TestAPasscodeSetInTheLobbyOutlivesItsHost(t *testing.T) {
	first, url := openRoom(t, ownLevel(t), 0, options("Ann"))
	heir := join(t, url, options("Bo"))
	await(t, heir, "the lobby", connected)
	first.Change(lobby.Change{Passcode: new("word")})
	await(t, heir, "the passcode", func(s State) bool { return s.Secrets.Passcode == "word" })
	first.Leave()
	url = await(t, heir, "the lobby", hosting).URLs[0]
	late := options("Cy")
	if s := await(t, join(t, url, late), "an answer", func(s State) bool { return s.Stage != party.Joining }); !party.WantsPasscode(s.Err) {
		t.Errorf("with no passcode: %v", s.Err)
	}
	late.Passcode = "word"
	await(t, join(t, url, late), "the lobby", connected)
}

func TestAKickedDesktopCannotJustJoinAgain(t *testing.T) {
	first, url := openRoom(t, ownLevel(t), 0, options("Ann"))
	rude := join(t, url, options("Rude"))
	first.Control(lobby.Control{Kind: lobby.Banish, Member: await(t, rude, "the lobby", connected).Self.ID})
	await(t, rude, "the refusal", failed)
	if s := await(t, join(t, url, options("Rude")), "a refusal", failed); !strings.Contains(s.Err.Error(), "banned") {
		t.Error(s.Err)
	}
}

func TestAHostStartsFromItsStandingsAndKeepsThem(t *testing.T) {
	o := options("Ann")
	o.Standings = filepath.Join(t.TempDir(), "standings.json")
	for played := 1; played <= 2; played++ {
		d, _ := openRoom(t, ownLevel(t), 1, o)
		await(t, d, "the end", func(s State) bool { return s.Lobby.Played == 1 })
		d.Leave()
		data, _ := os.ReadFile(o.Standings)
		if got, want := strings.Join(strings.Fields(string(data)), ""), fmt.Sprintf(`[{"name":"Ann","played":%d,"won":0}]`, played); got != want {
			t.Error(got)
		}
	}
}

func TestAnAddressThatOthersCanOpenIsShownFirst(t *testing.T) {
	addresses := []netip.Addr{netip.MustParseAddr("fd00::5"), netip.MustParseAddr("fe80::5"), netip.MustParseAddr("127.0.0.1")}
	if urls := urlsOf(addresses, 80); !slices.Equal(urls, []string{"http://[fd00::5]:80/"}) {
		t.Error(urls)
	}
}
