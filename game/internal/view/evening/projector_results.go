package evening

import (
	"fmt"
	"slices"

	"wilco/game/internal/online/lobby"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/broadcast"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// So many rows of winners and of standings fit the big screen, and so many awards.
const rowsShown, awardsShown = 12, 4

func drawLargeTitle(a *shell.App, r *canvas.Rect, text string) {
	u := a.UI
	u.Label(text, r.CutTop(70*broadcast.Scale(u)), broadcast.Style(u, 46).Aligned(canvas.Centre).In(ui.Lamp))
	a.Note(text)
}

// resultOf says how a table's match ended, and returns the team whose colour that has.
func resultOf(t lobby.Table) (string, sim.Team) {
	switch {
	case t.Ending != lobby.Finished:
		return words.Text("broadcast.no-result"), sim.NoTeam
	case t.Winner == sim.NoTeam:
		return words.Text("broadcast.draw"), sim.NoTeam
	}
	return broadcast.TeamTitle(t.Names(), t.Winner), t.Winner
}

// drawWinners names those of each table, some seconds into their act.
func drawWinners(a *shell.App, r canvas.Rect, room *lobby.State, age float64) {
	u, k := a.UI, broadcast.Scale(a.UI)
	drawLargeTitle(a, &r, words.Text("projector.winners", "round", roundTitle(room, room.FirstMatch().Number)))
	rows := min(len(room.Tables), rowsShown)
	pages := (len(room.Tables) + rows - 1) / rows
	first := min(int(age/ceremonyPart*float64(pages)), pages-1) * rows
	r = r.Middle(r.W, float64(rows)*130*k)
	for i, t := range room.Tables[first:min(first+rows, len(room.Tables))] {
		row := r.Row(i, rows, 0)
		text, team := resultOf(t)
		style := broadcast.Style(u, min(row.H/k*0.72, 64)).In(render.TeamColour(team))
		if len(room.Tables) > 1 {
			u.Label(broadcast.TableTitle(first+i), row.CutLeft(190*k), broadcast.Style(u, 28).In(ui.Dim))
		} else {
			style.Align = canvas.Centre
		}
		u.Label(text, row, style)
		a.Note(text)
	}
}

// drawLargeStandings draws the top of them, in two columns.
func drawLargeStandings(a *shell.App, r canvas.Rect, room *lobby.State) {
	const columns, rows = 2, 8
	drawLargeTitle(a, &r, words.Text("room-panel.standings"))
	gap, scores := 50*broadcast.Scale(a.UI), room.Standings()
	for i, score := range scores[:min(len(scores), columns*rows)] {
		drawScoreRow(a, r.Column(i/rows, columns, gap).Row(i%rows, rows, 0), i, score, 38)
	}
}

// drawScoreRow draws a place in the standings, from 0, with its name in some size.
func drawScoreRow(a *shell.App, row canvas.Rect, place int, score lobby.Score, size float64) {
	u := a.UI
	style := broadcast.Style(u, size)
	u.Round(row.Pad(0, row.H/20), 5, ui.Bright.Fade(0.07))
	row = row.Pad(style.Size/3, 0)
	record := words.Text("room-panel.record", "count", score.Won, "played", score.Played)
	u.Label(fmt.Sprint(place+1), row.CutLeft(1.5*style.Size), style.In(ui.Dim))
	colour := ui.Dim
	if score.Won > 0 {
		colour = ui.Phosphor
	}
	u.Label(record, row.CutRight(row.W*0.42), style.Sized(0.75*style.Size).Aligned(canvas.Right).In(colour))
	u.Label(score.Name, row, style)
	a.Note(score.Name + " " + record)
}

// podiumOf returns the names on its three steps: the final's winners, its losers, and the best of the rest. After a draw both teams have the first.
func podiumOf(room *lobby.State) (steps [3][]string) {
	for _, name := range room.Table(0).Names() {
		if step := room.PodiumStep(name); name != "" && step != lobby.Unplaced {
			steps[step] = append(steps[step], name)
		}
	}
	for _, score := range room.Standings() {
		if next := &steps[lobby.Unplaced]; len(*next) < sim.SeatsPerTeam && room.PodiumStep(score.Name) == lobby.Unplaced {
			*next = append(*next, score.Name)
		}
	}
	return steps
}

// drawPodium is the evening's last screen. The awards take turns under it.
func drawPodium(a *shell.App, r canvas.Rect, room *lobby.State) {
	u, k := a.UI, broadcast.Scale(a.UI)
	a.Tune = radio.Victory
	a.Note("Podium")
	awards := r.CutBottom(r.H * 0.3)
	titles := []string{words.Text("podium.champions"), words.Text("podium.finalists"), words.Text("podium.next-best")}
	colours := []canvas.Colour{render.Gold, canvas.RGB(0xcfd4d6), canvas.RGB(0xd0905a)}
	for place, names := range podiumOf(room) {
		column := r.Column([]int{1, 0, 2}[place], len(titles), 10*k)
		step := column.CutBottom(r.H * (0.46 - 0.11*float64(place)))
		u.Plate(step, 8*k, colours[place], colours[place].Times(0.6))
		style := broadcast.Style(u, 32).Aligned(canvas.Centre).In(ui.Night)
		u.Label(titles[place], step.CutBottom(46*k).Pad(8*k, 0), style)
		u.Label(fmt.Sprint(place+1), step, style.Sized(min(step.H*0.9, 96*k)))
		pitch := min((66-9*float64(place))*k, (column.H-6*k)/float64(max(len(names), 1)))
		column.CutBottom(6 * k)
		for _, name := range slices.Backward(names) {
			u.Label(name, column.CutBottom(pitch), style.Sized(0.82*pitch).In(colours[place]))
			a.Note(name)
		}
	}
	awards.CutTop(12 * k)
	for i, award := range broadcast.Page(room.Awards(), awardsShown, u.Time/2) {
		row := awards.Row(i, awardsShown, 0)
		u.Icon("star", row.CutLeft(40*k).Centre(), 26*k, ui.Lamp)
		u.Label(words.Of(award.Title), row.CutLeft(row.W*0.36), broadcast.Style(u, 26).In(ui.Lamp))
		u.Label(someOf(award.Names, sim.Seats), row, broadcast.Style(u, 28))
	}
}

// someOf lists the first of some names, and counts the rest.
func someOf(names []string, most int) string {
	if len(names) <= most {
		return words.List(names)
	}
	return words.Text("projector.names-and-more", "names", words.List(names[:most]), "count", len(names)-most)
}
