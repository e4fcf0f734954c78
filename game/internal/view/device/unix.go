//go:build !js && !windows

package device

import (
	"fmt"
	"os/exec"
	"runtime"
	"time"
)

func nudgeDisplay(lasting time.Duration) {
	if runtime.GOOS == "darwin" {
		startFirst([]string{"caffeinate", "-d", "-t", fmt.Sprint(int(lasting.Seconds()))})
	} else {
		startFirst([]string{"xset", "s", "reset"})
	}
}

// Alert shows a message in a dialog of the system's, if it has one.
func Alert(text string) {
	if runtime.GOOS == "darwin" {
		startFirst([]string{"osascript", "-e", "on run argv", "-e", `display alert "Wilco" message (item 1 of argv)`, "-e", "end run", text})
	} else {
		startFirst(
			[]string{"zenity", "--error", "--no-markup", "--title", "Wilco", "--text", text},
			[]string{"kdialog", "--title", "Wilco", "--error", text},
			[]string{"notify-send", "Wilco", text},
		)
	}
}

// startFirst starts the first of the commands that this system has, and does not wait for it.
func startFirst(commands ...[]string) {
	for _, words := range commands {
		if cmd := exec.Command(words[0], words[1:]...); cmd.Start() == nil {
			go cmd.Wait() //nolint:errcheck // there is nothing more to try
			return
		}
	}
}
