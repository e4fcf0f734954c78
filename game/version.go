package game

import (
	"cmp"
	"runtime/debug"
	"strings"

	"wilco/internal/release"
)

// commit is set by the Makefile.
var commit string

// version is what the menu shows.
func version() string {
	return strings.TrimSuffix(release.Version+" · "+commitOfBuild(), " · "+unknownCommit)
}

const unknownCommit = "unknown"

func commitOfBuild() string {
	stamped := ""
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				stamped = setting.Value[:min(len(setting.Value), 12)]
			}
		}
	}
	return cmp.Or(commit, stamped, unknownCommit)
}
