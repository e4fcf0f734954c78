// Package crash turns a panic into a log, a saved replay and a line that says where they are.
package crash

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"wilco/game/internal/user/home"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
)

const (
	folder     = "logs"
	unreadFile = folder + "/last-crash.txt" // It is kept until a window has shown it.
)

var (
	mutex  sync.Mutex
	rescue *func() (path string)
)

// Rescue names the function that saves the replay under way and returns its
// path, until release or the next call.
func Rescue(save func() (path string)) (release func()) {
	mutex.Lock()
	defer mutex.Unlock()
	rescue = &save
	return func() {
		mutex.Lock()
		defer mutex.Unlock()
		if rescue == &save {
			rescue = nil
		}
	}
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
	name := logName(time.Now())
	where, notice := "the log is "+home.Path(name), phrase.New("crash.last", "log", home.Path(name))
	if home.Write(name, []byte(log)) != nil {
		where = "the log cannot be saved:\n" + log
	}
	if rescue != nil {
		replay := (*rescue)()
		where += " and the replay is " + replay
		notice = phrase.New("crash.last-with-replay", "log", home.Path(name), "replay", replay)
	}
	_ = home.Write(unreadFile, []byte(notice)) // The terminal is told too.
	return fmt.Sprintf("wilco: crashed: %.200q; %s", cause, where)
}

// CannotStart writes down why there is no window, and returns the same for a dialog.
func CannotStart(cause error) string {
	const name = folder + "/cannot-start.txt"
	text := words.Text("crash.cannot-start", "cause", words.OfError(cause)) + "\n\n" + words.Text("crash.needs-display") + "\n"
	if home.Write(name, []byte(text)) == nil {
		text += words.Text("crash.also-in", "path", home.Path(name))
	}
	return text
}

func logName(at time.Time) string {
	return folder + "/crash-" + at.Format("2006-01-02-150405") + ".log"
}
