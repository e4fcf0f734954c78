//go:build !js

package game

import (
	"flag"
	"fmt"
	"runtime"

	"wilco/game/internal/play/campaign"
	"wilco/game/internal/play/career"

	"wilco/game/internal/play/replay"
	"wilco/game/internal/rules/sim"
	"wilco/internal/release"
	"wilco/levels"
	"wilco/netcode"
)

var versionCommand = command{"version", "", "print the version and the commit, and those of the protocol, the rules and the formats", func(*flag.FlagSet) func(*console, []string) error {
	return printVersion
}}

func printVersion(c *console, args []string) error {
	if err := noArguments(args); err != nil {
		return err
	}
	_, err := fmt.Fprintf(c.out, "wilco commit %s (%s, %s/%s)\nversion %s\nprotocol %d\nrules %d\nreplay format %d\nlevel format %d\ncampaign format %d\ncareer format %d\n%s",
		commitOfBuild(), runtime.Version(), runtime.GOOS, runtime.GOARCH, release.Version, netcode.ProtocolVersion, sim.RulesVersion, replay.FormatVersion, levels.FormatVersion,
		campaign.FormatVersion, career.FormatVersion, settingsVersion())
	return err
}
