//go:build !js

package game

import (
	"flag"
	"fmt"
	"runtime"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode"
)

var versionCommand = command{"version", "", "print the commit, and the protocol, rules and format versions", func(*flag.FlagSet) func(*console, []string) error {
	return printVersion
}}

func printVersion(c *console, args []string) error {
	if err := noArguments(args); err != nil {
		return err
	}
	_, err := fmt.Fprintf(c.out, "wilco commit %s (%s, %s/%s)\nprotocol %d\nrules %d\nreplay format %d\nlevel format %d\n%s",
		version(), runtime.Version(), runtime.GOOS, runtime.GOARCH, netcode.ProtocolVersion, sim.RulesVersion, replay.FormatVersion, levels.FormatVersion, settingsVersion())
	return err
}
