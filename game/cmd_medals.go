//go:build !js

package game

import (
	"flag"
	"fmt"

	"wilco/game/internal/play/medals"
	"wilco/levels"
)

var medalsCommand = command{"medals", "", "list the missions and holdouts, with your best in each", func(*flag.FlagSet) func(*console, []string) error {
	return withoutArguments(func(c *console) error {
		won, err := medals.Open()
		if err != nil {
			return err
		}
		for _, name := range levels.Mission.Levels() {
			fmt.Fprintf(c.out, "%-8s %v\n", name, won.Medals[name])
		}
		for _, name := range levels.Holdout.Levels() {
			fmt.Fprintf(c.out, "%-8s %d\n", name, won.Scores[name])
		}
		return nil
	})
}}
