package netcode

import (
	"bytes"
	"compress/flate"
	"io"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

const (
	// maxEvidence bounds a dump once it is unpacked.
	maxEvidence     = 256 << 20
	askAgain        = 200 * time.Millisecond // askAgain is added to a round trip.
	packAtMostEvery = 100 * time.Millisecond
)

// evidence moves a diagnosis's blobs over one link, compressed, a chunk per request.
type evidence struct {
	cleared bool // cleared is set if the neighbour agrees with this peer.

	subject  tick.Frame // subject is the one being fetched.
	got      []byte
	complete bool
	asking   bool
	askAt    time.Duration

	serving tick.Frame
	packed  []byte // packed is the evidence on that subject.
	packAt  time.Duration
	owed    bool
	offset  uint32
}

func (e *evidence) ask(subject tick.Frame) {
	e.subject, e.got, e.complete, e.askAt = subject, nil, false, 0
}

func (e *evidence) fetch(l *link, now time.Duration) {
	if now >= e.askAt {
		e.asking, e.askAt, l.hurried = true, now+l.rtt+askAgain, true
	}
}

// fetched returns the blob once it is all here. A damaged one is empty.
func (e *evidence) fetched() ([]byte, bool) {
	if !e.complete {
		return nil, false
	}
	blob, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(e.got)), maxEvidence))
	if err != nil {
		return nil, true
	}
	return blob, true
}

func (s *Session) takeEvidence(l *link, p *wire.Packet) {
	e := &l.evidence
	if p.Flags&wire.Halted != 0 {
		s.takeDissent(l, s.progress.confirmed)
	}
	for _, request := range p.Requests {
		if e.packed == nil || e.serving != request.Subject {
			if s.now < e.packAt {
				continue // Packing is costly, and a spectator may ask while the match runs.
			}
			e.serving, e.packed, e.packAt = request.Subject, pack(s.evidenceOn(request.Subject)), s.now+packAtMostEvery
		}
		if e.offset != request.Offset || request.Offset == 0 {
			s.diagnosis.movedAt = s.now
		}
		e.owed, e.offset, l.hurried = true, min(request.Offset, uint32(len(e.packed))), true
	}
	for _, chunk := range p.Chunks {
		if s.diagnosis.halted && !e.complete && chunk.Subject == e.subject && int(chunk.Offset) == len(e.got) {
			e.got, e.askAt, s.diagnosis.movedAt = append(e.got, chunk.Bytes...), 0, s.now
			e.complete = len(e.got) >= int(chunk.Total)
		}
	}
}

func (s *Session) writeEvidence(l *link) {
	e := &l.evidence
	if e.asking {
		s.out.Request(wire.Chunk{Subject: e.subject, Offset: uint32(len(e.got))})
	}
	if e.owed {
		rest := e.packed[e.offset:]
		s.out.Chunk(wire.Chunk{Subject: e.serving, Offset: e.offset, Total: uint32(len(e.packed)), Bytes: rest[:min(len(rest), wire.MaxChunk)]})
	}
	e.asking, e.owed = false, false
}

func pack(blob []byte) []byte {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.DefaultCompression) // It fails only on a bad level.
	_, _ = w.Write(blob)                                       // A Buffer takes everything.
	_ = w.Close()
	if packed.Len() > wire.MaxBlob {
		return pack(nil)
	}
	return packed.Bytes()
}
