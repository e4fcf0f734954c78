package hud

import (
	"fmt"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

var columns = []struct {
	title, award phrase.Phrase
	of           func(sim.Figures) int32
}{
	{"figures.flags", "award.flags", func(f sim.Figures) int32 { return f.Captures }},
	{"figures.kills", "award.kills", func(f sim.Figures) int32 { return f.Kills }},
	{"figures.losses", "", func(f sim.Figures) int32 { return f.Losses }},
	{"figures.revives", "award.revives", func(f sim.Figures) int32 { return f.Revives }},
	{"figures.damage", "award.damage", func(f sim.Figures) int32 { return f.Damage }},
	{"figures.wrecked", "award.wrecked", func(f sim.Figures) int32 { return f.Demolished }},
	{"figures.orders", "award.orders", func(f sim.Figures) int32 { return f.Orders }},
}

// awards gives each award to whoever leads its column, but nobody more than one.
func awards(figures [sim.Seats]sim.Figures) (won [sim.Seats]phrase.Phrase) {
	for _, column := range columns {
		for seat, f := range figures {
			if leads(figures, column.of, f) && won[seat] == "" && column.award != "" {
				won[seat] = column.award
				break
			}
		}
	}
	return won
}

func leads(figures [sim.Seats]sim.Figures, of func(sim.Figures) int32, own sim.Figures) bool {
	for _, other := range figures {
		if of(other) > of(own) {
			return false
		}
	}
	return of(own) > 0
}

// WavesName returns what the waves are called where a player would be.
func WavesName() string { return words.Text("figures.enemy") }

const wavesSeat = sim.SeatsPerTeam

// poolWaves makes one row of Blue's, for a mode in which its seats are only room for waves.
func poolWaves(figures *[sim.Seats]sim.Figures, names *Names) {
	all := &figures[wavesSeat]
	for seat := wavesSeat + 1; seat < sim.Seats; seat++ {
		f := figures[seat]
		all.Kills, all.Losses, all.Damage = all.Kills+f.Kills, all.Losses+f.Losses, all.Damage+f.Damage
		all.Revives, all.Captures, all.Demolished = all.Revives+f.Revives, all.Captures+f.Captures, all.Demolished+f.Demolished
		figures[seat], names[seat] = sim.Figures{}, ""
	}
	names[wavesSeat] = WavesName()
}

// Table draws each player's figures and award, as many columns as fit. The seat own is picked out.
// Waves have one row, and no award.
func Table(u *ui.UI, r canvas.Rect, figures [sim.Seats]sim.Figures, names Names, own int, againstWaves bool) {
	if againstWaves {
		poolWaves(&figures, &names)
	}
	const nameWidth, awardWidth, columnWidth = 130, 122, 62
	shown, won := columns[:min(max(int(r.W-nameWidth-awardWidth)/columnWidth, 2), len(columns))], awards(figures)
	split := func(row canvas.Rect) (name, numbers, award canvas.Rect) {
		return row.CutLeft(max(row.W-awardWidth-float64(len(shown))*(columnWidth+10), min(nameWidth, row.W/3))), row.CutLeft(row.W - awardWidth), row
	}
	if againstWaves {
		won[wavesSeat] = ""
	}
	_, numbers, _ := split(r.CutTop(18))
	for i, column := range shown {
		u.Label(strings.ToUpper(words.Of(column.title)), numbers.Column(i, len(shown), 0).Pad(-4, 0), ui.Caption.Tight().Aligned(canvas.Centre))
	}
	rows := 0
	for seat := range names {
		if names[seat] == "" {
			continue // It has no squad.
		}
		row, team := r.Row(rows, sim.Seats, 2), sim.TeamOf(tick.Seat(seat))
		rows++
		u.Round(row, 4, render.TeamColour(team).Fade(0.11))
		if seat == own {
			u.Outline(row, 4, 1, ui.Bright.Fade(0.7))
		}
		name, numbers, award := split(row)
		render.Emblem(u.Canvas, team, name.CutLeft(28).Centre(), 11, 1)
		u.Label(names[seat], name, ui.Strong.Sized(15))
		for i, column := range shown {
			style := ui.Body.Sized(15).Aligned(canvas.Centre)
			if column.award != "" && leads(figures, column.of, figures[seat]) {
				style.Bold, style.Colour = true, ui.Phosphor
			}
			u.Label(fmt.Sprint(column.of(figures[seat])), numbers.Column(i, len(shown), 0), style)
		}
		if won[seat] != "" {
			u.Icon("star", award.CutLeft(26).Centre(), 14, ui.Lamp)
			u.Label(words.Of(won[seat]), award, ui.Small.In(ui.Lamp))
		}
	}
}
