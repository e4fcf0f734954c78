package audio

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"syscall/js"
	"time"
	"unsafe"
)

type backEnd struct{}

func (backEnd) end() error { return nil }

func (o *Output) begin(mute bool, _ string) error {
	var outside outsideMixer = silence{}
	switch class := js.Global().Get("AudioContext"); {
	case mute:
	case !class.Truthy():
		o.problem = errors.New("this browser has no Web Audio")
	default:
		outside = newPageMixer(class.New(), o.stop)
	}
	m := o.mixer
	m.mu.Lock()
	defer m.mu.Unlock()
	m.outside = outside
	for bus, volume := range m.volume {
		outside.setVolume(Bus(bus), volume)
	}
	return nil
}

type silence struct{}

func (silence) play(Handle, Cue)       {}
func (silence) fade(Handle)            {}
func (silence) setVolume(Bus, float32) {}

const (
	// The browser's compressor is the limiter. It makes everything louder by an amount that its settings fix.
	limiterDecibels, limiterRatio, limiterMakeUp = -3, 20, 1.22
	// wakingTime is how long after a tap sounds are queued for a context that has yet to resume.
	wakingTime = 300 * time.Millisecond
	// A setTargetAtTime is all but there after so many of its time constants.
	timeConstants = 4
)

// A pageMixer has the browser mix. Feeding it samples would take the thread that
// draws, since a page from a plain http:// address may have no audio worklet.
type pageMixer struct {
	context js.Value
	buses   [busCount]js.Value
	ducked  js.Value
	buffers map[*float32]js.Value // by a clip's first sample
	playing []pageSound
	spare   [busCount][]strip
	woken   time.Time
}

type pageSound struct {
	handle Handle
	bus    Bus
	source js.Value
	strip
	until float64 // on the context's clock
}

// A strip carries one sound after another to a bus.
type strip struct{ input, gain, pan js.Value }

func newPageMixer(context js.Value, stop <-chan struct{}) *pageMixer {
	p := &pageMixer{context: context, ducked: context.Call("createGain"), buffers: map[*float32]js.Value{}}
	limiter, level := context.Call("createDynamicsCompressor"), context.Call("createGain")
	for name, value := range map[string]float64{"threshold": limiterDecibels, "ratio": limiterRatio, "knee": 0, "attack": 0} {
		limiter.Get(name).Set("value", value)
	}
	level.Get("gain").Set("value", 1/limiterMakeUp)
	connect(p.ducked, limiter, level, context.Get("destination"))
	for bus := range busCount {
		p.buses[bus] = context.Call("createGain")
		if bus == Voices {
			connect(p.buses[bus], limiter)
		} else {
			connect(p.buses[bus], p.ducked)
		}
	}
	// Without this an iPhone's ring switch silences the game.
	if session := js.Global().Get("navigator").Get("audioSession"); session.Truthy() {
		session.Set("type", "playback")
	}
	// Sound may start only from a gesture. Not every gesture counts, and a call stops it again, so each is tried.
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		if !p.running() && context.Get("state").String() != "closed" {
			p.woken = time.Now()
			context.Call("resume")
		}
		return nil
	})
	for _, kind := range []string{"touchend", "mousedown", "mouseup", "keydown", "keyup", "visibilitychange"} {
		js.Global().Get("document").Call("addEventListener", kind, wake, true)
	}
	go func() {
		<-stop
		context.Call("close")
	}()
	return p
}

var runningState = js.ValueOf("running")

func connect(nodes ...js.Value) {
	for i, node := range nodes[1:] {
		nodes[i].Call("connect", node)
	}
}

func (p *pageMixer) running() bool { return p.context.Get("state").Equal(runningState) }

func (p *pageMixer) setVolume(bus Bus, volume float32) { p.buses[bus].Get("gain").Set("value", volume) }

func (p *pageMixer) play(handle Handle, cue Cue) {
	// A stopped context would keep everything, and play it all at once.
	if !cue.Loop && !p.running() && time.Since(p.woken) > wakingTime {
		return
	}
	now := p.context.Get("currentTime").Float()
	p.makeRoom(now)
	s := pageSound{handle: handle, bus: cue.Bus, source: p.context.Call("createBufferSource"), strip: p.strip(cue.Bus), until: math.Inf(1)}
	s.source.Set("buffer", p.buffer(cue.Clip))
	s.source.Get("playbackRate").Set("value", cue.Speed)
	s.gain.Set("value", cue.Gain)
	s.pan.Set("value", min(max(cue.Pan, -1), 1))
	connect(s.source, s.input)
	if cue.Loop {
		s.source.Set("loop", true)
	} else {
		s.until = now + float64(len(cue.Clip.Samples))/float64(cue.Clip.Rate)/float64(cue.Speed)
	}
	s.source.Call("start")
	p.playing = append(p.playing, s)
	if cue.Bus == Voices {
		p.duck(now)
	}
}

// makeRoom forgets what has ended, and fades the oldest effect if too much is left.
func (p *pageMixer) makeRoom(now float64) {
	p.playing = slices.DeleteFunc(p.playing, func(s pageSound) bool {
		if s.until < now {
			p.spare[s.bus] = append(p.spare[s.bus], s.strip)
		}
		return s.until < now
	})
	if oldest := slices.IndexFunc(p.playing, func(s pageSound) bool { return s.bus == Effects }); oldest >= 0 && len(p.playing) >= maxPlaying {
		p.fade(p.playing[oldest].handle)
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

// duck lowers all else until the last voice has ended.
func (p *pageMixer) duck(now float64) {
	until, gain := now, p.ducked.Get("gain")
	for _, s := range p.playing {
		if s.bus == Voices {
			until = max(until, s.until)
		}
	}
	gain.Call("cancelScheduledValues", now)
	if until > now && p.buses[Voices].Get("gain").Get("value").Float() > 0 {
		gain.Call("setTargetAtTime", duckedGain, now, duckAttackSeconds/timeConstants)
	}
	if !math.IsInf(until, 1) {
		gain.Call("setTargetAtTime", 1, until, duckReleaseSeconds/timeConstants)
	}
}

func (p *pageMixer) fade(handle Handle) {
	i := slices.IndexFunc(p.playing, func(s pageSound) bool { return s.handle == handle })
	if i < 0 {
		return
	}
	s, now := p.playing[i], p.context.Get("currentTime").Float()
	p.playing = slices.Delete(p.playing, i, i+1)
	s.gain.Call("setTargetAtTime", 0, now, fadeSeconds/timeConstants)
	s.source.Call("stop", now+fadeSeconds)
	if s.bus == Voices {
		p.duck(now)
	}
}
