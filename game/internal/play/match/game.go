package match

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"strconv"

	"wilco/game/internal/rules/sim"
	"wilco/netcode"
	"wilco/netcode/history"
	"wilco/netcode/tick"
)

// maxDifferences bounds a desync report.
const maxDifferences = 100

// A game is a Peer as its session sees it: the simulation, and nothing else.
type game struct{ *Peer }

func (g game) Step(commands []tick.Command) {
	commands, runs := g.pauses.advance(commands)
	if !runs {
		return
	}
	g.world.Step(commands)
	if g.world.Frame() > g.furthest {
		g.furthest = g.world.Frame()
		g.account.Observe(g.world)
	}
	if !g.config.Unattended {
		g.sampleTickets(g.world)
		g.reconciler.stepped(g.world)
	}
}

func (g game) Rewind(frame tick.Frame) {
	g.pauses.rewind(frame)
	frame = g.pauses.worldFrame(frame)
	if !g.config.Unattended {
		g.meter.begin(g.world, frame)
		g.reconciler.rewound(frame)
	}
	g.world.Rewind(frame)
}

func (g game) Reset() {
	g.pauses = g.newPauseClock()
	g.world, _ = g.newWorld(g.config.Window, g.sampleTickets) // It has been made from these before.
	g.reconciler.rewound(0)
}

func (g game) Checksum() uint64 { return g.world.Checksum() }

// Over counts the world's frames, which stand still in a pause.
func (g game) Over() bool {
	return g.world.Outcome().Decided || g.config.Frames > 0 && g.world.Frame() >= g.config.Frames
}

func (g game) Dump(frame tick.Frame) (dump []byte) {
	store := g.world.Store()
	for id := range history.ID(store.Len()) {
		object := store.At(id, g.pauses.worldFrame(frame))
		dump = append(dump, history.Bytes(&object)...)
	}
	return dump
}

func (g game) Compare(ours, theirs []byte) (differences []netcode.Difference) {
	if len(ours) != len(theirs) {
		return []netcode.Difference{{Object: "the world", Field: "size in bytes", Ours: strconv.Itoa(len(ours)), Theirs: strconv.Itoa(len(theirs))}}
	}
	for at := 0; at < len(ours) && len(differences) < maxDifferences; at++ {
		if ours[at] == theirs[at] {
			continue
		}
		id, offset := history.ID(at/sim.ObjectBytes), at%sim.ObjectBytes
		field, start, size := g.world.FieldAt(id, offset)
		start += at - offset
		end := max(start+size, at+1)
		differences = append(differences, netcode.Difference{
			Object: g.world.ObjectName(id), Field: field, Ours: valueOf(ours[start:end]), Theirs: valueOf(theirs[start:end]),
		})
		at = end - 1
	}
	return differences
}

func valueOf(field []byte) string {
	if len(field) > 4 {
		return hex.EncodeToString(field)
	}
	return strconv.FormatUint(uint64(binary.LittleEndian.Uint32(append(bytes.Clone(field), 0, 0, 0, 0))), 10)
}
