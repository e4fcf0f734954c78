package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"hash/crc32"
	"io"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Recorder writes a replay as the match goes. It is given confirmed commands
// only, and runs a world of its own on them to make the track.
type Recorder struct {
	out   *spool
	crc   uint32
	world *sim.World
	view  sim.View
	track track

	blocks, frames int // They count the blocks written, and the frames of the next.
	commands       []byte
	seen           []byte
	packed         bytes.Buffer
	packer         *flate.Writer
}

// NewRecorder starts a replay on out, which it will close.
func NewRecorder(out io.WriteCloser, level *levels.Level, header Header) (*Recorder, error) {
	world, err := sim.New(level, header.Setup, 0)
	if err != nil {
		out.Close()
		return nil, err
	}
	header.Rules, header.Level = sim.RulesVersion, level.Name
	r := &Recorder{out: newSpool(out), world: world, track: track{format: FormatVersion}}
	r.packer, _ = flate.NewWriter(&r.packed, flate.DefaultCompression) // It fails only on a bad level.
	r.write(append([]byte(magic), FormatVersion))
	writeJSON(r, chunkHeader, header)
	r.chunk(chunkLevel, levels.Encode(level))
	return r, nil
}

// Frame returns the last frame recorded.
func (r *Recorder) Frame() tick.Frame { return r.world.Frame() }

// Step records the next frame.
func (r *Recorder) Step(commands []tick.Command) {
	r.world.Step(commands)
	r.world.View(&r.view)
	events := r.world.Events(r.Frame())
	r.commands = binary.AppendUvarint(r.commands, uint64(len(commands)))
	for i := range commands {
		data := bytes.TrimRight(commands[i].Data[:], "\x00")
		r.commands = append(append(r.commands, byte(commands[i].Seat), byte(len(data))), data...)
	}
	r.seen = r.track.appendFrame(r.seen, &r.view, events)
	for _, e := range events {
		if kind := r.markFor(e); kind != "" {
			r.Mark(Mark{Frame: e.Frame, Kind: kind, Team: e.Team})
		}
	}
	r.frames++
	if r.frames == blockFrames {
		r.flush()
	}
}

// markFor returns the kind of mark that an event deserves, or "".
func (r *Recorder) markFor(e sim.Event) string {
	switch {
	case e.Kind == sim.EventFlagTaken:
		return MarkFlag
	case e.Kind == sim.EventObjectiveMet && r.view.Flags[e.Amount].Goal != sim.Take: // A flag to take was marked when it was taken.
		return MarkFlag
	case e.Kind == sim.EventKilled && r.view.Units[e.Unit].Role == sim.Walker:
		return MarkWalker
	}
	return ""
}

// Mark records a moment for the seek bar.
func (r *Recorder) Mark(mark Mark) { writeJSON(r, chunkMark, mark) }

func (r *Recorder) flush() {
	r.packed.Reset()
	r.packed.WriteByte(byte(r.frames))
	r.packed.Write(binary.LittleEndian.AppendUint64(r.packed.AvailableBuffer(), r.world.Checksum()))
	r.packer.Reset(&r.packed)
	_, _ = r.packer.Write(r.commands) // A Buffer takes everything.
	_, _ = r.packer.Write(r.seen)
	_ = r.packer.Close()

	kind := byte(chunkBlock)
	if r.blocks%keyBlocks == 0 {
		kind = chunkKey
	}
	r.chunk(kind, r.packed.Bytes())
	r.blocks, r.frames, r.commands, r.seen = r.blocks+1, 0, r.commands[:0], r.seen[:0]
	if r.blocks%keyBlocks == 0 {
		r.track.restart()
	}
}

func writeJSON[T Header | Mark | Ending](r *Recorder, kind byte, value T) {
	text, _ := json.Marshal(value) // These types always marshal.
	r.chunk(kind, text)
}

// chunk ends with a CRC of the whole file so far, so that no chunk can be
// changed, moved or left out unnoticed.
func (r *Recorder) chunk(kind byte, payload []byte) {
	r.write(binary.LittleEndian.AppendUint32([]byte{kind}, uint32(len(payload))))
	r.write(payload)
	r.out.write(binary.LittleEndian.AppendUint32(nil, r.crc))
}

func (r *Recorder) write(b []byte) {
	r.crc = crc32.Update(r.crc, crc32.IEEETable, b)
	r.out.write(b)
}

// Err returns why the replay is no longer being saved, if it is not.
func (r *Recorder) Err() error { return r.out.failure() }

// Close ends the replay, and waits until it is saved.
func (r *Recorder) Close() error {
	if r.frames > 0 {
		r.flush()
	}
	writeJSON(r, chunkEnd, Ending{Frames: r.Frame(), Winner: r.world.Outcome().String()})
	return r.out.close()
}

// Abandon saves what has been written, and leaves the replay cut off. Unlike the
// other methods it may be called from any goroutine, at any moment.
func (r *Recorder) Abandon() { _ = r.out.close() }
