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
// checksums, track and winner. Of a match under other rules it checks all that
// needs no simulation. For a replay with a Flaw it returns that, with the report of the sound part.
func (r *Replay) Verify() (report.Report, error) {
	sameRules := r.Rules == sim.RulesVersion
	account, check := report.Report{Seat: r.Seat, Resimulated: &sameRules}, r.readThrough
	if sameRules {
		check = r.resimulate
	}
	log, outcome, err := check(&account)
	if err != nil {
		return account, err
	}
	if r.Flaw == nil && r.Winner != outcome.String() {
		return account, fmt.Errorf("it is altered: it says %s, but the match was %s", r.Winner, outcome)
	}
	for _, m := range r.Marks {
		if m.Kind == MarkDropped || m.Kind == MarkJoined || m.Kind == MarkRejoined {
			account.Events = append(account.Events, report.Event{Frame: m.Frame, Kind: m.Kind, Seat: m.Seat})
		}
	}
	account.Conclude(r.Frames, r.lastChecksum(), outcome, log)
	return account, r.Flaw
}

// lastChecksum is 0 for a match of other rules that never began, since only its rules could tell.
func (r *Replay) lastChecksum() uint64 {
	if len(r.blocks) > 0 {
		return r.blocks[len(r.blocks)-1].checksum
	}
	if world, err := sim.New(r.Map, r.Setup, 0); err == nil && r.Rules == sim.RulesVersion {
		return world.Checksum()
	}
	return 0
}

// readThrough checks that every block unpacks, and that every frame of the track can be shown.
func (r *Replay) readThrough(*report.Report) (log []tick.Command, outcome sim.Outcome, err error) {
	p := &Player{replay: r, track: track{format: r.format}}
	var blocks unpacker
	for _, b := range r.blocks {
		if log, _, err = blocks.open(&b, log); err != nil {
			return nil, outcome, err
		}
		for p.frame < b.last {
			if _, err := p.Advance(1); err != nil {
				return nil, outcome, err
			}
		}
		if len(p.in.b) > 0 {
			return nil, outcome, fmt.Errorf("%w at frame %d", errTrack, b.last)
		}
	}
	return log, p.View.Outcome, nil
}

func (r *Replay) resimulate(account *report.Report) (log []tick.Command, outcome sim.Outcome, err error) {
	world, err := sim.New(r.Map, r.Setup, 0)
	if err != nil {
		return nil, outcome, err
	}
	var (
		view sim.View
		seen []byte
		t    = track{format: r.format}
	)
	var blocks unpacker
	for _, b := range r.blocks {
		next := len(log)
		var recorded cursor
		if log, recorded, err = blocks.open(&b, log); err != nil {
			return nil, outcome, err
		}
		if b.key {
			t.restart()
		}
		for seen = seen[:0]; world.Frame() < b.last; {
			next += step(world, log[next:])
			world.View(&view)
			account.Observe(world)
			seen = t.appendFrame(seen, &view, world.Events(world.Frame()))
		}
		if world.Checksum() != b.checksum {
			return nil, outcome, fmt.Errorf("%w at frame %d", ErrDiverged, b.last)
		}
		if !bytes.Equal(seen, recorded.b) {
			return nil, outcome, fmt.Errorf("it is altered: by frame %d it shows something other than what its commands lead to", b.last)
		}
	}
	return log, world.Outcome(), nil
}
