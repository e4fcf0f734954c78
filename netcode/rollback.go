package netcode

import (
	"time"

	"wilco/netcode/tick"
)

// catchUpFrames bounds the work of one pump, so that a peer with a whole match
// to fast-forward keeps answering. The deepest rollback still fits in one.
const catchUpFrames = MaxWindow + 2*tick.Rate

// progress is how far the simulation has come. In a healthy match
// oldest < confirmed <= present = due.
type progress struct {
	oldest    tick.Frame // The game cannot rewind past this.
	confirmed tick.Frame // Nothing up to here will change on this branch.
	present   tick.Frame // present is where the game is.
	due       tick.Frame // due is where the game ought to be.
	over      bool       // over is set if present is the last frame.

	confirmedSum uint64
	confirmedAt  time.Duration
	sums         [2048]uint64 // sums is a ring, of the frames up to present.
}

func (p *progress) start(sum uint64, now time.Duration) {
	p.sums[0], p.confirmedSum, p.confirmedAt = sum, sum, now
}

// sum returns the checksum of a frame, if it is still remembered.
func (p *progress) sum(frame tick.Frame) (uint64, bool) {
	return p.sums[int(frame)%len(p.sums)], frame <= p.present && int(p.present-frame) < len(p.sums)
}

// simulate brings the game to the frame that is due.
//
// A command for a future frame just waits in the timeline. One for a frame that
// has already run proves the prediction, "no command", wrong: the game goes
// back to the frame before it and catches up, with nothing drawn in between.
// However many came late since the last pump, that is one rollback.
func (s *Session) simulate() {
	p := &s.progress
	if late := s.timeline.takeChanged(); late <= p.present {
		s.rollBack(late - 1)
	}
	for budget := catchUpFrames; budget > 0 && p.present < p.due && !p.over; budget-- {
		s.step()
	}
}

func (s *Session) rollBack(to tick.Frame) {
	p := &s.progress
	if to < p.oldest {
		// Only a change of membership reaches this far back: a cut took away
		// commands that this peer had settled but no majority ever heard.
		s.game.Reset()
		s.events = append(s.events, Event{Kind: Rebuilt, Frame: p.present})
		p.oldest, to = 0, 0
	} else {
		s.game.Rewind(to)
		depth := int(p.present - to)
		s.events = append(s.events, Event{Kind: RolledBack, Frame: p.present, Depth: depth})
		s.stats.Rollbacks++
		s.stats.ResimulatedFrames += depth
		s.stats.RollbackFramesMax = max(s.stats.RollbackFramesMax, depth)
	}
	p.present, p.over = to, false
	p.sums[int(to)%len(p.sums)] = s.game.Checksum()
}

func (s *Session) step() {
	p := &s.progress
	p.present++
	s.game.Step(s.timeline.at(p.present))
	p.sums[int(p.present)%len(p.sums)] = s.game.Checksum()
	p.oldest = max(p.oldest, p.present-tick.Frame(s.config.Window))
	p.over = p.present >= s.config.LastFrame || s.game.Over()
}

// horizon is the last frame that may be simulated: a window past the lowest
// frontier of the others, so that whatever they send can still be rolled back to.
// With a window of 0 this is plain lockstep, which waits for everyone's input.
// A player whose cut is all but decided is not waited for.
func (s *Session) horizon() tick.Frame {
	lowest, cuts := s.config.LastFrame, s.acceptedCuts()
	for i, m := range s.roster.members {
		if m != s.own && !has(cuts, i) {
			lowest = min(lowest, m.frontier)
		}
	}
	return lowest + tick.Frame(s.config.Window)
}

// settled is the last frame that has run with all of its commands.
func (s *Session) settled() tick.Frame {
	return min(s.progress.present, s.roster.lowestFrontier())
}
