package sound

import (
	"maps"
	"slices"

	"wilco/assets/internal/dsp"
	"wilco/audio"
)

// Effect synthesises the named effect, which takes up to a few milliseconds
// for each second of sound. An unknown name gives an empty clip.
func Effect(name string) audio.Clip {
	if recipe := recipes[name]; recipe != nil {
		return audio.Clip(recipe().Peak(0.9))
	}
	return audio.Clip{}
}

// Effects lists the names of the effects.
func Effects() []string { return slices.Sorted(maps.Keys(recipes)) }

var recipes = map[string]func() dsp.Signal{
	"rifle":     func() dsp.Signal { return gunshot(0.55, 2100, 190, 0.030).Echo(0.11, 0.3) },
	"gun":       func() dsp.Signal { return gunshot(0.32, 1400, 150, 0.022).Echo(0.07, 0.25) },
	"pistol":    func() dsp.Signal { return gunshot(0.30, 2900, 280, 0.016).Echo(0.09, 0.2) },
	"sniper":    func() dsp.Signal { return gunshot(1.30, 2600, 130, 0.060).Echo(0.21, 0.45) },
	"heavy-gun": func() dsp.Signal { return gunshot(0.40, 900, 105, 0.035).Add(clank(0.1, 610), 0.03, 0.12) },
	"cannon":    func() dsp.Signal { return blast(1.4, 0.16, 900).Add(clank(0.4, 240), 0.42, 0.2) },
	"blast":     func() dsp.Signal { return blast(1.7, 0.24, 620).Add(rubble(1.1), 0.22, 0.13) },
	"big-blast": func() dsp.Signal { return blast(2.6, 0.48, 400).Add(clank(0.7, 170), 0.1, 0.2) },
	"rocket": func() dsp.Signal {
		return noise(0.9, 5).BandPass(1300, 0.9).Tremolo(37, 0.4).Decay(0.05, 0.28).Peak(0.7).Add(thump(0.2, 170, 0.05), 0, 0.8)
	},
	"throw": func() dsp.Signal {
		return noise(0.3, 6).BandPass(800, 2).Decay(0.12, 0.05).Peak(0.6).Add(clank(0.08, 2600), 0, 0.5)
	},
	"smoke": func() dsp.Signal {
		return noise(1.8, 7).BandPass(4200, 0.7).Decay(0.08, 0.6).Peak(0.5).Add(thump(0.15, 320, 0.03), 0, 0.8)
	},
	"ricochet": func() dsp.Signal {
		return quiet(0.25).Sweep(3900, 1500, 0.14, 1).Decay(0.002, 0.07).Add(clank(0.1, 1300), 0, 0.9)
	},
	"hit": func() dsp.Signal {
		return noise(0.1, 8).LowPass(700, 1).Decay(0, 0.02).Add(thump(0.1, 160, 0.02), 0, 0.2)
	},
	"crumble": func() dsp.Signal { return rubble(0.9).Peak(0.7).Add(thump(0.4, 110, 0.09), 0, 0.8) },
	"step":    func() dsp.Signal { return noise(0.09, 9).BandPass(900, 0.6).Decay(0.008, 0.018) },
	"stomp": func() dsp.Signal {
		return thump(0.45, 120, 0.07).Add(clank(0.2, 330), 0.005, 0.3).Add(noise(0.25, 10).BandPass(3600, 1).Decay(0.05, 0.06), 0.16, 0.08)
	},
	"barrage": barrage,
	"screen": func() dsp.Signal {
		return quiet(1).Add(thump(0.3, 190, 0.05), 0, 1).Add(thump(0.3, 170, 0.05), 0.2, 1).Add(thump(0.3, 180, 0.05), 0.4, 1).Echo(0.17, 0.3)
	},
	"flare": func() dsp.Signal {
		return quiet(2.6).Add(thump(0.2, 300, 0.03), 0, 1).Add(noise(1.9, 12).BandPass(3400, 3).Decay(0.2, 0.7).Peak(0.3), 0, 1).Add(gunshot(0.5, 2400, 320, 0.02), 2, 0.5)
	},
	"stripe":  func() dsp.Signal { return fanfare(0.9, 0.1, 587, 587, 784) },
	"warning": func() dsp.Signal { return notes(0.3, 0.09, bell, 1480, 1480) },
	"heal":    func() dsp.Signal { return notes(0.6, 0.08, bell, 784, 988, 1319) },
	"ping":    func() dsp.Signal { return notes(0.8, 0.07, bell, 1175, 1568).Echo(0.17, 0.4) },
	"chat":    func() dsp.Signal { return notes(0.25, 0.06, bell, 988, 740) },
	"click":   func() dsp.Signal { return clank(0.05, 1100).Add(thump(0.05, 400, 0.008), 0, 0.8) },
	"select":  func() dsp.Signal { return noise(0.05, 11).Tone(1320, 1.5).BandPass(1400, 1).Decay(0.002, 0.012) },
	"tick":    func() dsp.Signal { return notes(0.25, 0, bell, 880) },
	"start":   func() dsp.Signal { return fanfare(1.6, 0.16, 294, 294, 392, 440) },
	"gain":    func() dsp.Signal { return fanfare(1.2, 0.12, 392, 494, 587) },
	"loss":    func() dsp.Signal { return fanfare(1.3, 0.18, 311, 277, 208) },
	"wind":    wind,
}

