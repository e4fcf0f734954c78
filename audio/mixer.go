// Package audio mixes the game's sound and sends it to the output device.
//
// A Mixer decides what plays, what is dropped and what is ducked. A back end only
// makes the sound: as samples for oto, or as nodes in a page. The package knows
// nothing of the game: callers hand it clips with a gain and a place between the loudspeakers.
package audio

import (
	"math"
	"slices"
	"sync"
)

const (
	sampleRate = 48000
	channels   = 2
	frameBytes = channels * 2 // A sample has 16 bits.

	maxPlaying = 48
	ceiling    = 0.89 // The limiter holds the mix to -1 dBFS.
	duckedGain = 0.42

	duckAttackSeconds, duckReleaseSeconds, fadeSeconds = 0.010, 0.250, 0.060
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
	Pan   float32 // Pan goes from -1, the left, to 1, the right.
	Speed float32 // A Speed of 0 means 1.
	Loop  bool
}

// A Handle names one playing of a clip. The zero Handle names nothing.
type Handle uint64

// A backEnd makes the sounds that a Mixer has chosen. Its times are in seconds, on a clock of its own.
type backEnd interface {
	now() float64
	// start reports false if it cannot play the sound.
	start(Handle, Cue) bool
	// fade ends a sound within fadeSeconds.
	fade(Handle)
	// forget is told of a sound that has ended by itself.
	forget(Handle)
	setVolume(Bus, float32)
	// duckUntil lowers every bus but Voices until a time, which may have passed.
	duckUntil(float64)
}

// A sound is a cue that is playing.
type sound struct {
	handle Handle
	bus    Bus
	gain   float32
	// A loop's until is infinite.
	from, until float64
}

// A Mixer is safe for concurrent use.
type Mixer struct {
	mu      sync.Mutex
	samples sampleMixer
	// backEnd is the samples, unless a page has put its own in their place.
	backEnd backEnd
	sounds  []sound
	last    Handle
	volume  [busCount]float32
}

// NewMixer returns a silent mixer with every bus at full volume.
func NewMixer() *Mixer {
	m := &Mixer{samples: sampleMixer{duck: 1, limit: 1}, volume: [busCount]float32{1, 1, 1, 1}}
	m.use(&m.samples)
	return m
}

func (m *Mixer) use(b backEnd) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.backEnd, m.sounds = b, nil
	for bus, volume := range m.volume {
		b.setVolume(Bus(bus), volume)
	}
}

// SetVolume sets a bus's volume, from 0 to 1.
func (m *Mixer) SetVolume(bus Bus, volume float32) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if volume != m.volume[bus] {
		m.volume[bus] = volume
		m.backEnd.setVolume(bus, volume)
		m.duck()
	}
}

// Play starts a cue at once. When too much is playing, the effect with the least left to be heard makes room.
func (m *Mixer) Play(cue Cue) Handle {
	if len(cue.Clip.Samples) < 2 || cue.Clip.Rate <= 0 {
		return 0
	}
	if cue.Speed <= 0 {
		cue.Speed = 1
	}
	cue.Pan = min(max(cue.Pan, -1), 1)
	m.mu.Lock()
	defer m.mu.Unlock()
	now := m.backEnd.now()
	m.makeRoom(now)
	m.last++
	if !m.backEnd.start(m.last, cue) {
		return m.last
	}
	s := sound{handle: m.last, bus: cue.Bus, gain: cue.Gain, from: now, until: math.Inf(1)}
	if !cue.Loop {
		s.until = now + float64(len(cue.Clip.Samples))/float64(cue.Clip.Rate)/float64(cue.Speed)
	}
	m.sounds = append(m.sounds, s)
	if cue.Bus == Voices {
		m.duck()
	}
	return m.last
}

func (m *Mixer) makeRoom(now float64) {
	m.sounds = slices.DeleteFunc(m.sounds, func(s sound) bool {
		if s.until < now {
			m.backEnd.forget(s.handle)
		}
		return s.until < now
	})
	if len(m.sounds) < maxPlaying {
		return
	}
	faintest, least := 0, math.Inf(1)
	for i, s := range m.sounds {
		rest := float64(s.gain) * (1 - (now-s.from)/(s.until-s.from))
		if s.bus == Effects && rest < least {
			faintest, least = i, rest
		}
	}
	m.fadeAt(faintest)
}

// Fade ends a sound within 60 ms, if it still plays.
func (m *Mixer) Fade(handle Handle) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if i := slices.IndexFunc(m.sounds, func(s sound) bool { return s.handle == handle }); i >= 0 {
		m.fadeAt(i)
	}
}

func (m *Mixer) fadeAt(i int) {
	s := m.sounds[i]
	m.sounds = slices.Delete(m.sounds, i, i+1)
	m.backEnd.fade(s.handle)
	if s.bus == Voices {
		m.duck()
	}
}

// duck lowers all else until the last voice that can be heard has ended.
func (m *Mixer) duck() {
	until := 0.0
	for _, s := range m.sounds {
		if s.bus == Voices && m.volume[Voices] > 0 {
			until = max(until, s.until)
		}
	}
	m.backEnd.duckUntil(until)
}

// Read fills out with the next whole frames of the mix: 48 kHz stereo, of signed 16-bit little-endian samples. It never fails.
func (m *Mixer) Read(out []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.samples.read(out), nil
}
