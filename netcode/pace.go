package netcode

import (
	"slices"
	"time"
)

// The intervals between packets on one link. Commands are batched: whatever was
// issued in an interval leaves together. See also [Session.batchInterval].
const (
	briskInterval = 100 * time.Millisecond
	thinInterval  = 200 * time.Millisecond
	crawlInterval = 400 * time.Millisecond
)

const (
	// longLink is a round trip from which a link is likely to be thin as well.
	longLink = 300 * time.Millisecond
	// firstPatience is how long a link is sent less on before more is tried again.
	firstPatience = 10 * time.Second
	mostPatience  = 8 * firstPatience
	// A short queue makes a link thin. A long one that still grows makes it crawl.
	shortQueue = 200 * time.Millisecond
	longQueue  = 500 * time.Millisecond
	crawlFor   = 5 * time.Second
)

// A pace fits a link's send rate to its bandwidth. Delay, loss and lack of
// bandwidth are different faults, and only the last is helped by sending less.
// It shows as a queue: even the quickest packet of a second takes longer than
// the quickest of recent seconds.
type pace struct {
	best    [16]time.Duration // best has the least round trip of each recent second, newest first.
	seconds int
	since   time.Duration // since is when best[0] began.

	thinUntil, crawlUntil time.Duration
	patience              time.Duration // patience is how long to stay thin. It doubles with each relapse.
	now                   time.Duration // now is the time of the last sample.
}

func (p *pace) observe(rtt, now time.Duration) {
	p.now = now
	if p.seconds > 0 && now-p.since < time.Second {
		p.best[0] = min(p.best[0], rtt)
		return
	}
	if p.seconds == 0 && rtt > longLink {
		p.thinUntil = now + firstPatience // A link starts gently.
	}
	if p.seconds > 1 {
		p.judge(now)
	}
	copy(p.best[1:], p.best[:])
	p.best[0], p.since, p.seconds = rtt, now, min(p.seconds+1, len(p.best))
}

func (p *pace) judge(now time.Duration) {
	queue := p.best[0] - slices.Min(p.best[:p.seconds])
	if queue < shortQueue {
		return
	}
	if now >= p.thinUntil {
		p.patience = min(max(2*p.patience, firstPatience), mostPatience)
	} else if queue > longQueue && p.stillGrows(queue) {
		p.crawlUntil = now + crawlFor
	}
	p.thinUntil = now + max(p.patience, firstPatience)
}

// stillGrows reports whether each of the last two seconds added a sixteenth to the queue.
func (p *pace) stillGrows(queue time.Duration) bool {
	step := queue / 16
	return p.seconds > 2 && p.best[0] > p.best[1]+step && p.best[1] > p.best[2]+step
}

func (p *pace) thin() bool { return p.seconds == 0 || p.now < p.thinUntil }

func (p *pace) interval() time.Duration {
	switch {
	case p.now < p.crawlUntil:
		return crawlInterval
	case p.thin():
		return thinInterval
	}
	return briskInterval
}
