package hud

import (
	"fmt"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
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
			if names[seat] == "" {
				continue
			}
			style := ui.Strong.Sized(canvas.Clamp(width/12, 15, 21))
			for _, figure := range []int32{view.Figures[seat].Kills, view.Figures[seat].Captures} {
				u.Label(fmt.Sprint(figure), row.CutRight(46), style.Aligned(canvas.Centre))
			}
			u.Label(names[seat], row, style.In(render.TeamColour(team)))
		}
	}
	return score.Max().Y
}

// Squads lists the players, with their kills and flags. For the viewer's own team it shows how each unit stands.
func Squads(u *ui.UI, r canvas.Rect, view *sim.View, names *Names, own sim.Team) {
	heads := r.CutTop(18)
	for _, title := range []phrase.Phrase{"figures.kills", "figures.flags"} {
		u.Label(strings.ToUpper(words.Of(title)), heads.CutRight(52), ui.Caption.Tight().Aligned(canvas.Centre))
	}
	height := min(r.H/sim.Seats, 44)
	for seat := range tick.Seat(sim.Seats) {
		if names[seat] == "" {
			continue
		}
		row, team := r.CutTop(height).Pad(0, 1), sim.TeamOf(seat)
		u.Round(row, 4, render.TeamColour(team).Fade(0.11))
		for _, figure := range []int32{view.Figures[seat].Kills, view.Figures[seat].Captures} {
			u.Label(fmt.Sprint(figure), row.CutRight(52), ui.Body.Aligned(canvas.Centre))
		}
		if team == own {
			units := row.CutRight(22 * sim.SquadSize)
			for slot := range sim.SquadSize {
				drawUnitState(u, units.CutLeft(22).Middle(18, 24), &view.Units[sim.UnitOf(seat, slot)])
			}
		}
		u.Label(names[seat], row.Pad(6, 0), ui.Strong.Sized(15).In(render.TeamColour(team)))
	}
}

func drawUnitState(u *ui.UI, r canvas.Rect, unit *sim.UnitView) {
	bar, health := r.CutBottom(4), float64(unit.Health)/float64(max(unit.MaxHealth, 1))
	switch {
	case unit.State.Fighting():
		u.Icon(unit.Role.String(), r.Centre(), 15, ui.Bright)
		u.Meter(bar, health, render.HealthColour(health))
	case unit.State == sim.Downed:
		u.Icon("medic", r.Centre(), 15, ui.Alarm)
	case unit.State == sim.Dead:
		u.Icon(unit.Role.String(), r.Centre(), 15, ui.Dim.Fade(0.3))
	}
}
