// Package lab is the netcode lab without its picture: six real peers over
// netsim, the controls that a speaker turns, the figures read from the sessions,
// and the guided tour. Nothing in it is staged.
package lab

import (
	"slices"
	"time"

	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

const (
	// Peers is how many there are.
	Peers = sim.Seats
	// MaxDelay is the most frames of command delay that the lab offers.
	MaxDelay = 60
	// Nobody is the Commanded peer while bots play every seat.
	Nobody = -1

	pumpsPerFrame = 3
	pumpInterval  = time.Second / (pumpsPerFrame * tick.Rate)
	// botPace keeps a steady supply of orders to be late.
	botPace = 60
	// warmUp is played unseen, so that the lab opens on a battle.
	warmUp = 24 * time.Second
	// flightsKept is how long a flight is remembered after it has arrived.
	flightsKept = time.Second
)

// Controls are what can be turned while the match runs.
type Controls struct {
	Net   netsim.Profile
	Delay int // The unit is frames.
	// Window is 0 for lockstep. Changing it starts the match again.
	Window     int
	Redundancy bool
}

// A Start is what the lab opens on. With no Level it is a match on the usual map.
type Start struct {
	Level *levels.Level
	Spec  match.Spec
	Tour  bool
}

// A Lab is not safe for concurrent use.
type Lab struct {
	// Match has the nodes and the network. It is replaced when the match starts again.
	Match *virtual.Match
	// Flights are the datagrams in the air, and those that ended within a second.
	Flights []netsim.Flight
	Gauges  [Peers]Gauge
	Paused  bool
	Speed   float64 // Real time is 1.
	// Lockstep is the same match in lockstep, or nil. Whatever the tour does to one network, it does to both.
	Lockstep *Lab
	// Film is of the first rollback since a step asked for one, or nil.
	Film *Film
	// SamplePacket is a packet with an order in it, taken every few seconds.
	SamplePacket SamplePacket

	level           *levels.Level
	spec            match.Spec
	controls        Controls
	commanded       int
	timeOwed        time.Duration
	script          []scriptedEvent
	count           counter
	rollbackCatcher *rollbackCatcher // It is nil unless a film is wanted.
}

// New starts a match on a LAN, and plays it until the squads have met.
func New(level *levels.Level, spec match.Spec) (*Lab, error) {
	l := &Lab{level: level, spec: spec, Speed: 1, commanded: Nobody}
	lan, _ := netsim.ParseProfile("lan")
	return l, l.restart(Controls{Net: lan, Delay: spec.Delay, Window: spec.Window, Redundancy: true}, 0)
}

// restart warms the match up on a perfect network, and for its last lead on the one given.
func (l *Lab) restart(controls Controls, lead time.Duration) error {
	spec := l.spec
	spec.Delay, spec.Window = netcode.CommandDelay, controls.Window
	m, err := virtual.New(virtual.Config{Readable: true, Level: l.level, Spec: spec, Players: Peers, Options: match.Options{Bot: true, APM: botPace, Unreported: true}})
	if err != nil {
		return err
	}
	l.Match, l.Flights, l.Gauges, l.script, l.controls = m, nil, [Peers]Gauge{}, nil, controls
	l.Lockstep, l.Film, l.rollbackCatcher, l.SamplePacket = nil, nil, nil, SamplePacket{}
	unseen := warmUp - lead
	if spec.Frames > 0 {
		unseen = min(unseen, time.Duration(spec.Frames)*time.Second/tick.Rate/4)
	}
	for m.Net.Now() < unseen {
		m.Step(pumpsPerFrame * pumpInterval)
	}
	m.Net.Observe = l.observe
	l.apply()
	for until := m.Net.Now() + lead; m.Net.Now() < until; {
		l.pump()
	}
	l.count = l.newCounter()
	return nil
}

// Restart plays the match from the start again, with the same controls.
func (l *Lab) Restart() error { return l.restart(l.controls, 0) }

// Controls returns how the controls stand.
func (l *Lab) Controls() Controls { return l.controls }

// SetControls turns them, and starts the figures afresh.
func (l *Lab) SetControls(controls Controls) error {
	if controls.Window != l.controls.Window {
		return l.restart(controls, 0)
	}
	l.controls, l.script, l.Lockstep = controls, nil, nil
	l.apply()
	l.count = l.newCounter()
	return nil
}

func (l *Lab) apply() {
	l.Match.Net.SetProfile(l.controls.Net)
	rides := 1
	if l.controls.Redundancy {
		rides = netcode.Redundancy
	}
	for n, node := range l.Match.Nodes {
		if p := node.Peer; p != nil {
			p.SetDelay(l.controls.Delay)
			p.SetBot(n != l.commanded)
			p.Session().SetRedundancy(rides)
		}
	}
}

// Peer returns a peer, or nil while it is dead.
func (l *Lab) Peer(n int) *match.Peer { return l.Match.Nodes[n].Peer }

// Command takes a peer's seat from its bot, and gives any other back.
func (l *Lab) Command(n int) {
	l.commanded = n
	l.apply()
}

// Commanded returns the peer whose seat has no bot, or Nobody.
func (l *Lab) Commanded() int { return l.commanded }

// IsCut reports whether the link between two peers is broken.
func (l *Lab) IsCut(a, b int) bool { return l.Match.Net.IsCut(netcode.Peer(a), netcode.Peer(b)) }

// SetCut breaks or mends a link.
func (l *Lab) SetCut(a, b int, cut bool) { l.Match.SetCut(a, b, cut) }

// Kill ends a peer's process.
func (l *Lab) Kill(n int) { l.Match.Kill(n) }

// FlippedUnit is the one whose health FlipBit changes.
const FlippedUnit sim.UnitID = 7

// FlipBit changes one bit of one peer's world, as bad memory would. It does so
// in the last confirmed frame, since a rollback would undo a change in any later one.
func (l *Lab) FlipBit(n int) {
	if p := l.Peer(n); p != nil {
		world, present := p.World(), p.World().Frame()
		world.Rewind(min(max(p.Status().Confirmed, world.Store().Oldest()), present))
		world.Corrupt(FlippedUnit)
		play(world, p.Session().Log(world.Frame(), present), present)
	}
}

// Revive starts a peer's process again, and mends its links.
func (l *Lab) Revive(n int) error {
	l.Match.SetIsolated(n, false)
	if l.Match.Nodes[n].Running() {
		return nil
	}
	l.Gauges[n] = Gauge{}
	l.count.base[n] = netcode.Stats{}
	err := l.Match.Restart(n)
	l.apply()
	return err
}

// Advance runs the lab for some real time, unless it is paused. A match that ends starts again.
func (l *Lab) Advance(elapsed time.Duration) error {
	if l.Paused {
		return nil
	}
	for l.timeOwed += time.Duration(float64(min(elapsed, time.Second/2)) * l.Speed); l.timeOwed >= pumpInterval; l.timeOwed -= pumpInterval {
		l.pump()
	}
	if l.Match.Done() && slices.ContainsFunc(l.Match.Nodes, func(n *virtual.Node) bool { return n.Peer != nil }) {
		return l.Restart()
	}
	return nil
}

// StepFrame runs the lab for one frame's time.
func (l *Lab) StepFrame() {
	for range pumpsPerFrame {
		l.pump()
	}
}

// Now returns the network's time, which Flights are in.
func (l *Lab) Now() time.Duration { return l.Match.Net.Now() }

func (l *Lab) pump() {
	if l.Lockstep != nil {
		l.Lockstep.pump()
	}
	l.followScript()
	l.rollbackCatcher.before(l)
	l.Match.Step(pumpInterval)
	l.rollbackCatcher.after(l)
	l.Flights = slices.DeleteFunc(l.Flights, func(f netsim.Flight) bool { return f.Arrives+flightsKept < l.Now() })
	for n, node := range l.Match.Nodes {
		if node.Peer != nil {
			l.Gauges[n].Read(node.Peer)
		}
	}
	l.compareChecksums()
	l.count.MostDiffering = max(l.count.MostDiffering, len(l.AppendDifferences(nil, 0, 1)))
}

func (l *Lab) observe(flight netsim.Flight, datagram []byte) {
	l.sample(flight, datagram)
	l.Flights = append(l.Flights, flight)
	l.count.Packets++
	if flight.Fate != netsim.Delivered {
		l.count.Lost++
	}
}
