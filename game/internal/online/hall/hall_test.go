package hall

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/netip"
	"slices"
	"testing"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/online/lobby"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
)

// A rig is a hall, and callers that keep all that they are sent.
type rig struct {
	*Hall
	now     time.Duration
	callers []*caller
	dropped int
	failed  int
}

type caller struct {
	rig    *rig
	conn   lobby.Conn
	id     lobby.ID
	heard  []lobby.Message
	hungUp bool
}

func (*rig) RoomOpened(int)                {}
func (*rig) RoomClosed(int, time.Duration) {}
func (r *rig) RoomFailed(int, []byte)      { r.failed++ }
func (*rig) Refused(lobby.Code)            {}

func (r *rig) Relayed(bytes int, dropped bool) {
	if dropped {
		r.dropped += bytes
	}
}

func newRig(limits Limits) *rig {
	r := &rig{}
	r.Hall = New(limits, r, [32]byte{})
	return r
}

func (r *rig) deliver(outputs []lobby.Output) {
	for _, out := range slices.Clone(outputs) {
		c := r.callers[out.Conn]
		if c.hungUp = c.hungUp || out.HangUp; out.Message == nil {
			continue
		}
		if c.heard = append(c.heard, *out.Message); out.Message.Ping != 0 {
			c.say(lobby.Message{Pong: out.Message.Ping})
		}
	}
}

func (r *rig) wait(d time.Duration) {
	for until := r.now + d; r.now < until; {
		r.now += min(d, time.Second)
		r.deliver(r.Tick(r.now))
	}
}

func helloOf(name string) *lobby.Hello {
	return &lobby.Hello{Process: "1", Self: lobby.Member{Name: name, Squad: sim.DefaultSquad()}}
}

// keyOf makes a key of a name. A hall takes the connection's word for it.
func keyOf(name string) identity.Key { return sha256.Sum256([]byte(name)) }

// openingOf makes a name the secret of an evening too.
func openingOf(name string) *lobby.Hello {
	hello := helloOf(name)
	hello.Evening = lobby.Evening(name)
	status := lobby.Status{Evening: hello.Evening, Opener: lobby.IDOf(keyOf(name))}
	hello.Open = &lobby.Opening{State: lobby.State{Status: status, Settings: &lobby.Settings{Spec: match.NewSpec(1, sim.Short)}}}
	return hello
}

func codeOf(opener string) lobby.RoomCode { return openingOf(opener).Open.State.Code() }

func (r *rig) connect(from string, code lobby.RoomCode) *caller { return r.connectAs("", from, code) }

func (r *rig) connectAs(name, from string, code lobby.RoomCode) *caller {
	c := &caller{rig: r, conn: lobby.Conn(len(r.callers)), id: lobby.IDOf(keyOf(name))}
	r.callers = append(r.callers, c)
	r.deliver(r.Connect(r.now, lobby.Opened{Conn: c.conn, From: netip.MustParseAddr(from), Key: keyOf(name)}, code))
	return c
}

func (r *rig) call(from string, code lobby.RoomCode, hello *lobby.Hello) *caller {
	c := r.connectAs(hello.Self.Name, from, code)
	c.say(lobby.Message{Hello: hello})
	r.wait(lobby.TickInterval)
	return c
}

const home, elsewhere = "192.0.2.1", "192.0.2.2"

func (r *rig) open(name string) *caller         { return r.call(home, codeOf(name), openingOf(name)) }
func (r *rig) join(opener, name string) *caller { return r.call(home, codeOf(opener), helloOf(name)) }

func (c *caller) say(m lobby.Message) { c.rig.deliver(c.rig.Receive(c.rig.now, c.conn, m)) }

// fate is "in", or the code with which it was sent away.
func (c *caller) fate() lobby.Code {
	for _, m := range slices.Backward(c.heard) {
		switch {
		case m.Refusal != nil && c.hungUp:
			return m.Refusal.Code
		case m.Welcome != nil && !c.hungUp:
			return in
		}
	}
	return ""
}

const in lobby.Code = "in"

func (c *caller) fromPeers() []lobby.Message {
	return slices.DeleteFunc(slices.Clone(c.heard), func(m lobby.Message) bool { return !m.IsForPeer() })
}

