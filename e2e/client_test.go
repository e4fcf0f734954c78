//go:build e2e

package e2e

import (
	"encoding/binary"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

// Software rendering is paid for by the pixel, so these windows are as small as a phone's.
const smallWidth, smallHeight = 844, 390

func inBattle(p picture) bool { return p.Screen == "battle" && p.has("Unit 1") }

// A recording is a window's whole sound, with both channels interleaved.
type recording []int16

const samplesPerMilli = 2 * 48

// listen closes the window and reads its recording.
func (w *window) listen() recording {
	w.t.Helper()
	w.stop()
	w.read()
	file, err := os.ReadFile(w.wav)
	if err != nil {
		w.t.Fatal(err)
	}
	const header = 44
	samples := make(recording, (len(file)-header)/2)
	if _, err := binary.Decode(file[header:], binary.LittleEndian, []int16(samples)); err != nil {
		w.t.Fatal(err)
	}
	return samples
}

// loud returns the first and last millisecond, within a span, in which anything is heard.
func (r recording) loud(from, to float64) (first, last float64) {
	first, last = math.Inf(1), math.Inf(-1)
	for i := int(from * samplesPerMilli); i < min(int(to*samplesPerMilli), len(r)); i++ {
		if r[i] > 30 || r[i] < -30 {
			first, last = min(first, float64(i)/samplesPerMilli), float64(i)/samplesPerMilli
		}
	}
	return first, last
}

func (m *machine) writeSettings(t *testing.T, text string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(m.home, "settings.toml"), []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

func TestAnOrderIsAnsweredAtOnceAndObeyedThirtyFramesLater(t *testing.T) {
	m := newLAN(t, 1)[0]
	m.writeSettings(t, "effects_volume = 0") // Only the voices are left to hear.
	w := openWindow(t, m, smallWidth, smallHeight, "play", "--level", "village", "--seed", "1")
	w.await("the notice that there is no sound device", patience, func(p picture) bool { return p.says("No sound device") })
	const quietAt = 200 // Planning has ended, and "Move out!" has been said.
	w.await("the end of planning", patience, func(p picture) bool { return inBattle(p) && p.Frame > quietAt })
	for id := range 4 {
		p := w.click(leftButton, w.await("the battle", patience, inBattle).unit(id).At)
		w.click(rightButton, [2]int{p.unit(id).At[0] + 130, p.unit(id).At[1]})
		if len(w.orders) != id+1 || w.orders[id].Unit != id || w.orders[id].Kind != "move" {
			t.Fatalf("clicking on unit %d and then the ground gave the orders %+v", id, w.orders)
		}
		w.await("the order to run", patience, func(p picture) bool { return p.Frame > w.orders[id].Due+15 })
	}

	heard := w.listen()
	if w.output() != "" {
		t.Error("the lack of a sound device is for the window to tell, not the terminal")
	}
	for _, o := range w.orders {
		// The match runs on while a frame is drawn, so it can be a tick past the picture that was clicked on.
		if wait := o.Due - o.Given; wait < 30 || wait > 32 {
			t.Errorf("%+v waits %d frames", o, wait)
		}
		checkObeyed(t, w.pictures, o)
		first, last := heard.loud(o.Millis-100, o.Millis+1300)
		t.Logf("%+v: the voice is heard from %.0f ms to %.0f ms after it", o, first-o.Millis, last-o.Millis)
		if math.Abs(first-o.Millis) > 50 || last-o.Millis > 1000 || last-first < 200 {
			t.Fail()
		}
	}
}

func checkObeyed(t *testing.T, pictures []picture, o order) {
	t.Helper()
	pictures = slices.DeleteFunc(slices.Clone(pictures), func(p picture) bool { return p.Millis < o.Millis })
	start, began := pictures[0].unit(o.Unit), 0
	for _, p := range pictures {
		now := p.unit(o.Unit)
		if moved := now.X != start.X || now.Y != start.Y; moved && p.Frame < o.Due || !moved && p.Frame > o.Due+5 {
			t.Fatalf("%+v: at frame %d the unit has gone from %+v to %+v", o, p.Frame, start, now)
		}
		began = max(began, p.Started[string(rune('0'+o.Unit))])
	}
	if began != o.Due {
		t.Errorf("%+v began at frame %d", o, began)
	}
}

func TestPauseStepAndReloadOfAUsersLevel(t *testing.T) {
	m := newLAN(t, 1)[0]
	run(t, m.wilco(t, "level", "new", filepath.Join(m.home, "levels")))
	maps, _ := filepath.Glob(filepath.Join(m.home, "levels", "*.tmx"))
	source, err := os.ReadFile(maps[0])
	if err != nil {
		t.Fatal(err)
	}
	m.writeSettings(t, "shake = true\nvolume = loud\n")
	w := openWindow(t, m, smallWidth, smallHeight, "--mute")
	w.await("the damaged line to be named", patience, func(p picture) bool { return p.says("line 2") })
	picker := w.press("Quick battle").Widgets["Map"]
	w.click(leftButton, [2]int{picker[0] - 170, picker[1]}) // Back from the first map is the last, the user's own.
	w.press("Start")
	w.await("the battle", patience, func(p picture) bool { return inBattle(p) && p.Frame > 60 })

	w.key("p")
	paused := w.settle().Frame
	w.key("period")
	if stepped := w.key("period").Frame; stepped != paused+2 {
		t.Errorf("two steps from frame %d led to %d", paused, stepped)
	}

	reload := func(text []byte, notice string) picture {
		if err := os.WriteFile(maps[0], text, 0o644); err != nil {
			t.Fatal(err)
		}
		fresh := w.key("F5")
		w.await(notice, patience, func(p picture) bool { return p.says(notice) })
		return fresh
	}
	if p := reload(source[:len(source)/2], filepath.Base(maps[0])); p.Frame != paused+2 {
		t.Errorf("a broken level ended the match: frame %d", p.Frame)
	}
	if p := reload(source, "has not changed"); p.Frame != paused+2 {
		t.Errorf("a level that has not changed ended the match: frame %d", p.Frame)
	}
	if p := reload(regexp.MustCompile(`((?i)name="description" value=")`).ReplaceAll(source, []byte("${1}New ")), "Reloaded"); p.Frame >= paused {
		t.Errorf("after reloading the match is at frame %d", p.Frame)
	}
}

func TestTheTutorialCanBeCompleted(t *testing.T) {
	t.Parallel()
	m := newLAN(t, 1)[0]
	w := openWindow(t, m, smallWidth, smallHeight, "--mute")
	w.press("Tutorial")
	// It presses whatever the lesson points at, once the camera has come to rest.
	var last [2]int
	presses := 0
	for deadline := time.Now().Add(5 * time.Minute); ; {
		p := w.settle()
		if p.says("Training complete") {
			break
		}
		switch {
		case time.Now().After(deadline):
			t.Fatalf("after %d presses the window shows %+v", presses, p)
		case p.Marker == nil:
		case *p.Marker != last:
			last = *p.Marker
		case p.MarksOrder:
			w.click(rightButton, last)
			presses++
		default:
			w.click(leftButton, last)
			presses++
		}
	}
	t.Logf("it took %d presses", presses)
	if saved, _ := os.ReadFile(filepath.Join(m.home, "settings.toml")); !strings.Contains(string(saved), "tutorial_done = true") {
		t.Errorf("the settings say:\n%s", saved)
	}
}
