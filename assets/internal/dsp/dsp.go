// Package dsp holds the few signal operations from which all sounds are made.
package dsp

import (
	"math"
	"math/rand/v2"
)

// A Signal is mono sound. Methods change it in place and return it.
type Signal struct {
	Rate    int
	Samples []float32
}

// Silence returns a signal of the given length.
func Silence(rate int, seconds float64) Signal {
	return Signal{rate, make([]float32, int(seconds*float64(rate)))}
}

// Noise adds white noise, the same for the same seed.
func (s Signal) Noise(seed uint64, level float32) Signal {
	dice := rand.NewPCG(seed, 1)
	for i := range s.Samples {
		s.Samples[i] += level * float32(int32(dice.Uint64())) / math.MaxInt32
	}
	return s
}

// Sweep adds a sine wave whose pitch falls or rises from one frequency toward
// another with the given time constant.
func (s Signal) Sweep(fromHz, toHz, seconds float64, level float32) Signal {
	phase, gap, shrink := 0.0, fromHz-toHz, math.Exp(-1/(seconds*float64(s.Rate)))
	for i := range s.Samples {
		s.Samples[i] += level * float32(math.Sin(phase))
		phase += 2 * math.Pi * (toHz + gap) / float64(s.Rate)
		gap *= shrink
	}
	return s
}

// Tone adds a steady sine wave.
// Each sample follows from the two before it, which is far quicker than taking a sine.
func (s Signal) Tone(hz float64, level float32) Signal {
	sin, cos := math.Sincos(2 * math.Pi * hz / float64(s.Rate))
	before, now := -sin, 0.0
	for i := range s.Samples {
		s.Samples[i] += level * float32(now)
		before, now = now, 2*cos*now-before
	}
	return s
}

// Decay shapes the signal with a linear attack and an exponential tail.
func (s Signal) Decay(attack, seconds float64) Signal {
	level, shrink := 1.0, math.Exp(-1/(seconds*float64(s.Rate)))
	rise := max(attack*float64(s.Rate), 1)
	for i := range s.Samples {
		if float64(i) < rise {
			s.Samples[i] *= float32(float64(i) / rise)
			continue
		}
		s.Samples[i] *= float32(level)
		level *= shrink
	}
	return s.FadeOut(0.01)
}

// FadeOut takes the click off the end.
func (s Signal) FadeOut(seconds float64) Signal {
	n := min(int(seconds*float64(s.Rate)), len(s.Samples))
	for i := range n {
		s.Samples[len(s.Samples)-1-i] *= float32(i) / float32(n)
	}
	return s
}

// Tremolo varies the loudness by depth, from 0 to 1.
func (s Signal) Tremolo(hz, depth float64) Signal {
	for i := range s.Samples {
		s.Samples[i] *= float32(1 - depth*(0.5+0.5*math.Sin(2*math.Pi*hz*float64(i)/float64(s.Rate))))
	}
	return s
}

// LowPass is a two-pole filter; q of 0.7 is flat and more rings.
func (s Signal) LowPass(hz, q float64) Signal { return s.filter(hz, q, 1, 0, 0) }

// BandPass is a two-pole filter that is narrower for a higher q.
func (s Signal) BandPass(hz, q float64) Signal { return s.filter(hz, q, 0, 1/q, 0) }

// HighPass is a flat two-pole filter.
func (s Signal) HighPass(hz float64) Signal { return s.filter(hz, 0.7, 0, 0, 1) }

// filter is a state-variable filter with its three outputs mixed.
func (s Signal) filter(hz, q, lowMix, bandMix, highMix float64) Signal {
	g := math.Tan(math.Pi * hz / float64(s.Rate))
	scale := 1 / (1 + g*(g+1/q))
	var first, second float64
	for i, in := range s.Samples {
		high := (float64(in) - (g+1/q)*first - second) * scale
		band := g*high + first
		low := g*band + second
		first, second = g*high+band, g*band+low
		s.Samples[i] = float32(low*lowMix + band*bandMix + high*highMix)
	}
	return s
}

// Overdrive saturates the signal, harder for a higher drive.
func (s Signal) Overdrive(drive float32) Signal {
	for i, v := range s.Peak(drive).Samples {
		s.Samples[i] = v / (1 + max(v, -v))
	}
	return s.Peak(1)
}

// Peak scales the signal so that its loudest sample has the given level.
func (s Signal) Peak(level float32) Signal {
	peak := float32(1e-9)
	for _, v := range s.Samples {
		if v > peak || -v > peak {
			peak = max(v, -v)
		}
	}
	gain := level / peak
	for i := range s.Samples {
		s.Samples[i] *= gain
	}
	return s
}

// Add mixes in another signal of the same rate, brought to the given peak.
func (s Signal) Add(other Signal, atSeconds float64, level float32) Signal {
	rest := s.Samples[min(int(atSeconds*float64(s.Rate)), len(s.Samples)):]
	for i, v := range other.Peak(level).Samples[:min(len(other.Samples), len(rest))] {
		rest[i] += v
	}
	return s
}

// Echo repeats the signal, each time duller and fainter.
func (s Signal) Echo(seconds float64, feedback float32) Signal {
	var dull float32
	for i, delay := 0, int(seconds*float64(s.Rate)); i+delay < len(s.Samples); i++ {
		dull += (s.Samples[i] - dull) * 0.25
		s.Samples[i+delay] += dull * feedback
	}
	return s.FadeOut(0.05)
}

// Resample returns a copy at another rate, without filtering.
func (s Signal) Resample(rate int) Signal {
	out := Signal{rate, make([]float32, max(len(s.Samples)-1, 0)*(rate/50)/(s.Rate/50))}
	for i := range out.Samples {
		at := float64(i) * float64(s.Rate/50) / float64(rate/50)
		a, b := s.Samples[int(at)], s.Samples[int(at)+1]
		out.Samples[i] = a + (b-a)*float32(at-math.Floor(at))
	}
	return out
}

// Trim cuts off the quiet at both ends.
func (s Signal) Trim(threshold float32) Signal {
	loud := func(v float32) bool { return max(v, -v) > threshold }
	for len(s.Samples) > 0 && !loud(s.Samples[0]) {
		s.Samples = s.Samples[1:]
	}
	for len(s.Samples) > 0 && !loud(s.Samples[len(s.Samples)-1]) {
		s.Samples = s.Samples[:len(s.Samples)-1]
	}
	return s
}
