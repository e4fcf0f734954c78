package radio

import (
	"slices"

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
	if r.tune = ""; tune != "" && r.isMade(clipKey{string(tune), musicVoice}) {
		r.tune = tune
		r.music, _ = r.play(Playing{Name: string(tune)}, musicVoice, audio.Cue{Bus: audio.Music, Gain: musicGain, Loop: tune == Theme || tune == LastMinute})
	}
}

// TuneFor returns the music of a match under way: none, until it may be in its last minute.
func TuneFor(view *sim.View) Tune {
	underWay := view.Frame > 0 && !view.Outcome.Decided
	if underWay && mayEndSoon(view) {
		return LastMinute
	}
	return ""
}

func mayEndSoon(view *sim.View) bool {
	switch p := view.Plot; {
	case view.Limit-view.Frame < minute:
		return true
	case p.Steps == 0:
		return min(view.Tickets[sim.Amber], view.Tickets[sim.Blue]) <= lastTickets
	case isLowOnTickets(view, sim.Amber):
		return true
	case p.Rounds > 0 && p.Round >= p.Rounds:
		return true
	case p.Step+1 == p.Steps:
		return slices.ContainsFunc(view.Flags, func(f sim.FlagView) bool { return f.Stage == sim.Open && mayBeMetSoon(f, p) })
	}
	return false
}

// mayBeMetSoon is of an objective of the last step.
func mayBeMetSoon(f sim.FlagView, p sim.PlotView) bool {
	switch {
	case f.Goal == sim.Survive:
		return f.Left < minute
	case p.Rounds > 0: // It lasts as long as they do.
		return false
	case f.Goal == sim.Hold:
		return f.Left < minute
	}
	return p.Steps > 1 // With one step the tune would play from the start.
}
