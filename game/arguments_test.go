//go:build !js

package game

import (
	"errors"
	"flag"
	"strings"
	"testing"
)

// FuzzArguments reaches every flag's own parser too. It runs no command.
func FuzzArguments(f *testing.F) {
	f.Add("--seed 9 --players=3 simulate -frames 300 --net awful --bots easy,hard")
	f.Add("host --listen :1 --length short --stun a:1 --headless -- --x")
	f.Fuzz(func(t *testing.T, line string) {
		args := strings.Split(line, " ")
		if at := commandAt(args); at >= len(args) || at >= 0 && strings.HasPrefix(args[at], "-") {
			t.Fatalf("the command of %q is word %d", args, at)
		}
		for _, cmd := range commands() {
			flags := flag.NewFlagSet(cmd.name, flag.ContinueOnError)
			cmd.define(flags)
			if _, err := parseAnywhere(flags, args); err != nil && !errors.Is(err, flag.ErrHelp) && !errors.As(err, new(usageError)) {
				t.Fatalf("%s: %q is a failure, not a mistake: %v", cmd.name, args, err)
			}
		}
	})
}
