package broadcast

import (
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// A cheer shows for cheerLasts seconds, and a side has room for cheersShown.
const cheerLasts, cheersShown = 4, 5

type cheer struct {
	table int
	team  sim.Team
	name  string
	at    float64
}

// Cheer takes somebody's cheer for a team. Enough of them bring the director to its table.
func (b *Broadcast) Cheer(table int, team sim.Team, name string) {
	if table >= len(b.feeds) || b.feeds[table] == nil {
		return
	}
	b.feeds[table].cheering++
	next := cheer{table, team, name, b.now}
	b.cheers = slices.DeleteFunc(b.cheers, func(c cheer) bool { return c.name == name || b.now > c.at+cheerLasts })
	b.cheers = append(b.cheers, next)
}

// drawCheers stacks the latest for each team on its side of the battlefield.
func (b *Broadcast) drawCheers(u *ui.UI, area canvas.Rect, f *feed) {
	k := Scale(u)
	area = area.Pad(12*k, 84*k)
	var shown [2]int
	for _, c := range slices.Backward(b.cheers) {
		opacity := canvas.Ramp(cheerLasts, cheerLasts-1, b.now-c.at)
		if c.table != f.table || opacity == 0 || shown[c.team] == cheersShown {
			continue
		}
		shown[c.team]++
		row := canvas.Rect{X: area.X, Y: area.Max().Y - float64(shown[c.team])*34*k, W: area.W, H: 30 * k}
		half, align := sideOf(row, c.team, 0)
		style := Style(u, 24).Aligned(align).In(render.TeamColour(c.team).Fade(opacity))
		style.Shadow = true
		u.Label(words.Text("broadcast.cheers", "name", c.name), half, style)
	}
}
