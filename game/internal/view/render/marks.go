package render

import (
	"math"
	"slices"

	"wilco/game/internal/rules/bot"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/netcode/tick"
)

// Marks are what a commander has drawn over the battle. The zero value is a spectator's.
type Marks struct {
	Squad    []sim.UnitID // These are the viewer's own, which show their numbers.
	Selected []sim.UnitID
	Hovered  []sim.UnitID
	Routes   []Route
	Pending  []Pending
	Pings    []Ping
	Names    [sim.Seats]string // Allies carry their commanders' names.
	NoBadges bool              // A backdrop has no badges either.
}

// A Route is the way that a unit is expected to go.
type Route struct {
	Unit   sim.UnitID
	Kind   sim.OrderKind
	Points []canvas.Point // They run from the first corner on.
	Strong bool
}

// A Pending order has been given and is not yet obeyed.
type Pending struct {
	Order      sim.Order
	Given, Due tick.Frame
}

// A Ping is an ally pointing at the map.
type Ping struct {
	Kind  bot.PingKind
	At    canvas.Point
	Age   float64 // The unit is seconds.
	Name  string
	Quiet bool // It shows only on the minimap, as a plan does.
}

// PingSeconds is how long a ping is shown.
const PingSeconds = 5

// OrderColour returns the colour in which a kind of order is marked. None is red, which is kept for danger.
func OrderColour(kind sim.OrderKind) canvas.Colour {
	switch kind {
	case sim.OrderAttack, sim.OrderSpecial:
		return canvas.RGB(0xfff0a0)
	case sim.OrderMove:
		return canvas.RGB(0xb9f7b0)
	}
	return Chalk
}

// SpecialIcon returns the name of the icon of a role's special.
func SpecialIcon(role sim.Role) string {
	return [sim.RoleCount]string{"unknown", "grenade", "deploy", "sniper", "rocketeer", "smoke", "cannon"}[role]
}

// UnitRadius returns the radius of a unit's figure, in tiles.
func UnitRadius(role sim.Role) float64 { return 0.62 + 0.7*oneIf(role == sim.Walker) }

// groundMarks draws selection rings, the cover that a soldier has, and a gunner's arc.
func (p *painter) groundMarks() {
	marks := p.marks
	if marks.NoBadges {
		return
	}
	p.eachFigure(func(id sim.UnitID, u *sim.UnitView, f *figure) {
		defer p.groundGauge(id, u, f)
		if !u.State.Fighting() {
			return
		}
		at, radius := p.camera.ToScreen(f.shown), UnitRadius(u.Role)*p.camera.Tile()
		selected := slices.Contains(marks.Selected, id)
		if u.State == sim.Deployed || u.State == sim.Deploying && !u.AwaitsDrop() {
			half, reach := sim.GunArc.Radians(), 3.0
			if selected && len(marks.Selected) == 1 {
				reach = float64(u.Role.SpecialReach())
			}
			if u.State == sim.Deploying {
				half *= p.progress(u.Since, u.Until)
			}
			colour := TeamColour(id.Team()).Fade(f.opacity)
			p.Band(at, radius, reach*p.camera.Tile(), f.facing-half, 2*half, colour.Fade(0.26), colour.Fade(0.06*oneIf(selected)))
		}
		size := int(oneIf(u.Role == sim.Walker))
		if marks.relation(id) == own && !selected {
			p.put("footing", size, f.shown, 0, 1, canvas.White.Fade(f.opacity))
		}
		switch {
		case selected:
			p.put("brackets", size, f.shown, 0, 1, Good)
			if len(marks.Selected) == 1 && u.State != sim.Moving {
				DrawShelter(p.Canvas, u.Shelter, at, radius+4)
			}
		case slices.Contains(marks.Hovered, id) && id.Team() != p.viewer:
			p.put("brackets", size, f.shown, 0, 1, OrderColour(sim.OrderAttack))
		case slices.Contains(marks.Hovered, id):
			p.put("brackets", size, f.shown, 0, 1, Chalk.Fade(0.5))
		}
	})
}

// DrawShelter draws cover as arcs on the sides that it protects: thin for low, thick for high.
func DrawShelter(c *canvas.Canvas, shelter sim.Shelter, at canvas.Point, radius float64) {
	const eighth = math.Pi / 4
	for side, cover := range shelter {
		if cover != sim.NoCover {
			width, from := 2.5*float64(cover), (float64(side)-0.44)*eighth
			c.Arc(at, radius+width/2, from, 0.88*eighth, width+2, Ink.Fade(0.6))
			c.Arc(at, radius+width/2, from, 0.88*eighth, width, CoverColour(cover))
		}
	}
}

// CoverColour returns the colour in which a kind of cover is marked.
func CoverColour(cover sim.Cover) canvas.Colour {
	return [...]canvas.Colour{Chalk, canvas.RGB(0xe4ee8a), Good}[cover]
}

// CoverIcon returns the name of the icon of low or high cover.
func CoverIcon(cover sim.Cover) string {
	if cover == sim.HighCover {
		return "shield"
	}
	return "half-shield"
}

func (p *painter) orders() {
	marks := p.marks
	for _, route := range marks.Routes {
		p.route(route)
	}
	for _, pending := range marks.Pending {
		p.pending(pending, slices.Contains(marks.Squad, pending.Order.Unit))
	}
}

