package radio

import (
	"slices"

	"wilco/assets/sound"
	"wilco/audio"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/render"
)

var callSituations = [sim.CallCount]string{sim.Barrage: "barrage", sim.Screen: "screen", sim.Flare: "flare"}

// called tells of a call: an enemy's barrage as loudly as can be.
func (c *Channel) called(l Listener, e sim.Event) {
	call := sim.Call(e.Amount)
	if call >= sim.CallCount {
		return
	}
	c.place(l, e.Key, callSituations[call], render.Place(e.Pos), 0.6)
	if call != sim.Barrage || slices.Contains(l.Squad, e.Unit) {
		return
	}
	line := Line{Text: l.of(e.Team, "Our barrage is coming", "calls a barrage"), Team: e.Team, Kind: News, Tone: l.tone(e.Team)}
	for i, flag := range l.Scene.View().Flags {
		if flag.Stage != sim.Later && flag.Pos.Within(e.Pos, 2*sim.FlagRadius) {
			line.Text += " at " + render.FlagLetter(i)
			break
		}
	}
	c.Write(line)
	under := func(id sim.UnitID) bool { return l.Scene.View().Units[id].Pos.Within(e.Pos, call.Radius()) }
	if line.Tone == Bad && slices.ContainsFunc(l.Squad, under) {
		c.radio.play(Playing{Name: "warning", Cause: e.Key}, -1, audio.Cue{Gain: 0.35})
		c.speak(sim.NoUnit, sound.Pilot, Playing{Name: phrase(sound.Pilot, "", "shelled"), Cause: e.Key}, Spoken)
	}
}

// honours tells of the squad's veterans, and of any walker that arrives on the listener's side.
func (c *Channel) honours(l Listener, e sim.Event) {
	if e.Unit >= sim.Units {
		return
	}
	role, own := l.Scene.View().Units[e.Unit].Role, slices.Contains(l.Squad, e.Unit)
	line := Line{Speaker: c.name(e.Unit), Team: e.Team, Kind: News, Tone: Good}
	switch {
	case !own:
		return
	case e.Kind == sim.EventPromoted:
		line.Text = "earns a stripe. Keep him alive."
		c.radio.play(Playing{Name: "stripe", Cause: e.Key}, -1, audio.Cue{Gain: 0.35})
	case e.Kind == sim.EventKilled && e.Amount > 0:
		line.Text, line.Kind, line.Tone = "is gone, and his stripes with him.", Casualty, Bad
	case e.Kind == sim.EventReturned && role == sim.Walker:
		line.Text = "has brought up your walker."
		c.radio.play(Playing{Name: "gain", Cause: e.Key}, -1, audio.Cue{Gain: 0.4})
	default:
		return
	}
	c.Write(line)
}
