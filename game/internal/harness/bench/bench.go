// Package bench measures the design's claim: that time and memory follow the
// objects that change, not the size of the world. Every time is taken beside
// the one it is compared with, in one run, on recorded six-bot matches.
package bench

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Report is what one run measured. Times are in microseconds.
type Report struct {
	Machine string  `json:"machine"`
	Maps    []Map   `json:"maps"`
	Sizes   []Size  `json:"sizes"` // These are measured on the village, enlarged.
	Chain   Stretch `json:"chain"`
	// ChainExplosions is how many drums go up within Chain.
	ChainExplosions int `json:"chain_explosions"`
	// Barrages is the worst 150 frames of three at once, in which so many Shells land.
	Barrages  Stretch   `json:"barrages"`
	Shells    int       `json:"shells"`
	Footprint Footprint `json:"footprint"`
}

// A Map is the figures of one whole match on a shipped map.
type Map struct {
	Name    string `json:"name"`
	Frames  int    `json:"frames"`
	Objects int    `json:"objects"`

	ActiveMean float64 `json:"active_mean"`
	ActiveP99  int     `json:"active_p99"`

	Tick         float64 `json:"tick_us"` // It includes the history and the checksum.
	BaselineTick float64 `json:"baseline_tick_us"`
	Rollback     Stretch `json:"rollback_60"`
	Worst        Stretch `json:"worst_rollback_150"`

	Experts Thinking `json:"five_experts"`

	HistoryBytes  int `json:"history_bytes"` // This is the peak.
	SnapshotBytes int `json:"snapshot_bytes"`

	// Allocations are counted over all the rollbacks, or all the ticks, of the match.
	RollbackAllocations uint64 `json:"rollback_allocations"`
	TickAllocations     uint64 `json:"tick_allocations"`
}

// A Stretch is some frames rolled back and caught up, and the same simulated once with no history.
type Stretch struct {
	Rollback float64 `json:"rollback_us"`
	Once     float64 `json:"once_us"`
}

// A Size is the figures of one battle in a world with so many times the objects.
type Size struct {
	Times        int     `json:"times"`
	Objects      int     `json:"objects"`
	Tick         float64 `json:"tick_us"`
	BaselineTick float64 `json:"baseline_tick_us"`
	Rollback     float64 `json:"rollback_60_us"`
	HistoryBytes int     `json:"history_bytes"`
}

// A Plan says how much to measure.
type Plan struct {
	Rounds  int
	Frames  tick.Frame // Each match is cut off after so many.
	Matches int        // So many are played in a row, to see whether the heap grows.
	Times   []int      // These are the world's sizes, from 1 up.
}

// Full is the plan of the performance page.
func Full() Plan {
	return Plan{Rounds: 7, Frames: tick.Never, Matches: 10, Times: []int{1, 3, 10, 30, 100}}
}

// Run measures everything.
func (p Plan) Run() (Report, error) {
	report := Report{Machine: fmt.Sprintf("%s/%s, %d processors, %s", runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), runtime.Version())}
	village, err := levels.Load("village")
	if err != nil {
		return report, err
	}
	// This comes first, while the heap holds nothing of the benchmark's own.
	if report.Footprint, err = p.measureFootprint(village); err != nil {
		return report, err
	}
	var recordings []Recording
	for _, name := range levels.Conquest.Levels() {
		level, err := levels.Load(name)
		if err != nil {
			return report, err
		}
		r, err := record(level, p.Frames)
		if err != nil {
			return report, err
		}
		m := p.measureMap(name, r)
		if m.Experts, err = p.measureExperts(level); err != nil {
			return report, err
		}
		recordings, report.Maps = append(recordings, r), append(report.Maps, m)
	}
	var sizes, chain, barrages error
	report.Sizes, sizes = p.measureSizes(recordings[0])
	report.Chain, report.ChainExplosions, chain = p.measureChain(village)
	report.Barrages, report.Shells, barrages = p.measureBarrages(village)
	return report, errors.Join(sizes, chain, barrages)
}

func micros(d time.Duration, per int) float64 {
	return float64(d) / float64(time.Microsecond) / float64(per)
}

