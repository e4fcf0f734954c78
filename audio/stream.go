//go:build !js

package audio

import (
	"fmt"
	"io"
	"time"
)

const pumpPeriod = 4 * time.Millisecond

type destination struct {
	capture *wavFile
	// onDevice is set while the device has taken over from the pump.
	onDevice bool
}

func (b *destination) end() error {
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
		go o.play(openDevice, defaultDevice, time.Tick(checkDeviceEvery))
	}
	return nil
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
		for done < due && !o.onDevice {
			done += int64(o.drain(block[:min(due-done, int64(len(block)))]))
		}
		replaced := o.onDevice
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
	f.output.onDevice = true
	return f.output.drain(block[:min(len(block), feedBytes)]), nil
}

const feedBytes = 48 * frameBytes
