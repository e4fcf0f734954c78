// Package snapshot makes a [netcode.Game] of a game that can only save and load its
// whole state. It saves after every frame, so its cost follows the size of the world;
// package history's follows what changes.
package snapshot

import (
	"fmt"

	"wilco/netcode"
	"wilco/netcode/tick"
)

// A Saver is a deterministic simulation whose whole state is an S. Step, Checksum
// and Over are those of [netcode.Game].
type Saver[S any] interface {
	Step(commands []tick.Command)
	Checksum() uint64
	Over() bool
	// Save returns a state that shares no slice, map or pointer with the game.
	Save() S
	// Load puts a state back. It must copy, as Save does: a state may be loaded again.
	Load(state S)
}

// New returns a game that takes the saver's present state as frame 0, and can rewind
// so many frames: give it the session's window. The game is a [netcode.Inspector]
// too, which names the fields of S.
func New[S any](saver Saver[S], window int) netcode.Game {
	g := &game[S]{Saver: saver, start: saver.Save(), states: make([]S, max(window, 0)+1)}
	g.states[0] = g.start
	return g
}

type game[S any] struct {
	Saver[S]
	start         S
	states        []S // states are a ring, by frame.
	oldest, frame tick.Frame
}

func (g *game[S]) state(frame tick.Frame) *S { return &g.states[int(frame)%len(g.states)] }

func (g *game[S]) Step(commands []tick.Command) {
	g.Saver.Step(commands)
	g.frame++
	g.oldest = max(g.oldest, g.frame+1-tick.Frame(len(g.states)))
	*g.state(g.frame) = g.Save()
}

func (g *game[S]) Rewind(frame tick.Frame) {
	if frame < g.oldest || frame > g.frame {
		panic(fmt.Sprintf("snapshot: cannot rewind to frame %d: it holds %d to %d", frame, g.oldest, g.frame))
	}
	g.frame = frame
	g.Load(*g.state(frame))
}

func (g *game[S]) Reset() {
	g.oldest, g.frame, g.states[0] = 0, 0, g.start
	g.Load(g.start)
}

func (g *game[S]) Dump(frame tick.Frame) []byte {
	if frame == g.frame {
		return list(g.Save()) // The game itself shows what Load has missed.
	}
	return list(*g.state(frame))
}

func (*game[S]) Compare(ours, theirs []byte) []netcode.Difference { return compare(ours, theirs) }
