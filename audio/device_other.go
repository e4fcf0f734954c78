//go:build !js && !windows

package audio

import (
	"errors"
	"io"
	"runtime"

	"github.com/ebitengine/oto/v3"
)

// openDevice plays a mix through oto/v3, because oto/v2 needs a C compiler on these systems. It can be called once.
func openDevice(mix io.Reader) (device, error) {
	if !mayHaveDevice() {
		return device{}, errors.New("there is no sound card and no sound server")
	}
	deviceFrames, playerFrames := bufferFrames(runtime.GOOS)
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: channels, Format: oto.FormatSignedInt16LE,
		BufferSize: durationOf(deviceFrames), ApplicationName: "Wilco",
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

// defaultDevice never changes, because these systems move a stream to a new device by themselves.
func defaultDevice() string { return "" }
