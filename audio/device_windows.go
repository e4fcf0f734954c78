package audio

import (
	"fmt"
	"io"
	"unsafe"

	"github.com/hajimehoshi/oto/v2"
	"golang.org/x/sys/windows"
)

// openDevice plays a mix through oto/v2. That uses WASAPI if the device runs at the mix's rate, and otherwise WinMM.
func openDevice(mix io.Reader) (device, error) {
	deviceFrames, playerFrames := bufferFrames("windows")
	context, ready, err := oto.NewContextWithOptions(&oto.NewContextOptions{
		SampleRate: sampleRate, ChannelCount: channels, Format: oto.FormatSignedInt16LE, BufferSize: durationOf(deviceFrames),
	})
	if err != nil {
		return device{}, err
	}
	<-ready
	if err := context.Err(); err != nil {
		return device{}, err
	}
	player := context.NewPlayer(mix)
	player.(oto.BufferSizeSetter).SetBufferSize(playerFrames * frameBytes)
	player.Play()
	stop := func() {
		// A context cannot be closed. Its device may be gone, so errors mean nothing here.
		_ = player.Close()
		_ = context.Suspend()
	}
	return device{stop, context.Err}, nil
}

var (
	winMM         = windows.NewLazySystemDLL("winmm.dll")
	countDevices  = winMM.NewProc("waveOutGetNumDevs")
	getDeviceCaps = winMM.NewProc("waveOutGetDevCapsW")
)

// deviceCaps is WAVEOUTCAPSW.
type deviceCaps struct {
	_    [2]uint32
	name [32]uint16
	_    [3]uint32
}

// defaultDevice changes when a device comes or goes, or another is made the default. Left to
// itself, oto/v2 plays into nothing if there was no device at first, or the new one has another rate.
func defaultDevice() string {
	if countDevices.Find() != nil {
		return ""
	}
	var caps deviceCaps
	count, _, _ := countDevices.Call()
	// Windows keeps the default device first. If there is none, the name stays empty.
	_, _, _ = getDeviceCaps.Call(0, uintptr(unsafe.Pointer(&caps)), unsafe.Sizeof(caps))
	return fmt.Sprint(count, windows.UTF16ToString(caps.name[:]))
}
