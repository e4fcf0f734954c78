package audio

import (
	"fmt"
	"io"
	"sync"
	"time"
)

// An acknowledgement must follow its click at once, so these two total less
// than 80 ms. The device's share is a power of two in samples, which browsers
// demand, and the player holds two of them, since they may be asked for at once.
const (
	playerBufferBytes = 2304 * frameBytes // 48 ms
	deviceBuffer      = 1024*time.Second/sampleRate + time.Microsecond
)

const pumpPeriod = 4 * time.Millisecond

// An Output drains a mixer in real time: into the sound device when there is
// one, and otherwise into nothing, so that sounds end on time either way.
type Output struct {
	mixer *Mixer
	start time.Time
	stop  chan struct{}

	mu      sync.Mutex
	capture *wavFile
	device  bool  // the device has taken over from the pump
	problem error // why there is no device
}

// Open starts draining the mixer. With mute it leaves the device alone. If
// wavPath is not empty the whole mix is also written there. A missing device
// is not an error here: see Problem. A process may open the device only once.
func Open(mixer *Mixer, mute bool, wavPath string) (*Output, error) {
	o := &Output{mixer: mixer, stop: make(chan struct{})}
	if wavPath != "" {
		var err error
		if o.capture, err = createWAV(wavPath); err != nil {
			return nil, fmt.Errorf("cannot record the sound: %w", err)
		}
	}
	o.start = time.Now()
	go o.pump(0)
	if !mute {
		go o.play()
	}
	return o, nil
}

// Elapsed is the time since the first sample of the mix.
func (o *Output) Elapsed() time.Duration { return time.Since(o.start) }

// Problem says why nothing can be heard, or is nil.
func (o *Output) Problem() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.problem
}

// Close stops the sound and finishes the WAV file.
func (o *Output) Close() error {
	close(o.stop)
	o.mu.Lock()
	defer o.mu.Unlock()
	capture := o.capture
	o.capture = nil
	if capture == nil {
		return nil
	}
	return capture.close()
}

// A device is one that is playing. Holding it keeps oto's player alive.
type device struct {
	pause func()
	err   func() error // fatal, as when it has been unplugged
}

func (o *Output) play() {
	playing, err := openDevice(deviceFeed{o})
	for err == nil {
		select {
		case <-o.stop:
			playing.pause()
			return
		case <-time.After(time.Second):
			err = playing.err()
		}
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	o.problem = err
	if o.device {
		o.device = false
		go o.pump(o.due())
	}
}

// due returns how many bytes of the mix real time has reached.
func (o *Output) due() int64 { return o.Elapsed().Microseconds() * sampleRate / 1e6 * frameBytes }

// pump stands in for the device, from so many bytes on, until the device asks for sound.
func (o *Output) pump(done int64) {
	ticker := time.NewTicker(pumpPeriod)
	defer ticker.Stop()
	block := make([]byte, sampleRate/10*frameBytes)
	for {
		select {
		case <-o.stop:
			return
		case <-ticker.C:
		}
		o.mu.Lock()
		due := o.due()
		for done < due && !o.device {
			done += int64(o.drain(block[:min(due-done, int64(len(block)))]))
		}
		replaced := o.device
		o.mu.Unlock()
		if replaced {
			return
		}
	}
}

func (o *Output) drain(block []byte) int {
	n, _ := o.mixer.Read(block)
	if o.capture != nil {
		o.capture.write(block[:n])
	}
	return n
}

// deviceFeed hands out the mix in small pieces. Both back ends ask for a whole
// buffer whenever theirs is not quite full, which would double the latency.
type deviceFeed struct{ output *Output }

func (f deviceFeed) Read(block []byte) (int, error) {
	f.output.mu.Lock()
	defer f.output.mu.Unlock()
	if f.output.problem != nil {
		return 0, io.EOF
	}
	f.output.device = true
	return f.output.drain(block[:min(len(block), feedBytes)]), nil
}

const feedBytes = 48 * frameBytes // 1 ms