func quiet(seconds float64) dsp.Signal { return dsp.Silence(rate, seconds) }

func noise(seconds float64, seed uint64) dsp.Signal { return quiet(seconds).Noise(seed, 1) }

func thump(seconds, hz, decay float64) dsp.Signal {
	return quiet(seconds).Sweep(hz, hz/3, decay, 1).Decay(0.001, decay)
}

// clank is struck metal: partials that are not in tune with each other.
func clank(seconds, hz float64) dsp.Signal {
	return quiet(seconds).Tone(hz, 1).Tone(hz*1.59, 0.7).Tone(hz*2.65, 0.5).Tone(hz*3.9, 0.3).Noise(4, 0.4).Decay(0, seconds/5)
}

func gunshot(seconds, crackHz, bodyHz, decay float64) dsp.Signal {
	seed := uint64(crackHz)
	return quiet(seconds).
		Add(noise(0.02, seed).HighPass(3000).Decay(0, 0.004), 0, 0.7).
		Add(noise(decay*7, seed+1).BandPass(crackHz, 0.6).Decay(0, decay), 0, 1).
		Add(thump(decay*7, bodyHz, decay*1.2), 0, 0.7).
		Add(noise(seconds, seed+2).LowPass(800, 0.7).Decay(0.02, seconds/5), 0, 0.16).Overdrive(2)
}

func blast(seconds, decay, hz float64) dsp.Signal {
	seed := uint64(hz)
	return quiet(seconds).
		Add(noise(0.2, seed).LowPass(4000, 0.7).Decay(0, 0.035), 0, 0.8).
		Add(noise(seconds, seed+1).LowPass(hz, 0.8).Decay(0.004, decay), 0, 1).
		Add(noise(seconds, seed+2).LowPass(130, 1).Decay(0.03, decay*2), 0, 0.7).
		Add(thump(decay*4, 110, decay*0.7), 0, 0.9).Overdrive(2.5).Echo(0.23, 0.25)
}

// barrage is guns a long way off, and then the first shell coming down as the warning ends.
func barrage() dsp.Signal {
	out := quiet(5)
	for i, at := range []float64{0, 0.35, 0.6, 1.1} {
		out.Add(noise(1.5, uint64(40+i)).LowPass(140, 1).Decay(0.01, 0.25).Peak(0.9), at, 1)
	}
	return out.Add(quiet(1.6).Sweep(2300, 600, 1.4, 1).Decay(1.3, 2).FadeOut(0.05).Peak(0.3), 3.4, 1)
}

func rubble(seconds float64) dsp.Signal {
	out := quiet(seconds)
	for i := range uint64(26) {
		share := float64(i*i*7919%997) / 997
		stone := noise(0.07, i).BandPass(500+float64(i*613%2200), 3).Decay(0, 0.014)
		out.Add(stone, share*share*(seconds-0.07), float32(1.1-share))
	}
	return out
}

func bell(hz, seconds float64) dsp.Signal {
	return quiet(seconds).Tone(hz, 1).Tone(hz*2, 0.25).Decay(0.003, 0.07)
}

func horn(hz, seconds float64) dsp.Signal {
	return quiet(seconds).Sweep(hz*0.96, hz, 0.02, 1).Tone(hz*2.004, 0.6).Tone(hz/2, 0.35).
		Overdrive(4).LowPass(hz*4, 1.2).Decay(0.03, seconds/2.5).FadeOut(0.06)
}

// notes plays a tune, and holds its last note to the end.
func notes(seconds, beat float64, instrument func(hz, seconds float64) dsp.Signal, tune ...float64) dsp.Signal {
	out := quiet(seconds)
	for i, hz := range tune {
		length := beat * 1.6
		if i == len(tune)-1 {
			length = (seconds - beat*float64(i)) * 0.8
		}
		out.Add(instrument(hz, length), beat*float64(i), 1)
	}
	return out
}

func fanfare(seconds, beat float64, tune ...float64) dsp.Signal {
	out := notes(seconds, beat, horn, tune...)
	for i := range tune {
		out.Add(noise(0.2, uint64(i)).BandPass(2400, 0.5).Decay(0, 0.04), beat*float64(i), 0.3)
	}
	return out.Add(thump(0.6, 130, 0.14), beat*float64(len(tune)-1), 0.9).Echo(0.19, 0.3)
}

// wind loops: gusts, birds, and guns a long way off. The gusts' periods divide
// its length, so that the seam cannot be heard.
func wind() dsp.Signal {
	const seconds, windRate = 12, rate / 2
	out := dsp.Silence(windRate, seconds).Noise(20, 1).LowPass(420, 0.9).Tremolo(2.0/seconds, 0.5).Tremolo(5.0/seconds, 0.3).Peak(0.6)
	for i, at := range []float64{1.1, 1.28, 1.46, 6.9, 7.05, 9.8} {
		out.Add(dsp.Silence(windRate, 0.12).Sweep(2600+300*float64(i%3), 3900, 0.05, 1).Decay(0.03, 0.03), at, 0.09)
	}
	for i, at := range []float64{3.2, 4.1, 8.4} {
		out.Add(dsp.Silence(windRate, 2.5).Noise(uint64(30+i), 1).LowPass(110, 1).Decay(0.04, 0.5), at, 0.55)
	}
	return out
}
