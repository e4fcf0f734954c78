// Package pickers has the controls that choose a map, a squad, a length and a level of bot.
package pickers

import (
	"fmt"
	"slices"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
	"wilco/levels"
)

// Turned returns the choice so many places from the current one, round and round.
func Turned[T comparable](choices []T, current T, by int) T {
	return choices[(max(slices.Index(choices, current), 0)+by+len(choices))%len(choices)]
}

// UsualMinutes is about how long a conquest lasts.
func UsualMinutes(length sim.Length) int {
	const short, standard = 5, 10
	if length == sim.Short {
		return short
	}
	return standard
}

func ChooseLength(u *ui.UI, r canvas.Rect, length sim.Length, enabled bool) sim.Length {
	text := "Standard"
	if length == sim.Short {
		text = "Short"
	}
	text += fmt.Sprintf(", about %d min", UsualMinutes(length))
	return Turned([]sim.Length{sim.Standard, sim.Short}, length, u.Choice(r, "Length", text, enabled))
}

func ChooseDifficulty(u *ui.UI, r canvas.Rect, name string, level bot.Difficulty, enabled bool) bot.Difficulty {
	return Turned([]bot.Difficulty{bot.Easy, bot.Normal, bot.Hard}, level, u.Choice(r, name, plain.Capital(level.String()), enabled))
}

var ModeHints = map[levels.Mode]string{
	levels.Conquest: "Two bots fight beside you, against three. Hold more flags than they do, and their tickets run out first. Turn the map for Assault and Holdout.",
	levels.Assault:  "Amber takes each line in turn, before its time or its tickets run out. The rematch swaps sides, with the time to beat.",
	levels.Holdout:  "Three squads hold one place. Each wave is worse than the last, and your best score is kept.",
	levels.Mission:  "One squad, and the map's own objectives.",
}