func (p Plan) measureMap(name string, r Recording) Map {
	short, long := r.whole(60), r.whole(window)
	var ticks, baseline, shortOnce, shortBack, longOnce, longBack laps
	for range p.Rounds {
		short.ticks(&ticks, window)
		short.baseline(&baseline, window)
		short.ticks(&shortOnce, 0)
		short.rollbacks(&shortBack)
		long.ticks(&longOnce, 0)
		long.rollbacks(&longBack)
	}
	worst := slices.Index(longBack, slices.Max(longBack))
	m := Map{
		Name: name, Frames: int(r.last()),
		Tick: micros(ticks.total(), short.frames()), BaselineTick: micros(baseline.total(), short.frames()),
		Rollback: Stretch{micros(shortBack.total(), short.stretches), micros(shortOnce.total(), short.stretches)},
		Worst:    Stretch{micros(longBack[worst], 1), micros(longOnce[worst], 1)},
	}
	m.count(short)
	return m
}

// count takes the figures that need no clock.
func (m *Map) count(c course) {
	w, active, sum := c.World(window), make([]int, 0, c.frames()), 0
	for i := range c.stretches {
		m.TickAllocations += allocations(func() {
			for w.Frame() < c.end(i) {
				c.Play(w, w.Frame()+1)
				active, sum = append(active, w.Ticked()), sum+w.Ticked()
			}
		})
		m.RollbackAllocations += allocations(func() {
			w.Rewind(c.end(i) - c.length)
			c.Play(w, c.end(i))
		})
	}
	slices.Sort(active)
	m.ActiveMean, m.ActiveP99 = float64(sum)/float64(len(active)), active[len(active)*99/100]
	m.Objects, m.HistoryBytes = w.Store().Len(), w.Store().Bytes()
	m.SnapshotBytes = window * m.Objects * sim.ObjectBytes
}

// allocations counts the whole program's, so nothing else may be running.
func allocations(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs
}

func (p Plan) measureSizes(r Recording) ([]Size, error) {
	// A whole match would take the baseline minutes in the largest world, and its
	// 150 snapshots more than a gigabyte. It plays the first twenty seconds of
	// fighting and keeps 16, which if anything flatters it.
	const start, length, stretches, snapshots = 14 * tick.Rate, 60, 10, 16
	runs := make([]struct {
		course
		ticks, rollbacks, baseline laps
	}, len(p.Times))
	for i, times := range p.Times {
		runs[i].course = course{r.enlarged(times), start, length, stretches}
	}
	for round := range p.Rounds {
		for i := range runs {
			run := &runs[i]
			run.course.ticks(&run.ticks, window)
			run.course.rollbacks(&run.rollbacks)
			if round < 2 {
				run.course.baseline(&run.baseline, snapshots)
			}
		}
	}
	var sizes []Size
	var first, each sim.View
	for i, run := range runs {
		w := run.World(window)
		run.Play(w, r.last())
		w.View(&each)
		if i == 0 {
			w.View(&first)
		} else if each.Units != first.Units || each.Figures != first.Figures {
			return nil, fmt.Errorf("the battle went differently in a world %d times the size", p.Times[i])
		}
		sizes = append(sizes, Size{
			Times: p.Times[i], Objects: w.Store().Len(), HistoryBytes: w.Store().Bytes(),
			Tick: micros(run.ticks.total(), run.frames()), BaselineTick: micros(run.baseline.total(), run.frames()),
			Rollback: micros(run.rollbacks.total(), stretches),
		})
	}
	return sizes, nil
}

func (p Plan) measureChain(village *levels.Level) (s Stretch, explosions int, err error) {
	r, start, err := fuelDump(village)
	if err != nil {
		return s, 0, err
	}
	s, explosions = p.measureBlasts(r, start, sim.Fuel)
	return s, explosions, nil
}

func (p Plan) measureBarrages(village *levels.Level) (worst Stretch, shells int, err error) {
	r, first, err := bombardment(village)
	if err != nil {
		return worst, 0, err
	}
	for start := first; start < first+window; start += tick.Rate {
		if s, count := p.measureBlasts(r, start, sim.Shell); s.Rollback > worst.Rollback {
			worst, shells = s, count
		}
	}
	return worst, shells, nil
}

func (p Plan) measureBlasts(r Recording, start tick.Frame, of sim.Weapon) (Stretch, int) {
	c := course{r, start, window, 1}
	var once, back laps
	for range 5 * p.Rounds {
		c.ticks(&once, 0)
		c.rollbacks(&back)
	}
	w := r.World(0)
	r.Play(w, start)
	return Stretch{micros(back[0], 1), micros(once[0], 1)}, r.explosions(w, start+window, of)
}
