package wire

import (
	"bytes"
	"encoding/binary"

	"wilco/netcode/tick"
)

// A Writer builds one packet at a time, in a buffer that it keeps. A section
// that would not fit is left out, and its method reports false.
type Writer struct {
	b     []byte
	clock tick.Frame
}

// Begin starts a packet.
func (w *Writer) Begin(h Header) {
	w.b = append(w.b[:0], h.From, byte(h.Flags), byte(h.Incarnation), byte(h.Incarnation>>8), byte(h.Branch), byte(h.Branch>>8),
		byte(h.Sequence), byte(h.Sequence>>8), byte(h.Sequence>>16), h.Echo, h.Hold,
		byte(h.Ack), byte(h.Ack>>8), byte(h.Clock), byte(h.Clock>>8), byte(h.Clock>>16))
	w.clock = tick.Frame(h.Clock >> 2)
}

// Raise adds flags to the header.
func (w *Writer) Raise(flags Flags) { w.b[1] |= byte(flags) }

// Bytes returns the packet so far, without a tag.
func (w *Writer) Bytes() []byte { return w.b }

// Close returns the finished datagram, which is valid until the next Begin.
func (w *Writer) Close(seal Seal, to uint8) []byte {
	w.b = seal.Close(to, w.b)
	return w.b
}

// Run writes as many of r's commands as keep the datagram within size bytes,
// and returns how many; or -1 if there is no room for the section at all.
func (w *Writer) Run(r Run, size int) int {
	const longestCommand, longestFrontier, mostCommands = 5 + 1 + len(tick.Payload{}), 5, 255
	size = min(size, MaxSize) - MaxTrailer - longestFrontier
	start := len(w.b)
	w.b = append(w.b, kindRun)
	w.unsigned(uint32(r.Stream))
	w.unsigned(r.After)
	w.b = append(w.b, r.Age, 0)
	if len(w.b) > size {
		w.b = w.b[:start]
		return -1
	}
	countAt, n, frame := len(w.b)-1, 0, w.clock
	for ; n < min(len(r.Commands), mostCommands) && len(w.b)+longestCommand <= size; n++ {
		c := &r.Commands[n]
		data := bytes.TrimRight(c.Data[:], "\x00")
		w.signed(c.Frame - frame)
		w.b = append(append(w.b, byte(c.Seat)<<4|byte(len(data))), data...)
		frame = c.Frame
	}
	if n < len(r.Commands) {
		r.Frontier = r.Commands[n].Frame - 1
	}
	w.b[countAt] = byte(n)
	w.signed(r.Frontier - frame)
	return n
}

// Sync writes a sync.
func (w *Writer) Sync(s *Sync) bool {
	start := w.open(kindSync)
	w.unsigned(uint32(s.Epoch))
	w.marks(&s.Held)
	w.signed(s.Confirmed - w.clock)
	w.b = binary.LittleEndian.AppendUint64(w.b, s.Checksum)
	w.b = append(w.b, s.Hears, s.Wants, byte(s.Seat)<<4|bit(s.Frozen)|bit(s.Asks)<<1|bit(s.Guest)<<2)
	return w.fits(start)
}

// Vote writes a vote.
func (w *Writer) Vote(v *Vote) bool {
	start := w.open(kindVote)
	w.b = append(w.b, byte(v.Voter))
	w.unsigned(v.Promised)
	w.unsigned(v.Accepted)
	w.decision(&v.Value)
	return w.fits(start)
}

// Decision writes a decision.
func (w *Writer) Decision(d *Decision) bool {
	start := w.open(kindDecision)
	w.decision(d)
	return w.fits(start)
}

// Note writes a note.
func (w *Writer) Note(n Note) bool {
	start := w.open(kindNote)
	w.noteID(n.NoteID)
	w.blob(n.Body)
	return w.fits(start)
}

// Receipt says that a note has arrived.
func (w *Writer) Receipt(id NoteID) bool {
	start := w.open(kindReceipt)
	w.noteID(id)
	return w.fits(start)
}

// Request asks for a chunk.
func (w *Writer) Request(c Chunk) bool {
	start := w.open(kindRequest)
	w.signed(c.Subject - w.clock)
	w.unsigned(c.Offset)
	return w.fits(start)
}

// Chunk writes a chunk.
func (w *Writer) Chunk(c Chunk) bool {
	start := w.open(kindChunk)
	w.signed(c.Subject - w.clock)
	w.unsigned(c.Offset)
	w.unsigned(c.Total)
	w.blob(c.Bytes)
	return w.fits(start)
}

func (w *Writer) open(kind byte) int {
	w.b = append(w.b, kind)
	return len(w.b) - 1
}

func (w *Writer) fits(start int) bool {
	if len(w.b)+MaxTrailer > MaxSize {
		w.b = w.b[:start]
		return false
	}
	return true
}

func (w *Writer) decision(d *Decision) {
	w.unsigned(uint32(d.Epoch))
	w.marks(&d.Floor)
	w.b = append(w.b, d.Cuts)
	w.unsigned(uint32(d.Admit.From))
	if d.Admit.From != 0 {
		w.b = append(w.b, d.Admit.Peer, byte(d.Admit.Seat)<<4|bit(d.Admit.Guest))
		w.unsigned(uint32(d.Admit.Incarnation))
	}
}

func (w *Writer) marks(m *Marks) {
	w.b = append(w.b, byte(m.Len))
	for _, mark := range m.At[:m.Len] {
		w.unsigned(mark.Count)
		w.signed(mark.Frontier - w.clock)
	}
}

func (w *Writer) noteID(id NoteID) {
	w.b = append(w.b, id.Origin)
	w.unsigned(uint32(id.Incarnation))
	w.unsigned(id.Number)
}

func (w *Writer) blob(b []byte) {
	w.unsigned(uint32(len(b)))
	w.b = append(w.b, b...)
}

func (w *Writer) unsigned(v uint32)   { w.b = binary.AppendUvarint(w.b, uint64(v)) }
func (w *Writer) signed(v tick.Frame) { w.b = binary.AppendVarint(w.b, int64(v)) }

func bit(b bool) byte {
	if b {
		return 1
	}
	return 0
}
