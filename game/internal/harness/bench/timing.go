package bench

import (
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/stopwatch"
	"wilco/netcode/tick"
)

// laps holds, for each stretch of a match, the best time of all the rounds.
// Other programs can only make a stretch slower, so the best is the truest.
type laps []time.Duration

func (l *laps) time(stretch int, run func()) {
	watch := stopwatch.Start()
	run()
	took := watch.Elapsed()
	if stretch == len(*l) {
		*l = append(*l, took)
	}
	(*l)[stretch] = min((*l)[stretch], took)
}

func (l laps) total() (sum time.Duration) {
	for _, took := range l {
		sum += took
	}
	return sum
}

// A course is a run of equal stretches of a recording.
type course struct {
	Recording
	start, length tick.Frame
	stretches     int
}

func (r Recording) whole(length tick.Frame) course {
	return course{r, 0, length, int(r.last() / length)}
}

func (c course) frames() int { return c.stretches * int(c.length) }

func (c course) end(stretch int) tick.Frame { return c.start + tick.Frame(stretch+1)*c.length }

// ticks times each stretch as it is simulated for the first time.
func (c course) ticks(l *laps, window int) {
	w := c.World(window)
	c.Play(w, c.start)
	for i := range c.stretches {
		l.time(i, func() { c.Play(w, c.end(i)) })
	}
}

// rollbacks simulates each stretch without one seat's commands, and then times
// the rollback and the catch-up with them.
func (c course) rollbacks(l *laps) {
	w := c.World(window)
	c.Play(w, c.start)
	for i := range c.stretches {
		c.predict(w, c.end(i), tick.Seat(i%sim.Seats))
		l.time(i, func() {
			w.Rewind(c.end(i) - c.length)
			c.Play(w, c.end(i))
		})
	}
}

// baseline times each stretch on the oracle, with so many snapshots and a flat hash of each frame.
func (c course) baseline(l *laps, snapshots int) {
	oracle, err := sim.NewOracle(c.level, c.setup, snapshots)
	if err != nil {
		panic(err) // The level and the setup are this package's own.
	}
	play := func(end tick.Frame) {
		for oracle.Frame() < end {
			oracle.Step(c.commands[oracle.Frame()+1])
			oracle.FlatHash()
		}
	}
	play(c.start)
	for i := range c.stretches {
		l.time(i, func() { play(c.end(i)) })
	}
}
