package client

import (
	"slices"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/render"
	"wilco/levels"
)

// advancingDuties are those of waves that come for the player. A guard is left to be found, and a barrage has its ring.
var advancingDuties = []string{"attack", "hunt"}

// waveWarnings returns a ping of danger for each advancing wave that the events bring on.
func waveWarnings(waves []levels.Wave, events []sim.Event) (pings []render.Ping) {
	for _, e := range events {
		if e.Kind == sim.EventWave && advances(waves, int(e.Amount)) {
			pings = append(pings, render.Ping{Kind: bot.PingDanger, At: render.Place(e.Pos)})
		}
	}
	return pings
}

func advances(waves []levels.Wave, number int) bool {
	known := number >= 0 && number < len(waves)
	return known && slices.Contains(advancingDuties, waves[number].Duty)
}
