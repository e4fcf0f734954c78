//go:build !headless && !js

package game

import (
	"errors"
	"os"
	"runtime"

	"wilco/game/internal/client"
)

func canOpenWindow() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on (DISPLAY is not set); play, host and join take --headless")
	}
	return nil
}

func openWindow(o opening) error {
	if err := canOpenWindow(); err != nil {
		return err
	}
	interrupted, stop := interruption()
	defer stop()
	return client.Run(client.Options{
		Name: o.name, Mute: o.mute, Version: version(), Done: interrupted, Ended: o.ended,
		Solo: o.solo, LevelSource: o.levelSource, Replay: o.replay,
	})
}
