package trial

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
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
	// pumpInterval does not divide a frame, so that pumps and frames meet at every phase.
	pumpInterval = 21 * time.Millisecond
	// hangAfter is how long a run may go on with no peer confirming a frame.
	hangAfter = 2 * time.Minute

	junkFor     = 3 * time.Second
	strayEvery  = 8 // One in so many datagrams for others also goes to a victim of junk.
	mostPadding = 2000
	staleAfter  = 50 // staleAfter counts later datagrams.

	corruptedUnit = 7 // The scenarios expect it to be found.
)

// A run is a scenario under way.
type run struct {
	*Scenario
	match  *virtual.Match
	dice   *rand.Rand
	ledger virtual.Ledger
	nodes  [maxNodes]history
	began  time.Duration // began is the time of frame 0.
	moved  time.Duration // moved is when a peer last confirmed something.
	figures
}

type position struct {
	branch int
	frame  tick.Frame
}

// A history is what a run remembers of one node.
type history struct {
	position    // This is as it was last seen.
	incarnation uint16
	arrived     time.Duration // arrived is when it started to ask for a seat, until it has one.
	junkUntil   time.Duration
	stale       [][]byte
}

// Run plays the scenario, and returns an error if a law or an expectation was broken.
func (s *Scenario) Run() error {
	level, err := levels.Load(s.level)
	if err != nil {
		return err
	}
	spec := match.NewSpec(uint64(s.seed), sim.Standard)
	spec.Delay, spec.Window, spec.Frames = s.delay, s.window, tick.Frame(min(s.frames, netcode.MaxFrames))
	spec.Setup.Closed, spec.Setup.Handicap = s.closed, s.handicap
	r := &run{Scenario: s, dice: rand.New(rand.NewPCG(uint64(s.seed), 1)), ledger: virtual.Ledger{}}
	r.match, err = virtual.New(virtual.Config{
		Level: level, Spec: spec, Players: s.players, Net: netsim.Profile{Delay: time.Millisecond},
		Options: match.Options{Bot: true, APM: s.apm, Unattended: true, Unreported: true},
	})
	if err != nil {
		return err
	}
	r.match.Net.Observe = r.observe
	for faults := s.faults; !r.match.Done() && err == nil; {
		for ; len(faults) > 0 && faults[0].at <= r.match.Net.Now() && err == nil; faults = faults[1:] {
			err = r.inflict(faults[0])
		}
		r.match.Step(pumpInterval)
		err = errors.Join(err, r.enforce())
	}
	if err != nil {
		return fmt.Errorf("at %v: %w", r.match.Net.Now(), err)
	}
	r.conclude()
	return r.judge()
}

func (r *run) inflict(f fault) error {
	m, node, now := r.match, r.match.Nodes[f.a], r.match.Net.Now()
	r.moved = now
	switch f.verb {
	case "net":
		m.Net.SetProfile(f.profile)
	case "cut":
		m.Net.SetCut(netcode.Peer(f.a), netcode.Peer(f.b), true)
		if !f.oneWay {
			m.SetCut(f.a, f.b, true)
		}
	case "isolate":
		m.SetIsolated(f.a, true)
	case "heal":
		for n := range m.Nodes {
			m.SetIsolated(n, false)
		}
	case "kill":
		m.Kill(f.a)
	case "start":
		r.nodes[f.a] = history{arrived: now}
		return m.Restart(f.a)
	case "join", "watch":
		r.nodes[len(m.Nodes)].arrived = now
		return m.Add(f.verb == "watch")
	case "freeze", "thaw":
		node.Frozen = f.verb == "freeze"
	case "drift":
		node.Drift = f.drift
	case "junk":
		r.nodes[f.a].junkUntil = now + junkFor
	case "leave":
		if node.Running() {
			node.Peer.Session().Leave()
		}
	case "surrender", "fight_on":
		if node.Running() {
			node.Peer.Surrender(f.verb == "surrender")
		}
	case "corrupt":
		if node.Running() {
			node.Peer.World().Corrupt(corruptedUnit)
		}
	}
	return nil
}

// observe follows a datagram with a damaged, a padded and a stale one, when it is to a victim of junk.
func (r *run) observe(f netsim.Flight, datagram []byte) {
	if f.Fate == netsim.Overflowed {
		r.overflows++
	}
	for n := range r.match.Nodes {
		victim := &r.nodes[n]
		if f.Sent >= victim.junkUntil {
			continue
		}
		if int(f.To) != n && r.dice.IntN(strayEvery) != 0 {
			continue
		}
		to, damaged := netcode.Peer(n), slices.Clone(datagram)
		damaged[r.dice.IntN(len(damaged))] ^= 1 << r.dice.IntN(8)
		r.match.Net.Inject(to, damaged)
		r.match.Net.Inject(to, datagram[:r.dice.IntN(len(datagram))])
		r.match.Net.Inject(to, append(slices.Clone(datagram), make([]byte, 1+r.dice.IntN(mostPadding))...))
		victim.stale = append(victim.stale, slices.Clone(datagram))
		if len(victim.stale) > staleAfter {
			r.match.Net.Inject(to, victim.stale[r.dice.IntN(len(victim.stale)-staleAfter)])
		}
	}
}

// enforce holds every peer to the laws, after every pump.
func (r *run) enforce() error {
	now := r.match.Net.Now()
	var clocks []time.Duration
	for n, node := range r.match.Nodes {
		if node.Peer == nil {
			continue
		}
		s, w := node.Peer.Status(), &r.nodes[n]
		if s.Playing && w.arrived > 0 {
			r.seatAfter, w.arrived = max(r.seatAfter, now-w.arrived), 0
		}
		underWay := s.Present > 0 && !s.Finished
		if s.Playing && underWay && !node.Frozen {
			clocks = append(clocks, s.Clock)
			if r.began == 0 {
				r.began = now - s.Clock
			}
			r.speed = float64(slices.Max(clocks)) / float64(now-r.began)
		}
		if err := r.audit(node.Peer, w); err != nil {
			return fmt.Errorf("peer %d %w", n+1, err)
		}
	}
	if len(clocks) > 0 {
		r.spread = max(r.spread, slices.Max(clocks)-slices.Min(clocks))
	}
	if now-r.moved > hangAfter {
		return errors.New("the match hangs:" + r.describe())
	}
	return nil
}

// audit checks what a peer has confirmed since it was last seen.
func (r *run) audit(peer *match.Peer, seen *history) error {
	s := peer.Status()
	now := position{s.Branch, s.Confirmed}
	if now == seen.position {
		return nil
	}
	restarted := s.Self.Incarnation != seen.incarnation // It has then run again from the log.
	if restarted || now.branch != seen.branch {
		seen.frame = 0
	}
	if now.frame < seen.frame {
		return fmt.Errorf("went back from confirmed frame %d to %d", seen.frame, now.frame)
	}
	if err := r.ledger.Enter(peer, seen.frame); err != nil && !r.expectsDesync() {
		return err
	}
	seen.position, seen.incarnation, r.moved = now, s.Self.Incarnation, r.match.Net.Now()
	return nil
}

func (r *run) describe() string {
	var text strings.Builder
	for n, node := range r.match.Nodes {
		if node.Running() {
			fmt.Fprintf(&text, "\n  peer %d: %+v", n+1, *node.Peer.Status())
		}
	}
	return text.String()
}
