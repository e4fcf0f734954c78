package bench

import (
	"errors"
	"runtime"
	"time"

	"wilco/game/internal/match"
	"wilco/game/internal/sim"
	"wilco/game/internal/virtual"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/netsim"
	"wilco/netcode/tick"
)

const pumpInterval = 10 * time.Millisecond

// A Footprint is what a peer keeps in memory, and what its packets allocate.
type Footprint struct {
	// The live heap of a process with one peer of six in it, at the end of its first match and of its last.
	Matches       int `json:"matches"`
	FirstMatch    int `json:"heap_first_match"`
	LastMatch     int `json:"heap_last_match"`
	SessionGrowth int `json:"session_growth_bytes"` // of two sessions without commands, over so many matches' time

	Packets           int    `json:"packets"`
	PacketAllocations uint64 `json:"packet_allocations"`
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // the first only moves pooled objects aside
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func (p Plan) measureFootprint(level *levels.Level) (f Footprint, err error) {
	f.Matches = p.Matches
	frames := min(p.Frames, 10*60*tick.Rate)
	for i := range p.Matches {
		if f.LastMatch, err = heapAfterMatch(level, frames); err != nil {
			return f, err
		} else if i == 0 {
			f.FirstMatch = f.LastMatch
		}
	}
	length := time.Duration(frames) * time.Second / tick.Rate
	quiet, quietErr := newPair()
	busy, busyErr := newPair()
	if err := errors.Join(quietErr, busyErr); err != nil {
		return f, err
	}
	quiet.run(length, false)
	before := liveHeap()
	quiet.run(time.Duration(p.Matches-1)*length, false)
	f.SessionGrowth = liveHeap() - before
	runtime.KeepAlive(quiet)

	busy.run(length, true)
	f.Packets = -busy.packets
	f.PacketAllocations = allocations(func() { busy.run(length, true) })
	f.Packets += busy.packets
	return f, busy.err
}

// heapAfterMatch plays six real peers over a bad network, and keeps one.
func heapAfterMatch(level *levels.Level, frames tick.Frame) (int, error) {
	profile, err := netsim.ParseProfile("gprs")
	if err != nil {
		return 0, err
	}
	spec := match.NewSpec(1, sim.Standard)
	spec.Frames = frames
	options := match.Options{Bot: true, APM: humanPace, Unattended: true}
	m, err := virtual.New(virtual.Config{Level: level, Spec: spec, Players: sim.Seats, Net: profile, Options: options})
	if err != nil {
		return 0, err
	}
	for !m.Done() {
		m.Step(pumpInterval)
	}
	peer := m.Nodes[0].Peer
	heap := liveHeap()
	return heap, peer.Close().Err
}

// A pair is two sessions of an empty game, joined by a link that allocates nothing.
type pair struct {
	sessions [2]*netcode.Session
	ends     [2]end
	now      time.Duration
	packets  int
	err      error
}

type end struct {
	pair  *pair
	inbox [][]byte // the datagrams' buffers are used again
}

func (e *end) Send(to netcode.Peer, datagram []byte) {
	inbox := e.pair.ends[to].inbox
	if len(inbox) == cap(inbox) {
		inbox = append(inbox, nil)[:len(inbox)]
	}
	inbox = inbox[:len(inbox)+1]
	inbox[len(inbox)-1] = append(inbox[len(inbox)-1][:0], datagram...)
	e.pair.ends[to].inbox = inbox
	e.pair.packets++
}

func (e *end) Drain(receive netcode.Receiver) {
	for _, datagram := range e.inbox {
		receive(datagram)
	}
	e.inbox = e.inbox[:0]
}

type emptyGame struct{}

func (emptyGame) Step([]tick.Command) {}
func (emptyGame) Rewind(tick.Frame)   {}
func (emptyGame) Reset()              {}
func (emptyGame) Checksum() uint64    { return 1 }
func (emptyGame) Over() bool          { return false }

func newPair() (p *pair, err error) {
	p = &pair{}
	players := []netcode.Player{{Peer: 0, Incarnation: 1, Seat: 0}, {Peer: 1, Incarnation: 1, Seat: 1}}
	for i, self := range players {
		p.ends[i].pair = p
		config := netcode.Config{Founders: players, Seats: 2, Delay: netcode.CommandDelay, Window: window, Self: self}
		if p.sessions[i], err = netcode.New(config, emptyGame{}); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// run pumps both sessions for a time. If busy, each issues five commands a second.
func (p *pair) run(length time.Duration, busy bool) {
	for until := p.now + length; p.now < until; p.now += pumpInterval {
		for i, s := range p.sessions {
			s.Pump(p.now, &p.ends[i])
			if busy && p.now%(time.Second/5) == 0 && s.Status().Started {
				if _, err := s.Issue(tick.Seat(i), tick.Payload{1, 2, 3, 4, 5, 6}); err != nil {
					p.err = err
				}
			}
		}
	}
}
