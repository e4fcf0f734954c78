//go:build !js

package game

import (
	"flag"
	"fmt"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/home"
	"wilco/levels"
)

var levelCommand = command{"level", "check FILE | new DIR", "say what is wrong with a map or sum it up; or start one for Tiled", func(flags *flag.FlagSet) func(*console, []string) error {
	asJSON := flags.Bool("json", false, "print the summary as JSON")
	return func(c *console, args []string) error {
		switch {
		case len(args) == 2 && args[0] == "check":
			return c.checkLevel(args[1], *asJSON)
		case len(args) == 2 && args[0] == "new":
			return c.newLevel(args[1])
		}
		return usagef("give either check FILE or new DIR")
	}
}}

// loadPlayable also returns the names of the layers that were ignored.
func loadPlayable(nameOrFile string) (*levels.Level, []string, error) {
	level, ignored, err := levels.Inspect(nameOrFile, home.Path("levels"))
	if err != nil {
		return nil, nil, err
	}
	if err := sim.Playable(level); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", nameOrFile, err)
	}
	return level, ignored, nil
}

type levelSummary struct {
	Name        string `json:"name"`
	Width       int    `json:"width"`
	Height      int    `json:"height"`
	Flags       int    `json:"flags"`
	Spawns      int    `json:"spawns"`
	Fingerprint string `json:"fingerprint"`
}

func (c *console) checkLevel(file string, asJSON bool) error {
	level, ignored, err := loadPlayable(file)
	if err != nil {
		return err
	}
	s := levelSummary{level.Name, level.Width, level.Height, len(level.Flags), len(level.Spawns), level.Fingerprint()}
	if asJSON {
		return printJSON(c.out, s)
	}
	text := fmt.Sprintf("%s is playable: %dx%d tiles, %d flags, %d spawns, fingerprint %s\n", s.Name, s.Width, s.Height, s.Flags, s.Spawns, s.Fingerprint)
	for _, layer := range ignored {
		text += fmt.Sprintf("layer %.60q is ignored; start its name with \"ground\" or \"props\" if it is terrain\n", layer)
	}
	_, err = fmt.Fprint(c.out, text)
	return err
}

func (c *console) newLevel(folder string) error {
	file, err := levels.WriteStarter(folder)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.out, "Open %s in Tiled, and play it with: wilco play --level %[1]s\n", file)
	return err
}
