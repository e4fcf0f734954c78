package wire

import (
	"encoding/binary"
	"errors"
	"math"

	"wilco/netcode/tick"
)

// Why a packet cannot be decoded.
var (
	ErrTruncated = errors.New("wire: the packet ends in the middle of a field")
	ErrRange     = errors.New("wire: a field is out of range")
	ErrKind      = errors.New("wire: unknown kind of section")
)

// Decode fills p from a packet without its tag.
func (p *Packet) Decode(body []byte) error {
	if len(body) < HeaderSize {
		return ErrTruncated
	}
	*p = Packet{
		Header: decodeHeader(body), commands: p.commands[:0],
		Runs: p.Runs[:0], Syncs: p.Syncs[:0], Votes: p.Votes[:0], Decisions: p.Decisions[:0],
		Notes: p.Notes[:0], Receipts: p.Receipts[:0], Requests: p.Requests[:0], Chunks: p.Chunks[:0],
	}
	if p.From >= MaxPeers || p.Sequence == 0 || p.Clock>>2 > MaxFrame {
		return ErrRange
	}
	r := reader{b: body[HeaderSize:], clock: tick.Frame(p.Clock >> 2)}
	for len(r.b) > 0 && r.err == nil {
		switch r.byte() {
		case kindRun:
			p.Runs = append(p.Runs, r.run(&p.commands))
		case kindSync:
			p.Syncs = append(p.Syncs, r.sync())
		case kindVote:
			p.Votes = append(p.Votes, r.vote())
		case kindDecision:
			p.Decisions = append(p.Decisions, r.decision())
		case kindNote:
			p.Notes = append(p.Notes, Note{r.noteID(), r.take(r.unsigned(MaxNote))})
		case kindReceipt:
			p.Receipts = append(p.Receipts, r.noteID())
		case kindRequest:
			p.Requests = append(p.Requests, Chunk{Subject: r.frame(r.clock), Offset: r.unsigned(MaxBlob)})
		case kindChunk:
			p.Chunks = append(p.Chunks, Chunk{r.frame(r.clock), r.unsigned(MaxBlob), r.unsigned(MaxBlob), r.take(r.unsigned(MaxChunk))})
		default:
			return ErrKind
		}
	}
	return r.err
}

func decodeHeader(b []byte) Header {
	u24 := func(b []byte) uint32 { return uint32(b[0]) | uint32(b[1])<<8 | uint32(b[2])<<16 }
	u16 := binary.LittleEndian.Uint16
	return Header{
		From: b[0], Flags: Flags(b[1]), Incarnation: u16(b[2:]), Branch: u16(b[4:]), Sequence: u24(b[6:]),
		Echo: b[9], Hold: b[10], Ack: u16(b[11:]), Clock: int32(u24(b[13:])<<8) >> 8,
	}
}

// A reader keeps its first error, and returns zeros from then on.
type reader struct {
	b     []byte
	clock tick.Frame
	err   error
}

func (r *reader) run(commands *[]tick.Command) Run {
	run := Run{Stream: int(r.unsigned(MaxStream)), After: r.unsigned(MaxCount), Age: r.byte()}
	start, frame := len(*commands), r.clock
	for i := range r.byte() {
		c := tick.Command{Frame: r.frame(frame)}
		var size uint8
		c.Seat, size = r.seatAnd(uint8(len(c.Data)))
		copy(c.Data[:], r.take(uint32(size)))
		r.require(c.Frame > 0)
		r.require(i == 0 || c.Frame >= frame)
		*commands, frame = append(*commands, c), c.Frame
	}
	run.Commands, run.Frontier = (*commands)[start:], r.frame(frame)
	return run
}

func (r *reader) sync() Sync {
	s := Sync{Epoch: int(r.unsigned(MaxEpoch)), Held: r.marks(), Confirmed: r.frame(r.clock)}
	if sum := r.take(8); sum != nil {
		s.Checksum = binary.LittleEndian.Uint64(sum)
	}
	s.Hears, s.Wants = r.byte(), r.byte()
	var bits uint8
	s.Seat, bits = r.seatAnd(7)
	s.Frozen, s.Asks, s.Guest = bits&1 != 0, bits&2 != 0, bits&4 != 0
	return s
}

func (r *reader) vote() Vote {
	v := Vote{int(r.below(MaxMembers)), r.unsigned(math.MaxInt32), r.unsigned(math.MaxInt32), r.decision()}
	r.require(v.Promised > 0 && v.Accepted <= v.Promised)
	return v
}

func (r *reader) decision() Decision {
	d := Decision{Epoch: int(r.unsigned(MaxEpoch - 1)), Floor: r.marks(), Cuts: r.byte()}
	r.require(d.Cuts>>d.Floor.Len == 0)
	d.Admit.From = tick.Frame(r.unsigned(MaxFrame))
	if d.Admit.From != 0 {
		var guest uint8
		d.Admit.Peer = r.below(MaxPeers)
		d.Admit.Seat, guest = r.seatAnd(1)
		d.Admit.Guest, d.Admit.Incarnation = guest != 0, uint16(r.unsigned(math.MaxUint16))
	}
	return d
}

func (r *reader) marks() Marks {
	m := Marks{Len: int(r.below(MaxMembers + 1))}
	for i := range m.Len {
		m.At[i] = Mark{r.unsigned(MaxCount), r.frame(r.clock)}
	}
	return m
}

func (r *reader) noteID() NoteID {
	return NoteID{r.below(MaxPeers), uint16(r.unsigned(math.MaxUint16)), r.unsigned(MaxCount)}
}

// seatAnd reads a byte with a seat in its high half, and at most most in its low half.
func (r *reader) seatAnd(most uint8) (tick.Seat, uint8) {
	b := r.byte()
	if !r.require(b>>4 < MaxSeats && b&15 <= most) {
		return 0, 0
	}
	return tick.Seat(b >> 4), b & 15
}

func (r *reader) frame(base tick.Frame) tick.Frame {
	u := int64(r.unsigned(math.MaxUint32))
	frame := int64(base) + (u>>1 ^ -(u & 1))
	if !r.require(frame >= 0 && frame <= MaxFrame) {
		return 0
	}
	return tick.Frame(frame)
}

func (r *reader) unsigned(most uint32) uint32 {
	v, n := binary.Uvarint(r.b)
	if n == 0 {
		r.fail(ErrTruncated)
	}
	if !r.require(n > 0 && v <= uint64(most)) {
		return 0
	}
	r.b = r.b[n:]
	return uint32(v)
}

func (r *reader) below(limit uint8) uint8 {
	if b := r.byte(); r.require(b < limit) {
		return b
	}
	return 0
}

func (r *reader) byte() byte {
	if b := r.take(1); b != nil {
		return b[0]
	}
	return 0
}

func (r *reader) take(n uint32) []byte {
	if int(n) > len(r.b) {
		r.fail(ErrTruncated)
		return nil
	}
	b := r.b[:n:n]
	r.b = r.b[n:]
	return b
}

func (r *reader) require(ok bool) bool {
	if !ok {
		r.fail(ErrRange)
	}
	return ok
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.err, r.b = err, nil
	}
}
