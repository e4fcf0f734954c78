package lobby

import (
	"crypto/sha256"
	"fmt"
	"net/netip"
	"reflect"
	"slices"
	"testing"
	"time"

	"wilco/game/internal/online/identity"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
)

// A rig is a room, and members that hold a copy of its state as a party does.
type rig struct {
	t      testing.TB
	room   *Room
	now    time.Duration
	guests []*guest
	host   *guest
}

type guest struct {
	rig     *rig
	conn    Conn
	id      ID
	secret  identity.Secret
	state   State
	refusal Code
	answer  Refusal
	secrets Secrets
	chat    []Line
	cheers  []Cheer
	bytes   int
	silent  bool
}

func newRig(t testing.TB, settings Settings) *rig {
	level, err := levels.Load("outpost")
	if err != nil {
		t.Fatal(err)
	}
	settings.Level, settings.Spec = level.Fingerprint(), match.NewSpec(1, sim.Short)
	r := &rig{t: t, room: NewRoom(0, Opening{State: State{Settings: &settings}, Levels: []Level{Pack(level)}, Host: new(secretOf("Host"))})}
	r.host = r.join("Host")
	return r
}

// secretOf makes a secret of a name.
func secretOf(name string) identity.Secret { return sha256.Sum256([]byte(name)) }

// helloOf makes a name its own machine.
func helloOf(name string) *Hello {
	return &Hello{Device: name, Process: "1", Self: Member{Name: name, Squad: sim.DefaultSquad()}}
}

func (r *rig) join(name string) *guest { return r.call(helloOf(name), 1) }

func (r *rig) crowd(n int) (guests []*guest) {
	for range n {
		guests = append(guests, r.join(fmt.Sprint("Guest ", len(r.guests))))
	}
	return guests
}

// call says hello with the secret of the hello's name.
func (r *rig) call(hello *Hello, machine byte) *guest {
	return r.callAs(hello.Self.Name, hello, machine)
}

func (r *rig) callAs(secret string, hello *Hello, machine byte) *guest {
	g := r.connect(secret, machine)
	g.say(Message{Hello: hello})
	return g
}

func (r *rig) connect(secret string, machine byte) *guest {
	key := secretOf(secret).Key()
	g := &guest{rig: r, conn: Conn(len(r.guests)), id: IDOf(key), secret: secretOf(secret)}
	r.guests = append(r.guests, g)
	r.handle(Opened{Conn: g.conn, From: netip.AddrFrom4([4]byte{10, 0, 0, machine}), Key: key})
	return g
}

func (r *rig) setPasscode(passcode string) { r.host.say(Message{Change: &Change{Passcode: &passcode}}) }

func (r *rig) handle(event Event) {
	for _, out := range slices.Clone(r.room.Handle(r.now, event)) {
		if out.Message != nil {
			r.guests[out.Conn].take(out.Message)
		}
	}
}

func (r *rig) wait(d time.Duration) {
	const step = 250 * time.Millisecond
	for until := r.now + d; r.now < until; {
		r.now += step
		r.handle(Tick{})
	}
}

func (g *guest) take(sent *Message) {
	const attentive = 2 // The first guests read everything as it is written; that would be slow for a crowd.
	m, err := *sent, error(nil)
	if g.conn < attentive {
		frame, binary := sent.Encode()
		m, err = Decode(frame, binary)
		g.bytes += len(frame)
	}
	switch {
	case err != nil:
		g.rig.t.Fatal(err)
	case m.Welcome != nil:
		g.state = m.Welcome.State
		self, _ := g.state.Member(g.id)
		g.rig.room.Handle(g.rig.now, Probed{m.Welcome.Probe, self.Addresses.Seen})
	case m.Update != nil && (g.conn < attentive || len(g.state.Members) < 10):
		g.state = g.state.Updated(m.Update)
	case m.Refusal != nil:
		g.refusal, g.answer = m.Refusal.Code, *m.Refusal
	case m.Secrets != nil:
		g.secrets = *m.Secrets
	case m.Cheer != nil:
		g.cheers = append(g.cheers, *m.Cheer)
	case m.Chat != nil:
		g.chat = append(g.chat, *m.Chat)
	case m.Ping != 0 && !g.silent:
		g.rig.room.Handle(g.rig.now, Received{g.conn, Message{Pong: m.Ping}})
	}
}

func (g *guest) say(m Message) {
	g.rig.handle(Received{g.conn, m})
	g.rig.handle(Tick{})
}

