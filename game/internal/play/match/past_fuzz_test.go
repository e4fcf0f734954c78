package match

import (
	"slices"
	"testing"

	"wilco/netcode/tick"
)

func FuzzPast(f *testing.F) {
	f.Add(PackPast(50, []tick.Command{{Frame: 3, Seat: 5, Data: tick.Payload{9}}}).Commands, int32(50))
	f.Fuzz(func(t *testing.T, packed string, frames int32) {
		commands, err := Past{Frames: tick.Frame(frames), Commands: packed}.unpack()
		if err != nil {
			return
		}
		if again, err := PackPast(tick.Frame(frames), commands).unpack(); err != nil || !slices.Equal(again, commands) {
			t.Errorf("%v comes back as %v, %v", commands, again, err)
		}
	})
}
