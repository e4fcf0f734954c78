package audio

import (
	"encoding/binary"
	"errors"
	"math"
	"syscall/js"
	"unsafe"
)

type destination struct{}

func (destination) end() error { return nil }

func (o *Output) begin(mute bool, _ string) error {
	switch class := js.Global().Get("AudioContext"); {
	case mute:
		o.mixer.use(silence{})
	case !class.Truthy():
		o.mixer.use(silence{})
		o.problem = errors.New("this browser has no Web Audio")
	default:
		o.mixer.use(newPageMixer(class.New(), o.stop))
	}
	return nil
}

type silence struct{}

func (silence) now() float64           { return 0 }
func (silence) start(Handle, Cue) bool { return false }
func (silence) fade(Handle)            {}
func (silence) forget(Handle)          {}
func (silence) setVolume(Bus, float32) {}
func (silence) duckUntil(float64)      {}

const (
	// The browser's compressor is the limiter. It makes everything louder by this power of what it takes off a full signal.
	limiterRatio, makeUpPower = 20, 0.6
	// A setTargetAtTime is all but there after so many of its time constants.
	timeConstants = 4
)

// A pageMixer has the browser mix. Feeding it samples would take the thread that
// draws, since a page from a plain http:// address may have no audio worklet.
type pageMixer struct {
	*pageContext
	buses  [busCount]js.Value
	ducked js.Value
	// buffers are kept by a clip's first sample.
	buffers map[*float32]js.Value
	playing map[Handle]pageSound
	spare   [busCount][]strip
}

type pageSound struct {
	bus    Bus
	source js.Value
	strip
}

// A strip carries one sound after another to a bus.
type strip struct{ input, gain, pan js.Value }

func newPageMixer(context js.Value, stop <-chan struct{}) *pageMixer {
	p := &pageMixer{pageContext: keepRunning(context, stop), ducked: context.Call("createGain"), buffers: map[*float32]js.Value{}, playing: map[Handle]pageSound{}}
	limiter, level := context.Call("createDynamicsCompressor"), context.Call("createGain")
	for name, value := range map[string]float64{"threshold": 20 * math.Log10(ceiling), "ratio": limiterRatio, "knee": 0, "attack": 0} {
		limiter.Get(name).Set("value", value)
	}
	level.Get("gain").Set("value", math.Pow(ceiling, (1-1.0/limiterRatio)*makeUpPower))
	connect(p.ducked, limiter, level, context.Get("destination"))
	for bus := range busCount {
		p.buses[bus] = context.Call("createGain")
		if bus == Voices {
			connect(p.buses[bus], limiter)
		} else {
			connect(p.buses[bus], p.ducked)
		}
	}
	return p
}

func connect(nodes ...js.Value) {
	for i, node := range nodes[1:] {
		nodes[i].Call("connect", node)
	}
}

func (p *pageMixer) setVolume(bus Bus, volume float32) { p.buses[bus].Get("gain").Set("value", volume) }

func (p *pageMixer) start(handle Handle, cue Cue) bool {
	// A stopped context would keep everything, and play it all at once.
	if !cue.Loop && !p.isAwake() {
		return false
	}
	s := pageSound{bus: cue.Bus, source: p.context.Call("createBufferSource"), strip: p.strip(cue.Bus)}
	s.source.Set("buffer", p.buffer(cue.Clip))
	s.source.Set("loop", cue.Loop)
	s.source.Get("playbackRate").Set("value", cue.Speed)
	s.gain.Set("value", cue.Gain)
	s.pan.Set("value", cue.Pan)
	connect(s.source, s.input)
	s.source.Call("start")
	p.playing[handle] = s
	return true
}

func (p *pageMixer) forget(handle Handle) {
	s := p.playing[handle]
	delete(p.playing, handle)
	p.spare[s.bus] = append(p.spare[s.bus], s.strip)
}

func (p *pageMixer) fade(handle Handle) {
	s, now := p.playing[handle], p.now()
	delete(p.playing, handle)
	s.gain.Call("setTargetAtTime", 0, now, fadeSeconds/timeConstants)
	s.source.Call("stop", now+fadeSeconds)
}

func (p *pageMixer) duckUntil(until float64) {
	gain, now := p.ducked.Get("gain"), p.now()
	gain.Call("cancelScheduledValues", now)
	if until > now {
		gain.Call("setTargetAtTime", duckedGain, now, duckAttackSeconds/timeConstants)
	}
	if !math.IsInf(until, 1) {
		gain.Call("setTargetAtTime", 1, max(until, now), duckReleaseSeconds/timeConstants)
	}
}

func (p *pageMixer) strip(bus Bus) strip {
	if n := len(p.spare[bus]); n > 0 {
		s := p.spare[bus][n-1]
		p.spare[bus] = p.spare[bus][:n-1]
		return s
	}
	gain, pan := p.context.Call("createGain"), p.context.Call("createStereoPanner")
	connect(gain, pan, p.buses[bus])
	return strip{gain, gain.Get("gain"), pan.Get("pan")}
}

func (p *pageMixer) buffer(clip Clip) js.Value {
	buffer, known := p.buffers[&clip.Samples[0]]
	if !known {
		buffer = p.context.Call("createBuffer", 1, len(clip.Samples), clip.Rate)
		bytes := js.Global().Get("Uint8Array").New(buffer.Call("getChannelData", 0).Get("buffer"))
		js.CopyBytesToJS(bytes, unsafe.Slice((*byte)(unsafe.Pointer(&clip.Samples[0])), binary.Size(clip.Samples)))
		p.buffers[&clip.Samples[0]] = buffer
	}
	return buffer
}
