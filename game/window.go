//go:build !headless && !js

package game

import (
	"errors"
	"fmt"
	"os"
	"runtime"

	"wilco/game/internal/user/crash"
	"wilco/game/internal/user/settings"
	"wilco/game/internal/view/client"
	"wilco/game/internal/view/device"
	"wilco/game/internal/view/evening"
	"wilco/game/internal/view/shell"
)

func canOpenWindow() error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on (DISPLAY is not set); play, host and join take --headless")
	}
	return nil
}

// savedName returns the player's name from the settings, or "".
func savedName() string { return client.SavedSettings().Name }

func settingsVersion() string { return fmt.Sprintf("settings format %d\n", settings.FormatVersion) }

// openWindow runs the window. Wilco started with no arguments may have been double-clicked, with no terminal to explain a failure in.
func openWindow(o opening) error {
	err := runWindow(o)
	if err != nil && len(os.Args) == 1 {
		device.Alert(crash.CannotStart(err))
	}
	return err
}

func runWindow(o opening) error {
	if err := canOpenWindow(); err != nil {
		return err
	}
	defer crash.Watch()()
	interrupted, stop := interruption()
	defer stop()
	return client.Run(client.Options{
		App:     shell.Options{Name: o.name, Language: o.language, Ended: o.ended, Notice: crash.Last()},
		Evening: evening.Launcher{Party: o.party, Address: o.address, JoinedAs: o.joinedAs},
		Mute:    o.mute, Version: version(), Done: interrupted, Solo: o.solo, LevelSource: o.levelSource, Replay: o.replay, Lab: o.lab,
	})
}
