package replay

import (
	"fmt"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/netcode/tick"
)

// Commands returns those of the frames up to one, once it has checked that they lead where the replay says.
func (r *Replay) Commands(through tick.Frame) ([]tick.Command, error) {
	world, log, err := r.simulate(through)
	if err != nil {
		return nil, err
	}
	if end := world.Outcome(); end.Decided && end.Frame <= through {
		return nil, words.NewError("replay.over", "frame", end.Frame)
	}
	return slices.DeleteFunc(log, func(c tick.Command) bool { return c.Frame > through }), nil
}

// LastWorld returns the world as the replay leaves it.
func (r *Replay) LastWorld() (*sim.World, error) {
	world, _, err := r.simulate(r.Frames)
	return world, err
}

// simulate runs the blocks up to the one that has a frame, and checks each.
func (r *Replay) simulate(through tick.Frame) (world *sim.World, log []tick.Command, err error) {
	switch {
	case r.Rules != sim.RulesVersion:
		return nil, nil, words.NewError("replay.other-rules", "theirs", r.Rules, "ours", sim.RulesVersion)
	case through < 0 || through > r.Frames:
		return nil, nil, fmt.Errorf("it has %d frames, and so no frame %d", r.Frames, through)
	}
	if world, err = sim.New(r.Map, r.Setup, 0); err != nil {
		return nil, nil, err
	}
	var blocks unpacker
	for _, b := range r.blocks {
		if b.after >= through {
			break
		}
		next := len(log)
		if log, _, err = blocks.open(&b, log); err != nil {
			return nil, nil, err
		}
		for world.Frame() < b.last {
			next += step(world, log[next:])
		}
		if world.Checksum() != b.checksum {
			return nil, nil, fmt.Errorf("%w at frame %d", ErrDiverged, b.last)
		}
	}
	return world, log, nil
}

// step runs a world's next frame on the first commands of a log, and returns how many it took.
func step(world *sim.World, log []tick.Command) (taken int) {
	for taken < len(log) && log[taken].Frame == world.Frame()+1 {
		taken++
	}
	world.Step(log[:taken])
	return taken
}

// Unfinished returns the replay of the user's latest match, if that could go on. It passes over matches
// that were only watched or barely begun. It reads files, so call it away from drawing.
func Unfinished() (*Replay, bool) {
	const shortestMatch, mostFilesRead = 20 * tick.Rate, 50
	paths := List()
	for _, path := range paths[:min(len(paths), mostFilesRead)] {
		if r, err := Open(path); err == nil && r.Frames >= shortestMatch && r.Seat >= 0 {
			return r, r.Rules == sim.RulesVersion && r.Winner == sim.Outcome{}.String()
		}
	}
	return nil, false
}
