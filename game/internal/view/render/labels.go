package render

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
	"wilco/netcode/tick"
)

// Words on the field give way to the fighting: each looks for a place where it hides nobody, or fades.

const (
	tagFadeSeconds   = 0.25
	spectatorTagSize = 15  // It may be for a projector.
	tagWidth         = 110 // A name takes at most this many points.
)

// Hides counts the figures, with their markers, that a label would hide.
func (s *Scene) Hides(camera Camera, label canvas.Rect) (count int) {
	for id := range sim.UnitID(sim.Units) {
		u, f := &s.view.Units[id], &s.figures[id]
		if f.opacity > 0 && u.State != sim.Dead && label.Inset(-UnitRadius(u.Role)*0.8*camera.Tile()).Contains(camera.ToScreen(f.shown)) {
			count++
		}
	}
	for _, pin := range s.pins {
		if label.Inset(-pin.radius).Contains(pin.at) {
			count++
		}
	}
	return count
}

// A nameTag is a commander's name, which one unit of the squad carries at a time.
type nameTag struct {
	slot    int
	opacity float64
}

func (p *painter) nameTags() {
	style, spectating := canvas.Style{Size: 12, Bold: true, Align: canvas.Centre}, len(p.marks.Squad) == 0
	if spectating {
		style.Size = spectatorTagSize
	}
	for seat := range tick.Seat(sim.Seats) {
		name, tag := p.marks.Names[seat], &p.tags[seat]
		if name == "" {
			continue
		}
		if !spectating && p.marks.relation(sim.UnitOf(seat, 0)) == own {
			continue
		}
		width := min(p.Measure(name, style)+1, tagWidth)
		plate, free := p.tagPlate(sim.UnitOf(seat, tag.slot), width)
		if free {
			tag.opacity = min(tag.opacity+p.elapsed/tagFadeSeconds, 1)
		} else if tag.opacity -= p.elapsed / tagFadeSeconds; tag.opacity <= 0 {
			*tag = nameTag{slot: (tag.slot + 1) % sim.SquadSize}
		}
		if tag.opacity > 0 {
			p.Round(plate.Pad(-4, 0), 4, Ink.Fade(0.55*tag.opacity))
			p.Label(name, plate, style.In(TeamColour(sim.TeamOf(seat)).Fade(0.9*tag.opacity)))
		}
	}
}

// tagPlate returns the place under a unit's feet, and whether a name can be shown there.
func (p *painter) tagPlate(id sim.UnitID, width float64) (plate canvas.Rect, free bool) {
	const height = 15
	u := &p.view.Units[id]
	plate = canvas.Around(p.camera.ToScreen(p.figures[id].shown).Moved(0, UnitRadius(u.Role)*p.camera.Tile()+height/2), width, height)
	return plate, u.State.Fighting() && p.Sees(id) && p.camera.Frame.Contains(plate.Centre()) && p.Hides(p.camera, plate) == 0
}

// flagNames writes each flag's name on the rim of its ground, while nobody is near there.
func (p *painter) flagNames() {
	const leastZoom, gone, shown = 0.55, 3, 5 // The last two are tiles from the nearest unit.
	style := canvas.Style{Size: 14, Bold: true, Align: canvas.Centre}
	for i, flag := range p.view.Flags[:min(len(p.view.Flags), len(p.level.Flags))] {
		rim := Place(flag.Pos).Moved(0, -sim.FlagRadius.Float())
		if flag.Stage != sim.Open || !p.near(rim, shown) || p.camera.Zoom < leastZoom {
			continue
		}
		opacity := 1.0
		p.eachFigure(func(_ sim.UnitID, _ *sim.UnitView, f *figure) {
			opacity = min(opacity, 1-f.opacity*canvas.Ramp(shown, gone, f.shown.Dist(rim)))
		})
		if opacity > 0 {
			name := words.Text("news.flag", "letter", FlagLetter(i), "name", words.Authored(p.level.Flags[i].Name, levels.MaxName))
			plate := canvas.Around(p.camera.ToScreen(rim), min(p.Measure(name, style), 180)+22, 24)
			p.Round(plate, 12, Ink.Fade(0.72*opacity))
			p.Label(name, plate.Pad(10, 0), style.In(Chalk.Fade(opacity)))
		}
	}
}
