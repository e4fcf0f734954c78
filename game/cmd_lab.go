//go:build !js

package game

import (
	"flag"

	"wilco/game/internal/harness/lab"
)

var labCommand = command{"lab", "", "six peers in one window, with the network on show", func(flags *flag.FlagSet) func(*console, []string) error {
	choice := defineMatchFlags(flags)
	tour := flags.Bool("tour", false, "start the guided tour; PageDown and PageUp step through it")
	var window windowFlags
	window.define(flags)
	return withoutArguments(func(_ *console) error {
		level, spec, err := choice.load()
		if err != nil {
			return err
		}
		return openWindow(opening{lab: &lab.Start{Level: level, Spec: spec, Tour: *tour}, windowFlags: window})
	})
}}
