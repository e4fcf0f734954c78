package bench

import (
	"errors"
	"runtime"
	"time"

	"wilco/game/internal/harness/virtual"
	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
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
	SessionGrowth int `json:"session_growth_bytes"` // Two sessions without commands grow by so many bytes in the time of those matches.

	Packets           int    `json:"packets"`
	PacketAllocations uint64 `json:"packet_allocations"`
}

func liveHeap() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The first collection only moves pooled objects aside.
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
