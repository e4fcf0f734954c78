package hud

import (
	"cmp"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

const (
	feedSeconds = 6
	feedRow     = 22
)

var weaponIcons = map[sim.Weapon]string{
	sim.AimedShot: "sniper", sim.Grenade: "grenade", sim.Rocket: "rocketeer", sim.Cannon: "cannon", sim.Fuel: "warning", sim.Shell: "barrage",
}

// Feed lists who has lately downed whom, from the top right of r. It leaves the player's own
// losses to their cards, and on a small screen it has only his own kills. It returns the room that it took.
func Feed(u *ui.UI, f *field.Field, r canvas.Rect, names *Names) (used canvas.Rect) {
	const pointerRoom = 420
	top := r.Max().Moved(0, -r.H)
	if near := r.Inset(-feedRow); !u.In.Touch && near.CutRight(pointerRoom).Contains(u.In.Pointer) {
		return used // It would cover the tip under the pointer.
	}
	own := func(id sim.UnitID) bool { return f.Commander != nil && slices.Contains(f.Commander.Squad(), id) }
	onlyOurs := u.Compact() && f.Commander != nil
	for _, fall := range slices.Backward(f.Channel.Falls) {
		opacity := canvas.Ramp(feedSeconds, feedSeconds-fadeSeconds, f.Channel.Now-fall.At)
		if opacity == 0 || r.H < feedRow {
			break
		}
		if own(fall.Unit) || onlyOurs && !own(fall.By) {
			continue
		}
		row := r.CutTop(feedRow)
		r.CutTop(2)
		var sides []feedName
		for _, id := range [...]sim.UnitID{fall.By, fall.Unit} {
			if id < sim.Units {
				sides = append(sides, newFeedName(u, f, id, names, own(id)))
			}
		}
		width := feedEntry(u, row, sides, cmp.Or(weaponIcons[fall.Weapon], "bullet"), opacity)
		used = canvas.Spanning(top, row.Max().Moved(-max(width, used.W), 0))
	}
	return used
}

// A feedName is one side of an entry: a role, and whose it is.
type feedName struct {
	team  sim.Team
	role  sim.Role
	name  string
	own   bool
	width float64
}

var feedStyle = canvas.Style{Size: 13, Bold: true}

func newFeedName(u *ui.UI, f *field.Field, id sim.UnitID, names *Names, own bool) feedName {
	p := feedName{team: id.Team(), role: f.Scene.View().Units[id].Role, name: names[id.Seat()], own: own}
	if own {
		p.name = radio.NameNow(f.Scene.View(), id)
	}
	p.width = min(u.Measure(p.name, feedStyle)+1, 90) + feedRow
	return p
}

func feedEntry(u *ui.UI, row canvas.Rect, sides []feedName, weapon string, opacity float64) (width float64) {
	const weaponWidth, padding = 30, 5
	width, paper := float64(weaponWidth+2*padding), ui.Night
	for _, p := range sides {
		width += p.width
	}

	row = row.CutRight(width)
	u.Round(row, 5, paper.Fade(0.75*opacity))
	row = row.Pad(padding, 0)
	for i, p := range sides {
		if i == len(sides)-1 {
			u.Icon(weapon, row.CutLeft(weaponWidth).Centre(), 15, ui.Dim.Fade(opacity))
		}
		colour, cell := render.TeamColour(p.team), row.CutLeft(p.width)
		if p.own {
			colour = canvas.White
		}
		u.Icon(p.role.String(), cell.CutLeft(feedRow).Centre(), 14, colour.Fade(opacity))
		u.Label(p.name, cell, feedStyle.In(colour.Fade(opacity)))
	}
	return width
}
