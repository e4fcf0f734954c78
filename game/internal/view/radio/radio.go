// Package radio decides what is heard: who answers an order and in what words,
// which events of a battle make a sound, and what the log and subtitles say.
package radio

import (
	"math/rand/v2"
	"slices"
	"time"

	"wilco/assets/sound"
	"wilco/audio"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/worker"
)

const interfaceGain, warningGain, alertGain, windGain = 0.4, 0.35, 0.8, 0.07

// A Playing describes a sound as it starts.
type Playing struct {
	Name     string // It names an effect, or has the words spoken.
	Voice    bool
	Answer   bool
	Cause    sim.Key // It is zero if no event caused it.
	Duration time.Duration
}

// A Radio plays the game's sounds through a mixer. It is for one goroutine.
type Radio struct {
	// Observe, if set, is told of every sound.
	Observe func(Playing)
	// NoDevice says that there is no sound device.
	NoDevice bool

	mixer      *audio.Mixer
	clips      map[clipKey]audio.Clip
	asked      map[clipKey]*worker.Task
	wanted     []clipKey // They have not been asked for yet.
	wind       audio.Handle
	windWanted bool
	tune       Tune
	music      audio.Handle
}

// New returns a radio that plays through mixer.
func New(mixer *audio.Mixer) *Radio {
	return &Radio{mixer: mixer, Observe: func(Playing) {}, clips: map[clipKey]audio.Clip{}, asked: map[clipKey]*worker.Task{}}
}

// SetVolumes sets how loud voices, music and all else are, from 0 to 1.
func (r *Radio) SetVolumes(voices, music, effects float64) {
	r.mixer.SetVolume(audio.Music, float32(music))
	r.mixer.SetVolume(audio.Voices, float32(voices))
	r.mixer.SetVolume(audio.Effects, float32(effects))
	r.mixer.SetVolume(audio.Ambience, float32(effects))
}

// Effect plays a sound of the interface.
func (r *Radio) Effect(name string) { r.signal(name, sim.Key{}, interfaceGain) }

// signal plays an effect that comes from no place on the field.
func (r *Radio) signal(name string, cause sim.Key, gain float32) {
	r.play(Playing{Name: name, Cause: cause}, noVoice, audio.Cue{Gain: gain})
}

// Alert returns a function that plays a sound of the interface loudly. Any goroutine may call that, and Observe is not told.
func (r *Radio) Alert(name string) func() {
	cue := audio.Cue{Clip: r.clip(clipKey{name, noVoice}), Gain: alertGain}
	return func() { r.mixer.Play(cue) }
}

// Ambience starts the wind, which then blows for good.
func (r *Radio) Ambience() {
	r.windWanted = true
	if r.wind == 0 && r.isMade(clipKey{"wind", noVoice}) {
		r.wind, _ = r.play(Playing{Name: "wind"}, noVoice, audio.Cue{Bus: audio.Ambience, Gain: windGain, Loop: true})
	}
}

// Sample says a line, so that the volume can be judged.
func (r *Radio) Sample() {
	r.play(Playing{Name: "Wilco!", Voice: true}, 0, audio.Cue{Bus: audio.Voices, Gain: 1})
}

func (r *Radio) play(p Playing, voice int, cue audio.Cue) (audio.Handle, time.Duration) {
	cue.Clip = r.clip(clipKey{p.Name, voice})
	p.Duration = time.Duration(len(cue.Clip.Samples)) * time.Second / time.Duration(max(cue.Clip.Rate, 1))
	handle := r.mixer.Play(cue)
	r.Observe(p)
	return handle, p.Duration
}

// voiceOf gives the soldiers of a squad different voices, as far as they go round.
func voiceOf(unit sim.UnitID, role sim.Role) int {
	if role == sim.Walker {
		return sound.Pilot
	}
	return (unit.Slot() + int(unit.Seat())) % sound.Pilot
}

// pickLine picks words for any of the situations,
// and never those to avoid if there is a choice.
func pickLine(voice int, avoid string, situations ...string) string {
	var choices []string
	for _, situation := range situations {
		choices = append(choices, sound.Phrases(voice, situation)...)
	}
	if fresh := slices.DeleteFunc(slices.Clone(choices), func(p string) bool { return p == avoid }); len(fresh) > 0 {
		choices = fresh
	}
	if len(choices) == 0 {
		return ""
	}
	return choices[rand.IntN(len(choices))]
}
