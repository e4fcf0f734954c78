package device

import (
	"time"

	"golang.org/x/sys/windows"
)

var setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")

func nudgeDisplay(time.Duration) {
	const displayRequired = 2 // Alone, it starts the idle timer again.
	_, _, _ = setThreadExecutionState.Call(displayRequired)
}

// Alert shows a message in a dialog of the system's.
func Alert(text string) {
	if wide, err := windows.UTF16PtrFromString(text); err == nil {
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr("Wilco"), windows.MB_ICONERROR)
	}
}

// Languages returns those that the system's user reads, the best first.
func Languages() []string {
	names, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME) // Without any, the game is in English.
	return names
}
