package netcode

import (
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// maxLead is how far past a player's own frontier it takes another's commands.
// An honest peer cannot get that far ahead without it.
const maxLead = 2*MaxDelay + MaxWindow

// receive takes one datagram. Junk, replays and other matches' packets are
// counted and dropped, and never answered.
func (s *Session) receive(datagram []byte) (Peer, bool) {
	p := &s.in
	l := s.authenticate(datagram)
	if l == nil {
		s.stats.PacketsRejected++
		return 0, false
	}
	s.restrict(l, p)
	newest := p.Sequence == l.seen.newest
	if newest {
		s.takeHeader(l, &p.Header)
	}
	if branch(p.Branch) != s.branch || l.branch != s.branch {
		return l.peer, newest
	}
	for _, run := range p.Runs {
		s.takeRun(l, run, p.Flags&wire.Backlog != 0)
	}
	if p.Flags&wire.Backlog != 0 {
		l.syncNow()
	}
	for i := range p.Decisions {
		s.decide(p.Decisions[i])
	}
	for i := range p.Syncs {
		s.takeSync(l, &p.Syncs[i], newest)
	}
	if newest {
		s.takeAck(l, p.Ack)
	}
	for i := range p.Votes {
		s.takeVote(&p.Votes[i])
	}
	s.takeNotes(l, p)
	s.takeEvidence(l, p)
	return l.peer, newest
}

// authenticate decodes a datagram into s.in, and returns its sender's link if it
// is genuine, well formed and never seen before.
func (s *Session) authenticate(datagram []byte) *link {
	p := &s.in
	sender, named := Sender(datagram)
	if !named || s.sealOf(sender) == nil {
		return nil
	}
	body, genuine := s.sealOf(sender).Open(uint8(s.config.Self.Peer), datagram)
	if !genuine || p.Decode(body) != nil || Peer(p.From) == s.config.Self.Peer {
		return nil
	}
	s.Introduce(Peer(p.From))
	l := s.linkTo[p.From]
	if p.Incarnation > l.incarnation {
		l.neighbour = neighbour{incarnation: p.Incarnation}
	}
	if p.Incarnation < l.incarnation || !l.seen.accept(p.Sequence) {
		return nil
	}
	return l
}

func (s *Session) takeHeader(l *link, h *wire.Header) {
	if branch(h.Branch) != l.branch {
		l.branch, l.standing = branch(h.Branch), standing{}
	}
	if !l.heard || !s.within(2*silentAfter, l.heardAt) {
		l.syncNow() // It is new, or back, and must be told at once what it has missed.
	}
	l.heard, l.heardAt, l.flags, l.clock = true, s.now, h.Flags, time.Duration(h.Clock)*time.Second/s.clockRate()
	s.measure(l, h)
}

// takeRun adds to a stream, whoever sent the piece, and puts its new commands on the timeline.
func (s *Session) takeRun(l *link, run wire.Run, backlog bool) {
	if run.Stream >= len(s.roster.streams) {
		return
	}
	st, limit := s.roster.streams[run.Stream], tick.Frame(wire.MaxFrame)
	if st == s.own || st.cut {
		return
	}
	if s.own != nil {
		limit = s.own.frontier + maxLead
	}
	before := st.mark()
	if backlog {
		st.takeBacklog(run, limit)
	} else {
		st.take(run, limit)
	}
	if st.mark() == before {
		return
	}
	// The tail of a dead peer's stream, passed on late, is no sign of life.
	if l.peer == st.Peer {
		st.grewAt = s.now
	} else {
		st.grewAt = max(st.grewAt, s.now-time.Duration(run.Age)*ageUnit-l.rtt/2)
	}
	if s.own == nil {
		s.supplier.gaveAt, s.supplier.fedAt = s.now, s.now
	}
	for _, command := range st.commands[before.Count:] {
		if s.roster.owner(command.Seat, command.Frame) == st {
			s.timeline.add(command)
		}
	}
	if st.count() > before.Count {
		s.hurryRelays(st)
	}
}

// takeAck reads the cumulative ack of this peer's own stream.
func (s *Session) takeAck(l *link, ack uint16) {
	// Until the neighbour knows of this stream, its ack is of an earlier one.
	if s.own == nil || !s.isMember(l) || l.sync.Epoch < s.own.epoch {
		return
	}
	if missing := uint32(uint16(s.own.count()) - ack); missing <= s.own.count() {
		l.feedOf(s.own).held.Count = s.own.count() - missing
	}
}

func (s *Session) takeSync(l *link, sync *wire.Sync, newest bool) {
	if !s.roster.fits(sync) {
		return
	}
	if l.synced && !newest {
		return // It has been overtaken.
	}
	readyForMoreDecisions := sync.Epoch > l.sync.Epoch && sync.Epoch < s.roster.epoch()
	wantsMoreStreams := sync.Wants&^l.sync.Wants != 0
	if readyForMoreDecisions || wantsMoreStreams {
		l.hurried = true // Repairs do not wait for the schedule.
	}
	l.synced, l.sync, l.syncedAt = true, *sync, s.now
	if !sync.Frozen {
		l.vouched, l.vouchedIn = lowestFrontier(&sync.Held), sync.Epoch
	}
	if l.checkFrame == 0 {
		l.checkFrame, l.checksum = sync.Confirmed, sync.Checksum
	}
	s.updateFeeds(l)
}
