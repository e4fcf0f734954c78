package radio

import (
	"slices"

	"wilco/assets/sound"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/render"
)

// NearFlag is the distance within which a place is called after a flag.
const NearFlag = 2 * sim.FlagRadius

var callSituations = [sim.CallCount]string{sim.Barrage: "barrage", sim.Screen: "screen", sim.Flare: "flare"}

// supportNews tells of a call: an enemy's barrage as loudly as can be.
func (c *Channel) supportNews(l Listener, e sim.Event) {
	call := sim.Call(e.Amount)
	if call >= sim.CallCount {
		return
	}
	c.playAt(l, e.Key, callSituations[call], render.Place(e.Pos), 0.6)
	if call != sim.Barrage || slices.Contains(l.Squad, e.Unit) {
		return
	}
	line := Line{Text: l.teamNews(e.Team, "news.barrage"), Team: e.Team, Kind: News, Tone: l.tone(e.Team)}
	for i, flag := range l.Scene.View().Flags {
		if flag.Stage != sim.Later && flag.Pos.Within(e.Pos, NearFlag) {
			line.Text = l.teamNews(e.Team, "news.barrage-at", "flag", render.FlagLetter(i))
			break
		}
	}
	c.Write(line)
	under := func(id sim.UnitID) bool { return l.Scene.View().Units[id].Pos.Within(e.Pos, call.Radius()) }
	if line.Tone == Bad && slices.ContainsFunc(l.Squad, under) {
		c.radio.signal("warning", e.Key, warningGain)
		c.speak(sim.NoUnit, sound.Pilot, Playing{Name: pickLine(sound.Pilot, "", "shelled"), Cause: e.Key}, Spoken)
	}
}
