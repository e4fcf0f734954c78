package client

import (
	"fmt"
	"slices"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/plain"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/ui"
)

// turned returns the choice so many places from the current one, round and round.
func turned[T comparable](choices []T, current T, by int) T {
	return choices[(max(slices.Index(choices, current), 0)+by+len(choices))%len(choices)]
}

// usualMinutes is about how long a conquest lasts.
func usualMinutes(length sim.Length) int {
	const short, standard = 5, 10
	if length == sim.Short {
		return short
	}
	return standard
}

func chooseLength(u *ui.UI, r canvas.Rect, length sim.Length, enabled bool) sim.Length {
	text := "Standard"
	if length == sim.Short {
		text = "Short"
	}
	text += fmt.Sprintf(", about %d min", usualMinutes(length))
	return turned([]sim.Length{sim.Standard, sim.Short}, length, u.Choice(r, "Length", text, enabled))
}

func chooseDifficulty(u *ui.UI, r canvas.Rect, name string, level bot.Difficulty, enabled bool) bot.Difficulty {
	return turned([]bot.Difficulty{bot.Easy, bot.Normal, bot.Hard}, level, u.Choice(r, name, plain.Capital(level.String()), enabled))
}
