package match

import (
	"cmp"
	"sync"
	"time"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/crash"
	"wilco/levels"
	"wilco/netcode"
	"wilco/netcode/tick"
)

const (
	pumpInterval = 5 * time.Millisecond
	frameTime    = (time.Second + tick.Rate - 1) / tick.Rate
	// watchInterval is a spectator's. Nobody waits for it, and most of what a pump costs is waking up.
	watchInterval = frameTime / 2
)

// A Match is a Peer that runs by itself in real time. It is safe for concurrent use.
type Match struct {
	config   Config
	done     chan struct{}
	end      End
	progress Progress // progress is as last told.

	mutex     sync.Mutex
	peer      *Peer
	transport netcode.Transport
	now       time.Duration
	paused    bool
	left      bool
}

// Start starts a match. The transport is nil for solo play.
func Start(config Config, transport netcode.Transport) (*Match, error) {
	peer, err := NewPeer(config)
	if err != nil {
		return nil, err
	}
	if transport == nil {
		transport = nowhere{}
	}
	m := &Match{config: config, done: make(chan struct{}), peer: peer, transport: transport}
	peer.Pump(0, transport)
	go m.run()
	return m, nil
}

// Solo returns the configuration of a match against five bots, from seat 0 with
// its veterans, the options' squad or else the default one. In a mission there are no allies.
func Solo(level *levels.Level, spec Spec, options Options) Config {
	if spec.Past.Frames > 0 {
		return Config{Level: level, Spec: spec, Options: options} // Its squads are in the field.
	}
	if !spec.Setup.Veterans.Any() {
		spec.Setup.Squads[0] = cmp.Or(options.Squad, sim.DefaultSquad())
	}
	if level.Mode() == levels.Mission {
		clear(spec.Setup.Squads[1:])
	}
	return Config{Level: level, Spec: spec, Options: options}
}

func (m *Match) run() {
	defer crash.Catch()
	interval := pumpInterval
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for last := time.Now(); ; {
		if wanted := m.interval(); wanted != interval {
			interval = wanted
			ticker.Reset(interval)
		}
		<-ticker.C
		now := time.Now()
		more := m.pump(now.Sub(last))
		m.tellProgress()
		if !more {
			break
		}
		last = now
	}
	// The window must go on drawing while the disk and a commander are waited for.
	var wait func()
	m.Use(func(p *Peer) { wait = p.beginClosing() })
	wait()
	m.Use(func(p *Peer) { m.end = p.Close() })
	close(m.done)
}

// interval is the time between pumps. It changes when a spectator asks for a seat.
func (m *Match) interval() time.Duration {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.peer.config.Watch {
		return watchInterval
	}
	return pumpInterval
}

func (m *Match) pump(elapsed time.Duration) (more bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.Solo() {
		// With nobody to keep up with, a laptop that slept carries on where it was.
		elapsed = min(elapsed, time.Second)
		if m.paused {
			elapsed = 0
		}
	}
	m.now += elapsed
	m.peer.Pump(m.now, m.transport)
	stillShowing := !m.left && m.peer.status.Finished && !m.peer.spectator.over(m.peer)
	return !m.peer.Done() || stillShowing
}

func (m *Match) tellProgress() {
	if m.config.Progressed == nil || m.progress.Finished {
		return
	}
	last := m.progress
	m.Use(func(p *Peer) { m.progress = p.Progress() })
	if m.progress != last {
		m.config.Progressed(m.progress)
	}
}

// Use calls a function with the peer, while the match waits. It must be quick,
// keep nothing of the peer's, and call no method of the Match.
func (m *Match) Use(use func(*Peer)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	use(m.peer)
}

// Config returns what the match was started with: its Level, its Spec, and the rest.
func (m *Match) Config() Config { return m.config }

// Solo reports whether this peer is the only one that there can be.
func (m *Match) Solo() bool { return m.config.Founders == nil }

// Snapshot fills s with the match as it is now. It still works once the match is done.
func (m *Match) Snapshot(s *Snapshot) {
	m.Use(func(p *Peer) {
		p.Snapshot(s)
		s.Paused = s.Paused || m.paused
	})
}

// Order is [Peer.Order].
func (m *Match) Order(order sim.Order) (due tick.Frame, err error) {
	m.Use(func(p *Peer) { due, err = p.Order(order) })
	return due, err
}

// Chat is [Peer.Chat].
func (m *Match) Chat(text string, teamOnly bool) (err error) {
	m.Use(func(p *Peer) { err = p.Chat(text, teamOnly) })
	return err
}

// PingAs is [Peer.PingAs].
func (m *Match) PingAs(kind bot.PingKind, point fixedpoint.Vec) (err error) {
	m.Use(func(p *Peer) { err = p.PingAs(kind, point) })
	return err
}

// SetRecruit is [Peer.SetRecruit].
func (m *Match) SetRecruit(on bool) { m.Use(func(p *Peer) { p.SetRecruit(on) }) }

// GoAlone stops waiting for a majority, and plays on against bots.
func (m *Match) GoAlone() { m.Use(func(p *Peer) { p.session.GoAlone() }) }

// GoBack leaves a match played alone, and rejoins the others.
func (m *Match) GoBack() { m.Use(func(p *Peer) { p.session.GoBack() }) }

// SetPaused stops or resumes a solo match. Orders can be given while it is paused.
func (m *Match) SetPaused(paused bool) { m.Use(func(*Peer) { m.paused = paused && m.Solo() }) }

// Step runs one frame of a paused match.
func (m *Match) Step() {
	m.Use(func(p *Peer) {
		if m.paused && !p.Done() {
			m.now += frameTime
			p.Pump(m.now, m.transport)
		}
	})
}

// Leave says goodbye, and returns at once. The match is Done a moment later.
func (m *Match) Leave() {
	m.Use(func(p *Peer) {
		m.left, m.paused = true, false
		p.session.Leave()
	})
}

// Done is closed when the match has stopped, and its replay is saved.
func (m *Match) Done() <-chan struct{} { return m.done }

// Wait returns what is left of the match, once it is Done.
func (m *Match) Wait() End {
	<-m.done
	return m.end
}

type nowhere struct{}

func (nowhere) Send(netcode.Peer, []byte) {}
func (nowhere) Drain(netcode.Receiver)    {}
