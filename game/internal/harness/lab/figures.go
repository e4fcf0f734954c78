package lab

import (
	"cmp"
	"slices"
	"time"

	"wilco/game/internal/play/match"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// Figures are what all the peers have done since the controls were last turned.
type Figures struct {
	Elapsed time.Duration
	// Frames is how far the slowest peer has moved, and Stall the longest that one has waited.
	Frames    int
	Stall     time.Duration
	OrdersRun int
	// Rollbacks are those of all peers. Depth is the deepest, in frames; Restored
	// the most objects that one put back, out of Objects.
	Rollbacks, Depth, Restored, Objects int
	Packets, Lost                       int
	Players                             int
	// Agreed is the last frame that all players have confirmed; Compared is how many
	// frames their checksums were compared on, and Differed how often they differed.
	Agreed             tick.Frame
	Compared, Differed int
	// Differing is how many objects the first two peers have differently now, and MostApart the most that they have had.
	Differing, MostDiffering int
	// Finding is what a peer whose world differed has found, and Healed whether it is playing again.
	Finding netcode.Desync
	Healed  bool
	// Lockstep is the Stall and Frames of the match in lockstep.
	Lockstep struct {
		Stall  time.Duration
		Frames int
	}
	Film         *Film
	SamplePacket SamplePacket
	// Last is the first peer's latest sample, and Cost the median of its rollbacks.
	Last Sample
	Cost time.Duration
}

// A counter is the Figures that accumulate, and where the rest started from.
type counter struct {
	Figures
	since  time.Duration
	frame  tick.Frame
	base   [Peers]netcode.Stats
	clocks [Peers]time.Duration
}

func (l *Lab) newCounter() counter {
	c := counter{since: l.Now(), frame: tick.Never}
	for n, node := range l.Match.Nodes {
		if p := node.Peer; p != nil {
			s := p.Status()
			c.base[n], c.clocks[n], c.frame, c.Agreed = s.Stats, p.Now(), min(c.frame, s.Present), s.Confirmed
		}
	}
	return c
}

// Figures reads the sessions.
func (l *Lab) Figures() Figures {
	f, slowest := l.count.Figures, tick.Never
	f.Elapsed = l.Now() - l.count.since
	for n, node := range l.Match.Nodes {
		p := node.Peer
		if p == nil {
			continue
		}
		if finding := cmp.Or(p.Session().Desync(), p.Healed()); finding != nil {
			f.Finding, f.Healed = *finding, p.Session().Desync() == nil && p.Status().Playing
		}
		if !p.Status().Playing {
			continue
		}
		s, base := p.Status(), l.count.base[n]
		slowest, f.Stall = min(slowest, s.Present), max(f.Stall, s.Stall-base.Stall)
		f.Rollbacks += s.Rollbacks - base.Rollbacks
		f.OrdersRun, f.Objects = max(f.OrdersRun, len(p.Session().Log(l.count.frame, s.Present))), p.World().Store().Len()
		f.Players = max(f.Players, len(p.Players()))
		for _, r := range p.Rollbacks() {
			if r.At > l.count.clocks[n] || base == (netcode.Stats{}) {
				f.Depth, f.Restored = max(f.Depth, int(r.From-r.To)), max(f.Restored, r.Restored)
			}
		}
	}
	if slowest != tick.Never {
		f.Frames = max(int(slowest-l.count.frame), 0)
	}
	f.Differing, f.Film, f.SamplePacket, f.Cost = len(l.AppendDifferences(nil, 0, 1)), l.Film, l.SamplePacket, medianCost(l.Peer(0))
	if samples := l.Gauges[0].Samples; len(samples) > 0 {
		f.Last = samples[len(samples)-1]
	}
	if l.Lockstep != nil {
		twin := l.Lockstep.Figures()
		f.Lockstep.Stall, f.Lockstep.Frames = twin.Stall, twin.Frames
	}
	return f
}

func medianCost(p *match.Peer) time.Duration {
	if p == nil || len(p.Rollbacks()) == 0 {
		return 0
	}
	byCost := slices.SortedFunc(slices.Values(p.Rollbacks()), func(a, b match.Rollback) int { return cmp.Compare(a.Cost, b.Cost) })
	return byCost[len(byCost)/2].Cost
}

// isComparable reports whether a peer is a player of the first branch, and up to date with it.
func isComparable(p *match.Peer) bool {
	s := p.Status()
	return s.Playing && s.Branch == 0 && !s.CatchingUp
}

// compareChecksums checks each frame as the last of the players confirms it.
func (l *Lab) compareChecksums() {
	var sessions []*netcode.Session
	frame := tick.Never
	for _, node := range l.Match.Nodes {
		if p := node.Peer; p != nil && isComparable(p) {
			sessions, frame = append(sessions, p.Session()), min(frame, p.Status().Confirmed)
			if p.Session().Desync() != nil { // It stops at once, perhaps before all have confirmed the frame.
				l.count.Differed = max(l.count.Differed, 1)
			}
		}
	}
	for c := &l.count; len(sessions) > 1 && c.Agreed < frame; {
		c.Agreed++
		first, known := sessions[0].Checksum(c.Agreed)
		for _, session := range sessions[1:] {
			if sum, ok := session.Checksum(c.Agreed); known && ok && sum != first {
				c.Differed++
			}
		}
		c.Compared++
	}
}
