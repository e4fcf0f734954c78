package match

import (
	"cmp"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/netcode/tick"
)

// A pause in company is a command, so every peer stops on one frame, and a late
// one rolls back like any other. The session's frames go on through it, and the
// world's do not; so a replay has no pauses.

// The limits on pauses.
const (
	PausesEach   = 2 // PausesEach is for each seat, in one match.
	longestPause = 60 * tick.Rate
	// ResumeFrames is the countdown with which every pause ends.
	ResumeFrames = 3 * tick.Rate
	// maxWaiting is how many commands that fall in a pause are kept for its end.
	maxWaiting = 64
)

// pauseCommand starts a payload that is no order. Its second byte is a pauseKind.
const pauseCommand = 0xff

type pauseKind byte

const (
	playerPauses pauseKind = iota + 1
	playerResumes
	// organiserHolds is followed by a Hold.
	organiserHolds
)

// ErrPaused refuses an order that would fall in a pause.
var ErrPaused = words.NewError("match.paused")

// A pauseSpan is the latest pause, as of one frame of the session.
type pauseSpan struct {
	from, until tick.Frame // The pause covers both of these frames.
	skipped     tick.Frame // skipped counts the frames of earlier pauses.
	seat        tick.Seat
	held        bool // held is set if the organiser paused the match, and not seat.
	used        [sim.Seats]uint8
	lastHold    Hold
}

func (s pauseSpan) covers(frame tick.Frame) bool { return s.from > 0 && frame <= s.until }

// skippedBy returns how many frames up to one have been paused.
func (s pauseSpan) skippedBy(frame tick.Frame) tick.Frame {
	if s.from == 0 {
		return 0
	}
	return s.skipped + min(frame, s.until) - s.from + 1
}

// A pauseClock stands between a session's log and a world.
type pauseClock struct {
	origin  tick.Frame     // origin is the world's frame when the session began.
	frame   tick.Frame     // frame is the session's.
	spans   []pauseSpan    // spans gain a new one for each change.
	waiting []tick.Command // waiting has every command that has fallen in a pause.

	firstHold Hold
	firstUsed [sim.Seats]uint8 // firstUsed are the pauses that count as used from the start.
}

func (t *pauseClock) spanAt(frame tick.Frame) pauseSpan {
	for _, s := range slices.Backward(t.spans) {
		if s.from <= frame {
			return s
		}
	}
	return pauseSpan{lastHold: t.firstHold, used: t.firstUsed}
}

// worldFrame returns where the world is at a frame of the session. For one to come it is a forecast.
func (t *pauseClock) worldFrame(frame tick.Frame) tick.Frame {
	s := t.spanAt(frame)
	return t.origin + frame - s.skippedBy(frame)
}

// advance takes the commands of the session's next frame. It reports whether the
// world has a frame to run, and with which commands.
func (t *pauseClock) advance(commands []tick.Command) ([]tick.Command, bool) {
	t.frame++
	isPause := func(c tick.Command) bool { return c.Data[0] == pauseCommand }
	if slices.ContainsFunc(commands, isPause) {
		for _, c := range commands {
			if isPause(c) {
				t.obey(c)
			}
		}
		commands = slices.DeleteFunc(slices.Clone(commands), isPause)
	}
	switch s := t.spanAt(t.frame); {
	case s.covers(t.frame):
		room := maxWaiting - len(t.waitingIn(t.worldFrame(t.frame)))
		t.waiting = append(t.waiting, commands[:min(len(commands), room)]...)
		return nil, false
	case t.spanAt(t.frame - 1).covers(t.frame - 1):
		commands = slices.Concat(t.waitingIn(t.worldFrame(t.frame-1)), commands)
		slices.SortStableFunc(commands, func(a, b tick.Command) int { return cmp.Compare(a.Seat, b.Seat) })
	}
	return commands, true
}

// waitingIn returns the commands that came while the world stood at a frame.
func (t *pauseClock) waitingIn(world tick.Frame) []tick.Command {
	first := len(t.waiting)
	for first > 0 && t.worldFrame(t.waiting[first-1].Frame) == world {
		first--
	}
	return t.waiting[first:]
}

