package netcode

import (
	"slices"
	"time"

	"wilco/netcode/internal/wire"
	"wilco/netcode/tick"
)

const (
	// foundersWait is the default of Config.FoundersWait.
	foundersWait   = 20 * time.Second
	leastCountdown = 300 * time.Millisecond
	// A clock that has stalled steers nobody for unsteadyFor.
	unsteadyFor = 500 * time.Millisecond
	// An error under the dead band is left alone. A larger one is closed over
	// steerOver, at no more than a tenth faster or slower than real time.
	deadBand  = 10 * time.Millisecond
	steerOver = 2 * time.Second
	maxSlew   = 10
	// A peer this far behind the others jumps, and catches up without drawing.
	jumpFrom = 600 * time.Millisecond
)

// A clock is match time: frame f is due when it reaches f/FrameRate seconds. It is
// negative during the countdown.
type clock struct {
	time    time.Duration
	running bool
	stalled bool
	// steadyFrom keeps a clock that has just stalled from steering the others.
	steadyFrom time.Duration
}

func (s *Session) frameAt(t time.Duration) tick.Frame {
	return tick.Frame(max(t, 0) * time.Duration(s.config.FrameRate) / time.Second)
}

func (s *Session) timeOf(frame tick.Frame) time.Duration {
	rate := time.Duration(s.config.FrameRate)
	return (time.Duration(frame)*time.Second + rate - 1) / rate
}

// clockRate is how many of the header's units of time make a second.
func (s *Session) clockRate() time.Duration {
	return time.Duration(s.config.FrameRate * wire.ClockPerFrame)
}

// runClock decides which frame is due, and publishes this peer's frontier.
func (s *Session) runClock(elapsed time.Duration) {
	c, p := &s.clock, &s.progress
	switch {
	case s.own == nil:
		s.followClocks()
		return
	case !c.running:
		s.awaitFounders()
	default:
		c.time += elapsed
		c.time += s.steering(elapsed)
	}
	if c.time < 0 {
		s.resetTimeouts(s.now) // No stream grows during the countdown.
	}

	horizon := max(s.horizon(), p.due)
	c.stalled = s.frameAt(c.time) > horizon
	if c.stalled {
		if !p.over {
			s.stats.Stall += min(c.time-s.timeOf(horizon+1), elapsed)
		}
		c.time, c.steadyFrom = s.timeOf(horizon+1), s.now+unsteadyFor
	}
	// The frontier goes out before the wait, or two peers in lockstep would
	// wait for each other. It follows the clock and not the game, so a peer that
	// is busy catching up holds nobody back.
	if frontier := s.frameAt(c.time) + tick.Frame(max(s.config.Delay, 1)) - 1; frontier > s.own.frontier && !s.leaving {
		s.own.frontier = frontier
	}
	s.own.grewAt = s.now
	p.due = max(p.due, min(s.frameAt(c.time), horizon))
}

// followClocks is runClock for a peer without a seat. It predicts nothing; nor does it
// run ahead of the players, though it holds their commands for frames that are not yet due.
func (s *Session) followClocks() {
	c, p := &s.clock, &s.progress
	if others := s.othersClocks(make([]time.Duration, 0, MaxPlayers)); len(others) > 0 {
		c.time = median(others)
	}
	c.time = max(c.time, s.timeOf(p.confirmed), s.timeOf(s.confirmedByNeighbours()))
	c.running, c.stalled = true, false
	p.due = min(s.frameAt(c.time), s.vouchedFor(), s.roster.lowestFrontier())
}

// awaitFounders starts the countdown once every founder has answered, or joins one
// that has begun. The countdown lasts a round trip, so all reach frame 0 together.
func (s *Session) awaitFounders() {
	s.resetTimeouts(s.now)
	if others := s.othersClocks(make([]time.Duration, 0, MaxPlayers)); len(others) > 0 {
		s.clock.time, s.clock.running = slices.Max(others), true
		return
	}
	for _, m := range s.roster.members {
		if m != s.own && !s.linkTo[m.Peer].measured && s.within(s.config.FoundersWait, s.born) {
			return
		}
	}
	s.clock.running = true
	if len(s.roster.members) > 1 {
		s.clock.time = -(leastCountdown + s.roundTrip())
		s.hurryAll()
	}
}

// isSteady reports whether this peer's clock is worth steering by, and its branch worth joining.
func (s *Session) isSteady() bool {
	if s.own == nil || s.diagnosis.halted || s.rival.deserted {
		return false
	}
	return s.clock.running && s.now >= s.clock.steadyFrom
}

// steering is the correction towards the median of everyone's clock.
func (s *Session) steering(elapsed time.Duration) time.Duration {
	own := s.clock.time
	others := s.othersClocks(make([]time.Duration, 0, MaxPlayers))
	switch {
	case len(others) == 0:
		return 0
	case own < 0:
		return max(slices.Max(others)-own, 0) // The earliest countdown wins.
	case median(others)-own > jumpFrom+s.roundTrip()/4:
		return median(others) - own
	}
	off := median(append(others, own)) - own
	if off.Abs() < deadBand {
		return 0
	}
	const most = steerOver / maxSlew
	return min(max(off, -most), most) * (min(elapsed, time.Second) / time.Microsecond) / (steerOver / time.Microsecond)
}

// othersClocks appends what each steady player's clock reads now. Each is
// advanced by half its round trip, so delay alone makes nobody look late.
func (s *Session) othersClocks(clocks []time.Duration) []time.Duration {
	for _, l := range s.links {
		if l.timed && l.flags&wire.Steady != 0 && s.hears(l) && len(clocks) < MaxPlayers-1 {
			clocks = append(clocks, s.now+l.clockOffset)
		}
	}
	return clocks
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return (times[(len(times)-1)/2] + times[len(times)/2]) / 2
}
