//go:build !js

package audio

import (
	"fmt"
	"io"
	"time"
)

const pumpPeriod = 4 * time.Millisecond

type backEnd struct {
	capture *wavFile
	device  bool // it has taken over from the pump
}

func (b *backEnd) end() error {
	capture := b.capture
	b.capture = nil
	if capture == nil {
		return nil
	}
	return capture.close()
}

func (o *Output) begin(mute bool, wavPath string) (err error) {
	if wavPath != "" {
		if o.capture, err = createWAV(wavPath); err != nil {
			return fmt.Errorf("cannot record the sound: %w", err)
		}
	}
	go o.pump(0)
	if !mute {
		go o.play()
	}
	return nil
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

// deviceFeed hands out the mix in small pieces. Oto asks for a whole
// buffer whenever its own is not quite full, which would double the latency.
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
