package game

import (
	"os"

	"golang.org/x/sys/windows"
)

var allocConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AllocConsole")

// keepOpen gives a command without a window its console back. Ebitengine closes one that
// Windows has opened for this process alone, as it does for a shortcut.
func (c *console) keepOpen() {
	// The call fails if the process has a console.
	if opened, _, _ := allocConsole.Call(); opened == 0 {
		return
	}
	screen, err := os.OpenFile("CONOUT$", os.O_RDWR, 0)
	if err != nil {
		return
	}
	if !isRedirected(os.Stdout) {
		c.out, os.Stdout = screen, screen
	}
	if !isRedirected(os.Stderr) {
		c.err, os.Stderr = screen, screen
	}
}

func isRedirected(f *os.File) bool {
	kind, _ := windows.GetFileType(windows.Handle(f.Fd())) // A closed handle is of no kind.
	return kind == windows.FILE_TYPE_DISK || kind == windows.FILE_TYPE_PIPE
}

// takesColours reports whether a file is a terminal that obeys escape codes, and asks it to.
func takesColours(f *os.File) bool {
	var mode uint32
	handle := windows.Handle(f.Fd())
	return windows.GetConsoleMode(handle, &mode) == nil && windows.SetConsoleMode(handle, mode|windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING) == nil
}
