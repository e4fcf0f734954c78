//go:build !js

package game

import (
	"flag"

	"wilco/game/internal/play/match"
	"wilco/levels"
)

// A labChoice is the match that the lab starts with.
type labChoice struct {
	level *levels.Level
	spec  match.Spec
	tour  bool
}

var labCommand = command{"lab", "", "six peers in one window, with the network on show", func(flags *flag.FlagSet) func(*console, []string) error {
	choice := defineMatchFlags(flags)
	tour := flags.Bool("tour", false, "start the guided tour; PageDown and PageUp step through it")
	mute := flags.Bool("mute", false, "no sound")
	return withoutArguments(func(_ *console) error {
		level, spec, err := choice.load()
		if err != nil {
			return err
		}
		return openWindow(opening{lab: &labChoice{level, spec, *tour}, mute: *mute})
	})
}}
