//go:build !js

package audio

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func steady(level float32) Clip {
	return Clip{Rate: sampleRate, Samples: slices.Repeat([]float32{level}, sampleRate)}
}

// listen returns the next milliseconds of both channels.
func listen(m *Mixer, ms int) (left, right []float32) {
	block := make([]byte, ms*sampleRate/1000*frameBytes)
	n, _ := m.Read(block)
	for i := 0; i < n; i += frameBytes {
		left = append(left, float32(int16(binary.LittleEndian.Uint16(block[i:])))/32767)
		right = append(right, float32(int16(binary.LittleEndian.Uint16(block[i+2:])))/32767)
	}
	return left, right
}

func TestLimiterHoldsAPileOfBlasts(t *testing.T) {
	m := NewMixer()
	for range 2 * maxPlaying {
		m.Play(Cue{Clip: steady(1), Gain: 1})
	}
	if left, _ := listen(m, 100); slices.Max(left) > ceiling || slices.Min(left) < ceiling-0.01 {
		t.Errorf("the mix runs from %v to %v", slices.Min(left), slices.Max(left))
	}
}

func TestVoicesStartAtOnceAndDuckEffects(t *testing.T) {
	m := NewMixer()
	m.Play(Cue{Clip: steady(0.5), Gain: 1, Pan: -1})
	if left, right := listen(m, 10); left[0] < 0.49 || right[0] != 0 {
		t.Fatalf("a sound on the left gives %v and %v", left[0], right[0])
	}
	voice := m.Play(Cue{Clip: steady(0.5), Gain: 1, Pan: 1, Bus: Voices})
	if left, right := listen(m, 20); right[0] < 0.49 || left[len(left)-1] > 0.25 {
		t.Errorf("the voice starts at %v over an effect at %v", right[0], left[len(left)-1])
	}
	m.Fade(voice)
	listen(m, 70)
	if left, right := listen(m, 400); left[len(left)-1] < 0.49 || right[len(right)-1] != 0 {
		t.Errorf("after the voice fades the mix is %v and %v", left[len(left)-1], right[len(right)-1])
	}
}

func TestCaptureDeclaresWhatItHolds(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mix.wav")
	w, err := createWAV(path)
	if err != nil {
		t.Fatal(err)
	}
	w.write(make([]byte, 400))
	if err := w.close(); err != nil {
		t.Fatal(err)
	}
	file, _ := os.ReadFile(path)
	if len(file) != wavHeaderBytes+400 || binary.LittleEndian.Uint32(file[40:]) != 400 {
		t.Errorf("a file of %d bytes with header %q", len(file), file[:wavHeaderBytes])
	}
	if _, err := Open(NewMixer(), true, filepath.Join(path, "nowhere.wav")); err == nil {
		t.Error("a path that cannot be written was accepted")
	}
}

// A fadeLog is a back end that only notes what it is told to end.
type fadeLog struct {
	sampleMixer
	faded []Handle
}

func (b *fadeLog) fade(handle Handle) { b.faded = append(b.faded, handle) }

func TestTheFaintestEffectMakesRoomOnAnyBackEnd(t *testing.T) {
	m, b := NewMixer(), &fadeLog{}
	m.use(b)
	m.Play(Cue{Clip: steady(1), Gain: 0.1, Bus: Voices})
	m.Play(Cue{Clip: steady(1), Gain: 1})
	faint := m.Play(Cue{Clip: steady(1), Gain: 0.5})
	for range maxPlaying - 2 {
		m.Play(Cue{Clip: steady(1), Gain: 1})
	}
	if !slices.Equal(b.faded, []Handle{faint}) {
		t.Errorf("%v were dropped, and not %v", b.faded, faint)
	}
}
