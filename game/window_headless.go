//go:build headless && !js

package game

import "errors"

func canOpenWindow() error {
	return errors.New("this is the headless build, which has no window; play, host and join take --headless")
}

func openWindow(opening) error { return canOpenWindow() }