func TestEachLimitHasItsRefusalAndSparesAnHonestRoom(t *testing.T) {
	limits := Limits{Rooms: 4, RoomsPerAddress: 2, Connections: 40, ConnectionsPerAddress: 30, RelayRate: 100_000, Idle: time.Hour}
	last := func(count int, call func(i int) *caller) (c *caller) {
		for i := range count {
			if c != nil && c.hungUp && c.fate() != lobby.NoSuchCode {
				t.Errorf("call %d of %d is refused already: %s", i, count, c.fate())
			}
			c = call(i)
		}
		return c
	}
	opener := func(r *rig, from string, i int) *caller {
		return r.call(from, codeOf(fmt.Sprint(i)), openingOf(fmt.Sprint(i)))
	}
	for want, misuse := range map[lobby.Code]func(r *rig) *caller{
		lobby.NoSuchCode: func(r *rig) *caller { return r.call(elsewhere, "", helloOf("Eve")) },
		lobby.TooManyCodes: func(r *rig) *caller {
			last(guessesOfOne.Burst, func(int) *caller { return r.call(elsewhere, "BBBBBBBB", helloOf("Eve")) })
			return r.call(elsewhere, codeOf("Ann"), helloOf("Eve")) // A right guess tells nothing either.
		},
		lobby.TooManyRooms: func(r *rig) *caller { // One IPv6 network is one address.
			return last(3, func(i int) *caller { return opener(r, fmt.Sprint("2001:db8::", i+1), i) })
		},
		lobby.ServerFull: func(r *rig) *caller {
			return last(4, func(i int) *caller { return opener(r, fmt.Sprint("198.51.100.", i), i) })
		},
		lobby.TooManyConnections: func(r *rig) *caller { return last(31, func(int) *caller { return r.connect(elsewhere, "") }) },
		lobby.TooFast: func(r *rig) *caller {
			c := r.join("Ann", "Eve")
			for range 21 {
				c.say(lobby.Message{Chat: &lobby.Line{Text: "hello"}})
			}
			return c
		},
		lobby.LevelTooLarge: func(r *rig) *caller {
			hello := openingOf("Eve")
			hello.Open.Levels = []lobby.Level{{Packed: make([]byte, lobby.MaxSentLevel+1)}}
			return r.call(elsewhere, codeOf("Eve"), hello)
		},
		lobby.Malformed: func(r *rig) *caller { return r.call(elsewhere, codeOf("Ann"), openingOf("Eve")) },
		lobby.NoRoom: func(r *rig) *caller {
			hello := helloOf("Eve")
			hello.Evening = "a guess"
			return r.call(elsewhere, codeOf("Ann"), hello)
		},
	} {
		r := newRig(limits)
		ann, bo := r.open("Ann"), r.join("Ann", "Bo")
		if got := misuse(r).fate(); got != want {
			t.Errorf("%q, and not %q", got, want)
		}
		ann.say(lobby.Message{Member: bo.id, Relay: []byte("orders")})
		if cy := r.join("Ann", "Cy"); ann.fate() != in || cy.fate() != in || len(bo.fromPeers()) != 1 {
			t.Errorf("%s has disturbed the honest room", want)
		}
	}
}

func TestAMemberReachesOnlyItsOwnRoomAndOnlyAsItself(t *testing.T) {
	r := newRig(DefaultLimits())
	ann, bo, eve := r.open("Ann"), r.join("Ann", "Bo"), r.open("Eve")
	for _, m := range []lobby.Message{{Relay: []byte("orders")}, {Offer: "sdp"}, {Answer: "sdp"}} {
		m.Member = ann.id
		eve.say(m)
		bo.say(m)
	}
	heard := ann.fromPeers()
	if len(heard) != 3 || slices.ContainsFunc(heard, func(m lobby.Message) bool { return m.Member != bo.id }) {
		t.Errorf("%+v", heard)
	}
}

func TestARoomRelaysSoMuchAndIsThenToldOnce(t *testing.T) {
	r := newRig(DefaultLimits())
	ann, bo := r.open("Ann"), r.join("Ann", "Bo")
	eve, fay := r.open("Eve"), r.join("Eve", "Fay")
	const size = 1000 - relayOverhead
	allowed := relayOfRoom.Burst / 1000
	for range allowed + 50 {
		eve.say(lobby.Message{Member: fay.id, Relay: make([]byte, size)})
	}
	ann.say(lobby.Message{Member: bo.id, Relay: make([]byte, size)})
	warnings := slices.DeleteFunc(eve.heard, func(m lobby.Message) bool { return m.Chat == nil })
	if len(fay.fromPeers()) != allowed || r.dropped != 50*size || len(warnings) != 1 || len(bo.fromPeers()) != 1 {
		t.Errorf("%d relayed, %d bytes dropped, %d warnings", len(fay.fromPeers()), r.dropped, len(warnings))
	}
}

func TestAnIdleRoomClosesAndNothingIsLeft(t *testing.T) {
	limits := DefaultLimits()
	limits.Idle = time.Minute
	r := newRig(limits)
	ann, mute := r.open("Ann"), r.connect(elsewhere, "")
	r.wait(50 * time.Second)
	ann.say(lobby.Message{Chat: &lobby.Line{Text: "still here"}})
	if r.wait(50 * time.Second); ann.fate() != in || !mute.hungUp {
		t.Fatalf("the member is %q, and the caller who says nothing %+v", ann.fate(), mute)
	}
	r.wait(15 * time.Second)
	if rooms, connections := r.Size(); ann.fate() != lobby.Idle || rooms+connections+len(r.origins)+len(r.byCode) != 0 {
		t.Errorf("%q, with %d rooms, %d connections and %d addresses", ann.fate(), rooms, connections, len(r.origins))
	}
}

