package netcode

import (
	"cmp"
	"slices"
	"sort"

	"wilco/netcode/tick"
)

// A timeline is the commands that count, from every stream, in the order in
// which they run. Its future is the queue, and its confirmed past is the log.
type timeline struct {
	commands []tick.Command
	changed  tick.Frame // changed is the earliest frame changed since the simulation last looked.
}

func runningOrder(a, b tick.Command) int {
	return cmp.Or(cmp.Compare(a.Frame, b.Frame), cmp.Compare(a.Seat, b.Seat))
}

// add puts a command after the others of its frame and seat. Those all come from
// one stream, and so arrive in the order in which they were issued.
func (t *timeline) add(command tick.Command) {
	i := sort.Search(len(t.commands), func(i int) bool { return runningOrder(t.commands[i], command) > 0 })
	t.commands = slices.Insert(t.commands, i, command)
	t.changed = min(t.changed, command.Frame)
}

func (t *timeline) takeChanged() tick.Frame {
	changed := t.changed
	t.changed = tick.Never
	return changed
}

func (t *timeline) at(frame tick.Frame) []tick.Command { return t.between(frame-1, frame) }

// between returns the commands after one frame, up to and including another.
func (t *timeline) between(after, through tick.Frame) []tick.Command {
	rest := commandsAfter(t.commands, after)
	return rest[:len(rest)-len(commandsAfter(rest, through))]
}

// replaceAfter swaps in another future, and notes where it first differs.
func (t *timeline) replaceAfter(frame tick.Frame, future []tick.Command) {
	slices.SortStableFunc(future, runningOrder)
	old := commandsAfter(t.commands, frame)
	same := 0
	for same < len(old) && same < len(future) && old[same] == future[same] {
		same++
	}
	for _, rest := range [][]tick.Command{old[same:], future[same:]} {
		if len(rest) > 0 {
			t.changed = min(t.changed, rest[0].Frame)
		}
	}
	t.commands = append(t.commands[:len(t.commands)-len(old)], future...)
}

func commandsAfter(commands []tick.Command, frame tick.Frame) []tick.Command {
	return commands[sort.Search(len(commands), func(i int) bool { return commands[i].Frame > frame }):]
}
