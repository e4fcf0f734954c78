package match

import (
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/netcode"
	"wilco/netcode/tick"
)

// A match that goes on from a replay starts with a past: the commands up to some
// frame. Every peer runs them before its session's first frame, and records them,
// so no peer takes a world on another's word, and the new replay stands by itself.

const (
	// A packed command is the frames since the last, its seat and its payload.
	packedCommand = 4 + 1 + len(tick.Payload{})
	maxPast       = 1 << 20
)

var errPast = words.NewError("match.bad-past")

// A Past is the part of a match that was played before. The zero Past is none.
type Past struct {
	Frames tick.Frame `json:"frames"`
	// Size and Digest are those of Commands, which may be too long to go in a message with them.
	Size   int    `json:"size"`
	Digest uint64 `json:"digest"`
	// Commands are packed and deflated.
	Commands string `json:"-"`
}

// MaxPastSize is the most bytes in a past's commands: more than the longest match can have.
const MaxPastSize = 4 << 20

// IsWhole reports whether the past has its commands.
func (p Past) IsWhole() bool {
	return p.Frames == 0 || len(p.Commands) == p.Size && digestOf(p.Commands) == p.Digest
}

func digestOf(commands string) uint64 {
	sum := sha256.Sum256([]byte(commands))
	return binary.LittleEndian.Uint64(sum[:])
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
	spec := Spec{Setup: r.Setup, Bots: r.Bots, Delay: r.Delay, Window: netcode.HistoryWindow, Past: PackPast(at, commands)}
	return spec, errors.Join(err, spec.Validate())
}

// PackPast returns the past that some commands make, up to a frame.
func PackPast(frames tick.Frame, commands []tick.Command) Past {
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // It fails only on a bad level.
	var last tick.Frame
	for _, c := range commands {
		_, _ = w.Write(append(append(binary.LittleEndian.AppendUint32(nil, uint32(c.Frame-last)), byte(c.Seat)), c.Data[:]...)) // A Buffer takes everything.
		last = c.Frame
	}
	_ = w.Close()
	return Past{frames, packed.Len(), digestOf(packed.String()), packed.String()}
}

func (p Past) unpack() (commands []tick.Command, err error) {
	if p == (Past{}) {
		return nil, nil
	}
	raw, err := io.ReadAll(io.LimitReader(flate.NewReader(strings.NewReader(p.Commands)), int64(maxPast*packedCommand+1)))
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
			return nil, words.NewError("match.already-over", "frame", int(world.Frame()))
		}
	}
	return world, nil
}

func (p *Peer) newPauseClock() pauseClock {
	clock := pauseClock{origin: p.config.Past.Frames, firstHold: p.config.FirstHold}
	for seat := 0; seat < sim.Seats && p.config.NoPauses; seat++ {
		clock.firstUsed[seat] = PausesEach
	}
	return clock
}
