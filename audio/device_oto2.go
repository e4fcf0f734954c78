//go:build windows || js

package audio

import (
	"io"

	"github.com/hajimehoshi/oto/v2"
)

// openDevice plays mix through oto/v2. In a browser it returns only after the
// first tap or key press, since a page may not make sound before that.
func openDevice(mix io.Reader) (device, error) {
	context, ready, err := oto.NewContextWithOptions(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: 2, Format: oto.FormatSignedInt16LE, BufferSize: deviceBuffer,
	})
	if err != nil {
		return device{}, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return device{}, err
	}
	player := context.NewPlayer(mix)
	player.(oto.BufferSizeSetter).SetBufferSize(playerBufferBytes)
	player.Play()
	return device{player.Pause, context.Err}, nil
}
