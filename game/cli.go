//go:build !js

package game

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"wilco/game/internal/play/match"
	"wilco/game/internal/play/replay"
	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/plain"
)

// The exit statuses.
const (
	exitFailure = 1
	exitUsage   = 2
	exitDesync  = 3
)

// maxWarning is in letters.
const maxWarning = 2000

// A command is one word after "wilco".
type command struct {
	name    string
	usage   string // usage is what follows the name.
	summary string
	// define declares the flags, and returns what runs once they are parsed.
	define func(*flag.FlagSet) func(c *console, args []string) error
}

// withoutArguments is the action of a command that takes only flags.
func withoutArguments(action func(*console) error) func(*console, []string) error {
	return func(c *console, args []string) error {
		if err := noArguments(args); err != nil {
			return err
		}
		return action(c)
	}
}

// A console is where a command writes.
type console struct{ out, err io.Writer }

// A usageError is a mistake in the command line.
type usageError struct{ error }

func usagef(format string, arguments ...any) error {
	return usageError{fmt.Errorf(format, arguments...)}
}

// Main runs a command line, without the program's name, and returns the exit status.
func Main(args []string) int {
	defer crash.Catch()
	return (&console{os.Stdout, os.Stderr}).run(args)
}

func (c *console) run(args []string) int {
	name, err := c.dispatch(args)
	switch {
	case err == nil:
		return 0
	case errors.As(err, new(usageError)):
		c.warn(fmt.Errorf("%w (see: %s)", err, strings.TrimSpace("wilco help "+name)))
		return exitUsage
	case errors.As(err, new(*match.DesyncError)), errors.Is(err, replay.ErrDiverged):
		c.warn(err)
		return exitDesync
	}
	c.warn(err)
	return exitFailure
}

// warn writes one line, whatever the error has picked up on its way.
func (c *console) warn(err error) { fmt.Fprintln(c.err, "wilco:", plain.Text(err.Error(), maxWarning)) }

func (c *console) dispatch(args []string) (name string, err error) {
	at := commandAt(args)
	cmd := menuCommand
	if at >= 0 {
		var ok bool
		if cmd, ok = commandNamed(args[at]); !ok {
			return "", usagef("there is no command %.40q", args[at])
		}
		args = slices.Delete(slices.Clone(args), at, at+1)
	}
	flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	action := cmd.define(flags)
	args, err = parseAnywhere(flags, args)
	if errors.Is(err, flag.ErrHelp) {
		c.help(cmd)
		return cmd.name, nil
	} else if err != nil {
		return cmd.name, err
	}
	return cmd.name, action(c, args)
}

// printJSON writes a value as indented JSON.
func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
