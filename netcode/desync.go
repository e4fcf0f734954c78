package netcode

import (
	"encoding/binary"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

const (
	sumsCompared = 512
	// A diagnosis ends when nothing has moved for diagnosisPatience, or nobody has
	// needed anything for diagnosisLinger after this peer has its answer.
	diagnosisPatience = 8 * time.Second
	diagnosisLinger   = 2 * time.Second
)

// A Desync is the finding that two peers computed different worlds from the same commands.
type Desync struct {
	// Peer is the one compared with.
	Peer Peer
	// Frame is the first whose checksums differ, or the earliest known to.
	Frame tick.Frame
	// ComparedAt is the frame of Differences: Frame, or the oldest that both
	// still held. It is 0 if the objects could not be compared.
	ComparedAt  tick.Frame
	Differences []Difference
}

// A diagnosis follows a checksum that differs. The peer stops, fetches a
// neighbour's checksums to find the first bad frame, and then its objects.
type diagnosis struct {
	halted  bool
	finding Desync
	solved  bool
	witness *link
	movedAt time.Duration
}

// compareChecksum checks a neighbour's confirmed frame once this peer has confirmed it too.
func (s *Session) compareChecksum(l *link) {
	frame := l.checkFrame
	if frame == 0 || frame > min(s.progress.confirmed, s.progress.present) {
		return
	}
	l.checkFrame = 0
	sum, ok := s.progress.sum(frame)
	if !ok {
		return
	}
	if sum != l.checksum {
		s.takeDissent(l, frame)
	} else if l.flags&wire.Halted == 0 {
		l.dissents = false
	}
}

// takeDissent acts on a neighbour whose world differs, or which has halted. Only
// the roster's players count, whatever a sender says of itself: a spectator that
// goes wrong stops itself, and nobody else.
func (s *Session) takeDissent(l *link, frame tick.Frame) {
	if !s.isMember(l) {
		return
	}
	l.dissents = true
	dissenters := s.membersWhose(func(l *link) bool { return l.dissents })
	if s.config.Heal && s.roster.isMoreThanHalf(s.roster.everyone()&^dissenters) {
		return // It is they who will halt.
	}
	s.halt(l, frame)
}

// membersWhose returns the other members whose links pass a test.
func (s *Session) membersWhose(test func(*link) bool) (members set) {
	for i, m := range s.roster.members {
		if l := s.linkOf(m); l != nil && test(l) {
			members |= 1 << i
		}
	}
	return members
}

// heal starts again from the log, as a latecomer, if the diagnosis is over and a
// majority is playing on. The new incarnation gets the old one cut.
func (s *Session) heal() {
	if !s.config.Heal || s.healed || s.leaving || !s.diagnosisEnded() {
		return
	}
	playing := s.membersWhose(func(l *link) bool { return s.hears(l) && l.flags&(wire.Halted|wire.Finished) == 0 })
	if !s.roster.isMoreThanHalf(playing) {
		return
	}
	s.events = append(s.events, Event{Kind: Healing, Frame: s.diagnosis.finding.Frame, Peer: s.diagnosis.finding.Peer, Desync: s.Desync()})
	s.healed, s.diagnosis = true, diagnosis{}
	for _, l := range s.links {
		l.evidence = evidence{}
	}
	s.crossTo(s.branch)
}

func (s *Session) halt(l *link, frame tick.Frame) {
	if !s.diagnosis.halted {
		s.diagnosis = diagnosis{halted: true, finding: Desync{Peer: l.peer, Frame: frame}, witness: l, movedAt: s.now}
		s.events = append(s.events, Event{Kind: Desynced, Frame: frame, Peer: l.peer})
		s.syncAll()
	}
}

// diagnose takes the diagnosis's next step.
func (s *Session) diagnose() {
	q := &s.diagnosis
	if q.solved {
		return
	}
	if q.witness == nil || q.witness.evidence.cleared || !s.within(3*silentAfter, q.witness.heardAt) {
		q.witness = nil
		for _, l := range s.links {
			if s.hearsPlayer(l) && !l.evidence.cleared {
				q.witness = l
			}
		}
		if q.witness == nil {
			return
		}
	}
	e := &q.witness.evidence
	blob, complete := e.fetched()
	switch {
	case !complete:
		e.fetch(q.witness, s.now)
	case e.subject == 0:
		first, at := s.firstDifference(blob)
		e.cleared = first == 0
		if !e.cleared {
			q.finding = Desync{Peer: q.witness.peer, Frame: first}
			e.ask(at)
		}
	default:
		q.solved, q.movedAt = true, s.now
		if ours := s.evidenceOn(e.subject); ours != nil && len(blob) > 0 {
			q.finding.ComparedAt = e.subject
			q.finding.Differences = inspectorOf(s.game).Compare(ours, blob)
		}
	}
}

// firstDifference reads a neighbour's checksums. It returns the first frame that
// differs, or 0; and the earliest from there whose objects both peers still have.
func (s *Session) firstDifference(theirs []byte) (first, held tick.Frame) {
	if len(theirs) < 8 {
		return 0, 0
	}
	oldest := tick.Frame(binary.LittleEndian.Uint32(theirs) % wire.MaxFrame)
	frame := tick.Frame(binary.LittleEndian.Uint32(theirs[4:]) % wire.MaxFrame)
	for theirs = theirs[8:]; len(theirs) >= 8 && frame <= s.settled(); theirs, frame = theirs[8:], frame+1 {
		if sum, ok := s.progress.sum(frame); ok && frame > 0 && sum != binary.LittleEndian.Uint64(theirs) {
			return frame, max(frame, oldest, s.progress.oldest)
		}
	}
	return 0, 0
}

// evidenceOn returns this peer's checksums, for subject 0, or its objects as of a frame.
func (s *Session) evidenceOn(subject tick.Frame) []byte {
	p := &s.progress
	if subject == 0 {
		first := max(s.settled()-sumsCompared, 0)
		b := binary.LittleEndian.AppendUint32(nil, uint32(p.oldest))
		b = binary.LittleEndian.AppendUint32(b, uint32(first))
		for frame := first; frame <= s.settled(); frame++ {
			sum, _ := p.sum(frame)
			b = binary.LittleEndian.AppendUint64(b, sum)
		}
		return b
	}
	// With a short window the other peer may no longer have any frame that this one has run.
	for s.diagnosis.halted && p.present < min(subject, s.roster.lowestFrontier()) && !p.over {
		s.step()
	}
	if inspector := inspectorOf(s.game); inspector != nil && subject >= p.oldest && subject <= p.present {
		return inspector.Dump(subject)
	}
	return nil
}

func (s *Session) diagnosisEnded() bool {
	patience := diagnosisPatience
	if s.diagnosis.solved {
		patience = diagnosisLinger
	}
	return !s.within(patience+2*s.roundTrip(), s.diagnosis.movedAt)
}

// Desync returns what is known of a desync, or nil if there has been none. The
// finding is complete once the session is [Session.Done].
func (s *Session) Desync() *Desync {
	if !s.diagnosis.halted {
		return nil
	}
	finding := s.diagnosis.finding
	return &finding
}
