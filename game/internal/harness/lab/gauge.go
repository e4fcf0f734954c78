package lab

import (
	"slices"
	"time"

	"wilco/game/internal/play/match"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
)

const (
	// SampleInterval is the time between a gauge's samples, and Samples how many it keeps.
	SampleInterval = 100 * time.Millisecond
	Samples        = 100
	// rateSamples is how many the bandwidth is averaged over.
	rateSamples = 10
)

// A Sample is one peer at one moment.
type Sample struct {
	At              time.Duration
	Ticked, Objects int
	// HistoryBytes is what the per-object history takes, and SnapshotBytes what a
	// copy of the world for each frame of the window would.
	HistoryBytes, SnapshotBytes int
	Depth                       int // Depth and Cost are those of the deepest rollback since the last sample.
	Cost                        time.Duration
	Kbit                        float64 // This much was sent in the last second.
	Stalled                     float64 // It is share of the time since the last sample.

	stats netcode.Stats
}

// A Gauge keeps the last ten seconds of one peer, for plots. It serves any peer, in the lab or not.
type Gauge struct {
	Samples []Sample // The oldest is first.
}

// Read takes a sample if one is due.
func (g *Gauge) Read(p *match.Peer) {
	var last Sample
	if n := len(g.Samples); n > 0 {
		last = g.Samples[n-1]
		if p.Now()-last.At < SampleInterval {
			return
		}
	}
	store := p.World().Store()
	s := Sample{At: p.Now(), Ticked: p.World().Ticked(), Objects: store.Len(), HistoryBytes: store.Bytes(), stats: p.Status().Stats}
	s.SnapshotBytes = store.Len() * sim.ObjectBytes * int(store.Frame()-store.Oldest())
	if len(g.Samples) > 0 {
		second := g.Samples[max(len(g.Samples)-rateSamples, 0)]
		s.Kbit = float64(s.stats.BytesSent-second.stats.BytesSent) * 8 / 1000 / (s.At - second.At).Seconds()
		s.Stalled = min(float64(s.stats.Stall-last.stats.Stall)/float64(s.At-last.At), 1)
		for _, r := range p.Rollbacks() {
			if depth := int(r.From - r.To); r.At > last.At && depth > s.Depth {
				s.Depth, s.Cost = depth, r.Cost
			}
		}
	}
	if len(g.Samples) == Samples {
		g.Samples = slices.Delete(g.Samples, 0, 1)
	}
	g.Samples = append(g.Samples, s)
}
