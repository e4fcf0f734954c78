package sound

import (
	"math"
	"strconv"
	"strings"

	"wilco/assets/internal/dsp"
	"wilco/audio"
)

// The band is a fife, two horns, a tuba, a side drum and a bass drum.

// Music synthesises "theme" or "last-minute", which loop; or "victory" or "defeat". Any other name gives an empty clip.
func Music(name string) audio.Clip {
	if piece := pieces[name]; piece != nil {
		return audio.Clip(piece().Peak(0.9))
	}
	return audio.Clip{}
}

var pieces = map[string]func() dsp.Signal{"theme": theme, "last-minute": lastMinute, "victory": victory, "defeat": defeat}

const beatsInBar = 4

// A score is a piece being written.
type score struct {
	dsp.Signal
	beat float64 // The unit is seconds.
}

func newScore(perMinute float64, bars int) score {
	return score{quiet(60 / perMinute * beatsInBar * float64(bars)), 60 / perMinute}
}

type instrument func(hz, seconds float64) dsp.Signal

// play writes notes from the start of a bar. A note is a name such as "F#4" or a rest "-", and after a colon its beats, if not one.
func (s score) play(with instrument, level float32, bar int, notes string) {
	at, made := float64(bar*beatsInBar), map[string]dsp.Signal{}
	for note := range strings.FieldsSeq(notes) {
		name, length, timed := strings.Cut(note, ":")
		beats := 1.0
		if timed {
			beats, _ = strconv.ParseFloat(length, 64) // The tunes are all below.
		}
		if name != "-" {
			if made[note].Samples == nil {
				made[note] = with(pitch(name), beats*s.beat*0.94)
			}
			s.Add(made[note], at*s.beat, level)
		}
		at += beats
	}
}

// drum writes one bar's sixteenths, over and over: "X" is an accent, "x" a tap and "." a rest. It swells from one level to another.
func (s score) drum(hit dsp.Signal, from, to float32, bar, bars int, pattern string) {
	count := bars * len(pattern)
	for i := range count {
		level := from + (to-from)*float32(i)/float32(count)
		if stroke := pattern[i%len(pattern)]; stroke != '.' {
			if stroke == 'x' {
				level *= 0.45
			}
			s.Add(hit, (float64(bar*beatsInBar)+float64(i*beatsInBar)/float64(len(pattern)))*s.beat, level)
		}
	}
}

func pitch(name string) float64 {
	const a4, hz = 4*12 + 9, 440
	semitone := strings.IndexByte("C D EF G A B", name[0]) + strings.Count(name, "#") - strings.Count(name, "b")
	return hz * math.Exp2(float64(semitone+12*int(name[len(name)-1]-'0')-a4)/12)
}

func fife(hz, seconds float64) dsp.Signal {
	breath := noise(seconds, uint64(hz)).BandPass(hz*2, 5)
	return quiet(seconds).Sweep(hz*0.985, hz, 0.03, 1).Tone(hz*2, 0.12).Tone(hz*3, 0.08).Add(breath, 0, 0.12).
		Tremolo(5.2, 0.18).Decay(0.03, 2.5).FadeOut(0.05)
}

func brassNote(hz, seconds float64) dsp.Signal {
	return quiet(seconds).Sweep(hz*0.97, hz, 0.025, 1).Tone(hz*2.003, 0.55).Tone(hz*3, 0.2).Decay(0.05, 1.6).
		Overdrive(2.2).LowPass(hz*3.5, 0.9).FadeOut(0.08)
}

func tuba(hz, seconds float64) dsp.Signal {
	return quiet(seconds).Tone(hz, 1).Tone(hz*2, 0.8).Tone(hz*3, 0.45).Tone(hz*4, 0.2).Decay(0.03, 0.4).FadeOut(0.06)
}

func sideDrum() dsp.Signal {
	return noise(0.16, 50).BandPass(3000, 0.5).Decay(0, 0.035).Peak(0.8).Add(thump(0.08, 300, 0.02), 0, 0.5)
}

func bassDrum() dsp.Signal { return thump(0.5, 110, 0.11) }

// hall puts the band out of doors, with a wall some way off.
func (s score) hall() dsp.Signal { return s.Echo(0.13, 0.22) }

