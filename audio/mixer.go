// Package audio mixes the game's sound and sends it to the output device.
//
// One Mixer feeds every back end. It knows nothing of the game: callers hand
// it clips with a gain and a place between the loudspeakers.
package audio

import (
	"encoding/binary"
	"math"
	"sync"
)

const (
	sampleRate = 48000
	channels   = 2
	frameBytes = channels * 2 // A sample has 16 bits.

	maxPlaying = 48
	ceiling    = 0.89 // -1 dBFS, which the limiter never passes
	duckedGain = 0.42

	duckAttackSeconds, duckReleaseSeconds, fadeSeconds = 0.010, 0.250, 0.060

	// Per-sample steps of the envelopes.
	duckAttack     = 1.0 / (duckAttackSeconds * sampleRate)
	duckRelease    = 1.0 / (duckReleaseSeconds * sampleRate)
	limiterRelease = 1.0 / (0.200 * sampleRate)
	fadeStep       = 1.0 / (fadeSeconds * sampleRate)
)

// A Clip is a mono recording with samples between -1 and 1. Once played, they must not change.
type Clip struct {
	Rate    int
	Samples []float32
}

// A Bus is a group of sounds with one volume.
type Bus uint8

// All the other buses are ducked while anything plays on Voices.
const (
	Effects Bus = iota
	Voices
	Ambience
	Music
	busCount
)

// A Cue says how to play a clip.
type Cue struct {
	Clip  Clip
	Bus   Bus
	Gain  float32
	Pan   float32 // -1 is left and 1 is right
	Speed float32 // 0 means 1
	Loop  bool
}

// A Handle names one playing of a clip. The zero Handle names nothing.
type Handle uint64

type playing struct {
	Cue
	handle      Handle
	at, step    float64
	left, right float32
	level       float32
	fading      bool
}

// A Mixer sums clips into 48 kHz stereo of signed 16-bit little-endian
// samples. It is safe for concurrent use.
type Mixer struct {
	mu      sync.Mutex
	outside outsideMixer // if it is not nil, it plays everything and Read gives silence
	playing []playing
	last    Handle
	volume  [busCount]float32
	duck    float32
	limit   float32
	near    []float32 // voices
	far     []float32 // all that is ducked
}

// An outsideMixer does a Mixer's work: a browser has one, with a thread of its own.
type outsideMixer interface {
	play(Handle, Cue)
	fade(Handle)
	setVolume(Bus, float32)
}

// NewMixer returns a silent mixer with every bus at full volume.
func NewMixer() *Mixer {
	return &Mixer{volume: [busCount]float32{1, 1, 1, 1}, duck: 1, limit: 1}
}

// SetVolume sets a bus's volume, from 0 to 1.
func (m *Mixer) SetVolume(bus Bus, volume float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.outside != nil && volume != m.volume[bus] {
		m.outside.setVolume(bus, volume)
	}
	m.volume[bus] = volume
}

// Play starts a cue with the next sample that is read. When too much is
// playing, the effect with the least left to be heard makes room.
func (m *Mixer) Play(cue Cue) Handle {
	if len(cue.Clip.Samples) < 2 || cue.Clip.Rate <= 0 {
		return 0
	}
	if cue.Speed <= 0 {
		cue.Speed = 1
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.last++
	if m.outside != nil {
		m.outside.play(m.last, cue)
		return m.last
	}
	if len(m.playing) >= maxPlaying {
		m.dropFaintest()
	}
	right, left := math.Sincos(float64(min(max(cue.Pan, -1), 1)+1) * math.Pi / 4)
	m.playing = append(m.playing, playing{
		Cue: cue, handle: m.last, level: 1,
		step: float64(cue.Speed) * float64(cue.Clip.Rate) / sampleRate,
		left: cue.Gain * float32(left), right: cue.Gain * float32(right),
	})
	return m.last
}

func (m *Mixer) dropFaintest() {
	faintest, least := 0, math.Inf(1)
	for i, p := range m.playing {
		rest := float64(p.Gain) * (1 - p.at/float64(len(p.Clip.Samples)))
		if p.Bus == Effects && rest < least {
			faintest, least = i, rest
		}
	}
	m.playing = append(m.playing[:faintest], m.playing[faintest+1:]...)
}

// Fade ends a sound within 60 ms, if it still plays.
func (m *Mixer) Fade(handle Handle) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.outside != nil {
		m.outside.fade(handle)
	}
	for i := range m.playing {
		if m.playing[i].handle == handle {
			m.playing[i].fading = true
		}
	}
}

// Read fills out with the next whole frames of the mix. It never fails.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	count := len(out) / frameBytes * 2
	m.near = append(m.near[:0], make([]float32, count)...)
	m.far = append(m.far[:0], make([]float32, count)...)

	speaking, kept := false, m.playing[:0]
	for _, p := range m.playing {
		sum := m.far
		if p.Bus == Voices {
			sum, speaking = m.near, speaking || m.volume[Voices] > 0
		}
		if p.addTo(sum, m.volume[p.Bus]) {
			kept = append(kept, p)
		}
	}
	m.playing = kept

	for i := 0; i < count; i += 2 {
		if speaking {
			m.duck = max(m.duck-duckAttack, duckedGain)
		} else {
			m.duck = min(m.duck+duckRelease, 1)
		}
		left, right := m.near[i]+m.far[i]*m.duck, m.near[i+1]+m.far[i+1]*m.duck
		m.limit += (1 - m.limit) * limiterRelease
		if peak := max(left, -left, right, -right); peak*m.limit > ceiling {
			m.limit = ceiling / peak
		}
		binary.LittleEndian.PutUint16(out[2*i:], uint16(int16(left*m.limit*math.MaxInt16)))
		binary.LittleEndian.PutUint16(out[2*i+2:], uint16(int16(right*m.limit*math.MaxInt16)))
	}
	return count * 2, nil
}

// addTo adds the sound to interleaved stereo and reports whether any is left.
func (p *playing) addTo(sum []float32, volume float32) bool {
	samples := p.Clip.Samples
	end := float64(len(samples) - 1)
	for i := 0; i < len(sum); i += 2 {
		if p.at >= end {
			if !p.Loop {
				return false
			}
			p.at = math.Mod(p.at, end)
		}
		if p.fading {
			p.level -= fadeStep
			if p.level <= 0 {
				return false
			}
		}
		whole := int(p.at)
		value := samples[whole] + (samples[whole+1]-samples[whole])*float32(p.at-float64(whole))
		value *= p.level * volume
		sum[i] += value * p.left
		sum[i+1] += value * p.right
		p.at += p.step
	}
	return true
}