func TestAnyMemberCanBringTheRoomBackUnderItsCode(t *testing.T) {
	r := newRig(DefaultLimits())
	ann, bo := r.open("Ann"), r.join("Ann", "Bo")
	state, _ := r.Room(codeOf("Ann"))
	if r.deliver(r.Close(r.now)); ann.fate() != lobby.Restarting {
		t.Fatal(ann.fate())
	}
	r = newRig(DefaultLimits())
	hello := helloOf("Bo")
	hello.Evening, hello.Open = state.Evening, &lobby.Opening{State: state}
	r.call(elsewhere, codeOf("Ann"), hello)
	if now, _ := r.Room(codeOf("Ann")); now.Organiser() != bo.id {
		t.Errorf("without its opener: %+v", now)
	}
	r.join("Ann", "Ann")
	if now, _ := r.Room(codeOf("Ann")); now.Organiser() != ann.id || now.Players() != 2 {
		t.Errorf("with its opener: %+v", now)
	}
}

func TestAfterARestartTheOpenersCopyWins(t *testing.T) {
	r := newRig(DefaultLimits())
	r.open("Ann")
	eve := r.join("Ann", "Eve")
	r.join("Ann", "Bo")
	state, _ := r.Room(codeOf("Ann"))
	bring := func(name string, state *lobby.State) *caller {
		hello := helloOf(name)
		if hello.Evening = "Ann"; state != nil {
			hello.Open = &lobby.Opening{State: *state}
		}
		return r.call(home, codeOf("Ann"), hello)
	}
	r = newRig(DefaultLimits())
	forged := state
	forged.Scores, forged.Opener = []lobby.Score{{Name: "Eve", Played: 9, Won: 9}}, eve.id
	if fate := bring("Eve", &forged).fate(); fate != lobby.Malformed {
		t.Errorf("a copy with another opener is %q", fate)
	}
	forged.Opener = state.Opener
	eve = bring("Eve", &forged)
	bo := bring("Bo", nil)
	eve.say(lobby.Message{Control: &lobby.Control{Kind: lobby.Banish, Member: bo.id}})
	if asked := bring("Ann", nil); asked.fate() != lobby.NoRoom || bo.fate() != lobby.Restarting {
		t.Errorf("the opener is told %q, and a member %q", asked.fate(), bo.fate())
	}
	ann := bring("Ann", &state)
	if now, _ := r.Room(codeOf("Ann")); len(now.Scores)+len(now.Bans) != 0 || ann.fate() != in || bring("Eve", &forged).fate() != in {
		t.Errorf("%+v", now)
	}
	if now, _ := r.Room(codeOf("Ann")); len(now.Scores) != 0 {
		t.Errorf("a later copy has replaced the opener's: %+v", now)
	}
}

func TestOneRoomsPanicEndsThatRoomOnly(t *testing.T) {
	r := newRig(DefaultLimits())
	ann, eve, fay := r.open("Ann"), r.open("Eve"), r.join("Eve", "Fay")
	// A message that had been cleaned could not name this seat.
	eve.say(lobby.Message{Change: &lobby.Change{Bot: &lobby.BotLevel{Seat: sim.Seats}}})
	r.wait(time.Minute)
	if rooms, connections := r.Size(); eve.fate() != lobby.RoomFailed || fay.fate() != lobby.RoomFailed || ann.fate() != in || r.failed != 1 || rooms+connections != 2 {
		t.Errorf("%q, %q and %q, with %d rooms and %d connections", eve.fate(), fay.fate(), ann.fate(), rooms, connections)
	}
}

// A room is opened from a stranger's state, and all the other rooms are in the same process.
func FuzzOpening(f *testing.F) {
	r := newRig(DefaultLimits())
	ann, bo := r.open("Ann"), r.join("Ann", "Bo")
	for _, c := range []*caller{ann, bo} {
		c.say(lobby.Message{Wish: &lobby.Wish{Ready: new(true)}})
	}
	for range 3 {
		r.wait(2 * time.Second)
		state, _ := r.Room(codeOf("Ann"))
		hello := openingOf("Ann")
		hello.Open.State = state
		first, _ := json.Marshal(lobby.Message{Hello: hello})
		f.Add(first, []byte(`{"control":{"kind":"balance"}}`))
		f.Add(first, []byte(`{"report":{"match":1}}`))
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		r := newRig(DefaultLimits())
		honest, c := r.open("Cy"), r.connect(elsewhere, codeOf("Ann"))
		for _, frame := range [][]byte{first, second} {
			if m, err := lobby.Decode(frame, false); err == nil {
				c.say(m)
			}
			r.join("Ann", "Dee")
			r.wait(15 * time.Second)
		}
		if honest.fate() != in || r.failed != 0 {
			t.Fatal(honest.fate())
		}
	})
}
