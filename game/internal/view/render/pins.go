package render

import (
	"math"
	"slices"
	"strconv"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

// A soldier has at most one mark, which stands beside him where it hides nobody. Sizes are radii, in points.
const (
	ownPin, otherPin = 8.5, 5.5
	pinWidth         = 2 * ownPin
	bodyShare        = 0.85 // A figure's body reaches this share of its radius.
	pinWays, pinRows = 8, 3
	fallLineSeconds  = 4 // A line shows for this long where the shot that downed a man came from.
	dashLength       = 9
)

// A pin is the mark beside a unit. Those of the viewer's own squad have numbers.
type pin struct {
	unit   sim.UnitID
	at     canvas.Point // It is on the screen.
	radius float64
}

// placePins gives the viewer's own units the best places, and then the others.
func (p *painter) placePins() {
	p.pins = p.pins[:0]
	for _, id := range p.marks.Squad {
		if state := p.view.Units[id].State; state != sim.Absent && state != sim.Dead {
			p.placePin(id, ownPin)
		}
	}
	p.eachFigure(func(id sim.UnitID, u *sim.UnitView, _ *figure) {
		needsMedic := u.State == sim.Downed && (p.viewer == sim.NoTeam || p.viewer == id.Team())
		related := p.marks.relation(id)
		if related != own && needsMedic || related == notAllied && u.State.Fighting() {
			p.placePin(id, otherPin)
		}
	})
}

// placePin tries the places round a unit, from above him outward. It keeps the last one while that is free and near,
// so that pins do not hop. In a crowd only the viewer's own get one all the same.
func (p *painter) placePin(id sim.UnitID, radius float64) {
	f, centre := &p.figures[id], p.camera.ToScreen(p.figures[id].shown)
	place := func(n int) canvas.Point {
		turn := float64((n%pinWays+1)/2*(1-2*(n%2))) * 2 * math.Pi / pinWays
		return centre.Add(canvas.Polar(turn-math.Pi/2, p.bodyRadius(id)+radius*float64(1+2*(n/pinWays))+1))
	}
	places := pinWays
	if radius == ownPin {
		places *= pinRows
	}
	free := f.pinPlace < pinWays && p.isClear(place(f.pinPlace), radius)
	for n := 0; !free && n < places; n++ {
		f.pinPlace, free = n, p.isClear(place(n), radius)
	}
	if free || radius == ownPin {
		p.pins = append(p.pins, pin{id, place(f.pinPlace), radius})
	}
}

func (p *painter) bodyRadius(id sim.UnitID) float64 {
	return bodyShare * UnitRadius(p.view.Units[id].Role) * p.camera.Tile()
}

// isClear reports whether a disc on the screen would hide no figure and no pin.
func (p *painter) isClear(at canvas.Point, radius float64) bool {
	for id := range sim.UnitID(sim.Units) {
		if f := &p.figures[id]; f.opacity > 0 && p.view.Units[id].State != sim.Dead && at.Dist(p.camera.ToScreen(f.shown)) < radius+p.bodyRadius(id) {
			return false
		}
	}
	return !slices.ContainsFunc(p.pins, func(other pin) bool { return at.Dist(other.at) < radius+other.radius })
}

// Pin returns where on the screen a unit's pin was last drawn, if it has one.
func (s *Scene) Pin(id sim.UnitID) (at canvas.Point, ok bool) {
	for _, pin := range s.pins {
		if pin.unit == id {
			return pin.at, true
		}
	}
	return at, false
}

// PinAt returns the viewer's unit whose pin was last drawn at a point of the screen, or NoUnit.
func (s *Scene) PinAt(at canvas.Point) sim.UnitID {
	for _, pin := range s.pins {
		if pin.radius == ownPin && pin.at.Dist(at) < ownPin+3 {
			return pin.unit
		}
	}
	return sim.NoUnit
}

// drawPins draws them last, so that nothing on the field hides a number.
func (p *painter) drawPins() {
	for _, pin := range p.pins {
		u, opacity := &p.view.Units[pin.unit], p.figures[pin.unit].opacity
		switch {
		case pin.radius == ownPin:
			p.drawOwnPin(pin, u)
		case u.State == sim.Downed:
			p.Disc(pin.at, pin.radius, Ink.Fade(0.75*opacity))
			p.Icon("medic", pin.at, 1.5*pin.radius, Danger.Fade(opacity))
		default:
			Emblem(p.Canvas, pin.unit.Team(), pin.at, 1.4*pin.radius, opacity)
		}
	}
}

// drawOwnPin draws a number on white, on green if he is selected, and on red if he needs an order now.
func (p *painter) drawOwnPin(pin pin, u *sim.UnitView) {
	paper, rim, ink := canvas.White, Ink, Ink
	if slices.Contains(p.marks.Selected, pin.unit) {
		paper = Good.Mix(canvas.White, 0.35)
	}
	if _, colour := p.Condition(pin.unit); colour == Danger || u.State == sim.Downed {
		paper, rim, ink = Danger.Times(0.75), paper, canvas.White
	} else if sim.StripesFor(u.Merit) > 0 {
		rim = Gold
	}
	way := p.camera.ToScreen(p.figures[pin.unit].shown).Sub(pin.at)
	tip := pin.at.Add(canvas.Polar(way.Angle(), way.Len()-0.8*p.bodyRadius(pin.unit)))
	side := canvas.Polar(way.Angle()+math.Pi/2, pin.radius/2)
	p.Polygon([]canvas.Point{pin.at.Add(side), tip, pin.at.Sub(side)}, canvas.White)
	p.Disc(pin.at, pin.radius, rim)
	p.Disc(pin.at, pin.radius-1.2, paper)
	p.Text(strconv.Itoa(pin.unit.Slot()+1), pin.at, canvas.Style{Size: 13, Bold: true, Align: canvas.Centre, Colour: ink})
}

// fallLines draws, for a moment, a line to each of the squad who has just fallen from where it was struck.
func (p *painter) fallLines() {
	for _, id := range p.marks.Squad {
		f := &p.figures[id]
		justFell := !p.view.Units[id].State.Fighting() && f.fallen <= fallLineSeconds
		if !justFell || f.struckFrom == (canvas.Point{}) {
			continue
		}
		colour := Danger.Fade(canvas.Ramp(fallLineSeconds, fallLineSeconds-1, f.fallen))
		from := p.camera.ToScreen(f.struckFrom)
		Dashes(p.Canvas, from, p.camera.ToScreen(f.shown), 2.5, colour)
		p.Disc(from, 4, colour)
	}
}

// Dashes draws a broken line.
func Dashes(c *canvas.Canvas, from, to canvas.Point, width float64, colour canvas.Colour) {
	length, shown := from.Dist(to), c.Visible().Inset(-dashLength)
	for along := 0.0; along < length; along += 2 * dashLength {
		if start := from.Lerp(to, along/length); shown.Contains(start) {
			c.Line(start, from.Lerp(to, min((along+dashLength)/length, 1)), width, colour)
		}
	}
}
