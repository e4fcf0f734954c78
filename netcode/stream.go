package netcode

import (
	"slices"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

// Limits on a stream, which its writer keeps and its readers check.
const (
	maxCommandsInFrame = 32
	commandsPerFrame   = 4   // commandsPerFrame is the average since frame 0.
	commandsAtStart    = 256 // commandsAtStart are allowed on top of that.
	maxEarlyRuns       = 32
)

// A stream is the numbered commands of one player, from admission to cut, as
// far as this peer holds them without a gap. Their frames never decrease.
type stream struct {
	Player
	number   int // number is its place in the roster, and its name on the wire.
	epoch    int // epoch is the first in which it is a member.
	commands []tick.Command
	// frontier is the writer's promise that no further command is for this frame
	// or an earlier one. It only grows.
	frontier tick.Frame
	cut      bool

	grewAt time.Duration
	early  []wire.Run // early are pieces of a backlog that overtook the ones before them.
}

func (st *stream) count() uint32   { return uint32(len(st.commands)) }
func (st *stream) mark() wire.Mark { return wire.Mark{Count: st.count(), Frontier: st.frontier} }

// admits reports whether a command may come next.
func (st *stream) admits(c tick.Command) bool {
	n := len(st.commands)
	crowded := n >= maxCommandsInFrame && st.commands[n-maxCommandsInFrame].Frame == c.Frame
	return c.Frame > st.frontier && !crowded && n < commandsAtStart+commandsPerFrame*int(c.Frame)
}

func (st *stream) append(c tick.Command) {
	st.commands = append(st.commands, c)
	st.frontier = c.Frame - 1
}

// take adds what is new in a run, up to frame limit. The run's frontier counts
// only if every command before it is then held.
func (st *stream) take(run wire.Run, limit tick.Frame) {
	if run.After > st.count() {
		return
	}
	for _, c := range run.Commands[min(int(st.count()-run.After), len(run.Commands)):] {
		if c.Frame > limit || !st.admits(c) {
			return
		}
		st.append(c)
	}
	st.frontier = max(st.frontier, min(run.Frontier, limit))
}

// takeBacklog is take for a run that may have come out of order.
func (st *stream) takeBacklog(run wire.Run, limit tick.Frame) {
	if run.After > st.count() && len(run.Commands) > 0 && len(st.early) < maxEarlyRuns {
		run.Commands = slices.Clone(run.Commands)
		at, _ := slices.BinarySearchFunc(st.early, run.After, func(r wire.Run, after uint32) int { return int(r.After) - int(after) })
		st.early = slices.Insert(st.early, at, run)
		return
	}
	st.take(run, limit)
	for len(st.early) > 0 && st.early[0].After <= st.count() {
		st.take(st.early[0], limit)
		st.early = slices.Delete(st.early, 0, 1)
	}
}

// end cuts the stream at a mark that it covers.
func (st *stream) end(at wire.Mark) {
	st.commands, st.frontier, st.cut, st.early = st.commands[:at.Count], at.Frontier, true, nil
}
