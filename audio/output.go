package audio

import (
	"sync"
	"time"
)

// An Output drains a mixer in real time: into the sound device when there is
// one, and otherwise into nothing, so that sounds end on time either way.
// In a page the browser does the mixing, and nothing can be recorded.
type Output struct {
	mixer *Mixer
	start time.Time
	stop  chan struct{}

	mu sync.Mutex
	destination
	problem error // problem is why there is no device.
}

// Open starts draining the mixer. With mute it leaves the device alone. If
// wavPath is not empty the whole mix is also written there. A missing device
// is not an error here: see Problem. A process may do this only once.
func Open(mixer *Mixer, mute bool, wavPath string) (*Output, error) {
	o := &Output{mixer: mixer, start: time.Now(), stop: make(chan struct{})}
	if err := o.begin(mute, wavPath); err != nil {
		return nil, err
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
	return o.end()
}
