//go:build !js

package game

import (
	"cmp"
	"errors"
	"flag"
	"fmt"

	"wilco/game/internal/play/replay"
)

var replayCommand = command{"replay", "FILE", "watch a replay, or verify it", func(flags *flag.FlagSet) func(*console, []string) error {
	verify := flags.Bool("verify", false, "simulate the match again, without a window, and print its report")
	mute := flags.Bool("mute", false, "no sound")
	return func(c *console, args []string) error {
		if len(args) != 1 {
			return usagef("replay needs one file")
		}
		r, err := replay.Open(args[0])
		if err != nil {
			return err
		}
		if !*verify {
			if r.Flaw != nil {
				c.warn(fmt.Errorf("%s: %w", args[0], r.Flaw))
			}
			return openWindow(opening{replay: r, mute: *mute})
		}
		account, err := r.Verify()
		if err == nil || errors.Is(err, replay.ErrCutOff) {
			err = cmp.Or(printJSON(c.out, account), err) // What there is of it is sound.
		}
		if err != nil {
			return fmt.Errorf("%s: %w", args[0], err)
		}
		return nil
	}
}}
