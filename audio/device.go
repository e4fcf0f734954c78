//go:build !js

package audio

import (
	"errors"
	"io"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"
)

// An acknowledgement must follow its click at once, so the buffers are small. The
// player holds two of the device's, since they may be asked for at once.
func bufferFrames(system string) (device, player int) {
	if system == "darwin" {
		// Oto's macOS driver has four buffers, and says that a MacBook needs 1,536 frames in each.
		return 4 * 1536, 2*1536 + 256
	}
	return 1024, 2*1024 + 256
}

// openDevice plays mix through oto.
func openDevice(mix io.Reader) (device, error) {
	if !mayHaveDevice() {
		return device{}, errors.New("there is no sound card and no sound server")
	}
	deviceFrames, playerFrames := bufferFrames(runtime.GOOS)
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE,
		BufferSize:      time.Duration(deviceFrames)*time.Second/sampleRate + time.Microsecond,
		ApplicationName: "Wilco",
	})
	if err != nil {
		return device{}, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return device{}, err
	}
	player := context.NewPlayer(mix)
	player.SetBufferSize(playerFrames * frameBytes)
	player.Play()
	return device{player.Pause, context.Err}, nil
}
