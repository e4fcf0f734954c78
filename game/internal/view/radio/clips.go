package radio

import (
	"encoding/binary"
	"slices"
	"sync"
	"unsafe"

	"wilco/assets/sound"
	"wilco/audio"
	"wilco/game/internal/view/worker"
)

type clipKey struct {
	Name  string
	Voice int // It may be noVoice or musicVoice.
}

// The voices of effects and of music.
const noVoice, musicVoice = -1, -2

// Unheard is set, before anything is played, in a program that runs screens without a window. A clip is then made once for all radios.
var Unheard bool

// unheardClips has an audio.Clip for each clipKey.
var unheardClips sync.Map

func (k clipKey) make() audio.Clip {
	if !Unheard {
		return k.makeAnew()
	}
	clip, known := unheardClips.Load(k)
	if !known {
		clip, _ = unheardClips.LoadOrStore(k, k.makeAnew())
	}
	return clip.(audio.Clip)
}

func (k clipKey) makeAnew() audio.Clip {
	if k.Voice == musicVoice {
		return sound.Music(k.Name)
	}
	if k.Voice == noVoice {
		return sound.Effect(k.Name)
	}
	clip, _ := sound.Speech(k.Voice, k.Name) // Without its recording, a line is still subtitled.
	return clip
}

// wordSize is the bytes of a packed clip's rate, and of each of its samples.
const wordSize = 4

// makeClip answers with the rate and then the samples.
var makeClip = worker.Define("clip", func(k clipKey) []byte {
	clip := k.make()
	return append(binary.NativeEndian.AppendUint32(nil, uint32(clip.Rate)), bytesOf(clip.Samples)...)
})

func unpackClip(packed []byte) audio.Clip {
	clip := audio.Clip{Rate: int(binary.NativeEndian.Uint32(packed)), Samples: make([]float32, len(packed)/wordSize-1)}
	copy(bytesOf(clip.Samples), packed[wordSize:])
	return clip
}

// bytesOf lets samples be copied in one piece. One by one, a tune takes a page longer than a frame.
func bytesOf(samples []float32) []byte {
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(samples))), len(samples)*wordSize)
}

// WarmUp lists the clips that must not be late, or are slow to make, for MakeWantedClips.
func (r *Radio) WarmUp() {
	for _, name := range sound.Effects() {
		r.wanted = append(r.wanted, clipKey{name, noVoice})
	}
	for _, situation := range []string{"ack", "move", "attack"} {
		for voice := range sound.Pilot + 1 {
			for _, line := range sound.Phrases(voice, situation) {
				r.wanted = append(r.wanted, clipKey{line, voice})
			}
		}
	}
}

// MakeWantedClips has the worker make the wanted clips, a few at a time, so that pictures do not wait. Call it on every frame.
func (r *Radio) MakeWantedClips() {
	const atOnce = 4
	for key := range r.asked {
		r.isMade(key)
	}
	if r.windWanted {
		r.Ambience()
	}
	if len(r.wanted) > 0 && len(r.asked) == 0 {
		count := min(len(r.wanted), atOnce)
		for _, key := range r.wanted[:count] {
			r.isMade(key)
		}
		r.wanted = slices.Delete(r.wanted, 0, count)
	}
}

// isMade reports whether a clip has been made, and if not, sees that the worker makes it.
func (r *Radio) isMade(key clipKey) bool { return r.request(worker.Routine, key) }

// request is has for a clip that may go ahead of the worker's other jobs.
func (r *Radio) request(urgency worker.Urgency, key clipKey) bool {
	if _, made := r.clips[key]; made {
		delete(r.asked, key)
		return true
	}
	if r.asked[key] == nil {
		r.asked[key] = makeClip.StartUrgent(urgency, key)
	}
	packed, ready := r.asked[key].Result()
	if ready {
		r.clips[key] = unpackClip(packed)
		delete(r.asked, key)
	}
	return ready
}

// clip returns a clip, even if that means making it now.
func (r *Radio) clip(key clipKey) audio.Clip {
	if _, made := r.clips[key]; !made {
		r.clips[key] = key.make()
	}
	return r.clips[key]
}