func (t *pauseClock) obey(c tick.Command) {
	last, seat, kind := t.spanAt(t.frame), c.Seat, pauseKind(c.Data[1])
	paused, next := last.covers(t.frame), last
	next.from, next.skipped = t.frame, last.skippedBy(t.frame-1)
	endsSoon := min(last.until, t.frame+ResumeFrames-1)
	switch {
	case kind == playerPauses && !paused && last.used[seat] < PausesEach:
		next.until, next.seat, next.held = t.frame+longestPause-1, seat, false
		next.used[seat]++
	case kind == playerResumes && paused && !last.held && last.seat == seat:
		next.until = endsSoon
	case kind != organiserHolds || !holdIn(c.Data).follows(last.lastHold):
		return
	case holdIn(c.Data).Pauses():
		next.until, next.held, next.lastHold = t.frame+HoldFrames-1, true, holdIn(c.Data)
	case paused:
		next.until, next.lastHold = endsSoon, holdIn(c.Data)
	default:
		// Nothing is paused, but the key is used up, so that it cannot end a later pause.
		next.until, next.lastHold = t.frame-1, holdIn(c.Data)
	}
	t.spans = append(t.spans, next)
}

func (t *pauseClock) rewind(to tick.Frame) {
	t.frame = to
	t.spans = slices.DeleteFunc(t.spans, func(s pauseSpan) bool { return s.from > to })
	t.waiting = slices.DeleteFunc(t.waiting, func(c tick.Command) bool { return c.Frame > to })
}

// A Pause is how a match in company stands still, if it does.
type Pause struct {
	Left      tick.Frame // Left is 0 unless the match is paused.
	Seat      tick.Seat  // Seat is who paused it, unless Held is set.
	Held      bool       // Held is set if the organiser paused it.
	Coming    bool       // Coming is set if somebody has asked for one.
	Remaining int        // Remaining is how many pauses this peer's seat may still ask for.
}

func (t *pauseClock) pause(own tick.Seat) Pause {
	s := t.spanAt(t.frame)
	pause := Pause{Seat: s.seat, Held: s.held, Remaining: PausesEach - int(s.used[own])}
	if s.covers(t.frame) {
		pause.Left = s.until - t.frame + 1
	}
	return pause
}

// Pause says whether the players are paused now, or are about to be.
func (p *Peer) Pause() Pause {
	pause := p.pauses.pause(p.status.Self.Seat)
	pause.Coming = pause.Left == 0 && slices.ContainsFunc(p.session.Log(p.status.Present, tick.Never), func(c tick.Command) bool {
		return c.Data[0] == pauseCommand && p.pauses.wouldPause(c)
	})
	return pause
}

func (t *pauseClock) wouldPause(c tick.Command) bool {
	last := t.spanAt(t.frame)
	if pauseKind(c.Data[1]) == organiserHolds {
		return holdIn(c.Data).Pauses() && holdIn(c.Data).follows(last.lastHold)
	}
	return pauseKind(c.Data[1]) == playerPauses && last.used[c.Seat] < PausesEach
}

// AskForPause asks for one of this seat's pauses, or ends it early.
func (p *Peer) AskForPause(on bool) {
	if on {
		p.issuePause(playerPauses)
	} else {
		p.issuePause(playerResumes)
	}
}

func (p *Peer) issuePause(kind pauseKind) {
	_, _ = p.session.Issue(p.status.Self.Seat, tick.Payload{pauseCommand, byte(kind)}) // The session refuses it from a spectator.
}

// ordersWait reports whether an order given now would fall in a pause.
func (p *Peer) ordersWait() bool {
	return p.pauses.pause(0).Left > tick.Frame(max(p.config.Delay, 1))
}

// worldLog returns the commands that the world has run by a confirmed frame of the session.
func (p *Peer) worldLog(through tick.Frame) (log []tick.Command) {
	if len(p.pauses.spans) == 0 {
		return slices.DeleteFunc(slices.Concat(p.past, p.session.Log(0, through)), func(c tick.Command) bool { return c.Data[0] == pauseCommand })
	}
	log = slices.Clone(p.past)
	for pauses := p.newPauseClock(); pauses.frame < through; {
		commands, _ := pauses.next(p)
		log = append(log, commands...)
	}
	return log
}

// next is advance, from a peer's log.
func (t *pauseClock) next(p *Peer) ([]tick.Command, bool) {
	return t.advance(p.session.Log(t.frame, t.frame+1))
}