func (g *guest) wish(w Wish)       { g.say(Message{Wish: &w}) }
func (g *guest) control(o Control) { g.say(Message{Control: &o}) }

func (g *guest) self() Member {
	m, _ := g.rig.host.state.Member(g.id)
	return m
}

// play starts a match, and has the host report that it is won.
func (r *rig) play(winner sim.Team) {
	r.t.Helper()
	r.host.control(Control{Kind: Start})
	r.wait(countdown + time.Second)
	m := r.host.state.FirstMatch()
	if r.host.state.Phase != Playing {
		r.t.Fatal("no match has started")
	}
	end := match.Progress{Finished: true, Roster: match.RosterOf(m.Founders), Result: match.Result{Winner: winner}}
	end.Self.Peer, end.Result.Figures[0].Captures = netcode.MaxPeers-1, 2
	r.host.say(Message{Report: &Report{Match: m.ID, Progress: end}})
}

func (r *rig) seated() (names []string) {
	for seat := range sim.Seats {
		m, _ := r.host.state.Holder(0, seat)
		names = append(names, m.Name)
	}
	return names
}

func TestTheRoomHolds200AndTellsTheNextWhyNot(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(MaxPresent - 1)
	if late := r.join("Late"); late.refusal != Full || late.answer.Error() != "the room is full: it holds 200 people" {
		t.Errorf("%s: %s", late.refusal, late.answer)
	}
	for _, g := range guests {
		g.wish(Wish{Watch: new(true)})
	}
	r.host.control(Control{Kind: Start})
	r.wait(countdown + time.Second)
	last := r.call(helloOf(guests[len(guests)-1].self().Name), 1)
	peers := slices.DeleteFunc(slices.Clone(last.state.Members), func(m Member) bool { return !m.HasPart() })
	if place, _ := last.state.Wait(last.id); place != MaxPresent-sim.Seats || len(peers) != sim.Seats+MaxScreens {
		t.Errorf("the last is number %d, and the match has %d peers", place, len(peers))
	}
	if !reflect.DeepEqual(guests[0].state, last.state) {
		t.Error("one who has had every update has another state than one who came last")
	}
}

func TestAChangeCostsNoMoreInALargeRoom(t *testing.T) {
	cost := func(members int) int {
		r := newRig(t, Settings{Rotation: RotateAll})
		guests := r.crowd(members)
		before := r.host.bytes
		guests[9].wish(Wish{Name: new("Ann")})
		guests[7].say(Message{Goodbye: true})
		r.join("Late")
		r.play(sim.Amber)
		return r.host.bytes - before
	}
	if small, large := cost(20), cost(190); large > small*21/20 {
		t.Errorf("%d bytes among 20, and %d among 190", small, large)
	}
}

func TestThoseWhoHaveGoneCountForNothing(t *testing.T) {
	r := newRig(t, Settings{})
	for i := range 2 * MaxMembers {
		if g := r.join(fmt.Sprint("Passer ", i)); g.refusal != "" {
			t.Fatalf("number %d is refused: %s", i, g.answer)
		} else if i%8 == 0 {
			g.say(Message{Goodbye: true})
		} else {
			r.handle(HungUp{g.conn})
		}
	}
	r.wait(keepSeatFor + time.Second)
	if g := r.join("Stayer"); !g.self().Seated() || g.self().Called {
		t.Errorf("%+v", g.self())
	}
}

func TestAMemberWhoSaysNothingIsAway(t *testing.T) {
	r := newRig(t, Settings{})
	g := r.join("Quiet")
	g.silent = true
	r.wait(10 * time.Second)
	if !g.self().Away || !g.self().Seated() {
		t.Errorf("%+v", g.self())
	}
}

func TestATabThatIsOpenedAgainHasItsPlace(t *testing.T) {
	r := newRig(t, Settings{})
	guests := r.crowd(9)
	r.handle(HungUp{guests[5].conn})
	again := helloOf(guests[5].self().Name)
	g := r.callAs("another", again, 1)
	if place, _ := g.state.Wait(g.id); place != 1 || len(g.state.Members) != 10 || !reflect.DeepEqual(g.state, r.host.state) {
		t.Errorf("it is number %d of %+v", place, g.state.Members)
	}
}

