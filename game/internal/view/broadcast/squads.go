package broadcast

import (
	"math"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/shell"
	"wilco/game/internal/view/ui"
	"wilco/netcode/tick"
)

// middleOf returns the middle of those of a squad who are on their feet, if any are.
func middleOf(view *sim.View, seat tick.Seat) (middle canvas.Point, isUp bool) {
	count := 0.0
	for slot := range sim.SquadSize {
		if unit := &view.Units[sim.UnitOf(seat, slot)]; unit.State.Fighting() {
			count++
			middle = middle.Lerp(render.Place(unit.Pos), 1/count)
		}
	}
	return middle, count > 0
}

// bearerOf returns where the soldier who carries a squad's name is drawn: the first in view, or else the first on his feet.
func (b *Broadcast) bearerOf(seat tick.Seat, area canvas.Rect) (at canvas.Point, isUp bool) {
	for slot := range sim.SquadSize {
		id := sim.UnitOf(seat, slot)
		if !b.field.Scene.View().Units[id].State.Fighting() {
			continue
		}
		here := b.field.Camera.ToScreen(b.field.Scene.Position(id))
		if area.Contains(here) {
			return here, true
		}
		if !isUp {
			at, isUp = here, true
		}
	}
	return at, isUp
}

// drawSquadNames names each player's squad, large enough for the back row. One out of view has its name at the edge, towards it.
func (b *Broadcast) drawSquadNames(u *ui.UI, area canvas.Rect, f *feed) {
	const widest, above, keptForLabel, keptForCaption = 220, 52, 52, 80
	k := Scale(u)
	var taken []canvas.Rect
	for seat := range tick.Seat(sim.Seats) {
		at, isUp := b.bearerOf(seat, area)
		inView, colour := area.Contains(at), render.TeamColour(sim.TeamOf(seat))
		if !isUp || !inView && f.players[seat] == "" {
			continue
		}
		name, style := f.nameOf(seat), Style(u, 26).Aligned(canvas.Centre).In(ui.Night)
		if !inView || f.players[seat] == "" {
			style = Style(u, 19).Aligned(canvas.Centre).In(colour)
		}
		width, height := min(u.Measure(name, style)+17*k, widest*k), style.Size*1.3
		free := area.Pad(width/2+14*k, height/2)
		free.CutTop(keptForLabel * k)
		free.CutBottom(keptForCaption * k)
		plate := canvas.Around(free.Nearest(at.Moved(0, -above*k)), width, height)
		step := math.Copysign(height+2, area.Centre().Y-plate.Y)
		for slices.ContainsFunc(taken, plate.Overlaps) {
			plate.Y += step
		}
		taken = append(taken, plate)
		if from := plate.Nearest(at); inView {
			u.Line(from, from.Lerp(at, 0.6), 3*k, colour)
		} else {
			u.Polygon(pointer(from, at.Sub(from).Angle(), 11*k), colour)
		}
		if style.Colour == colour {
			u.Round(plate, 5*k, ui.Night.Fade(0.8))
		} else {
			u.Round(plate, 5*k, colour)
		}
		u.Label(name, plate.Pad(8*k, 0), style)
	}
}

// pointer returns a triangle that stands on a point, and points one way.
func pointer(base canvas.Point, angle, size float64) []canvas.Point {
	across := canvas.Polar(angle+math.Pi/2, size*0.7)
	return []canvas.Point{base.Add(across), base.Add(canvas.Polar(angle, size)), base.Sub(across)}
}

// offerSquads has a button for each player, which keeps the camera on that squad.
func (b *Broadcast) offerSquads(a *shell.App, area canvas.Rect, f *feed) {
	const width, height = 150, 32
	column := area.Inset(ui.Gap)
	column = column.CutRight(width)
	for seat, name := range f.players {
		if name == "" {
			continue
		}
		follow := ui.Button{ID: phrase.New("broadcast.follow", "name", name), Label: name, Icon: "camera", On: b.director.seat == seat}
		if a.UI.Button(column.CutTop(height), follow) {
			b.director.hold(f, seat)
		}
	}
}
