//go:build e2e

package e2e

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// patience is how long anything that should be prompt may take on a loaded machine.
const patience = 30 * time.Second

// Drawing in software is most of what a window costs, so one that is mostly waited for draws less often.
const usualFrameRate, waitingFrameRate = 15, 6

// A window is the program on a screen of its own. It is worked only by mouse and
// keyboard, and watched through the trace of what it shows and plays.
type window struct {
	*process
	t        *testing.T
	display  string
	wav      string
	trace    *os.File
	unread   []byte
	pictures []picture
	sounds   []sound
	orders   []order
}

// A picture is one drawn frame. Positions are in pixels.
type picture struct {
	Millis     float64
	Screen     string
	Widgets    map[string][2]int
	Texts      []string
	DrawCalls  int
	Frame      int
	Units      []unit
	Marker     *[2]int
	MarksOrder bool
	Started    map[string]int
	Rollbacks  int
}

type unit struct {
	ID       int
	At       [2]int
	X, Y     float64
	Fighting bool
}

type sound struct {
	Millis        float64
	Name          string
	Voice, Answer bool
	Cause         struct{ Frame, Object, Kind int }
	Duration      time.Duration
}

type order struct {
	Millis     float64
	Unit       int
	Kind       string
	Given, Due int
}

func (p picture) says(text string) bool {
	return slices.ContainsFunc(p.Texts, func(s string) bool { return strings.Contains(s, text) })
}

func (p picture) has(widget string) bool {
	_, ok := p.Widgets[widget]
	return ok
}

func (p picture) unit(id int) unit {
	if i := slices.IndexFunc(p.Units, func(u unit) bool { return u.ID == id }); i >= 0 {
		return p.Units[i]
	}
	return unit{ID: -1}
}

// newDisplay starts an X server with one screen, and returns its name.
func newDisplay(t *testing.T, width, height int) string {
	t.Helper()
	server := start(t, exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", fmt.Sprintf("%dx%dx24", width, height)))
	number := regexp.MustCompile(`(?m)^(\d+)\n`) // It comes among complaints about the displays that are taken.
	eventually(t, patience, "Xvfb", func() bool { return number.MatchString(server.output()) })
	return ":" + number.FindStringSubmatch(server.output())[1]
}

// openWindow runs the program on a machine, on a screen of the given size,
// which the window fills if it is no larger than 1280x720.
func openWindow(t *testing.T, m *machine, width, height int, args ...string) *window {
	t.Helper()
	folder := t.TempDir()
	w := &window{t: t, display: newDisplay(t, width, height), wav: filepath.Join(folder, "sound.wav")}
	var err error
	if w.trace, err = os.Create(filepath.Join(folder, "trace")); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { w.trace.Close() })
	cmd := m.wilco(t, args...)
	cmd.Env = append(cmd.Env, "DISPLAY="+w.display, "WILCO_TRACE="+w.trace.Name(), "WILCO_WAV="+w.wav, fmt.Sprint("WILCO_FPS=", cmp.Or(m.frameRate, usualFrameRate)))
	w.process = start(t, cmd)
	w.await("a first frame", patience, func(picture) bool { return true })
	id := strings.Fields(w.xdotool("search", "--name", "^Wilco$"))[0]
	w.xdotool("windowmove", id, "0", "0", "windowfocus", id)
	w.point([2]int{width / 2, height / 2})
	w.settle()
	return w
}

func (w *window) xdotool(args ...string) string {
	w.t.Helper()
	cmd := exec.Command("xdotool", args...)
	cmd.Env = append(os.Environ(), "DISPLAY="+w.display, "LC_ALL=C.UTF-8")
	return run(w.t, cmd)
}

// read catches up with the trace.
func (w *window) read() {
	w.t.Helper()
	fresh, err := io.ReadAll(w.trace)
	if err != nil {
		w.t.Fatal(err)
	}
	for w.unread = append(w.unread, fresh...); bytes.Contains(w.unread, []byte("\n")); {
		var line []byte
		line, w.unread, _ = bytes.Cut(w.unread, []byte("\n"))
		var entry struct {
			Ms      float64
			Picture *picture
			Sound   *sound
			Order   *order
		}
		switch err := json.Unmarshal(line, &entry); {
		case err != nil:
			w.t.Fatalf("the trace says %s: %v", line, err)
		case entry.Picture != nil:
			entry.Picture.Millis = entry.Ms
			w.pictures = append(w.pictures, *entry.Picture)
		case entry.Sound != nil:
			entry.Sound.Millis = entry.Ms
			w.sounds = append(w.sounds, *entry.Sound)
		case entry.Order != nil:
			entry.Order.Millis = entry.Ms
			w.orders = append(w.orders, *entry.Order)
		}
	}
}

// await waits until the newest frame passes a test, and returns it.
func (w *window) await(what string, limit time.Duration, test func(picture) bool) (last picture) {
	w.t.Helper()
	for deadline := time.Now().Add(limit); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		w.read()
		if len(w.pictures) > 0 {
			last = w.pictures[len(w.pictures)-1]
			if test(last) {
				return last
			}
		}
	}
	w.t.Fatalf("waited %v for %s; the window shows %+v", limit, what, last)
	return last
}

// settle waits until what has been done to the window has shown in it.
func (w *window) settle() picture {
	w.t.Helper()
	w.read()
	goal := len(w.pictures) + 3
	return w.await("more frames", patience, func(picture) bool { return len(w.pictures) >= goal })
}

func (w *window) point(at [2]int) { w.xdotool("mousemove", fmt.Sprint(at[0]), fmt.Sprint(at[1])) }

// The mouse buttons.
const (
	leftButton  = "1"
	rightButton = "3"
)

func (w *window) click(button string, at [2]int) picture {
	w.t.Helper()
	w.point(at)
	w.xdotool("click", button)
	return w.settle()
}

// press waits for a widget to appear, and clicks it.
func (w *window) press(widget string) picture {
	w.t.Helper()
	return w.click(leftButton, w.await(widget, patience, func(p picture) bool { return p.has(widget) }).Widgets[widget])
}

// key strikes a key, by its X name.
func (w *window) key(name string) picture {
	w.t.Helper()
	w.xdotool("key", name)
	return w.settle()
}

// enter types a line and then Enter.
func (w *window) enter(text string) {
	w.t.Helper()
	w.xdotool("type", "--", text)
	w.settle()
	w.key("Return")
}
