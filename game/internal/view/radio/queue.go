package radio

import (
	"wilco/audio"
	"wilco/game/internal/view/worker"
)

// The seconds that a line waits for the air to clear, and for its clip.
const queueSeconds, makingSeconds = 2, 1

// A queuedLine is one that cannot be said yet.
type queuedLine struct {
	Playing
	voice int
	until float64 // After this time it is no longer worth saying.
}

// queue has a line said when the air is clear, in place of any that were waiting.
func (c *Channel) queue(voice int, line string) {
	c.awaitingSilence = queuedLine{Playing{Name: line}, voice, c.Now + queueSeconds}
	c.radio.request(worker.First, clipKey{line, voice}) // It should be made by then.
}

func (c *Channel) playQueued() {
	if next := c.awaitingClip; c.Now < next.until && c.canSay(next.voice, next.Playing) {
		c.voice(next.voice, next.Playing)
	}
	if next := c.awaitingSilence; c.Now < next.until && c.Now >= c.busyUntil {
		c.awaitingSilence = queuedLine{}
		c.voice(next.voice, next.Playing)
	}
}

// canSay leaves a clip to the worker, since making one takes a page longer than a frame. Only an answer is worth that.
func (c *Channel) canSay(voice int, p Playing) bool {
	return p.Answer || c.radio.request(worker.First, clipKey{p.Name, voice})
}

// voice gives the air to a line.
func (c *Channel) voice(voice int, p Playing) {
	if c.awaitingClip = (queuedLine{}); c.Silent {
		return
	}
	if !c.canSay(voice, p) {
		c.awaitingClip = queuedLine{p, voice, c.Now + makingSeconds}
		c.busyUntil = c.awaitingClip.until
		return
	}
	c.radio.mixer.Fade(c.speech)
	p.Voice = true
	handle, duration := c.radio.play(p, voice, audio.Cue{Bus: audio.Voices, Gain: 1})
	c.speech, c.busyUntil = handle, c.Now+duration.Seconds()
}
