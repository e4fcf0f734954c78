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

	"wilco/game/internal/crash"
	"wilco/game/internal/match"
	"wilco/game/internal/plain"
	"wilco/game/internal/replay"
)

// The exit statuses.
const (
	exitFailure = 1
	exitUsage   = 2
	exitDesync  = 3
)

// A command is one word after "wilco".
type command struct {
	name    string
	usage   string // what follows the name
	summary string
	// define declares the flags, and returns what runs once they are parsed.
	define func(*flag.FlagSet) func(c *console, args []string) error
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
func (c *console) warn(err error) { fmt.Fprintln(c.err, "wilco:", plain.Text(err.Error(), 2000)) }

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

// commandAt finds the first word that is neither a flag nor a flag's value, or returns -1.
func commandAt(args []string) int {
	for i := 0; i < len(args); i++ {
		if !strings.HasPrefix(args[i], "-") {
			return i
		}
		for _, cmd := range commands() {
			flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
			cmd.define(flags)
			if f := flags.Lookup(strings.TrimLeft(args[i], "-")); f != nil && !isSwitch(f) {
				i++
				break
			}
		}
	}
	return -1
}

func isSwitch(f *flag.Flag) bool {
	b, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && b.IsBoolFlag()
}

// parseAnywhere takes flags before, between and after the arguments, until "--".
func parseAnywhere(flags *flag.FlagSet, args []string) (rest []string, err error) {
	for ; len(args) > 0; args = args[1:] {
		if args[0] == "--" {
			return append(rest, args[1:]...), nil
		} else if len(args[0]) < 2 || args[0][0] != '-' {
			rest = append(rest, args[0])
			continue
		}
		name, value, hasValue := strings.Cut(strings.TrimPrefix(args[0][1:], "-"), "=")
		f := flags.Lookup(name)
		switch {
		case f == nil && (name == "help" || name == "h"):
			return nil, flag.ErrHelp
		case f == nil:
			return nil, usagef("there is no flag --%.40s", name)
		case hasValue:
		case isSwitch(f):
			value = "true"
		case len(args) == 1:
			return nil, usagef("--%s needs a value", name)
		default:
			value, args = args[1], args[1:]
		}
		if err := flags.Set(name, value); err != nil {
			return nil, usagef("--%s %.60q: %w", name, value, err)
		}
	}
	return rest, nil
}

func noArguments(args []string) error {
	if len(args) > 0 {
		return usagef("unexpected argument %.40q", args[0])
	}
	return nil
}

// printJSON writes a value as indented JSON.
func printJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(value)
}
