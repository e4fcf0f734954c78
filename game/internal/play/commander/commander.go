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
	partingTime   = time.Second      // to exit, after the end
)

// Config says what a program is to command.
type Config struct {
	Command string // split into words
	Seat    tick.Seat
	Delay   int // frames between an order and its effect
	// Wait has Think wait for each answer, so that a match repeats exactly.
	Wait bool
	// Stderr gets what the program writes to its own.
	Stderr io.Writer
}

// A Commander is one program in one seat, for one match.
type Commander struct {
	Config
	process *process

	heard, viewed tick.Frame // the last frames whose events were read, and that a view was due in
	unanswered    int
	silentViews   int // that have been due since the last answer
	answered      bool

	view     sim.View
	refusals []refusal
	orders   []sim.Order
	asked    int // orders of this answer, refused or not
}

// Start starts the program, and greets it. It may join a match at any frame.
func Start(config Config, world *sim.World) (*Commander, error) {
	c := &Commander{Config: config, heard: world.Frame(), viewed: world.Frame()}
	words, err := Words(config.Command)
	if err == nil {
		c.process, err = start(words, config.Stderr)
	}
	if err != nil {
		return nil, c.failure(err)
	}
	c.process.send(message{Hello: newHello(world.Level(), c.Seat, c.Delay)})
	return c, nil
}

// Think returns the orders to give now. Call it on every frame; the slice holds
// until the next call. After an error the program has been stopped, and a bot should take over.
func (c *Commander) Think(world *sim.World) ([]sim.Order, error) {
	c.orders, c.asked = c.orders[:0], 0
	c.noteFailures(world)
	err := c.sendView(world)
	if err == nil {
		err = c.takeAnswer(world.Intel(sim.TeamOf(c.Seat)))
	}
	if err != nil {
		c.process.kill()
		return nil, c.failure(err)
	}
	return c.orders, nil
}

func (c *Commander) failure(err error) error {
	return fmt.Errorf("the commander of seat %d %w; a bot takes over", c.Seat, err)
}

// noteFailures notes the orders that its units have given up.
func (c *Commander) noteFailures(world *sim.World) {
	for frame := max(c.heard, world.Frame()-viewFrames) + 1; frame <= world.Frame(); frame++ {
		for _, e := range world.Events(frame) {
			if e.Kind == sim.EventFailed && e.Unit.Seat() == c.Seat {
				c.refuse(int(e.Unit), sim.OrderKind(e.Amount), e.Reason)
			}
		}
	}
	c.heard = world.Frame()
}

// sendView sends a view, if one is due. Silence is counted in views, so a pause is not held against the program.
func (c *Commander) sendView(world *sim.World) error {
	due := world.Frame()/viewFrames != c.viewed/viewFrames
	if !due {
		return nil
	}
	c.viewed = world.Frame()
	if silence := time.Duration(c.silentViews) * viewFrames * time.Second / tick.Rate; silence >= c.patience() {
		return c.tooSlow()
	}
	c.silentViews++
	if c.unanswered < maxUnanswered {
		intel := world.Intel(sim.TeamOf(c.Seat))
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
	c.process.send(message{End: newEnd(outcome)})
	c.process.stop()
}
