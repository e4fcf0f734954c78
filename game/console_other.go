//go:build !js && !windows

package game

import "os"

// keepOpen does nothing, because only Windows takes a console away.
func (*console) keepOpen() {}

// takesColours reports whether a file is a terminal that obeys escape codes.
func takesColours(f *os.File) bool {
	info, err := f.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && os.Getenv("TERM") != "dumb"
}
