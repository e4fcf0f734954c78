//go:build !js

package game

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"

	"wilco/game/internal/play/progress"
	"wilco/game/internal/user/home"
	"wilco/game/internal/user/settings"
)

var progressCommand = command{"progress", "save FILE | merge FILE", "save your settings, medals, campaigns and career to a file; or merge one in", func(*flag.FlagSet) func(*console, []string) error {
	return func(c *console, args []string) error {
		if len(args) != 2 || args[0] != "save" && args[0] != "merge" {
			return usagef("give either save FILE or merge FILE")
		}
		store, err := settings.Open()
		if err != nil {
			c.warn(err)
		}
		if args[0] == "save" {
			return saveProgress(args[1], store.Settings)
		}
		p, err := progress.Open(args[1])
		if err != nil {
			return err
		}
		return errors.Join(p.Merge(&store.Settings), store.Save())
	}
}}

// saveProgress replaces no file, since that may be the only copy of another device's progress.
func saveProgress(path string, chosen settings.Settings) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is there already; name a new file", path)
	}
	content, leftOut := progress.Export(chosen)
	if err := home.Replace(path, content); err != nil {
		return err
	}
	if leftOut != nil {
		return fmt.Errorf("%s lacks a part: %w", path, leftOut)
	}
	return nil
}