// route lays dots from the goal backwards, so that they keep still as the unit walks.
func (p *painter) route(route Route) {
	if len(route.Points) == 0 {
		return
	}
	const pitch = 11
	colour := OrderColour(route.Kind).Fade(0.5 + 0.5*oneIf(route.Strong))
	start := p.camera.ToScreen(p.figures[route.Unit].shown)
	goal := p.camera.ToScreen(route.Points[len(route.Points)-1])
	if !p.view.Units[route.Unit].State.Fighting() { // He will not be starting from where he lies.
		start, route.Points = goal, nil
	}
	from, ahead := goal, float64(pitch)
	for i := len(route.Points) - 2; i >= -1; i-- {
		to := start
		if i >= 0 {
			to = p.camera.ToScreen(route.Points[i])
		}
		length := from.Dist(to)
		for ; ahead < length; ahead += pitch {
			if dot := from.Lerp(to, ahead/length); p.camera.Frame.Contains(dot) && dot.Dist(start) > 0.7*p.camera.Tile() {
				p.Disc(dot.Moved(0.6, 0.8), 2.5, Ink.Fade(0.5*float64(colour.A)))
				p.Disc(dot, 2, colour)
			}
		}
		from, ahead = to, ahead-length
	}
	p.Ring(goal, 6, 4, Ink.Fade(0.4*float64(colour.A)))
	p.Ring(goal, 6, 2, colour)
}

// pending draws the ring that closes while an order is on the air.
func (p *painter) pending(pending Pending, own bool) {
	order, progress := pending.Order, p.progress(pending.Given, pending.Due)
	unit := p.figures[order.Unit].shown
	where, icon := Place(order.Point), order.Kind.String()
	switch order.Kind {
	case sim.OrderStance:
		where, icon = unit, order.Stance.String()
	case sim.OrderStop, sim.OrderRetreat:
		where = unit
	case sim.OrderSpecial:
		icon = SpecialIcon(p.view.Units[order.Unit].Role)
	case sim.OrderMove:
		icon = "ping"
	}
	aimed := order.Kind == sim.OrderAttack || order.Kind == sim.OrderSpecial
	if aimed && order.Target < sim.Units && p.Sees(order.Target) {
		where = p.figures[order.Target].shown
	}
	at, colour := p.camera.ToScreen(where), OrderColour(order.Kind)
	if !own {
		p.Dial(at, 6, progress, 1.5, colour.Fade(0.45))
		return
	}
	radius := 15.0
	inGroup := slices.ContainsFunc(p.marks.Pending, func(other Pending) bool {
		return other.Given == pending.Given && other.Order.Unit != order.Unit && other.Order.Unit.Seat() == order.Unit.Seat()
	})
	if inGroup {
		radius = 9 // Five of full size would hide the fight that they are sent to.
	}
	p.Ring(at, radius*(2.6-1.6*progress), 1.5, colour.Fade(0.3+0.6*progress))
	if p.Hides(p.camera, canvas.Around(at, radius, radius)) > 0 {
		return // The closing ring says enough, and hides nobody.
	}
	p.Disc(at, radius, Ink.Fade(0.55))
	p.Dial(at, radius-1, progress, radius/4, colour)
	p.Icon(icon, at, radius+1, colour)
	if order.Faced {
		Arrowhead(p.Canvas, at, order.Facing.Radians(), radius+3, colour)
	}
}

// Arrowhead draws a small triangle that points away from a centre, at a distance from it.
func Arrowhead(c *canvas.Canvas, centre canvas.Point, angle, distance float64, colour canvas.Colour) {
	corner := func(along, across float64) canvas.Point {
		return centre.Add(canvas.Pt(distance+along, across).Turned(angle))
	}
	c.Polygon([]canvas.Point{corner(10, 0), corner(0, 6), corner(0, -6)}, colour)
}

// PingIcon returns the name of the icon of a kind of ping.
func PingIcon(kind bot.PingKind) string {
	return [bot.PingKinds]string{"attack", "shield", "warning"}[kind%bot.PingKinds]
}

// PingColour returns the colour of a kind of ping.
func PingColour(kind bot.PingKind) canvas.Colour {
	return [bot.PingKinds]canvas.Colour{canvas.RGB(0x8ff5ff), Good, canvas.RGB(0xff7a66)}[kind%bot.PingKinds]
}

func (p *painter) pings() {
	for _, ping := range p.marks.Pings {
		if ping.Quiet || !p.near(ping.At, 2) {
			continue
		}
		opacity, spread := canvas.Ramp(PingSeconds, PingSeconds-1, ping.Age), math.Mod(ping.Age, 1)
		at, colour := p.camera.ToScreen(ping.At), PingColour(ping.Kind).Fade(opacity)
		p.Ring(at, 14+30*spread, 2.5, colour.Fade(1-spread))
		p.Disc(at, 14, Ink.Fade(0.7*opacity))
		p.Icon(PingIcon(ping.Kind), at, 20, colour)
		if plate := canvas.Around(at.Moved(0, 25), tagWidth, 16); p.Hides(p.camera, plate) == 0 {
			p.Label(ping.Name, plate, canvas.Style{Size: 13, Bold: true, Align: canvas.Centre, Colour: colour, Shadow: true})
		}
	}
}
