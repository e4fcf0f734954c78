package replay

import (
	"fmt"
	"slices"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// Commands returns those of the frames up to one, once it has checked that they lead where the replay says.
func (r *Replay) Commands(through tick.Frame) (log []tick.Command, err error) {
	switch {
	case r.Rules != sim.RulesVersion:
		return nil, fmt.Errorf("it was played under rules %d, and these are rules %d, so it can only be watched", r.Rules, sim.RulesVersion)
	case through < 0 || through > r.Frames:
		return nil, fmt.Errorf("it has %d frames, and so no frame %d", r.Frames, through)
	}
	world, err := sim.New(r.Map, r.Setup, 0)
	if err != nil {
		return nil, err
	}
	for _, b := range r.blocks {
		if b.after >= through {
			break
		}
		next := len(log)
		if log, _, err = b.open(log); err != nil {
			return nil, err
		}
		for world.Frame() < b.last {
			next += step(world, log[next:])
		}
		if world.Checksum() != b.checksum {
			return nil, fmt.Errorf("%w at frame %d", ErrDiverged, b.last)
		}
	}
	if end := world.Outcome(); end.Decided && end.Frame <= through {
		return nil, fmt.Errorf("the match is over at frame %d; choose an earlier one", end.Frame)
	}
	return slices.DeleteFunc(log, func(c tick.Command) bool { return c.Frame > through }), nil
}

// step runs a world's next frame on the first commands of a log, and returns how many it took.
func step(world *sim.World, log []tick.Command) (taken int) {
	for taken < len(log) && log[taken].Frame == world.Frame()+1 {
		taken++
	}
	world.Step(log[:taken])
	return taken
}

// Unfinished returns the user's latest replay, if its match could go on. It reads the file, so call it away from drawing.
func Unfinished() (*Replay, bool) {
	paths := savedPaths()
	if len(paths) == 0 {
		return nil, false
	}
	r, err := Open(slices.MaxFunc(paths, byAge))
	if err != nil {
		return nil, false
	}
	const leastWorthKeeping = 20 * tick.Rate
	worthIt := r.Rules == sim.RulesVersion && r.Frames >= leastWorthKeeping && r.Seat >= 0
	return r, worthIt && r.Winner == sim.Outcome{}.String()
}

// byAge orders paths, whose names start with the date. Of one second's, a numbered one is the later.
func byAge(a, b string) int {
	return strings.Compare(strings.TrimSuffix(a, Extension), strings.TrimSuffix(b, Extension))
}
