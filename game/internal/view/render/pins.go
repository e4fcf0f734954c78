package render

import (
	"math"
	"slices"
	"strconv"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
)

const (
	pinWidth        = 27 // The picture is painted this many points wide.
	pinTail         = 17 // Its tip is this far from the middle of its head.
	spreadRounds    = 4
	fallLineSeconds = 4 // A line shows for this long where the shot that downed a man came from.
	dashLength      = 9
)

// A pin is the numbered marker over one of the viewer's own units.
type pin struct {
	unit sim.UnitID
	at   canvas.Point // It is the middle of its head, on the screen.
}

func pinScale(camera Camera) float64 {
	return math.Round(8*canvas.Clamp(0.35+0.65*camera.Zoom, 0.75, 1)) / 8
}

// placePins stands a pin over each of the squad, and pushes apart those that would hide each other.
func (p *painter) placePins() {
	pins, scale := p.pins[:0], pinScale(p.camera)
	for _, id := range p.marks.Squad {
		if state := p.view.Units[id].State; state != sim.Absent && state != sim.Dead {
			pins = append(pins, pin{id, p.head(id).Moved(0, -pinTail*scale)})
		}
	}
	for range spreadRounds {
		for i := range pins {
			for j := range i {
				apart := pins[i].at.Sub(pins[j].at).Moved(0.01, 0)
				if overlap := pinWidth*scale - apart.Len(); overlap > 0 {
					push := apart.Times(overlap / 2 / apart.Len())
					pins[i].at, pins[j].at = pins[i].at.Add(push), pins[j].at.Sub(push)
				}
			}
		}
	}
	p.pins = pins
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

// PinAt returns the unit whose pin was last drawn at a point of the screen, or NoUnit.
func (s *Scene) PinAt(at canvas.Point) sim.UnitID {
	for _, pin := range s.pins {
		if pin.at.Dist(at) < pinWidth/2 {
			return pin.unit
		}
	}
	return sim.NoUnit
}

// drawPins draws the heads last, so that nothing on the field hides a number.
func (p *painter) drawPins() {
	scale := pinScale(p.camera)
	for _, pin := range p.pins {
		p.pinGauges(pin, scale)
	}
	for _, pin := range p.pins {
		if slices.Contains(p.marks.Selected, pin.unit) {
			p.Ring(pin.at, 15*scale, 3.5*scale, Good)
		}
		p.Picture("pin", 0, pin.at, scale, canvas.White)
		ink := Ink
		if p.view.Units[pin.unit].State == sim.Downed {
			p.Disc(pin.at, 8.5*scale, Danger.Times(0.7))
			ink = canvas.White
		}
		p.Text(strconv.Itoa(pin.unit.Slot()+1), pin.at, canvas.Style{Size: 18 * scale, Bold: true, Align: canvas.Centre, Colour: ink})
	}
}

// pinGauges draws a unit's health over its pin, and its condition beside it.
func (p *painter) pinGauges(pin pin, scale float64) {
	u, beside := &p.view.Units[pin.unit], pin.at.Moved(23*scale, 0)
	icon, colour := p.Condition(pin.unit)
	if u.State == sim.Downed {
		icon, colour = "medic", Danger.Mix(Chalk, 0.5+0.5*math.Sin(p.time*6))
	}
	if icon != "" {
		p.Disc(beside, 11*scale, Ink.Fade(0.85))
		p.Icon(icon, beside, 16*scale, colour)
	}
	if u.State == sim.Downed {
		p.Dial(beside, 11*scale, 1-p.progress(u.Since, u.Until), 2, Chalk)
		return
	}
	bar := canvas.Around(pin.at.Moved(0, -19*scale), pinWidth*scale, 4)
	if u.Health < u.MaxHealth {
		p.healthBar(pin.unit, bar)
	}
	if u.Suppression > 0 {
		p.Fill(canvas.Rect{X: bar.X, Y: bar.Y - 3, W: bar.W * float64(u.Suppression) / 100, H: 2}, fire)
	}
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
