package match

import (
	"bytes"
	"compress/flate"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// A match that goes on from a replay starts with a past: the commands up to some
// frame. Every peer runs them before its session's first frame, and records them,
// so no peer takes a world on another's word, and the new replay stands by itself.

const (
	// A packed command is the frames since the last, its seat and its payload.
	packedCommand = 4 + 1 + len(tick.Payload{})
	maxPast       = 1 << 20 // commands
)

var errPast = errors.New("the match's past is malformed")

// A Past is the part of a match that was played before. The zero Past is none.
type Past struct {
	Frames   tick.Frame `json:"frames"`
	Commands string     `json:"commands"` // packed, deflated and in base64
}

// Resume returns the spec of a match that goes on from a frame of a replay, or from its last if that is 0.
func Resume(r *replay.Replay, at tick.Frame) (Spec, error) {
	if at == 0 {
		at = r.Frames
	}
	commands, err := r.Commands(at)
	if err == nil && len(commands) > maxPast {
		err = fmt.Errorf("it has more than %d commands by then", maxPast)
	}
	spec := Spec{Setup: r.Setup, Bots: r.Bots, Delay: r.Delay, Window: netcode.HistoryWindow, Past: packPast(at, commands)}
	return spec, errors.Join(err, spec.Validate())
}

func packPast(frames tick.Frame, commands []tick.Command) Past {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // fails only on a bad level
	var last tick.Frame
	for _, c := range commands {
		_, _ = w.Write(append(append(binary.LittleEndian.AppendUint32(nil, uint32(c.Frame-last)), byte(c.Seat)), c.Data[:]...)) // a Buffer takes everything
		last = c.Frame
	}
	_ = w.Close()
	return Past{frames, base64.StdEncoding.EncodeToString(packed.Bytes())}
}

func (p Past) unpack() (commands []tick.Command, err error) {
	if p == (Past{}) {
		return nil, nil
	}
	packed, err := base64.StdEncoding.DecodeString(p.Commands)
	if err != nil {
		return nil, errPast
	}
	raw, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(packed)), int64(maxPast*packedCommand+1)))
	if err != nil || len(raw)%packedCommand != 0 {
		return nil, errPast
	}
	var frame int64
	for one := range slices.Chunk(raw, packedCommand) {
		frame += int64(binary.LittleEndian.Uint32(one))
		if frame < 1 || frame > int64(p.Frames) || one[4] >= sim.Seats {
			return nil, errPast
		}
		commands = append(commands, tick.Command{Frame: tick.Frame(frame), Seat: tick.Seat(one[4]), Data: tick.Payload(one[5:])})
	}
	return commands, nil
}

// pastAt returns the commands of one frame of the past.
func (p *Peer) pastAt(frame tick.Frame) []tick.Command {
	before := func(c tick.Command, frame tick.Frame) int { return int(c.Frame - frame) }
	first, _ := slices.BinarySearchFunc(p.past, frame, before)
	end, _ := slices.BinarySearchFunc(p.past, frame+1, before)
	return p.past[first:end]
}

// newWorld returns the world as the session's first frame finds it. Stepped is told of each frame on the way.
func (p *Peer) newWorld(window int, stepped func(*sim.World)) (*sim.World, error) {
	world, err := sim.New(p.config.Level, p.config.Setup, window)
	if err != nil {
		return nil, err
	}
	for stepped(world); world.Frame() < p.config.Past.Frames; stepped(world) {
		world.Step(p.pastAt(world.Frame() + 1))
		if world.Outcome().Decided {
			return nil, fmt.Errorf("the match is over by frame %d, so it cannot go on from there", world.Frame())
		}
	}
	return world, nil
}

func (p *Peer) newKeeper() timekeeper {
	return timekeeper{origin: p.config.Past.Frames, firstHold: p.config.FirstHold}
}
