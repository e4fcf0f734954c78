//go:build !js

package game

import (
	"flag"
)

var menuCommand = command{"", "", "open the menu", func(flags *flag.FlagSet) func(*console, []string) error {
	var window windowFlags
	window.define(flags)
	name := flags.String("name", "", "the `TEXT` that the others know you by")
	wantsVersion := flags.Bool("version", false, "print the version")
	return func(c *console, args []string) error {
		if *wantsVersion {
			return printVersion(c, args)
		}
		return openWindow(opening{name: *name, windowFlags: window})
	}
}}
