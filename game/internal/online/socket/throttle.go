package socket

import (
	"sync"
	"time"

	"wilco/game/internal/online/quota"
)

// SlowRoundTrip is that of a link which may also be thin.
const SlowRoundTrip = 600 * time.Millisecond

const (
	// A message counts for its size and its headers, but for no more than one packet. TCP itself paces a longer one.
	packetHeaders, packetSize = 100, 1500
	longestThrottle           = 3 * time.Second
)

// throttledBytes is what a match leaves of an uplink of 24 kbit/s.
var throttledBytes = quota.PerSecond(1000, packetSize)

// A Throttle spaces out what a host sends to its members on slow links. A room tells
// them all at once, and that burst would overflow a thin uplink. It is safe for concurrent use.
type Throttle struct {
	mutex sync.Mutex
	began time.Time
	sent  quota.Bucket
}

// delayFor returns how long to wait before writing a frame.
func (t *Throttle) delayFor(frame Frame) time.Duration {
	if t == nil || frame.isDatagram() {
		return 0
	}
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.began.IsZero() {
		t.began = time.Now()
	}
	now, size := time.Since(t.began), min(len(frame)+packetHeaders, packetSize)
	delay := throttledBytes.Wait(t.sent, now, size)
	if delay > longestThrottle {
		return 0 // With so many members, the uplink cannot be that thin.
	}
	t.sent = throttledBytes.Charge(t.sent, now, size)
	return delay
}
