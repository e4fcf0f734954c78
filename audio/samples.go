package audio

import (
	"encoding/binary"
	"math"
	"slices"
)

// These are the steps of the envelopes from one sample to the next.
const (
	duckAttack     = 1.0 / (duckAttackSeconds * sampleRate)
	duckRelease    = 1.0 / (duckReleaseSeconds * sampleRate)
	limiterRelease = 1.0 / (0.200 * sampleRate)
	fadeStep       = 1.0 / (fadeSeconds * sampleRate)
)

// A sampleMixer is the back end that sums clips into samples. Its clock is the number that have been read.
type sampleMixer struct {
	playing     []playing
	volume      [busCount]float32
	framesRead  int64
	duckedUntil float64
	duck, limit float32
	// voices and others are the sums of one block.
	voices, others []float32
}

type playing struct {
	Cue
	handle      Handle
	at, step    float64
	left, right float32
	level       float32
	fading      bool
}

func (m *sampleMixer) now() float64                      { return float64(m.framesRead) / sampleRate }
func (m *sampleMixer) forget(Handle)                     {}
func (m *sampleMixer) setVolume(bus Bus, volume float32) { m.volume[bus] = volume }
func (m *sampleMixer) duckUntil(until float64)           { m.duckedUntil = until }

func (m *sampleMixer) start(handle Handle, cue Cue) bool {
	right, left := math.Sincos(float64(cue.Pan+1) * math.Pi / 4)
	m.playing = append(m.playing, playing{
		Cue: cue, handle: handle, level: 1,
		step: float64(cue.Speed) * float64(cue.Clip.Rate) / sampleRate,
		left: cue.Gain * float32(left), right: cue.Gain * float32(right),
	})
	return true
}

func (m *sampleMixer) fade(handle Handle) {
	if i := slices.IndexFunc(m.playing, func(p playing) bool { return p.handle == handle }); i >= 0 {
		m.playing[i].fading = true
	}
}

// read returns how many bytes it has filled.
func (m *sampleMixer) read(out []byte) int {
	count := len(out) / frameBytes * channels
	m.voices = append(m.voices[:0], make([]float32, count)...)
	m.others = append(m.others[:0], make([]float32, count)...)
	kept := m.playing[:0]
	for _, p := range m.playing {
		sum := m.others
		if p.Bus == Voices {
			sum = m.voices
		}
		if p.addTo(sum, m.volume[p.Bus]) {
			kept = append(kept, p)
		}
	}
	m.playing = kept

	for i := 0; i < count; i += channels {
		if m.framesRead++; m.now() < m.duckedUntil {
			m.duck = max(m.duck-duckAttack, duckedGain)
		} else {
			m.duck = min(m.duck+duckRelease, 1)
		}
		left, right := m.voices[i]+m.others[i]*m.duck, m.voices[i+1]+m.others[i+1]*m.duck
		m.limit += (1 - m.limit) * limiterRelease
		if peak := max(left, -left, right, -right); peak*m.limit > ceiling {
			m.limit = ceiling / peak
		}
		binary.LittleEndian.PutUint16(out[2*i:], uint16(int16(left*m.limit*math.MaxInt16)))
		binary.LittleEndian.PutUint16(out[2*i+2:], uint16(int16(right*m.limit*math.MaxInt16)))
	}
	return count * 2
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
