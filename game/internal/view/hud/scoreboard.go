package hud

import (
	"fmt"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// Scoreboard draws the score and both teams' players large enough for the back
// of a room, and returns the lower edge of the score.
func Scoreboard(u *ui.UI, view *sim.View, part Side, names *Names) float64 {
	if u.Compact() {
		return Score(u, view, part, 1).Max().Y
	}
	score := Score(u, view, part, canvas.Clamp(u.Bounds().W/900, 1, 1.45))
	width := min(score.X-2*margin, 270)
	for team := range sim.NoTeam {
		room := u.Slab(canvas.Rect{X: margin + float64(team)*(u.Bounds().W-width-2*margin), Y: margin, W: width, H: 122}).Pad(6, 1)
		heads := room.CutTop(18)
		for _, title := range []string{words.Text("scoreboard.kills"), words.Text("scoreboard.flags")} {
			u.Label(title, heads.CutRight(46), ui.Caption.Tight().Aligned(canvas.Centre))
		}
		u.Label(strings.ToUpper(radio.TeamName(team)), heads, ui.Caption.In(render.TeamColour(team)))
		for i := range sim.SeatsPerTeam {
			seat, row := int(team)*sim.SeatsPerTeam+i, room.Row(i, sim.SeatsPerTeam, 0)
			style := ui.Strong.Sized(canvas.Clamp(width/12, 15, 21))
			for _, figure := range []int32{view.Figures[seat].Kills, view.Figures[seat].Captures} {
				u.Label(fmt.Sprint(figure), row.CutRight(46), style.Aligned(canvas.Centre))
			}
			u.Label(names[seat], row, style.In(render.TeamColour(team)))
		}
	}
	return score.Max().Y
}