func TestAfterAChangeOfHostNobodyCanClaimAnothersPlace(t *testing.T) {
	r := newRig(t, Settings{})
	victim, thief := r.join("Victim"), r.join("Thief")
	r.host.control(Control{Kind: Start})
	r.wait(countdown + time.Second)
	state, stolen := thief.state, victim.self()

	r.room = NewRoom(r.now, Opening{State: state, Host: &r.host.secret})
	r.host = r.join("Host")
	claim := helloOf("Thief")
	claim.Evening, claim.Self = state.Evening, stolen
	claim.Report = Report{Match: state.FirstMatch().ID, Progress: match.Progress{Self: stolen.Player()}}
	thief = r.callAs("Thief", claim, 1)
	if now := victim.self(); now.Seat != stolen.Seat || now.Part != stolen.Part || thief.self().Part.Peer == stolen.Part.Peer {
		t.Errorf("the victim is %+v, and the thief %+v", now, thief.self())
	}
}

func TestAReturningProcessIsTheSamePeerWithAHigherIncarnation(t *testing.T) {
	r := newRig(t, Settings{Players: 2})
	before := r.join("Tab").self()
	again := helloOf("Tab")
	again.Process = "2"
	after, newcomer := r.call(again, 1).self(), r.join("Late").self()
	if after.Part.Peer != before.Part.Peer || after.Seat != before.Seat || after.Part.Incarnation <= before.Part.Incarnation {
		t.Errorf("it was %+v, and is %+v", before, after)
	}
	if newcomer.Part.Peer < netcode.MaxPlayers || newcomer.Seat != 1 {
		t.Errorf("the newcomer is %+v", newcomer)
	}
}

// FuzzMessage gives a room anything that decodes: as a first message, from a guest and from the organiser.
func FuzzMessage(f *testing.F) {
	for _, m := range []Message{
		{Hello: helloOf("Ann")}, {Wish: &Wish{Seat: new(2)}}, {Member: 1, Relay: []byte{1}}, {Welcome: &Welcome{}}, {Report: &Report{}},
		{Control: &Control{Kind: Move, Member: IDOf(secretOf("Guest").Key()), Seat: 5}}, {Change: &Change{Rotation: new(RotateAll)}},
		{Change: &Change{Tables: new(3), Final: new(2)}}, {Wish: &Wish{Table: new(1), Pick: &Side{}}}, {Cheer: &Cheer{}}, {Update: &Update{TableCount: new(1)}},
	} {
		frame, binary := m.Encode()
		f.Add(frame, binary)
	}
	f.Fuzz(func(t *testing.T, frame []byte, binary bool) {
		m, err := Decode(frame, binary)
		if err != nil {
			return
		}
		r := newRig(t, Settings{Players: 2})
		guest := r.join("Guest")
		if m.Report != nil {
			m.Report.Match = guest.state.FirstMatch().ID
		}
		if m.Hello != nil {
			r.call(m.Hello, 2)
		}
		guest.say(m)
		r.host.say(m)
		r.wait(time.Second) // A guest fails the test on a message that it cannot read.
	})
}

func TestAHelloOnAConnectionOlderThanTheRoomIsHungUpOn(t *testing.T) {
	r := newRig(t, Settings{})
	if out := r.room.Handle(r.now, Received{99, Message{Hello: helloOf("Ann")}}); len(out) != 1 || !out[0].HangUp {
		t.Errorf("%+v", out)
	}
}

func TestALateCallFromARivalWhoHasSinceJoinedClosesNothing(t *testing.T) {
	r := newRig(t, Settings{})
	call := r.connect("Ann", 2)
	r.wait(time.Second)
	ann, hello := r.join("Ann"), helloOf("Ann")
	hello.Evening, hello.Rival = ann.state.Evening, &Rival{Running: 5}
	if call.say(Message{Hello: hello}); call.refusal != NoRoom || r.host.refusal != "" {
		t.Errorf("the call is told %q, and the host %q", call.refusal, r.host.refusal)
	}
}

func TestAMemberWhoseMatchIsSlowMayBeSilentForLonger(t *testing.T) {
	r := newRig(t, Settings{})
	quick, slow := r.join("Quick"), r.join("Slow")
	slow.say(Message{Report: &Report{Match: 1, Progress: match.Progress{Slow: true}}})
	quick.silent, slow.silent = true, true
	if r.wait(15 * time.Second); !quick.self().Away || slow.self().Away {
		t.Errorf("%+v, %+v", quick.self(), slow.self())
	}
}
