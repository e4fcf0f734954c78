package netsim

import (
	"math/rand/v2"
	"slices"
	"sort"
	"time"

	"wilco/netcode"
)

const (
	headerBytes = 28              // headerBytes are those of IP and UDP.
	maxQueue    = 2 * time.Second // An uplink drops what would wait longer.
)

// A Fate is what becomes of a datagram.
type Fate uint8

// The fates.
const (
	Delivered  Fate = iota
	Lost            // It was lost by chance, or to a cut link.
	Overflowed      // The uplink's queue was full.
)

// A Flight is one datagram's journey.
type Flight struct {
	From, To      netcode.Peer
	Sent, Arrives time.Duration
	Bytes         int
	Fate          Fate
}

// An uplink applies a profile to what one peer sends.
type uplink struct {
	profile   Profile
	busyUntil time.Duration
}

// launch decides a datagram's fate, and when it and any duplicate arrive.
func (u *uplink) launch(f *Flight, dice *rand.Rand) (again time.Duration, duplicated bool) {
	p, leaves := &u.profile, f.Sent
	if p.Rate > 0 {
		if u.busyUntil-f.Sent > maxQueue {
			f.Fate, f.Arrives = Overflowed, f.Sent
			return 0, false
		}
		u.busyUntil = max(u.busyUntil, f.Sent) + time.Duration(f.Bytes)*8*time.Second/time.Duration(p.Rate)
		leaves = u.busyUntil
	}
	arrival := func() time.Duration {
		return leaves + max(p.Delay-p.Jitter+time.Duration(dice.Int64N(int64(2*p.Jitter)+1)), 0)
	}
	f.Arrives = arrival()
	if dice.Float64() < p.Loss {
		f.Fate = Lost
	} else if dice.Float64() < p.Duplicate {
		return arrival(), true
	}
	return 0, false
}

// A queue holds datagrams until their time, and reuses their buffers.
type queue struct {
	waiting []held // waiting has the earliest first.
	spare   [][]byte
}

type held struct {
	until    time.Duration
	to       netcode.Peer
	datagram []byte
}

func (q *queue) push(until time.Duration, to netcode.Peer, datagram []byte) {
	var buffer []byte
	if n := len(q.spare); n > 0 {
		buffer, q.spare = q.spare[n-1], q.spare[:n-1]
	}
	at := sort.Search(len(q.waiting), func(i int) bool { return q.waiting[i].until > until })
	q.waiting = slices.Insert(q.waiting, at, held{until, to, append(buffer[:0], datagram...)})
}

// release passes on what is due. deliver must not push.
func (q *queue) release(now time.Duration, deliver func(to netcode.Peer, datagram []byte)) {
	n := 0
	for ; n < len(q.waiting) && q.waiting[n].until <= now; n++ {
		deliver(q.waiting[n].to, q.waiting[n].datagram)
		q.spare = append(q.spare, q.waiting[n].datagram)
	}
	q.waiting = slices.Delete(q.waiting, 0, n)
}
