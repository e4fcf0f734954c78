package replay

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/user/words"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Replay is a recorded match, or as much of one as is sound.
type Replay struct {
	Header
	Map    *levels.Level
	Frames tick.Frame // It is the last that can be played.
	Marks  []Mark     // They are in order.
	Winner string     // It is amber, blue, draw or undecided.
	// Flaw says why the replay ends early: it was cut off, or is damaged from there on.
	Flaw error

	format byte
	blocks []block
}

// ErrCutOff is the Flaw of a replay that is sound as far as it goes.
var ErrCutOff = words.NewError("replay.cut-off")

type block struct {
	after, last tick.Frame
	key         bool
	checksum    uint64 // It is that of the last frame.
	packed      []byte
}

// Parse reads a replay, which keeps hold of data. It fails only if nothing can be played.
func Parse(data []byte) (*Replay, error) {
	r, level, err := parseChunks(data)
	if err != nil {
		return nil, err
	}
	if r.Map, err = levels.Decode(level); err != nil {
		return nil, fmt.Errorf("its level: %w", err)
	}
	return r, nil
}

func parseChunks(data []byte) (r *Replay, level []byte, err error) {
	rest, ok := bytes.CutPrefix(data, []byte(magic))
	switch {
	case !ok || len(rest) == 0:
		return nil, nil, words.NewError("replay.not-one")
	case rest[0] == 0 || rest[0] > FormatVersion:
		return nil, nil, words.NewError("replay.newer", "theirs", rest[0], "ours", FormatVersion)
	}
	r = &Replay{Winner: sim.Outcome{}.String(), format: rest[0]}
	chunks := chunkReader{rest: rest[1:], crc: crc32.ChecksumIEEE(data[:len(magic)+1])}
	for n, kind := 0, byte(0); kind != chunkEnd && err == nil; n++ {
		var payload []byte
		switch kind, payload, err = chunks.next(); {
		case err != nil:
		case (kind == chunkHeader) != (n == 0) || (kind == chunkLevel) != (n == 1):
			err = words.NewError("replay.disordered")
		case kind == chunkLevel:
			level = payload
		default:
			err = r.take(kind, payload)
		}
	}
	if err == nil && len(chunks.rest) > 0 {
		err = words.NewError("replay.appended")
	}
	if err != nil && r.Frames == 0 {
		return nil, nil, fmt.Errorf("%w before the first frame", err)
	} else if err != nil {
		r.Flaw = fmt.Errorf("%w after frame %d", err, r.Frames)
	}
	r.Marks = slices.DeleteFunc(r.Marks, func(m Mark) bool { return m.Frame > r.Frames })
	slices.SortStableFunc(r.Marks, func(a, b Mark) int { return cmp.Compare(a.Frame, b.Frame) })
	return r, level, nil
}

type chunkReader struct {
	rest []byte
	crc  uint32
}

func (c *chunkReader) next() (kind byte, payload []byte, err error) {
	const head, tail = 5, 4
	if len(c.rest) < head+tail || uint64(binary.LittleEndian.Uint32(c.rest[1:])) > uint64(len(c.rest)-head-tail) {
		return 0, nil, ErrCutOff
	}
	chunk := c.rest[:head+int(binary.LittleEndian.Uint32(c.rest[1:]))]
	c.crc = crc32.Update(c.crc, crc32.IEEETable, chunk)
	if c.crc != binary.LittleEndian.Uint32(c.rest[len(chunk):]) {
		return 0, nil, words.NewError("replay.damaged")
	}
	c.rest = c.rest[len(chunk)+tail:]
	return chunk[0], chunk[head:], nil
}

func (r *Replay) take(kind byte, payload []byte) error {
	switch kind {
	case chunkHeader:
		if err := json.Unmarshal(payload, &r.Header); err != nil || r.Seat < -1 || r.Seat >= sim.Seats {
			return words.NewError("replay.bad-header")
		}
		r.Level = plain.Text(r.Level, 2*plain.MaxName)
		for i, name := range r.Names {
			r.Names[i] = plain.Text(name, plain.MaxName)
		}
	case chunkKey, chunkBlock:
		return r.takeBlock(kind == chunkKey, payload)
	case chunkMark:
		var m Mark
		if json.Unmarshal(payload, &m) != nil || !m.valid() {
			return words.NewError("replay.bad-mark")
		}
		m.Kind, m.Name = plain.Text(m.Kind, plain.MaxName), plain.Text(m.Name, plain.MaxName)
		r.Marks = append(r.Marks, m)
	case chunkEnd:
		var end Ending
		if json.Unmarshal(payload, &end) != nil || end.Frames != r.Frames {
			return words.NewError("replay.bad-ending")
		}
		r.Winner = plain.Text(end.Winner, plain.MaxName)
	}
	return nil
}

func (r *Replay) takeBlock(key bool, payload []byte) error {
	malformed := words.NewError("replay.bad-block")
	keyIsDue := len(r.blocks)%keyBlocks == 0
	if len(payload) < blockHead || key != keyIsDue {
		return malformed
	}
	frames := tick.Frame(payload[0])
	if frames == 0 || frames > blockFrames {
		return malformed
	}
	r.blocks = append(r.blocks, block{r.Frames, r.Frames + frames, key, binary.LittleEndian.Uint64(payload[1:]), payload[blockHead:]})
	r.Frames += frames
	return nil
}

// An unpacker keeps its memory from one block to the next. The zero unpacker is ready.
type unpacker struct {
	inflater io.Reader
	data     bytes.Buffer
}

// open unpacks a block. It appends the block's commands, and returns its track, which is valid until the next call.
func (u *unpacker) open(b *block, commands []tick.Command) ([]tick.Command, cursor, error) {
	if reusable, ok := u.inflater.(flate.Resetter); ok {
		_ = reusable.Reset(bytes.NewReader(b.packed), nil) // It never fails.
	} else {
		u.inflater = flate.NewReader(bytes.NewReader(b.packed))
	}
	u.data.Reset()
	_, err := u.data.ReadFrom(io.LimitReader(u.inflater, maxUnpacked))
	in := cursor{b: u.data.Bytes(), bad: err != nil}
	for frame := b.after + 1; frame <= b.last; frame++ {
		for range in.count(maxCommands) {
			c := tick.Command{Frame: frame, Seat: tick.Seat(in.count(sim.Seats - 1))}
			copy(c.Data[:], in.take(in.count(len(c.Data))))
			commands = append(commands, c)
		}
	}
	if in.bad {
		return nil, in, fmt.Errorf("%w after frame %d", words.NewError("replay.damaged"), b.after)
	}
	return commands, in, nil
}
