//go:build !js

package game

import (
	"flag"
	"strings"
)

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
		case name == "help", name == "h":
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
