package netcode

import (
	"math"
	"slices"
	"time"

	"wilco/netcode/internal/wire"
)

// Any peer supplies any stream to a neighbour that lacks it. That one mechanism
// bridges broken links, spreads the tail of a dead peer's stream, and brings
// latecomers and spectators the match so far.

const (
	relayRides       = 3 // A relayed command has other neighbours to carry it too.
	backlogPackets   = 8 // backlogPackets is for each round trip.
	thinPacketSize   = 500
	decisionsPerSend = 8
	resendMargin     = 10 * time.Millisecond
	ageUnit          = 100 * time.Millisecond
	// repairFor is how long a neighbour that has fallen silent is still sent what it lacks.
	repairFor = 3 * silentAfter
)

// A feed is one stream on its way to one neighbour.
type feed struct {
	stream *stream
	held   wire.Mark // held is what the neighbour last reported.
	// lengths is how long the stream was when each of the last packets left,
	// newest first: so commands up to lengths[n-1] have ridden in n packets.
	lengths [Redundancy]uint32
	// next is where a long backlog on a thin link goes on, or 0. It is sent round and round,
	// a piece to a packet, from what is known to be held; so no piece waits for an ack.
	next uint32
}

func (l *link) feedOf(st *stream) *feed {
	for i := range l.feeds {
		if l.feeds[i].stream == st {
			return &l.feeds[i]
		}
	}
	f := feed{stream: st}
	for i := range f.lengths {
		f.lengths[i] = st.count()
	}
	l.feeds = append(l.feeds, f)
	return &l.feeds[len(l.feeds)-1]
}

// updateFeeds opens and closes a link's feeds to suit the neighbour's last sync.
func (s *Session) updateFeeds(l *link) {
	if l.sync.Epoch > s.roster.epoch() {
		return
	}
	members, wants := s.roster.membersOf(l.sync.Epoch), l.sync.Wants
	for i, m := range members {
		// A stream that has been cut has nobody left to send it.
		if m.cut && l.flags&wire.Member != 0 {
			wants |= 1 << i
		}
	}
	l.feeds = slices.DeleteFunc(l.feeds, func(f feed) bool {
		i := slices.Index(members, f.stream)
		wanted := i >= 0 && has(wants, i)
		owed := f.stream == s.own && s.isMember(l)
		return !wanted && !owed
	})
	for i, m := range members {
		writesIt := m.Peer == l.peer && m.Incarnation == l.incarnation && l.flags&wire.Member != 0
		if has(wants, i) && !writesIt {
			l.feedOf(m).held = l.sync.Held.At[i]
		}
	}
}

// ridden is how many commands of a feed have had all their rides.
func (s *Session) ridden(f *feed) uint32 {
	rides := s.rides
	if f.stream != s.own {
		rides = min(rides, relayRides)
	}
	return min(f.lengths[rides-1], f.stream.count())
}

// owesResend reports whether a neighbour, a round trip after the last resend,
// still lacks commands that no longer ride by themselves.
func (s *Session) owesResend(l *link) bool {
	if l.heardAt <= l.resentAt || s.within(l.rtt+l.rtt/4+resendMargin, l.resentAt) {
		return false
	}
	for i := range l.feeds {
		// Every header acknowledges this peer's stream, but only a sync any other.
		f := &l.feeds[i]
		ackedByHeader := f.stream == s.own && s.isMember(l)
		answered := ackedByHeader || l.syncedAt > l.resentAt
		if answered && f.held.Count < s.ridden(f) {
			return true
		}
	}
	return false
}

// An allowance is what is left of the room that one send has for runs.
type allowance struct {
	size         int // size is that of each packet.
	extraPackets int
	thin         bool
}

func (s *Session) allowanceOn(l *link) allowance {
	thin := l.isThin()
	if thin || !s.hears(l) {
		return allowance{size: len(s.out.Bytes()) + thinPacketSize, thin: thin}
	}
	return allowance{size: wire.MaxSize, extraPackets: backlogPackets - 1}
}

// writeRuns adds each feed's unacknowledged commands and its frontier: those
// that have rides left, or all of them on a resend.
func (s *Session) writeRuns(l *link, resend bool, transport Transport) {
	if s.own != nil && s.isMember(l) {
		l.feedOf(s.own)
	}
	if resend {
		l.resentAt = s.now
	}
	room := s.allowanceOn(l)
	// The feeds take turns at going first, so that a long one starves no other.
	first := int(l.sequence)
	for turn := range l.feeds {
		f := &l.feeds[(first+turn)%len(l.feeds)]
		after := min(f.held.Count, f.stream.count())
		if !resend {
			after = max(after, s.ridden(f))
		}
		f.countRide()
		if !s.needs(l, f) {
			continue
		}
		if f.next > after && resend {
			after = f.next
			s.out.Raise(wire.Backlog)
		}
		f.next = 0
		after, whole := s.writeRun(l, f.stream, after, &room, transport)
		if !whole && room.thin && !s.isMember(l) {
			f.next = after
		}
	}
}

func (f *feed) countRide() {
	copy(f.lengths[1:], f.lengths[:])
	f.lengths[0] = f.stream.count()
}

// needs reports whether a feed has anything to give. This peer's own always has its frontier.
func (s *Session) needs(l *link, f *feed) bool {
	if f.stream == s.own {
		return true
	}
	return s.within(repairFor, l.heardAt) && !f.held.Covers(f.stream.mark())
}

// writeRun adds a stream from after some command, and returns how far it came.
// A backlog spills into a burst of further packets.
func (s *Session) writeRun(l *link, st *stream, after uint32, room *allowance, transport Transport) (reached uint32, whole bool) {
	run := wire.Run{Stream: st.number, Frontier: st.frontier, Age: uint8(min((s.now-st.grewAt)/ageUnit, math.MaxUint8))}
	for {
		run.After, run.Commands = after, st.commands[after:]
		n := s.out.Run(run, room.size)
		after += uint32(max(n, 0))
		if n == len(run.Commands) {
			return after, true
		}
		s.out.Raise(wire.Backlog)
		if room.extraPackets == 0 {
			return after, false
		}
		room.extraPackets--
		s.transmit(l, transport)
		s.out.Begin(s.header(l))
		s.out.Raise(wire.Backlog)
	}
}

// hurryRelays passes a stream's new commands on at once: they have a hop still to go.
func (s *Session) hurryRelays(st *stream) {
	for _, l := range s.links {
		for i := range l.feeds {
			if l.feeds[i].stream == st && l.flags&wire.Member != 0 {
				l.hurried = true
			}
		}
	}
}

// writeDecisions tells a neighbour in an earlier epoch how that ended.
func (s *Session) writeDecisions(l *link) {
	if !l.synced || !s.within(repairFor, l.heardAt) {
		return
	}
	outsider := l.flags&wire.Member == 0 && !s.isMember(l)
	if outsider && l.sync.Wants == 0 {
		return // It has them from its supplier.
	}
	for epoch := l.sync.Epoch; epoch < min(s.roster.epoch(), l.sync.Epoch+decisionsPerSend); epoch++ {
		s.out.Decision(&s.roster.decisions[epoch])
	}
}
