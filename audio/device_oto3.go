//go:build !windows && !js

package audio

import (
	"errors"
	"io"

	"github.com/ebitengine/oto/v3"
)

// openDevice plays mix through oto/v3, which unlike v2 needs no C compiler on
// Linux and builds beside Ebitengine on macOS.
func openDevice(mix io.Reader) (device, error) {
	if !mayHaveDevice() {
		return device{}, errors.New("there is no sound card and no sound server")
	}
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, BufferSize: deviceBuffer,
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
	player.SetBufferSize(playerBufferBytes)
	player.Play()
	return device{player.Pause, context.Err}, nil
}
