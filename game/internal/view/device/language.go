//go:build !js && !windows

package device

import (
	"cmp"
	"os"
	"os/exec"
	"runtime"
	"strings"
)

// Languages returns those that the system's user reads, the best first.
func Languages() []string {
	if runtime.GOOS == "darwin" {
		// A program that Finder starts has no LANG. This prints a list in brackets, with commas and quotes.
		printed, _ := exec.Command("defaults", "read", "-g", "AppleLanguages").Output()
		return strings.FieldsFunc(string(printed), func(r rune) bool { return strings.ContainsRune("(), \"\n", r) })
	}
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if name, _, _ := strings.Cut(locale, "."); name == "C" || name == "POSIX" {
		return nil // As with gettext, this locale overrides LANGUAGE.
	}
	return append(strings.Split(os.Getenv("LANGUAGE"), ":"), locale)
}
