package party

import (
	"encoding/json"
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"net/netip"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"wilco/game/internal/online/beacon"
	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// Package evening has the scenarios in which parties meet. These are of one party alone.

func TestRoomAndPartyHaveNoMutexGoroutineOrClock(t *testing.T) {
	own, _ := filepath.Glob("*.go")
	room, _ := filepath.Glob("../lobby/*.go")
	hall, _ := filepath.Glob("../hall/*.go")
	if min(len(own), len(room), len(hall)) == 0 {
		t.Fatal("no sources")
	}
	forbidden := strings.Fields(`"sync" "sync/atomic" "context" "net" "net/http" "os" "crypto/rand" "syscall/js"`)
	allowed := map[string][]string{"time": {"Duration", "Millisecond", "Second", "Minute", "Hour"}, "rand": {"ChaCha8", "NewChaCha8", "New", "Rand"}}
	for _, path := range slices.DeleteFunc(slices.Concat(own, room, hall), func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			switch n := node.(type) {
			case *ast.GoStmt, *ast.ChanType, *ast.SelectStmt:
				t.Errorf("%s has a goroutine or a channel", path)
			case *ast.ImportSpec:
				if slices.Contains(forbidden, n.Path.Value) {
					t.Errorf("%s imports %s", path, n.Path.Value)
				}
			case *ast.SelectorExpr:
				if pkg, ok := n.X.(*ast.Ident); ok && allowed[pkg.Name] != nil && !slices.Contains(allowed[pkg.Name], n.Sel.Name) {
					t.Errorf("%s uses %s.%s", path, pkg.Name, n.Sel.Name)
				}
			}
		}
	}
}

// A rig keeps every effect of a party.
type rig struct {
	*Party
	now     time.Duration
	effects []Effect
}

func newRig(config Config) *rig {
	config.Self, config.Secret = lobby.Member{Name: "Ann", Squad: sim.DefaultSquad()}, identity.Secret{1: 1}
	config.Shipped = func(fingerprint string) *levels.Level {
		if fingerprint == "" {
			level, _ := levels.Load("outpost") // Package levels tests that it loads.
			return level
		}
		return nil
	}
	p, effects := New(0, config)
	return &rig{Party: p, effects: slices.Clone(effects)}
}

func (r *rig) tell(event Event) { r.effects = append(r.effects, r.Handle(r.now, event)...) }

func (r *rig) wait(d time.Duration) {
	for until := r.now + d; r.now < until; r.now += lobby.TickInterval {
		r.tell(Tick{})
	}
}

func effectsOf[T Effect](r *rig) (some []T) {
	for _, effect := range r.effects {
		if e, ok := effect.(T); ok {
			some = append(some, e)
		}
	}
	return some
}

func gameAt(id uint32, host, address string) Sighted {
	return Sighted{beacon.Game{ID: id, Host: host, Address: netip.MustParseAddrPort(address)}}
}

func TestABareJoinTakesTheOnlyGame(t *testing.T) {
	r := newRig(Config{})
	r.tell(gameAt(1, "Bo", "10.0.0.2:30030"))
	r.tell(gameAt(1, "Bo", "10.0.1.2:30030"))
	r.wait(3 * time.Second)
	if dials := effectsOf[Dial](r); len(dials) != 1 || dials[0].Address != "10.0.0.2:30030" {
		t.Error(dials)
	}
}

func TestABareJoinListsTwoGamesAndCallsNeither(t *testing.T) {
	r := newRig(Config{Passcode: "word"})
	r.tell(gameAt(1, "Bo", "10.0.0.2:30030"))
	r.wait(2 * time.Second)
	r.tell(gameAt(2, "Cy", "10.0.0.3:30030"))
	r.wait(time.Second)
	const want = "there are several games on this network, so give the address of one: 10.0.0.2:30030 (Bo), 10.0.0.3:30030 (Cy)"
	if s := r.State(); s.Stage != Failed || s.Err.Error() != want || len(effectsOf[Dial](r)) > 0 {
		t.Error(s.Err, r.effects)
	}
}

func TestAJoinThatFindsNothingSaysWhy(t *testing.T) {
	r := newRig(Config{Address: "10.0.0.2:30030"})
	for r.State().Stage == Joining && r.now < time.Minute {
		dials := effectsOf[Dial](r)
		r.tell(Unreachable{dials[len(dials)-1].Conn, errors.New("connection refused")})
		r.wait(100 * time.Millisecond)
	}
	if err := r.State().Err; err == nil || err.Error() != "cannot reach a lobby at 10.0.0.2:30030: connection refused" || r.now > joinFor+time.Second {
		t.Errorf("after %v: %v", r.now, err)
	}
}

func TestAddressesAreTakenAsThisMachineMustUseThem(t *testing.T) {
	for _, c := range [][3]string{
		{"127.0.0.1:5", "10.0.0.1", "10.0.0.1:5"}, {"10.0.0.2:5", "10.0.0.1", "10.0.0.2:5"}, {"[fe80::2%en0]:5", "fe80::1%wlan0", "[fe80::2%wlan0]:5"},
	} {
		if got := localise(netip.MustParseAddrPort(c[0]), netip.MustParseAddr(c[1])); got.String() != c[2] {
			t.Errorf("%v: %v", c, got)
		}
	}
}

func hostAlone(t testing.TB, saved *Saved) *rig {
	level, err := levels.Load("outpost")
	if err != nil {
		t.Fatal(err)
	}
	return newRig(Config{Host: &Hosting{Settings: lobby.Settings{Spec: match.NewSpec(1, sim.Short), Players: 1}, Level: level}, Saved: saved})
}

func TestAnIncarnationIsSavedBeforeItIsUsed(t *testing.T) {
	var saved *Saved
	for want := uint16(lobby.IncarnationStep); want <= 3*lobby.IncarnationStep; want += lobby.IncarnationStep {
		r := hostAlone(t, saved)
		at := slices.IndexFunc(r.effects, func(e Effect) bool { _, ok := e.(StartMatch); return ok })
		used := r.effects[at].(StartMatch).Config.Self.Incarnation
		r.effects = r.effects[:at]
		saves := effectsOf[Save](r)
		if saved = &saves[len(saves)-1].Saved; used != want || saved.Self.Incarnation != want {
			t.Fatalf("it used %d, had saved %d, and should have %d", used, saved.Self.Incarnation, want)
		}
	}
}

// FuzzSaved starts a host from anything that can be read.
func FuzzSaved(f *testing.F) {
	data, err := json.Marshal(effectsOf[Save](hostAlone(f, nil))[0].Saved)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		if saved, err := ParseSaved(data); err == nil {
			hostAlone(t, saved).wait(time.Second)
		}
	})
}
