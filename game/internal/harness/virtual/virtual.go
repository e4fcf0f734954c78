// Package virtual runs every peer of a match in one process, over netsim and on
// its clock. The peers are the real ones. It serves simulate, the lab and the
// fault trials, and the same seed gives the same run.
package virtual

import (
	"fmt"
	"slices"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

// incarnationStep leaves room for those that a session takes by itself.
const incarnationStep = 16

// Config describes a match in one process.
type Config struct {
	Level   *levels.Level
	Spec    match.Spec
	Players int
	Net     netsim.Profile
	// Readable leaves the packets unencrypted, so that they can be shown.
	Readable bool
	// Options are every peer's, but that only the first is recorded.
	Options match.Options
}

// A Match is a network and the machines on it.
type Match struct {
	Net   *netsim.Network
	Nodes []*Node // Nodes are indexed by peer number.

	config   Config
	founders []netcode.Player
}

// A Node is one machine.
type Node struct {
	// Peer is nil while no process is running. It is kept once it is done.
	Peer   *match.Peer
	Frozen bool
	// Drift is how fast its clock runs: 0.01 gains a hundredth.
	Drift float64

	self      netcode.Player
	watch     bool
	clock     time.Duration
	transport netcode.Transport
	done      bool
}

// SeatOf returns the seat of the nth player, if no seat is closed. They join the teams in turn.
func SeatOf(n int) tick.Seat { return tick.Seat(n%2*sim.SeatsPerTeam + n/2%sim.SeatsPerTeam) }

// New starts the players.
func New(config Config) (*Match, error) {
	seats := config.Spec.OpenSeats()
	if !sim.Commanded(config.Level, sim.Blue) {
		slices.Sort(seats) // Only Amber's have squads.
	}
	if config.Players < 1 || config.Players > len(seats) {
		return nil, fmt.Errorf("%d players: there must be 1 to %d", config.Players, len(seats))
	}
	m := &Match{Net: netsim.New(config.Spec.Setup.Seed, config.Net), config: config}
	for n := range config.Players {
		player := netcode.Player{Peer: netcode.Peer(n), Incarnation: 1, Seat: seats[n]}
		m.founders, m.Nodes = append(m.founders, player), append(m.Nodes, &Node{self: player})
	}
	for _, node := range m.Nodes {
		if err := m.start(node); err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (m *Match) start(node *Node) (err error) {
	config := match.Config{
		Level: m.config.Level, Spec: m.config.Spec, Founders: m.founders, Self: node.self, Watch: node.watch,
		Options: m.config.Options, Names: m.names(), Permits: m.PermitsFor(node.self.Peer),
	}
	config.Unrecorded = config.Record == "" || node != m.Nodes[0] || node.transport != nil
	node.Peer, err = match.NewPeer(config)
	node.transport, node.Frozen, node.done, node.clock = m.Net.Open(node.self.Peer), false, false, 0
	return err
}

// Running reports whether a node has a process that is not done.
func (n *Node) Running() bool { return n.Peer != nil && !n.done }

// Step moves the clock on, and pumps every peer once.
func (m *Match) Step(by time.Duration) {
	m.Net.Advance(by)
	for _, node := range m.Nodes {
		node.clock += by + time.Duration(float64(by)*node.Drift)
		if node.Running() && !node.Frozen {
			node.Peer.Pump(node.clock, node.transport)
			node.done = node.Peer.Done()
			if node.done {
				m.Net.Close(node.self.Peer)
			}
		}
	}
}

// Done reports whether no peer is running any more.
func (m *Match) Done() bool {
	for _, node := range m.Nodes {
		if node.Running() {
			return false
		}
	}
	return true
}

// Kill ends a peer's process without a word.
func (m *Match) Kill(n int) {
	if node := m.Nodes[n]; node.Peer != nil {
		node.self, node.Peer = node.Peer.Status().Self, nil
		m.Net.Close(node.self.Peer)
	}
}

// Restart starts a peer's process again, killing the old one if need be.
func (m *Match) Restart(n int) error {
	m.Kill(n)
	m.Nodes[n].self.Incarnation += incarnationStep
	return m.start(m.Nodes[n])
}

// Add brings a newcomer or a spectator to the running match.
func (m *Match) Add(watch bool) error {
	n, seats := len(m.Nodes), m.config.Spec.OpenSeats()
	m.Nodes = append(m.Nodes, &Node{self: netcode.Player{Peer: netcode.Peer(n), Incarnation: 1, Seat: seats[n%len(seats)]}, watch: watch})
	if err := m.start(m.Nodes[n]); err != nil {
		return err
	}
	for _, node := range m.Nodes {
		if node.Running() {
			node.Peer.SetNames(m.names())
			node.Peer.SetPermits(m.PermitsFor(node.self.Peer))
		}
	}
	return nil
}

func (m *Match) names() (names match.Names) {
	for _, node := range m.Nodes {
		names[node.self.Peer] = fmt.Sprintf("Peer %d", node.self.Peer+1)
	}
	return names
}

// PermitsFor returns the permits that one peer has for the others. There is no room, so anybody may take a free seat.
func (m *Match) PermitsFor(self netcode.Peer) match.Permits {
	if m.config.Readable {
		return nil
	}
	permits := match.Permits{}
	for _, node := range m.Nodes {
		other := node.self
		key := [32]byte{byte(min(self, other.Peer)), byte(max(self, other.Peer))}
		permits[other.Peer] = match.Permit{Permit: netcode.Permit{Key: key, Seat: other.Seat}}
	}
	return permits
}

// SetCut breaks or mends the link between two peers, both ways.
func (m *Match) SetCut(a, b int, cut bool) {
	m.Net.SetCut(netcode.Peer(a), netcode.Peer(b), cut)
	m.Net.SetCut(netcode.Peer(b), netcode.Peer(a), cut)
}

// SetIsolated breaks or mends all of a peer's links.
func (m *Match) SetIsolated(n int, isolated bool) {
	for other := range netcode.MaxPeers {
		m.SetCut(n, other, isolated)
	}
}
