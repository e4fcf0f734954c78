package radio

import (
	"wilco/audio"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A Tune is a piece of music. The zero Tune is silence.
type Tune string

// The tunes.
const (
	Theme      Tune = "theme"
	LastMinute Tune = "last-minute"
	Victory    Tune = "victory"
	Defeat     Tune = "defeat"
)

const (
	// musicGain keeps the loudest bars over 12 dB under a voice, even before they are ducked.
	musicGain = 0.13
	// lastTickets is about what a side loses in a minute.
	lastTickets = 35
	minute      = 60 * tick.Rate
)

// Play has a tune playing, in place of any other. Call it on every frame: the tune starts once it has been made.
func (r *Radio) Play(tune Tune) {
	if tune == r.tune {
		return
	}
	r.mixer.Fade(r.music)
	if r.tune = ""; tune != "" && r.has(clipKey{string(tune), band}) {
		r.tune = tune
		r.music, _ = r.play(Playing{Name: string(tune)}, band, audio.Cue{Bus: audio.Music, Gain: musicGain, Loop: tune == Theme || tune == LastMinute})
	}
}

// TuneFor returns the music of a match under way: none, until it may be in its last minute.
func TuneFor(view *sim.View) Tune {
	ending := view.Limit-view.Frame < minute
	switch p := view.Plot; {
	case p.Steps == 0:
		ending = ending || min(view.Tickets[sim.Amber], view.Tickets[sim.Blue]) <= lastTickets
	case view.StartTickets > 0 && view.Tickets[sim.Amber] <= view.StartTickets/5, p.Rounds > 0 && p.Round >= p.Rounds:
		ending = true
	case p.Step+1 == p.Steps:
		for _, f := range view.Flags {
			timed := f.Goal == sim.Hold && p.Rounds == 0 || f.Goal == sim.Survive
			ending = ending || f.Stage == sim.Open && (timed && f.Left < minute || !timed && p.Rounds == 0 && p.Steps > 1)
		}
	}
	if ending && view.Frame > 0 && !view.Outcome.Decided {
		return LastMinute
	}
	return ""
}
