package netcode

import (
	"errors"
	"slices"
	"testing"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

func TestCommandsAreBatchedAsTheDelayAllows(t *testing.T) {
	for delay, perSecond := range map[int]int{MaxDelay: 5, CommandDelay: 5, 15: 10, 2: 30, 0: 30} {
		r := newRig(t, 2, func(c *Config) { c.Delay = delay })
		before := r.nodes[0].stats.PacketsSent
		for range 250 {
			r.nodes[0].issue(1)
			r.run(20 * time.Millisecond)
		}
		if sent := r.nodes[0].stats.PacketsSent - before; sent != 5*perSecond {
			t.Errorf("with a delay of %d, %d packets in five seconds", delay, sent)
		}
	}
}

func TestALossyLinkIsSentTwiceAsMuch(t *testing.T) {
	r := newRig(t, 2, nil)
	r.drop = func(_ Peer, p *wire.Packet) bool { return p.Sequence%3 == 0 }
	r.run(10 * time.Second)
	if interval := r.nodes[0].AppendPlayers(nil)[1].Interval; interval != briskInterval {
		t.Errorf("a packet every %v", interval)
	}
}

func TestACommandRidesUntilItIsAcknowledged(t *testing.T) {
	r, rides := newRig(t, 2, nil), 0
	r.drop = func(_ Peer, p *wire.Packet) bool {
		if carries(p, 9) {
			rides++
		}
		return false
	}
	r.nodes[0].issue(9)
	r.run(3 * time.Second)
	if rides < 1 || rides > 2 {
		t.Errorf("it rode %d times", rides)
	}
}

func TestACommandRidesTenTimesAndThenOnlyWithTheSync(t *testing.T) {
	r := newRig(t, 2, nil)
	var rode, synced []bool
	r.drop = func(to Peer, p *wire.Packet) bool {
		if to == 1 {
			rode, synced = append(rode, carries(p, 9)), append(synced, len(p.Syncs) > 0)
		}
		return true
	}
	due := r.nodes[0].issue(9)
	r.run(4 * time.Second)
	for i := range rode {
		if rode[i] != (i < Redundancy || synced[i]) || !slices.Contains(synced[Redundancy:], true) {
			t.Fatalf("it rode in %v, and the syncs were %v", rode, synced)
		}
	}
	r.drop = nil
	r.run(3 * time.Second)
	r.agree(due, r.nodes...)
}

func TestAFrontierCountsOnlyWithItsCommands(t *testing.T) {
	st := stream{}
	st.take(wire.Run{After: 1, Frontier: 50}, tick.Never)
	if st.frontier != 0 {
		t.Errorf("frontier %d with a command missing", st.frontier)
	}
	st.take(wire.Run{Commands: []tick.Command{{Frame: 30}}, Frontier: 40}, tick.Never)
	st.take(wire.Run{After: 1, Commands: []tick.Command{{Frame: 40}}, Frontier: 60}, tick.Never)
	if st.mark() != (wire.Mark{Count: 1, Frontier: 40}) {
		t.Errorf("%+v after a command that breaks the frontier's promise", st.mark())
	}
}

func TestAReplayedPacketIsCountedAndNeverAnswered(t *testing.T) {
	r := newRig(t, 2, nil)
	a := r.nodes[0]
	a.deaf = true
	r.run(200 * time.Millisecond)
	old := slices.Clone(a.inbox)
	a.deaf = false
	for _, wait := range []time.Duration{time.Second, 20 * time.Second} {
		r.run(wait)
		before := a.stats
		a.inbox = append(a.inbox, old...)
		r.run(time.Second)
		if a.stats.PacketsRejected-before.PacketsRejected != len(old) || a.stats.PacketsSent-before.PacketsSent != 5 {
			t.Errorf("after %d replays: %+v, from %+v", len(old), a.stats, before)
		}
	}
}

func TestACommandForAnothersSeatStaysInItsStreamAndDoesNothing(t *testing.T) {
	r := newRig(t, 2, nil)
	b := r.nodes[1]
	if _, err := b.Issue(0, tick.Payload{1}); !errors.Is(err, ErrNotYourSeat) {
		t.Errorf("got %v", err)
	}
	b.own.append(tick.Command{Frame: b.nextCommandFrame(), Seat: 0})
	r.run(time.Second)
	if a := r.nodes[0]; a.roster.streams[1].count() != 1 || len(a.Log(0, tick.Never)) != 0 {
		t.Errorf("the log is %v", a.Log(0, tick.Never))
	}
}

func TestTheLimitsOnRateAndLead(t *testing.T) {
	r := newRig(t, 2, nil)
	a, b := r.nodes[0], r.nodes[1]
	for range maxCommandsInFrame {
		b.issue(1)
	}
	if _, err := b.Issue(1, tick.Payload{}); !errors.Is(err, ErrTooFast) {
		t.Errorf("got %v", err)
	}
	r.run(time.Second)
	r.forge(1, 0, func(w *wire.Writer) {
		w.Run(wire.Run{Stream: 1, After: b.own.count(), Commands: []tick.Command{{Frame: 1_000_000, Seat: 1}}, Frontier: 1_000_000}, MaxDatagram)
	})
	r.run(10 * time.Millisecond)
	if held := a.roster.streams[1].mark(); !b.own.mark().Covers(held) {
		t.Errorf("it took %+v", held)
	}
}

func TestANoteArrivesOnceEvenRoundABrokenLink(t *testing.T) {
	r, packets := newRig(t, 4, nil), 0
	r.drop = func(to Peer, p *wire.Packet) bool {
		packets++
		return p.From == 0 && to == 1 || packets%3 == 0
	}
	r.run(3 * time.Second)
	if err := r.nodes[0].Say([]byte("hello")); err != nil {
		t.Fatal(err)
	}
	r.run(3 * time.Second)
	for _, n := range r.nodes[1:] {
		if len(n.events) != 1 || string(n.events[0].Note) != "hello" || n.events[0].Peer != 0 {
			t.Errorf("peer %d had %+v", n.config.Self.Peer, n.events)
		}
	}
}

// A loop hands each datagram straight to the other session, without allocating.
type loop struct {
	other  *loop
	buffer [MaxDatagram]byte
	size   int
}

func (l *loop) Send(_ Peer, datagram []byte) { l.other.size = copy(l.other.buffer[:], datagram) }

func (l *loop) Drain(receive Receiver) {
	if l.size > 0 {
		receive(l.buffer[:l.size])
		l.size = 0
	}
}

func TestSenderReadsWhoseADatagramIs(t *testing.T) {
	r, a, b := newRig(t, 2, nil), &loop{}, &loop{}
	a.other = b
	r.nodes[1].Pump(r.now+time.Second, a)
	if peer, ok := Sender(b.buffer[:b.size]); !ok || peer != 1 {
		t.Errorf("%d, %t", peer, ok)
	}
	if _, ok := Sender(nil); ok {
		t.Error("nothing has a sender")
	}
}

func TestPacketsAllocateNothing(t *testing.T) {
	r, a, b := newRig(t, 2, nil), &loop{}, &loop{}
	a.other, b.other = b, a
	before := r.nodes[0].stats.PacketsSent
	allocations := testing.AllocsPerRun(50, func() {
		for range 100 {
			r.now += 10 * time.Millisecond
			r.nodes[0].Pump(r.now, a)
			r.nodes[1].Pump(r.now, b)
		}
	})
	if sent := r.nodes[0].stats.PacketsSent - before; allocations != 0 || sent < 250 || r.nodes[1].stats.Stall != 0 {
		t.Errorf("%v allocations a second, over %d packets", allocations, sent)
	}
}

// FuzzSession gives a running session anything at all under a genuine tag. It may
// be misled, since the sender has the key, but it must not crash or hang.
func FuzzSession(f *testing.F) {
	r := newRig(f, 3, nil)
	r.nodes[0].deaf = true
	r.nodes[1].issue(1)
	r.nodes[2].Leave()
	_ = r.nodes[1].Say([]byte("note"))
	r.run(time.Second)
	for i, datagram := range r.nodes[0].inbox[1:] {
		f.Add(r.nodes[0].inbox[i][:len(r.nodes[0].inbox[i])-wire.TagSize], datagram[:len(datagram)-wire.TagSize], i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, first, second []byte, toOutsider bool) {
		r := newRig(t, 3, nil)
		victim := r.nodes[0]
		if toOutsider {
			config := victim.config
			config.Self = Player{Peer: 3, Incarnation: 1}
			victim = r.add(config)
		}
		for _, body := range [][]byte{first, second} {
			victim.inbox = append(victim.inbox, victim.signer.Close(uint8(victim.config.Self.Peer), slices.Clone(body)))
			r.run(50 * time.Millisecond)
		}
		r.run(2 * time.Second)
		for _, n := range r.nodes {
			n.Done()
			n.Status()
		}
	})
}
