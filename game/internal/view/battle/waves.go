package battle

import (
	"slices"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/render"
	"wilco/levels"
)

// advancingDuties are those of waves that come for the player. A guard is left to be found, and a barrage has its ring.
var advancingDuties = []string{"attack", "hunt"}

// pointOutWaves puts a ping of danger wherever attackers have just appeared, or will after the lull.
func (b *Battle) pointOutWaves(m render.Moment) {
	waves, marks := b.field.Scene.Level().Plot.Waves, &b.field.Marks
	for _, wave := range threats(waves, m) {
		at := render.Middle(wave.Tile)
		if !slices.ContainsFunc(marks.Pings, func(p render.Ping) bool { return p.At == at }) {
			marks.Pings = append(marks.Pings, render.Ping{Kind: bot.PingDanger, At: at})
		}
	}
}

// threats returns the advancing waves that appear at a moment, or are awaited.
func threats(waves []levels.Wave, m render.Moment) (found []levels.Wave) {
	for number, wave := range waves {
		appears := slices.ContainsFunc(m.Events, func(e sim.Event) bool { return e.Kind == sim.EventWave && int(e.Amount) == number })
		due := appears || isAwaited(wave, m.View)
		if due && slices.Contains(advancingDuties, wave.Duty) {
			found = append(found, wave)
		}
	}
	return found
}

// isAwaited reports whether a wave belongs to the round whose lull is running.
func isAwaited(wave levels.Wave, view *sim.View) bool {
	p := view.Plot
	inLull := wave.Round > 0 && p.RoundAt > view.Frame
	isNext := wave.Step == int(p.Step)+1 && wave.Round == int(p.Round)
	takesPart := wave.Players <= int(p.Squads)
	return inLull && isNext && takesPart
}
