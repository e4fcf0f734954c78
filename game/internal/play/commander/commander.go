// Package commander lets a program in any language play a seat. It reads lines
// of JSON that tell what its team knows, and answers with orders, which do what
// a player's would. docs/commanders.md is the specification.
package commander

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// These are limits on a program.
const (
	viewFrames    = 10       // A view is due every so many frames.
	maxLine       = 64 << 10 // An answer has at most so many bytes.
	maxOrders     = 15       // An answer has at most so many orders, counting one for each unit.
	maxRefusals   = 32       // A view lists at most so many refusals.
	maxUnanswered = 3        // With so many views unanswered, no more are sent until it catches up.

	patience      = 5 * time.Second  // An answer may take this long.
	firstPatience = 10 * time.Second // The first may take longer, since the program has to start.
	// greetingTime is how long a tournament waits after a program's first line, to learn whether that was only a reply to hello.
	greetingTime = 200 * time.Millisecond
	exitTime     = time.Second // The program has this long to exit after the end.
)

// Config says what a program is to command.
type Config struct {
	Command string // It is split into words.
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
	ctx     context.Context
	process *process // It is nil until the first call of Think.
	failed  bool

	heard, viewed tick.Frame // These are the last frame whose events were read, and the last in which a view was due.
	unanswered    int
	silentViews   int // So many views have been due since the last answer.
	answered      bool
	// greeted is set once the program has written one line more than it was asked for, which is taken as its reply to hello.
	greeted bool

	view     sim.View
	refusals []refusal
	orders   []sim.Order
	asked    int // It counts the orders of this answer, refused or not.
}

// New returns a commander, which starts its program when it is first asked to think. It may join a match at any frame.
// The program and its children are killed when ctx ends.
func New(ctx context.Context, config Config) *Commander { return &Commander{Config: config, ctx: ctx} }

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
	if c.process, err = start(c.ctx, words, c.Stderr); err != nil {
		return err
	}
	c.heard, c.viewed = intel.Frame(), intel.Frame()
	c.process.send(message{Hello: newHello(intel, c.Seat, delay)})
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

// nextAnswer returns the program's next answer, or errSilent.
func (c *Commander) nextAnswer() ([]byte, error) {
	if c.unanswered == 0 {
		return c.extraLine()
	}
	if !c.Wait {
		return c.process.receive(0)
	}
	line, err := c.process.receive(c.patience())
	if errors.Is(err, errSilent) {
		return nil, c.tooSlow()
	}
	if err == nil && !c.answered {
		if second, err := c.process.receive(greetingTime); err == nil {
			line, c.greeted = second, true
		}
	}
	return line, err
}

// extraLine looks for a line while no answer is owed. The first such line is the true answer to
// the last view, if the program replied to hello. Any more would make every later order late.
func (c *Commander) extraLine() ([]byte, error) {
	if !c.answered {
		return nil, errSilent // No view has been sent yet.
	}
	line, err := c.process.receive(0)
	switch {
	case err != nil:
		return nil, errSilent // A program that has stopped is reported when its next answer is due.
	case c.greeted:
		return nil, fmt.Errorf("wrote %.80q when no answer was due (each view needs exactly one line)", line)
	}
	c.greeted = true
	return line, nil
}

// takeAnswer turns the program's next answer, if there is one, into orders.
func (c *Commander) takeAnswer(intel sim.Intel) error {
	line, err := c.nextAnswer()
	if errors.Is(err, errSilent) {
		return nil
	} else if err != nil {
		return err
	}
	c.unanswered, c.silentViews, c.answered = max(c.unanswered-1, 0), 0, true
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
	return fmt.Errorf("gave no answer for %v (each view needs one line, which is [] for no orders, and the output must be flushed)", c.patience())
}

// Close tells the program how the match ended, and gives it a moment to exit.
func (c *Commander) Close(outcome sim.Outcome) {
	if c.process == nil {
		return
	}
	c.process.send(message{End: newEnd(outcome)})
	c.process.stop()
}
