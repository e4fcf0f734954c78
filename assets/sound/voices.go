// Package sound supplies the game's voices and effects as clips for the mixer.
//
// Voices were recorded with a speech synthesiser and are stored; the radio
// filter and all effects are computed when first asked for.
package sound

//go:generate go run ../internal/mkvoices voices

import (
	"embed"
	"fmt"

	"wilco/assets/internal/adpcm"
	"wilco/assets/internal/dsp"
	"wilco/assets/internal/script"
	"wilco/audio"
)

const rate = 24000

// Pilot is the walker's voice. The soldiers' voices are 0 to Pilot-1.
const Pilot = 4

//go:embed voices
var recordings embed.FS

// Phrases returns what a voice can say in a situation such as "ack", "move",
// "pinned" or "no-path". It may be nothing: a pilot is never pinned.
func Phrases(voice int, situation string) []string {
	var texts []string
	for _, line := range script.Lines {
		if line.Situation == situation && line.SpokenBy(script.Speakers[voice]) {
			texts = append(texts, line.Text)
		}
	}
	return texts
}

// Script returns the text of every line, by the name of its recording.
func Script() map[string]string {
	lines := map[string]string{}
	for _, line := range script.Lines {
		lines[line.File] = line.Text
	}
	return lines
}

// Speech returns a voice saying one of its Phrases over the radio. It lasts
// less than a second and is loud from its first millisecond.
func Speech(voice int, phrase string) (audio.Clip, error) {
	speaker := script.Speakers[voice]
	for _, line := range script.Lines {
		if line.Text != phrase {
			continue
		}
		file, err := recordings.ReadFile("voices/" + speaker.Name + "/" + line.File + ".wav")
		if err != nil {
			return audio.Clip{}, err
		}
		var speech dsp.Signal
		if speech.Rate, speech.Samples, err = adpcm.Decode(file); err != nil {
			return audio.Clip{}, fmt.Errorf("%s saying %q: %w", speaker.Name, phrase, err)
		}
		return audio.Clip(overRadio(speech, speaker.Engine)), nil
	}
	return audio.Clip{}, fmt.Errorf("%q is not in the script", phrase)
}

// overRadio narrows and overdrives speech, and frames it with the click of
// the talk button and the hiss of the squelch.
func overRadio(speech dsp.Signal, engine bool) dsp.Signal {
	seconds := float64(len(speech.Samples)) / float64(speech.Rate)
	speech = speech.Resample(rate).HighPass(280).LowPass(4600, 1.1)
	if engine {
		speech.Tremolo(46, 0.45).Echo(0.006, 0.5)
	}
	speech.Overdrive(2.2).HighPass(240).LowPass(5400, 0.7)
	out := dsp.Silence(rate, seconds+0.075).Add(speech, 0.015, 0.9)
	out.Add(noise(0.02, 1).Tone(1750, 1).BandPass(1800, 1).Decay(0, 0.008), 0, 0.4)
	out.Add(noise(seconds+0.02, 2).BandPass(1900, 0.8), 0, 0.025)
	out.Add(noise(0.06, 3).BandPass(2200, 0.9).Decay(0.004, 0.04), seconds+0.015, 0.22)
	if engine {
		out.Add(dsp.Silence(rate, seconds).Tone(92, 1).Overdrive(6).Tremolo(11.5, 0.7).FadeOut(0.03), 0.01, 0.07)
	}
	return out.Peak(0.9)
}
