package netcode

import (
	"slices"
	"testing"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// A tally is a game whose world is a hash of every command and its frame.
type tally struct {
	sums    []uint64
	rewinds []tick.Frame
}

func (g *tally) Step(commands []tick.Command) {
	sum := g.Checksum()*31 + 1
	for _, c := range commands {
		sum = (sum ^ uint64(c.Seat)<<8 ^ uint64(c.Data[0])) * 0x9e3779b97f4a7c15
	}
	g.sums = append(g.sums, sum)
}

func (g *tally) Rewind(frame tick.Frame) {
	g.sums, g.rewinds = g.sums[:frame+1], append(g.rewinds, frame)
}
func (g *tally) Reset()           { g.sums = append(make([]uint64, 0, 1<<12), 0) }
func (g *tally) Checksum() uint64 { return g.sums[len(g.sums)-1] }
func (g *tally) Over() bool       { return false }

// A rig is some sessions on a network that the test works by hand.
type rig struct {
	t     testing.TB
	now   time.Duration
	nodes []*node
	// drop sees each packet as it is sent, and says whether to lose it.
	drop   func(to Peer, p *wire.Packet) bool
	delay  time.Duration
	flying []flight // flying has the earliest first.
}

type flight struct {
	arrives  time.Duration
	to       Peer
	datagram []byte
}

type node struct {
	*Session
	rig    *rig
	game   tally
	inbox  [][]byte
	deaf   bool          // deaf is set if its inbox waits.
	asleep bool          // asleep is set if it is not pumped, and hears nothing.
	slept  time.Duration // Its clock is behind by so much.
	events []Event
}

func newRig(t testing.TB, players int, adjust func(*Config)) *rig {
	r, config := &rig{t: t}, Config{Key: [32]byte{7}, Seats: 6, Delay: CommandDelay, Window: HistoryWindow}
	for i := range players {
		config.Founders = append(config.Founders, Player{Peer: Peer(i), Incarnation: 1, Seat: tick.Seat(i)})
	}
	if adjust != nil {
		adjust(&config)
	}
	for _, config.Self = range config.Founders {
		r.add(config)
	}
	r.run(2 * time.Second)
	return r
}

func (r *rig) add(config Config) *node {
	n := &node{rig: r}
	n.game.Reset()
	var err error
	if n.Session, err = New(config, &n.game); err != nil {
		r.t.Fatal(err)
	}
	r.nodes = append(r.nodes, n)
	for _, other := range r.nodes {
		if config.Private {
			n.permit(other)
			other.permit(n)
		}
	}
	return n
}

// permit lets another node do what it has been configured to do.
func (n *node) permit(other *node) {
	a, b := n.config.Self.Peer, other.config.Self.Peer
	n.Permit(b, Permit{Key: [32]byte{byte(min(a, b)), byte(max(a, b))}, Watch: other.config.Watch, Seat: other.config.Self.Seat})
}

// restart replaces a node with a new incarnation of it.
func (r *rig) restart(peer Peer) *node {
	config := r.nodes[peer].config
	config.Self.Incarnation += 16
	r.nodes[peer] = r.add(config)
	r.nodes = r.nodes[:len(r.nodes)-1]
	return r.nodes[peer]
}

// join adds a latecomer or a spectator, whom everyone has been told of.
func (r *rig) join(watch bool) *node {
	config := r.nodes[0].config
	config.Self, config.Watch = Player{Peer: Peer(len(r.nodes)), Incarnation: 1}, watch
	n := r.add(config)
	for peer := range r.nodes {
		n.Introduce(Peer(peer))
	}
	return n
}

func (n *node) saw(kind EventKind) bool {
	return slices.ContainsFunc(n.events, func(e Event) bool { return e.Kind == kind })
}

func (r *rig) run(d time.Duration) {
	for until := r.now + d; r.now < until; {
		const step = 10 * time.Millisecond
		r.now += step
		r.land()
		for _, n := range r.nodes {
			if n.asleep {
				n.inbox, n.slept = nil, n.slept+step
				continue
			}
			n.events = append(n.events, n.Pump(r.now-n.slept, n)...)
		}
	}
}

func (n *node) Send(to Peer, datagram []byte) {
	var p wire.Packet
	packet, _ := n.sealOf(to).Open(uint8(to), datagram)
	if err := p.Decode(packet); err != nil || len(datagram) > MaxDatagram {
		n.rig.t.Fatalf("sent a bad packet of %d bytes: %v", len(datagram), err)
	}
	if int(to) < len(n.rig.nodes) && (n.rig.drop == nil || !n.rig.drop(to, &p)) {
		n.rig.flying = append(n.rig.flying, flight{n.rig.now + n.rig.delay, to, slices.Clone(datagram)})
	}
	n.rig.land()
}

func (r *rig) land() {
	for ; len(r.flying) > 0 && r.flying[0].arrives <= r.now; r.flying = r.flying[1:] {
		to := r.nodes[r.flying[0].to]
		to.inbox = append(to.inbox, r.flying[0].datagram)
	}
}

func (n *node) Drain(receive Receiver) {
	for ; len(n.inbox) > 0 && !n.deaf; n.inbox = n.inbox[1:] {
		receive(n.inbox[0])
	}
}

func (n *node) issue(data byte) tick.Frame {
	n.rig.t.Helper()
	frame, err := n.Issue(n.config.Self.Seat, tick.Payload{data})
	if err != nil {
		n.rig.t.Fatal(err)
	}
	return frame
}

// forge hands a node a genuine packet with any contents, as a modified peer could.
func (r *rig) forge(from, to Peer, write func(*wire.Writer)) {
	sender := r.nodes[from]
	var w wire.Writer
	w.Begin(sender.header(sender.linkTo[to]))
	write(&w)
	r.nodes[to].inbox = append(r.nodes[to].inbox, w.Close(sender.sealOf(to), uint8(to)))
}

// agree checks that the nodes have the same world at a frame that all have confirmed.
func (r *rig) agree(frame tick.Frame, nodes ...*node) {
	r.t.Helper()
	for _, n := range nodes {
		if n.progress.confirmed < frame || n.game.sums[frame] != nodes[0].game.sums[frame] {
			r.t.Fatalf("peer %d has confirmed frame %d, and should agree on frame %d", n.config.Self.Peer, n.progress.confirmed, frame)
		}
	}
}

func carries(p *wire.Packet, data byte) bool {
	return slices.ContainsFunc(p.Runs, func(run wire.Run) bool {
		return slices.ContainsFunc(run.Commands, func(c tick.Command) bool { return c.Data[0] == data })
	})
}
