//go:build !js

package crash

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"syscall"
	"time"

	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
)

const (
	runningPrefix = "running-"
	runningName   = runningPrefix + "%d-%d.log" // It takes the time and the process.
)

// Watch has the runtime log what Catch cannot see: a panic on a library's own
// goroutine, or a fatal error. The log is named by the next call of Last.
func Watch() (stop func()) {
	collect()
	path := home.Path(folder, fmt.Sprintf(runningName, time.Now().Unix(), os.Getpid()))
	_ = os.MkdirAll(filepath.Dir(path), 0o755) // If it fails so does Create, and the game goes on without.
	file, err := os.Create(path)
	if err != nil {
		return func() {}
	}
	defer file.Close()
	_ = debug.SetCrashOutput(file, debug.CrashOptions{})
	return func() {
		_ = debug.SetCrashOutput(nil, debug.CrashOptions{})
		os.Remove(path)
	}
}

// Last says, once, where to find what the last crash left; or "" if there has
// been none. It is for those who started Wilco without a terminal.
func Last() string {
	collect()
	notice, err := home.Read(unreadFile)
	if err != nil {
		return ""
	}
	home.Remove(unreadFile)
	return words.Of(phrase.Phrase(notice))
}

// collect files the logs that the runtime has written for Watch, and removes the empty ones of processes that were killed.
func collect() {
	entries, _ := os.ReadDir(home.Path(folder)) // Without the folder there are no logs.
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || !strings.HasPrefix(entry.Name(), runningPrefix) {
			continue
		}
		running, kept := home.Path(folder, entry.Name()), home.Path(logName(info.ModTime()))
		switch {
		case info.Size() > 0 && os.Rename(running, kept) == nil:
			_ = home.Write(unreadFile, []byte(phrase.New("crash.last", "log", kept))) // It is there, told of or not.
		case info.Size() == 0 && !isRunning(entry.Name()):
			os.Remove(running)
		}
	}
}

// isRunning reports whether the process that a log is named for is still there.
func isRunning(name string) bool {
	var started, pid int
	if _, err := fmt.Sscanf(name, runningName, &started, &pid); err != nil {
		return false
	}
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer process.Release() //nolint:errcheck // it is only a handle
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}
