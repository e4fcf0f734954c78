// Package crash turns a panic into a log, a saved replay and a line that says where they are.
package crash

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"wilco/game/internal/home"
)

var (
	mutex  sync.Mutex
	rescue func() (path string)
)

// Rescue names the function that saves the replay under way and returns its
// path. It may be nil.
func Rescue(save func() (path string)) {
	mutex.Lock()
	defer mutex.Unlock()
	rescue = save
}

// Catch ends the program in good order if the goroutine that deferred it panics.
func Catch() {
	if cause := recover(); cause != nil {
		fmt.Fprintln(os.Stderr, record(fmt.Sprint(cause), debug.Stack()))
		os.Exit(1)
	}
}

func record(cause string, stack []byte) string {
	mutex.Lock()
	defer mutex.Unlock()
	build, _ := debug.ReadBuildInfo()
	log := fmt.Sprintf("Wilco crashed on %s/%s: %s\n\n%s\n%v", runtime.GOOS, runtime.GOARCH, cause, stack, build)
	name := "logs/crash-" + time.Now().Format("2006-01-02-150405") + ".log"
	line := fmt.Sprintf("wilco: crashed: %.200q; the log is %s", cause, home.Path(name))
	if home.Write(name, []byte(log)) != nil {
		line = log
	}
	if rescue != nil {
		if path := rescue(); path != "" {
			line += " and the replay is " + path
		}
	}
	return line
}
