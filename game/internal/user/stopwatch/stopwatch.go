// Package stopwatch times what takes microseconds. On Windows, Go's own clock moves in steps of half a millisecond or more.
package stopwatch

import "time"

// A Watch has been running since it was started. The zero Watch has not been.
type Watch struct {
	started time.Duration
	running bool
}

// Start returns a running watch.
func Start() Watch { return Watch{now(), true} }

// Running reports whether the watch was started.
func (w Watch) Running() bool { return w.running }

// Elapsed returns the time since then.
func (w Watch) Elapsed() time.Duration { return now() - w.started }

// duration converts a reading of a counter. Multiplying first would overflow within the hour.
func duration(counts, perSecond int64) time.Duration {
	return time.Duration(counts/perSecond)*time.Second + time.Duration(counts%perSecond)*time.Second/time.Duration(perSecond)
}
