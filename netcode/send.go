package netcode

import (
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

const (
	// syncInterval paces the reliable sync, the last defence against loss: it
	// says what this peer holds, and resends whatever the other still lacks.
	syncInterval = time.Second
	// forgetAfter is how long packets go to a silent peer that has no seat.
	forgetAfter = 5 * time.Second
	// udpOverhead is the IP and UDP headers of a datagram.
	udpOverhead = 28
)

func (s *Session) sendAll(transport Transport) {
	for _, l := range s.links {
		interval, wanted := s.intervalFor(l)
		if !wanted || s.sealOf(l.peer) == nil {
			continue
		}
		resend := s.owesResend(l)
		// Haste is rationed on a thin link, where it would only lengthen the queue.
		rationed := l.measured && l.isThin() && s.within(briskInterval/2, l.lastSent())
		urgent := l.hurried || resend
		hurry := urgent && !rationed
		if s.now >= l.sendAt || hurry {
			s.send(l, transport, resend)
			l.sendAt += interval
			if l.sendAt <= s.now || hurry {
				l.sendAt = s.now + interval
			}
		}
	}
}

// intervalFor returns the time between packets on a link, and whether to use it at all.
func (s *Session) intervalFor(l *link) (time.Duration, bool) {
	interval := l.pace.interval()
	switch {
	case s.own != nil && s.isMember(l):
		return s.memberInterval(l), true
	case s.own == nil:
		// Spectators have nothing to say to each other.
		// But one that has lost the players calls everyone, since anyone may be a player by now.
		useful := !l.heard || l.flags&wire.Member != 0 || s.isMember(l) || s.supplier.link == nil
		if l == s.supplier.link || s.leaving {
			return 2 * interval, useful
		}
		return syncInterval / 2, useful
	case l.heard && s.within(forgetAfter, l.heardAt):
		if l.sync.Wants != 0 {
			return 2 * interval, true
		}
		return syncInterval / 2, true
	}
	// A peer that went on alone keeps calling those it left.
	return syncInterval, s.branch != trunk && s.roster.everPlayed(l.peer)
}

// batchInterval follows the delay: a command has ridesInDelay chances to be in time.
func (s *Session) batchInterval() time.Duration {
	const ridesInDelay = 5
	return min(s.timeOf(tick.Frame(max(s.config.Delay/ridesInDelay, 1))), thinInterval)
}

// memberInterval is the time between one player's packets to another.
func (s *Session) memberInterval(l *link) time.Duration {
	repairing := s.supplier.wants != 0 || s.ballot.frozen
	// With no room to roll back, every frame spent in a batch is a frame of waiting.
	cramped := s.timeOf(tick.Frame(s.config.Window)) < time.Second/2
	switch paced := l.pace.interval(); {
	case !l.heard && !s.within(thinInterval, s.born):
		return crawlInterval
	case paced > briskInterval, !s.hears(l):
		return max(paced, thinInterval)
	case l.rtt > longLink && repairing:
		return thinInterval // Repairs and votes need room on the link, and an empty queue.
	case cramped, s.ballot.frozen, l.isLossy():
		return min(s.batchInterval(), briskInterval)
	}
	return s.batchInterval()
}

func (s *Session) send(l *link, transport Transport, resend bool) {
	s.out.Begin(s.header(l))
	// Whoever has no seat lives on syncs: they tell it what is confirmed.
	supplied := l.sync.Wants != 0 && !s.isMember(l)
	if s.now >= l.syncAt || s.finished() || supplied {
		s.writeSync(l)
		l.syncAt, resend = s.now+syncInterval, true
		if !s.hears(l) {
			l.syncAt = s.now + syncInterval/2
		}
	}
	l.hurried = false
	if l.heard && l.branch != s.branch {
		s.transmit(l, transport)
		return
	}
	s.writeDecisions(l)
	s.writeVotes(l)
	s.writeEvidence(l)
	s.writeNotes(l)
	s.writeRuns(l, resend, transport)
	s.transmit(l, transport)
}

func (s *Session) header(l *link) wire.Header {
	l.sequence++
	h := wire.Header{
		From: uint8(s.config.Self.Peer), Incarnation: s.config.Self.Incarnation, Branch: uint16(s.branch),
		Flags: s.flags(l), Sequence: l.sequence, Hold: wire.NoEcho, Clock: int32(s.clock.time * s.clockRate() / time.Second),
	}
	if l.heard {
		h.Echo, h.Hold = uint8(l.seen.newest), uint8(min((s.now-l.heardAt+holdUnit/2)/holdUnit, wire.NoEcho))
	}
	if i := s.roster.placeOf(l.peer); i >= 0 {
		h.Ack = uint16(s.roster.members[i].count())
	}
	return h
}

func (s *Session) flags(l *link) (flags wire.Flags) {
	for _, f := range [...]struct {
		flag wire.Flags
		set  bool
	}{
		{wire.Member, s.own != nil},
		{wire.Steady, s.isSteady()},
		{wire.Leaving, s.leaving},
		{wire.Finished, s.finished()},
		{wire.Halted, s.diagnosis.halted},
		{wire.Alone, len(s.roster.members) == 1},
		{wire.Outranks, l.outranked},
	} {
		if f.set {
			flags |= f.flag
		}
	}
	return flags
}

func (s *Session) writeSync(l *link) {
	sync := wire.Sync{
		Epoch: s.roster.epoch(), Held: s.roster.held(), Frozen: s.ballot.frozen,
		Confirmed: s.progress.confirmed, Checksum: s.progress.confirmedSum,
		Hears: s.heardMembers(), Asks: s.supplier.asks, Guest: s.config.Self.Guest, Seat: s.config.Self.Seat,
		Wants: s.wantsFrom(l),
	}
	s.out.Sync(&sync)
}

func (s *Session) transmit(l *link, transport Transport) {
	datagram := s.out.Close(s.sealOf(l.peer), uint8(l.peer))
	l.sentAt[uint8(l.sequence)] = s.now
	s.stats.PacketsSent++
	s.stats.BytesSent += len(datagram) + udpOverhead
	transport.Send(l.peer, datagram)
}

func (l *link) lastSent() time.Duration { return l.sentAt[uint8(l.sequence)] }

func (l *link) syncNow() { l.syncAt, l.hurried = 0, true }

func (s *Session) syncAll() {
	for _, l := range s.links {
		l.syncNow()
	}
}

func (s *Session) hurryAll() {
	for _, l := range s.links {
		l.hurried = l.hurried || s.isMember(l)
	}
}
