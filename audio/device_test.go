//go:build !js

package audio

import (
	"errors"
	"io"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func TestBuffersAreAsSmallAsEachSystemAllows(t *testing.T) {
	const winMMBuffers = 6
	for system, buffers := range map[string]int{"linux": 1, "windows": winMMBuffers} {
		device, player := bufferFrames(system)
		if total := durationOf(buffers*device + player + feedBytes/frameBytes); total > 90*time.Millisecond {
			t.Errorf("on %s the buffers total %v", system, total)
		}
	}
	const otosLeastBytes, buffers, floatFrameBytes = 12288, 4, 8
	if device, _ := bufferFrames("darwin"); device/buffers*floatFrameBytes < otosLeastBytes {
		t.Errorf("macOS has %d frames", device)
	}
}

func TestTheSoundFollowsTheDefaultDevice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		o, err := Open(NewMixer(), true, "")
		if err != nil {
			t.Fatal(err)
		}
		var current string
		var story []string
		open := func(io.Reader) (device, error) {
			if name := current; name != "" {
				story = append(story, "open "+name)
				return device{func() { story = append(story, "stop "+name) }, func() error { return nil }}, nil
			}
			return device{}, errors.New("there is no device")
		}
		ticks := make(chan time.Time)
		go o.play(open, func() string { return current }, ticks)
		for _, next := range []string{"speakers", "speakers", "headset", "", "speakers"} {
			synctest.Wait()
			if silent := o.Problem() != nil; silent != (current == "") {
				t.Errorf("with %q: %v", current, o.Problem())
			}
			current = next
			ticks <- time.Time{}
		}
		synctest.Wait()
		o.Close()
		synctest.Wait()
		if want := []string{"open speakers", "stop speakers", "open headset", "stop headset", "open speakers", "stop speakers"}; !slices.Equal(story, want) {
			t.Error(story)
		}
	})
}