// theme is a slow march in D minor: the horn has the tune, the fife answers, and the drum walks on alone.
func theme() dsp.Signal {
	s := newScore(92, 20)
	s.drum(sideDrum(), 0.16, 0.16, 0, 20, "X..xx.x.X...x.xx")
	s.drum(bassDrum(), 0.3, 0.3, 0, 20, "X...")
	s.play(tuba, 0.3, 2, `D2 - A2 -  D2 - A2 -  Bb2 - F2 -  A2 - E2 -  D2 - A2 -  F2 - C3 -  G2 - A2 -  D2 - D2 -
		F2 - C3 -  C2 - G2 -  Bb2 - F2 -  A2 - E2 -  D2 - A2 -  Bb2 - G2 -  A2 - A2 -  D2:2`)
	s.play(brassNote, 0.5, 2, `D4:1.5 D4:0.5 A4:2  G4:0.75 F4:0.25 E4 F4 D4  F4:1.5 G4:0.5 F4 D4  E4:3 -
		D4:1.5 D4:0.5 A4:2  C5:0.75 Bb4:0.25 A4 G4 A4  Bb4 G4 E4:1.5 E4:0.5  D4:3`)
	s.play(fife, 0.34, 10, `A5:1.5 Bb5:0.5 C6 A5  G5:1.5 E5:0.5 C5:2  D5 F5 Bb5:1.5 A5:0.5  A5:2 E5 -
		D5:1.5 D5:0.5 A5:2  Bb5:0.75 A5:0.25 G5 F5 G5  A5 F5 E5:1.5 C#5:0.5  D5:3`)
	s.play(brassNote, 0.22, 10, "F4:4 E4:4 D4:4 C#4:4 F4:4 D4:4 D4:2 E4:2 F4:3")
	return s.hall()
}

// lastMinute rises for a minute: the drum, then the tuba, the horns and the fife.
func lastMinute() dsp.Signal {
	s := newScore(128, 32)
	s.drum(sideDrum(), 0.1, 0.3, 0, 16, "X..xx.x.X..xx.x.")
	s.drum(sideDrum(), 0.3, 0.45, 16, 16, "X.xxX.xxX.xxXxxx")
	s.drum(bassDrum(), 0.15, 0.5, 0, 32, "X.x.")
	bass := "D2 D2 D2 D2  D2 D2 D2 C2  Bb2 Bb2 Bb2 Bb2  A2 A2 A2 A2 "
	s.play(tuba, 0.22, 4, strings.Repeat(bass, 3))
	s.play(tuba, 0.34, 16, strings.Repeat(bass, 4))
	s.play(brassNote, 0.24, 12, "D4:4 F4:4 F4:4 E4:4")
	s.play(brassNote, 0.36, 16, strings.Repeat("D4:1.5 D4:0.5 A4:2 -:4 F4:1.5 G4:0.5 F4 D4 E4:3 - ", 4))
	s.play(fife, 0.26, 24, "A5:4 Bb5:2 C6:2 D6:4 C#6:4 D6:4 E6:2 F6:2 F6:4 E6:4")
	return s.hall()
}

// victory is the theme's first phrase in the major.
func victory() dsp.Signal {
	s := newScore(116, 4)
	s.drum(sideDrum(), 0.4, 0.4, 0, 2, "X.xxX.x.X.xxXxxx")
	s.drum(bassDrum(), 0.6, 0.6, 0, 3, "X...")
	s.play(brassNote, 0.6, 0, "D4:1.5 D4:0.5 A4:2 B4:0.75 A4:0.25 G4 A4 C#5 D5:5")
	s.play(brassNote, 0.35, 0, "A3:2 F#4:2 G4:2 E4:2 F#4:5")
	s.play(fife, 0.3, 1, "B5:0.75 A5:0.25 G5 A5 C#6 D6:5")
	s.play(tuba, 0.45, 0, "D2 A2 D2 A2 G2 G2 A2 A2 D2:4")
	return s.hall()
}

// defeat is the same phrase, falling, on one horn.
func defeat() dsp.Signal {
	s := newScore(76, 3)
	s.drum(bassDrum(), 0.5, 0.3, 0, 3, "X...")
	s.play(brassNote, 0.6, 0, "A4:1.5 G4:0.5 F4 D4 F4:1.5 E4:0.5 E4:2 D4:3")
	s.play(tuba, 0.35, 0, "D2:4 Bb2:2 A2:2 D2:3")
	return s.hall()
}
