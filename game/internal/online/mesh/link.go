package mesh

import (
	"time"

	"wilco/game/internal/online/party"
)

const (
	// A channel with nothing to carry has a heartbeat, so one that is silent for trustFor has stopped working.
	beatEvery = 500 * time.Millisecond
	trustFor  = 2 * time.Second
	// A channel is offered again after offerAgain, and twice as long each time up to offerAtLeast.
	offerAgain, offerAtLeast = 6 * time.Second, 30 * time.Second
	// turnAfter is the start that a direct channel has on one through TURN.
	turnAfter = 2500 * time.Millisecond
	// lingerFor keeps a link for the goodbye of a member who has left.
	lingerFor = 10 * time.Second
)

// A Path is how a member is reached.
type Path uint8

// The paths, best first.
const (
	Direct Path = iota + 1
	ByTURN
	ByRoom
	// Trying is a new link's, until it has a channel or has given up waiting for one.
	Trying
)

var channelPaths = [...]Path{Direct, ByTURN}

// A link is all the ways to one member.
type link struct {
	party.Neighbour
	channels [ByTURN + 1]channel
	// waitUntil is when it stops waiting for a channel, and uses the room.
	waitUntil time.Time
	// directAt is when the direct channel last worked, or the link was made.
	directAt time.Time
	wantedAt time.Time
}

type channel struct {
	heardAt, sentAt time.Time
	offerAt         time.Time
	offerGap        time.Duration
	busy            bool // busy is set while an offer or an answer is being made.
	exists          bool
}

func (c *channel) works(now time.Time) bool { return now.Sub(c.heardAt) < trustFor }

func (k *link) path(now time.Time) Path {
	for _, path := range channelPaths {
		if k.channels[path].works(now) {
			return path
		}
	}
	if now.Before(k.waitUntil) {
		return Trying
	}
	return ByRoom
}

// isDueAnOffer is true once for each time that a channel should be offered.
func (c *channel) isDueAnOffer(now time.Time) bool {
	if c.busy || now.Before(c.offerAt) {
		return false
	}
	c.offerGap = min(max(2*c.offerGap, offerAgain), offerAtLeast)
	c.offerAt = now.Add(c.offerGap)
	return true
}
