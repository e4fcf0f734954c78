// Package pickers has the controls that choose a map, a squad, a length and a level of bot.
package pickers

import (
	"slices"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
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

// ChooseLength draws a match's length, and returns it as the player has left it.
func ChooseLength(u *ui.UI, r canvas.Rect, length sim.Length, enabled bool) sim.Length {
	key := "length.standard"
	if length == sim.Short {
		key = "length.short"
	}
	text := words.Text(key, "count", UsualMinutes(length))
	return Turned([]sim.Length{sim.Standard, sim.Short}, length, u.Choice(r, "pickers.length", text, enabled))
}

// ChooseDifficulty draws a level of bot, and returns it as the player has left it.
func ChooseDifficulty(u *ui.UI, r canvas.Rect, id ui.ID, level bot.Difficulty, enabled bool) bot.Difficulty {
	return Turned([]bot.Difficulty{bot.Easy, bot.Normal, bot.Hard, bot.Expert}, level, u.Choice(r, id, words.Text("difficulty."+level.String()), enabled))
}

// ModeHint says how a mode is played.
func ModeHint(mode levels.Mode) string { return words.Text("mode-hint." + string(mode)) }
