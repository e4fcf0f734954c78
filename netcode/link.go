package netcode

import (
	"math/bits"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

const (
	// silentAfter is how long a link may carry nothing before others are asked to stand in for it.
	silentAfter = 1200 * time.Millisecond
	holdUnit    = 5 * time.Millisecond // holdUnit is that of the header's Hold.
	// A new sample moves a link's round trip and clock by one part in smoothing.
	smoothing   = 8
	usualJitter = 100 * time.Millisecond
	// A neighbour's clock that is this far from where it was expected has jumped.
	clockJump = 250 * time.Millisecond
)

// A link is the conversation with one other peer.
type link struct {
	peer     Peer
	sequence uint32             // sequence is that of the last packet sent.
	sentAt   [256]time.Duration // sentAt is a ring, by sequence.
	sendAt   time.Duration      // sendAt is when the next packet is due.
	syncAt   time.Duration      // syncAt is when the next sync is due.
	hurried  bool               // hurried is set if something should not wait for sendAt.
	// The seal is nil in a private session while the peer has no permit, and in any other.
	seal   wire.Seal
	permit Permit
	neighbour
}

// A neighbour is what is known of one incarnation of the peer.
type neighbour struct {
	incarnation uint16
	heard       bool
	heardAt     time.Duration // heardAt is the time of its newest packet.
	seen        replayWindow
	branch      branch
	flags       wire.Flags
	clock       time.Duration // clock is its match clock, as of its newest packet.

	measured    bool
	rtt         time.Duration // rtt is smoothed.
	pace        pace
	timed       bool
	clockOffset time.Duration // clockOffset is its match clock, less this peer's time.

	post     post
	evidence evidence
	standing
}

// A standing is what is known of a neighbour's copy of the match. It holds only
// while both are on one branch.
type standing struct {
	synced    bool
	sync      wire.Sync
	syncedAt  time.Duration
	vouched   tick.Frame
	vouchedIn int // vouchedIn is an epoch.

	checkFrame tick.Frame // checkFrame is that of a checksum of theirs that this peer has yet to reach.
	checksum   uint64

	dissents bool // dissents is set if its last checksum differed from this peer's.

	outranked bool // outranked is set if it has been told to leave its branch for this peer's.

	feeds    []feed
	resentAt time.Duration
}

// linkOf returns the link to a member, if the same incarnation is still at its other end.
func (s *Session) linkOf(member *stream) *link {
	if l := s.linkTo[member.Peer]; l != nil && l.heard && l.incarnation == member.Incarnation {
		return l
	}
	return nil
}

// isMember reports whether a link leads to a player, as far as this peer knows.
func (s *Session) isMember(l *link) bool {
	i := s.roster.placeOf(l.peer)
	if i < 0 || !l.heard {
		return i >= 0
	}
	return l.incarnation <= s.roster.members[i].Incarnation && l.branch == s.branch
}

// hears reports whether packets are coming over a link, from this branch.
func (s *Session) hears(l *link) bool {
	return l != nil && l.heard && l.branch == s.branch && s.within(silentAfter, l.heardAt)
}

// hearsInThisEpoch reports whether the sets in a neighbour's last sync mean the same members as this peer's.
func (s *Session) hearsInThisEpoch(l *link) bool {
	return s.hears(l) && l.sync.Epoch == s.roster.epoch()
}

// roundTrip is the longest among the links in use. Timeouts are scaled by it.
func (s *Session) roundTrip() (longest time.Duration) {
	for _, m := range s.roster.members {
		if l := s.linkTo[m.Peer]; s.hears(l) {
			longest = max(longest, l.rtt)
		}
	}
	return longest
}

// isThin reports whether a link has, or may have, little room. One is thin until it is measured.
func (l *link) isThin() bool { return l.pace.thin() || l.rtt > longLink }

// isLossy reports whether a link that has room for more packets loses over an eighth of them.
func (l *link) isLossy() bool {
	const lostOf64 = 8
	return l.rtt <= longLink && l.seen.missed() > lostOf64
}

// measure learns the round trip and the neighbour's clock from its newest header.
func (s *Session) measure(l *link, h *wire.Header) {
	now := s.now
	if h.Flags&wire.Steady == 0 {
		l.timed = false
	}
	back := uint32(uint8(l.sequence) - h.Echo)
	if h.Hold == wire.NoEcho || back >= l.sequence {
		return
	}
	rtt := max(now-l.sentAt[h.Echo]-time.Duration(h.Hold)*holdUnit, 0)
	if !l.measured {
		l.measured, l.rtt = true, rtt
	}
	// A packet that sat in a queue, or in a sleeping process, misreads the clock.
	usual := rtt < l.rtt*3/2+usualJitter
	l.rtt += (rtt - l.rtt) / smoothing
	l.pace.observe(rtt, now)

	if h.Flags&wire.Steady != 0 && usual {
		offset := l.clock + time.Second/s.clockRate()/2 + rtt/2 - now
		jumped := (offset - l.clockOffset).Abs() > clockJump+l.rtt/2
		bestOfCountdown := h.Clock < 0 && rtt <= l.rtt // A countdown is too short to smooth over.
		if !l.timed || jumped || bestOfCountdown {
			l.timed, l.clockOffset = true, offset
		}
		l.clockOffset += (offset - l.clockOffset) / smoothing
	}
}

// A replayWindow lets each sequence number through once, and none that is more
// than 64 behind the newest.
type replayWindow struct {
	newest uint32
	seen   uint64 // Bit i is newest-i.
}

func (w *replayWindow) accept(sequence uint32) bool {
	if sequence > w.newest {
		w.newest, w.seen = sequence, w.seen<<(sequence-w.newest)|1
		return true
	}
	bit := uint64(1) << (w.newest - sequence)
	fresh := bit != 0 && w.seen&bit == 0
	w.seen |= bit
	return fresh
}

// missed returns how many of the last 64 have not come.
func (w *replayWindow) missed() int { return int(min(w.newest, 64)) - bits.OnesCount64(w.seen) }
