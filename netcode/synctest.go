package netcode

import (
	"fmt"
	"slices"

	"wilco/netcode/tick"
)

// SyncTest is for a game's own tests. It resets the game and plays so many frames, or
// until it is over; and after each it rewinds depth frames and plays them again. Then it
// resets the game and plays it all once more. Every frame must come out as it first did.
//
// The error names the first frame that does not and, if the game is an [Inspector], the
// first field. commands is called once for each frame. depth is from 1 to the game's window.
func SyncTest(game Game, frames tick.Frame, depth int, commands func(tick.Frame) []tick.Command) error {
	if depth < 1 || depth > MaxWindow {
		return fmt.Errorf("a depth of %d frames: it must be 1 to %d", depth, MaxWindow)
	}
	game.Reset()
	t := syncTest{game: game, inspector: inspectorOf(game)}
	t.record(nil)
	for frame := tick.Frame(1); frame <= frames && !game.Over(); frame++ {
		given := slices.Clone(commands(frame))
		game.Step(given)
		t.record(given)
		from := max(frame-tick.Frame(depth), 0)
		game.Rewind(from)
		if err := t.repeat(from, "Rewind"); err != nil {
			return err
		}
		t.frames[from].dump = nil // It is out of reach from now on.
	}
	game.Reset()
	return t.repeat(0, "Reset")
}

type syncTest struct {
	game      Game
	inspector Inspector
	frames    []testedFrame
}

// A testedFrame is how a frame first came out.
type testedFrame struct {
	commands []tick.Command
	checksum uint64
	over     bool
	dump     []byte
}

func (t *syncTest) record(commands []tick.Command) {
	f := testedFrame{commands: commands, checksum: t.game.Checksum(), over: t.game.Over()}
	if t.inspector != nil {
		f.dump = t.inspector.Dump(tick.Frame(len(t.frames)))
	}
	t.frames = append(t.frames, f)
}

// repeat checks the frame that a method has put the game back to, and plays on to the newest.
func (t *syncTest) repeat(from tick.Frame, method string) error {
	if difference := t.differenceAt(from); difference != "" {
		return fmt.Errorf("frame %d is not restored by %s: %s", from, method, difference)
	}
	for frame := from + 1; int(frame) < len(t.frames); frame++ {
		t.game.Step(t.frames[frame].commands)
		if difference := t.differenceAt(frame); difference != "" {
			return fmt.Errorf("frame %d differs when it is run again after %s: %s", frame, method, difference)
		}
	}
	return nil
}

// differenceAt looks at the fields first, since a checksum may leave some out.
func (t *syncTest) differenceAt(frame tick.Frame) string {
	first := &t.frames[frame]
	if first.dump != nil {
		if found := t.inspector.Compare(first.dump, t.inspector.Dump(frame)); len(found) > 0 {
			d := found[0]
			return fmt.Sprintf("%s of %s was %s, and is %s", d.Field, d.Object, d.Ours, d.Theirs)
		}
	}
	switch sum := t.game.Checksum(); {
	case sum != first.checksum:
		return fmt.Sprintf("the checksum was %016x, and is %016x", first.checksum, sum)
	case t.game.Over() != first.over:
		return fmt.Sprintf("Over was %v, and is %v", first.over, !first.over)
	}
	return ""
}
