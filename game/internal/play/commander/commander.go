// Package commander lets a program in any language play a seat. It reads lines
// of JSON that tell what its team knows, and answers with orders, which do what
// a player's would. docs/commanders.md is the specification.
package commander

import (
	"errors"
	"fmt"
	"io"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// Limits on a program.
const (
	viewFrames    = 10       // between views
	maxLine       = 64 << 10 // bytes in an answer
	maxOrders     = 15       // in an answer, counting one for each unit
	maxRefusals   = 32       // in a view
	maxUnanswered = 3        // views; later ones are not sent until it catches up

	patience      = 5 * time.Second  // for an answer
	firstPatience = 10 * time.Second // for the first, since the program has to start
	exitTime      = time.Second      // to exit, after the end
)

// Config says what a program is to command.
type Config struct {
	Command string // split into words
	Seat    tick.Seat
	// Wait has Think wait for each answer, so that a match repeats exactly.
	Wait bool
	// Stderr gets what the program writes to its own.
	Stderr io.Writer
	// OnFailure is told why the program has been stopped. A bot should then take over.
	OnFailure func(error)
}

// A Commander is one program in one seat, for one match.
type Commander struct {
	Config
	process *process // It is nil until the first call of Think.
	failed  bool

	heard, viewed tick.Frame // the last frames whose events were read, and that a view was due in
	unanswered    int
	silentViews   int // that have been due since the last answer
	answered      bool

	view     sim.View
	refusals []refusal
	orders   []sim.Order
	asked    int // orders of this answer, refused or not
}

// New returns a commander, which starts its program when it is first asked to think. It may join a match at any frame.
func New(config Config) *Commander { return &Commander{Config: config} }

// Think implements [sim.Controller].
func (c *Commander) Think(intel sim.Intel, delay int) []sim.Order {
	c.orders, c.asked = c.orders[:0], 0
	if c.failed {
		return nil
	}
	if err := c.exchange(intel, delay); err != nil {
		c.failed = true
		if c.process != nil {
			c.process.kill()
		}
		c.OnFailure(fmt.Errorf("the commander of seat %d %w; a bot takes over", c.Seat, err))
		return nil
	}
	return c.orders
}

// exchange sends the program whatever is due, and reads its answer.
func (c *Commander) exchange(intel sim.Intel, delay int) error {
	if c.process == nil {
		if err := c.start(intel, delay); err != nil {
			return err
		}
	}
	c.noteFailures(intel)
	if err := c.sendView(intel); err != nil {
		return err
	}
	return c.takeAnswer(intel)
}

func (c *Commander) start(intel sim.Intel, delay int) error {
	words, err := Words(c.Command)
	if err != nil {
		return err
	}
	if c.process, err = start(words, c.Stderr); err != nil {
		return err
	}
	c.heard, c.viewed = intel.Frame(), intel.Frame()
	c.process.send(message{Hello: newHello(intel.Level(), c.Seat, delay)})
	return nil
}

// noteFailures notes the orders that its units have given up.
func (c *Commander) noteFailures(intel sim.Intel) {
	for frame := max(c.heard, intel.Frame()-viewFrames) + 1; frame <= intel.Frame(); frame++ {
		for _, e := range intel.AppendFailures(nil, c.Seat, frame) {
			c.refuse(int(e.Unit), sim.OrderKind(e.Amount), e.Reason)
		}
	}
	c.heard = intel.Frame()
}

// sendView sends a view, if one is due. Silence is counted in views, so a pause is not held against the program.
func (c *Commander) sendView(intel sim.Intel) error {
	due := intel.Frame()/viewFrames != c.viewed/viewFrames
	if !due {
		return nil
	}
	c.viewed = intel.Frame()
	if silence := time.Duration(c.silentViews) * viewFrames * time.Second / tick.Rate; silence >= c.patience() {
		return c.tooSlow()
	}
	c.silentViews++
	if c.unanswered < maxUnanswered {
		intel.View(&c.view)
		c.process.send(message{View: newView(&c.view, intel, c.Seat, c.refusals)})
		c.unanswered, c.refusals = c.unanswered+1, nil
	}
	return nil
}

// takeAnswer takes one answer, if one is owed.
func (c *Commander) takeAnswer(intel sim.Intel) error {
	if c.unanswered == 0 {
		return nil
	}
	var wait time.Duration
	if c.Wait {
		wait = c.patience()
	}
	line, err := c.process.receive(wait)
	switch {
	case errors.Is(err, errSilent) && !c.Wait:
		return nil
	case errors.Is(err, errSilent):
		return c.tooSlow()
	case err != nil:
		return err
	}
	c.unanswered, c.silentViews, c.answered = c.unanswered-1, 0, true
	requests, err := parseAnswer(line)
	if err != nil {
		return fmt.Errorf("wrote %.80q: %w", line, err)
	}
	for _, r := range requests {
		c.obey(intel, r)
	}
	return nil
}

func (c *Commander) patience() time.Duration {
	if c.answered {
		return patience
	}
	return firstPatience
}

func (c *Commander) tooSlow() error {
	return fmt.Errorf("gave no answer for %v (each view needs one line, and the output must be flushed)", c.patience())
}

// Close tells the program how the match ended, and gives it a moment to exit.
func (c *Commander) Close(outcome sim.Outcome) {
	if c.process == nil {
		return
	}
	c.process.send(message{End: newEnd(outcome)})
	c.process.stop()
}
