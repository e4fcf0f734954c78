//go:build !js

package game

import (
	"cmp"
	"flag"
	"fmt"
	"runtime"
	"strings"
	"unicode"

	"wilco/game/internal/play/maps"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

var levelCommand = command{"level", "check MAP | new DIR", "say what is wrong with a map or sum it up; or start one for Tiled", func(flags *flag.FlagSet) func(*console, []string) error {
	asJSON := flags.Bool("json", false, "print the summary as JSON")
	var shape maps.Shape
	defineMode(flags, &shape.Mode)
	defineTeams(flags, &shape.Teams, "make a random map for `AxB` seats, as in 1v1 or 2v3 (default 3v3)")
	from := flags.String("level", "", "start a new map from this `MAP`, such as random:42 (default a small template)")
	return func(c *console, args []string) error {
		switch {
		case len(args) == 2 && args[0] == "check":
			return c.checkLevel(shape, args[1], *asJSON)
		case len(args) == 2 && args[0] == "new":
			return c.newLevel(args[1], shape, *from)
		}
		return usagef("give either check MAP or new DIR")
	}
}}

type levelSummary struct {
	Name        string      `json:"name"`
	Width       int         `json:"width"`
	Height      int         `json:"height"`
	Flags       int         `json:"flags"`
	Spawns      int         `json:"spawns"`
	Fingerprint string      `json:"fingerprint"`
	Notes       []string    `json:"notes"`
	Mode        levels.Mode `json:"mode"`
	Waves       int         `json:"waves"`
}

func (c *console) checkLevel(shape maps.Shape, source string, asJSON bool) error {
	level, notes, err := shape.Load(source)
	if err == nil {
		err = sim.Winnable(level)
	}
	if err != nil {
		fmt.Fprint(c.err, noteLines(notes)) // One of them may be the cause.
		return err
	}
	notes = append(append([]string{}, notes...), sim.LevelWarnings(level)...)
	s := levelSummary{level.Name, level.Width, level.Height, len(level.Flags), len(level.Spawns), level.Fingerprint(), notes, level.Mode(), len(level.Plot.Waves)}
	if asJSON {
		return printJSON(c.out, s)
	}
	verdict := "is playable"
	if s.Mode != levels.Conquest {
		verdict = fmt.Sprintf("is a playable %s, with %d waves", s.Mode, s.Waves)
	} else if !sim.WalkersCanPlay(level) {
		verdict = "can be played on foot only"
	}
	_, err = fmt.Fprintf(c.out, "%s %s: %dx%d tiles, %d flags, %d spawns, fingerprint %s\n%s",
		s.Name, verdict, s.Width, s.Height, s.Flags, s.Spawns, s.Fingerprint, noteLines(notes))
	return err
}

func noteLines(notes []string) (text string) {
	for _, note := range notes {
		text += "note: " + note + "\n"
	}
	return text
}

// writeStarter writes the mode's template, or else the map that is named.
func writeStarter(folder string, shape maps.Shape, source string) (file string, err error) {
	if source == "" {
		return cmp.Or(shape.Mode, levels.Conquest).WriteStarter(folder)
	}
	level, err := loadFor(shape, source)
	if err != nil {
		return "", err
	}
	return levels.WriteFolder(folder, levels.Tiled(level))
}

func (c *console) newLevel(folder string, shape maps.Shape, source string) error {
	file, err := writeStarter(folder, shape, source)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.out, "Open %s in Tiled, and play it with: wilco play --level %s\n", file, shellWord(file, runtime.GOOS))
	return err
}

// shellWord quotes a path, if need be, so that it can be pasted into a system's shell.
func shellWord(path, system string) string {
	windows, harmless := system == "windows", "_-./:"
	if windows {
		harmless += `\`
	}
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(harmless, r)
	}
	switch {
	case !strings.ContainsFunc(path, special):
		return path
	case windows:
		return `"` + path + `"` // A path there cannot hold one.
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}
