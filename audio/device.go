//go:build !js

package audio

import (
	"io"
	"time"
)

// checkDeviceEvery is how soon a device's failure or replacement is noticed.
const checkDeviceEvery = time.Second

// A device is one that is playing. Holding it keeps oto's player alive.
type device struct {
	stop func()
	// err returns a fatal error, as when the device has been unplugged.
	err func() error
}

// bufferFrames returns the sizes to ask for. An acknowledgement must follow its click
// at once, so they are small. The player holds what the device may ask for at one time.
func bufferFrames(system string) (device, player int) {
	switch system {
	case "darwin":
		// Oto's macOS driver has four buffers, and says that a MacBook needs 1,536 frames in each.
		return 4 * 1536, 2*1536 + 256
	case "windows":
		// WinMM queues six buffers of this size.
		return 384, 4*384 + 256
	}
	return 1024, 2*1024 + 256
}

func durationOf(frames int) time.Duration {
	return time.Duration(frames)*time.Second/sampleRate + time.Microsecond
}

// play keeps the mix on the default device until the output is closed. It checks at each tick.
func (o *Output) play(open func(io.Reader) (device, error), name func() string, ticks <-chan time.Time) {
	for closed := false; !closed; {
		opened := name()
		o.setProblem(nil)
		playing, err := open(deviceFeed{o})
		for !closed && name() == opened {
			if err == nil {
				err = playing.err()
			}
			o.setProblem(err)
			select {
			case <-o.stop:
				closed = true
			case <-ticks:
			}
		}
		if playing.stop != nil {
			playing.stop()
		}
	}
}

// setProblem says why the device is silent, if it is, and then has the pump stand in for it.
func (o *Output) setProblem(err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.problem = err; err != nil && o.onDevice {
		o.onDevice = false
		go o.pump(o.due())
	}
}
