//go:build !js

package game

import (
	"flag"
	"fmt"
	"runtime"
	"strings"
	"unicode"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/levels"
)

var levelCommand = command{"level", "check FILE | new DIR", "say what is wrong with a map or sum it up; or start one for Tiled", func(flags *flag.FlagSet) func(*console, []string) error {
	asJSON := flags.Bool("json", false, "print the summary as JSON")
	mode := levels.Conquest
	defineMode(flags, &mode)
	return func(c *console, args []string) error {
		switch {
		case len(args) == 2 && args[0] == "check":
			return c.checkLevel(args[1], *asJSON)
		case len(args) == 2 && args[0] == "new":
			return c.newLevel(args[1], mode)
		}
		return usagef("give either check FILE or new DIR")
	}
}}

// loadPlayable also returns notes on what the map's file holds to no effect, even if it is not playable.
func loadPlayable(nameOrFile string) (*levels.Level, []string, error) {
	level, notes, err := levels.Review(nameOrFile, home.Path("levels"))
	if err != nil {
		return nil, notes, err
	}
	if err := sim.Playable(level); err != nil {
		return nil, notes, fmt.Errorf("%s: %w", nameOrFile, err)
	}
	return level, notes, nil
}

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

func (c *console) checkLevel(file string, asJSON bool) error {
	level, notes, err := loadPlayable(file)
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

func (c *console) newLevel(folder string, mode levels.Mode) error {
	file, err := mode.WriteStarter(folder)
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
