//go:build !js && !windows

package audio

import (
	"os"
	"path/filepath"
	"runtime"
)

// mayHaveDevice reports whether there is any sign of a sound card or server.
// Asked for a device that is not there, ALSA writes dozens of lines to the terminal.
func mayHaveDevice() bool {
	if runtime.GOOS != "linux" || os.Getenv("PULSE_SERVER") != "" || os.Getenv("ALSA_CONFIG_PATH") != "" {
		return true
	}
	for _, sign := range []string{
		"/dev/snd/pcm*p", "$XDG_RUNTIME_DIR/pulse/native", "$XDG_RUNTIME_DIR/pipewire-0", "$HOME/.asoundrc", "/etc/asound.conf",
	} {
		if found, _ := filepath.Glob(os.ExpandEnv(sign)); len(found) > 0 {
			return true
		}
	}
	return false
}
