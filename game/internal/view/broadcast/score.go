package broadcast

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
)

// sideOf returns a team's half of a row, and the alignment that puts its text at the outer edge.
func sideOf(row canvas.Rect, team sim.Team, gap float64) (canvas.Rect, canvas.Align) {
	if team == sim.Blue {
		return row.Column(1, 2, gap), canvas.Right
	}
	return row.Column(0, 2, gap), canvas.Left
}

// drawChanceBar divides a bar between the teams.
func drawChanceBar(u *ui.UI, bar canvas.Rect, amber, brightness float64) {
	u.Fill(bar, render.TeamColour(sim.Blue).Times(brightness))
	u.Fill(bar.CutLeft(bar.W*amber), render.TeamColour(sim.Amber).Times(brightness))
}

// drawScore draws who plays at a table and how they stand. Every number says what it is.
func (b *Broadcast) drawScore(a *shell.App, r canvas.Rect, f *feed) {
	u, k, view := a.UI, Scale(a.UI), f.view()
	u.Fill(r, ui.Night)
	r = r.Pad(14*k, 3*k)
	names, chances, counts := r.CutTop(42*k), r.CutTop(38*k), r
	title := b.Title
	if len(b.feeds) > 1 {
		title = f.title
	}
	u.Label(title, names.Middle(170*k, names.H), Style(u, 28).Aligned(canvas.Centre))
	clock := words.Text("broadcast.time-left", "time", hud.Clock(view.Limit-view.Frame))
	u.Label(clock, counts.Middle(190*k, counts.H), Style(u, 22).Aligned(canvas.Centre))
	if f.hasChance {
		drawChanceBar(u, chances, f.chance, 0.62)
	}
	for team := range sim.NoTeam {
		colour := render.TeamColour(team)
		half, align := sideOf(names, team, 180*k)
		u.Label(TeamTitle(f.players, team), half, Style(u, 32).Aligned(align).In(colour))
		if f.hasChance {
			text, style := words.Text("broadcast.chance", "percent", f.chanceOf(team)), Style(u, 28).Aligned(align).In(canvas.White)
			style.Shadow = true
			half, _ = sideOf(chances.Pad(10*k, 0), team, 0)
			u.Label(text, half, style)
			a.Note(text)
		}
		text := words.Text("broadcast.flags", "count", radio.FlagsHeld(view)[team])
		if view.Plot.Steps == 0 {
			text = words.Text("broadcast.counts", "flags", text, "tickets", words.Text("broadcast.tickets", "count", int(max(view.Tickets[team], 0))))
		}
		half, _ = sideOf(counts, team, 200*k)
		u.Label(text, half, Style(u, 22).Aligned(align).In(colour))
	}
}
