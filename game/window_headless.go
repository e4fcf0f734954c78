//go:build headless && !js

package game

import "errors"

func canOpenWindow() error {
	return errors.New("this is the headless build, which has no window; play, host and join take --headless")
}

// The settings belong to the window.

func savedName() string { return "" }

func settingsVersion() string { return "" }

func openWindow(opening) error { return canOpenWindow() }
