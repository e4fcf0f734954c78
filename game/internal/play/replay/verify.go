package replay

import (
	"bytes"
	"errors"
	"fmt"

	"wilco/game/internal/play/report"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// ErrDiverged means that a replay's commands do not lead to its checksums.
var ErrDiverged = errors.New("its commands do not lead to its checksum")

// Verify simulates the match again, and checks it against the recorded
// checksums, track and winner. For a replay with a Flaw it returns that, with
// the report of the sound part.
func (r *Replay) Verify() (report.Report, error) {
	account := report.Report{Seat: r.Seat}
	if r.Rules != sim.RulesVersion {
		return account, fmt.Errorf("it was played under rules %d and this Wilco has rules %d: it can be watched, but not verified", r.Rules, sim.RulesVersion)
	}
	world, err := sim.New(r.Map, r.Setup, 0)
	if err != nil {
		return account, err
	}
	var (
		log  []tick.Command
		view sim.View
		seen []byte
		t    track
	)
	for _, b := range r.blocks {
		next := len(log)
		var recorded cursor
		if log, recorded, err = b.open(log); err != nil {
			return account, err
		}
		if b.key {
			t.restart()
		}
		for seen = seen[:0]; world.Frame() < b.last; {
			first := next
			for next < len(log) && log[next].Frame == world.Frame()+1 {
				next++
			}
			world.Step(log[first:next])
			world.View(&view)
			account.Observe(world)
			seen = t.appendFrame(seen, &view, world.Events(world.Frame()))
		}
		if world.Checksum() != b.checksum {
			return account, fmt.Errorf("%w at frame %d", ErrDiverged, b.last)
		}
		if !bytes.Equal(seen, recorded.b) {
			return account, fmt.Errorf("it is altered: by frame %d it shows something other than what its commands lead to", b.last)
		}
	}
	if r.Flaw == nil && r.Winner != world.Outcome().String() {
		return account, fmt.Errorf("it is altered: it says %s, but the match was %s", r.Winner, world.Outcome())
	}
	for _, m := range r.Marks {
		if m.Kind == MarkDropped || m.Kind == MarkJoined || m.Kind == MarkRejoined {
			account.Events = append(account.Events, report.Event{Frame: m.Frame, Kind: m.Kind, Seat: m.Seat})
		}
	}
	account.Conclude(r.Frames, world.Checksum(), world.Outcome(), log)
	return account, r.Flaw
}
