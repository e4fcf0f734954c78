package match

import (
	"slices"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/stopwatch"
	"wilco/netcode/history"
	"wilco/netcode/tick"
)

const rollbacksKept = 128

// A Rollback is one trip back and forward again.
type Rollback struct {
	At       time.Duration // At is on the peer's clock.
	From, To tick.Frame
	Restored int           // Restored counts objects.
	Cost     time.Duration // Cost is real time, with the catch-up and the rest of that pump.
}

// A meter measures rollbacks, for the lab and the overlay.
type meter struct {
	recent  []Rollback
	current Rollback
	watch   stopwatch.Watch
	touched []history.ID
}

func (m *meter) begin(world *sim.World, to tick.Frame) {
	store := world.Store()
	m.current, m.touched = Rollback{From: world.Frame(), To: to}, store.AppendTouched(m.touched[:0])
	for _, id := range m.touched {
		if store.At(id, to) != store.Get(id) {
			m.current.Restored++
		}
	}
	m.watch = stopwatch.Start()
}

func (m *meter) end(now time.Duration) {
	if !m.watch.Running() {
		return
	}
	m.current.At, m.current.Cost, m.watch = now, m.watch.Elapsed(), stopwatch.Watch{}
	if len(m.recent) == rollbacksKept {
		m.recent = slices.Delete(m.recent, 0, 1)
	}
	m.recent = append(m.recent, m.current)
}

// Rollbacks returns the latest, oldest first. The slice is the peer's own.
func (p *Peer) Rollbacks() []Rollback { return p.meter.recent }

// Now returns the time of the last pump.
func (p *Peer) Now() time.Duration { return p.now }
