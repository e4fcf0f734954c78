package field

import (
	"math"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/radio"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// cursor shows what a click, or letting go, would do.
func (c *Commander) cursor(u *ui.UI) {
	f, in := c.field, &u.In
	if id, ok := c.Specialist(); ok && c.Armed == binding.Special {
		c.reachRing(u, f.Scene.Position(id), c.unit(id).Role.SpecialReach(), render.OrderColour(sim.OrderSpecial))
	}
	canBox, dragging := !in.Touch && !c.Classic, f.pressed && in.Left.Dragging()
	mouseOnField := !in.Touch && f.isUnderPointer(u)
	wouldSelect := c.Armed == Unarmed && slices.Contains(c.squad, c.hovered)
	_, pinging := PingOf(c.Armed)
	_, calling := CallOf(c.Armed)
	switch {
	case canBox && dragging && !c.press.held:
		box := canvas.Spanning(in.Left.From, in.Pointer)
		u.Fill(box, render.Chalk.Fade(0.1))
		u.Outline(box, 2, 1, render.Chalk)
	case !c.press.held && !mouseOnField:
	case pinging || c.Armed == binding.Face:
		tag(u, c.ArmedIcon(), "", render.Chalk)
	case calling:
		c.showCall(u, c.intent(u))
	case len(c.selected) == 0:
	case !c.press.held && wouldSelect:
	default:
		c.showIntent(u, c.intent(u))
	}
}

// ArmedIcon returns the name of the icon of the armed action.
func (c *Commander) ArmedIcon() string {
	if id, ok := c.Specialist(); ok && c.Armed == binding.Special {
		return render.SpecialIcon(c.unit(id).Role)
	}
	if kind, pinging := PingOf(c.Armed); pinging {
		return render.PingIcon(kind)
	}
	return c.Armed.String()
}

func (c *Commander) showIntent(u *ui.UI, order sim.Order) {
	p := c.previewOf(order)
	if reason, refused := p.refusal(); refused {
		tag(u, "close", radio.ReasonText(reason), ui.Alarm)
		return
	}
	for _, s := range p.shots {
		c.lineOfFire(u, s)
	}
	switch {
	case walks(order):
		c.showPlaces(u, order, p)
	case order.Kind == sim.OrderSpecial:
		c.showSpecial(u, order, p)
	default:
		c.showAttack(u, order, p)
	}
}

// lineOfFire is whole as far as the shot would get, and broken beyond.
func (c *Commander) lineOfFire(u *ui.UI, s shot) {
	camera := c.field.Camera
	from, end := camera.ToScreen(s.from), camera.ToScreen(s.end)
	u.Line(from, end, 1.5, render.Chalk.Fade(0.6))
	if !s.hits() {
		render.Dashes(u.Canvas, end, camera.ToScreen(s.mark), 1.5, render.Danger.Fade(0.7))
		u.Icon("close", end, 12, render.Danger)
	}
}

func (c *Commander) reachRing(u *ui.UI, centre canvas.Point, tiles int, colour canvas.Colour) {
	at, reach := c.field.Camera.ToScreen(centre), float64(tiles)*c.field.Camera.Tile()
	u.Band(at, reach-12, reach, 0, 2*math.Pi, canvas.Colour{}, colour.Fade(0.25))
	u.Ring(at, reach, 1.5, colour.Fade(0.8))
}

func (c *Commander) gunArc(u *ui.UI, from canvas.Point, facing float64) {
	half, colour := sim.GunArc.Radians(), render.OrderColour(sim.OrderSpecial)
	u.Band(from, 20, float64(sim.Gunner.SpecialReach())*c.field.Camera.Tile(), facing-half, 2*half, colour.Fade(0.25), colour.Fade(0.08))
}

// showPlaces shows where each of the selection would stand, and in what cover. The places have no numbers, lest they be taken for the soldiers.
func (c *Commander) showPlaces(u *ui.UI, order sim.Order, p *preview) {
	camera, colour := c.field.Camera, render.OrderColour(order.Kind)
	best := sim.NoCover
	for _, part := range p.parts {
		if part.Reason != sim.Accepted {
			continue
		}
		id, at := part.Order.Unit, camera.ToScreen(render.Place(part.Place))
		role := c.unit(id).Role
		radius := 0.6 * render.UnitRadius(role) * camera.Tile()
		if order.Faced && role == sim.Gunner {
			c.gunArc(u, at, order.Facing.Radians())
		} else if len(p.parts) == 1 {
			c.reachRing(u, render.Place(part.Place), role.Weapon().Reach(), render.Chalk.Fade(0.4))
		}
		u.Disc(at, radius, render.Ink.Fade(0.3))
		u.Ring(at, radius, 1.5, colour.Fade(0.8))
		if order.Faced {
			render.Arrowhead(u.Canvas, at, order.Facing.Radians(), radius+3, colour)
		}
		if role != sim.Walker {
			shelter := c.intel().ShelterAt(part.Place)
			render.DrawShelter(u.Canvas, shelter, at, radius+3)
			best = max(best, shelter.Best())
		}
	}
	switch {
	case order.Faced:
		u.Line(c.press.from, u.In.Pointer, 2, colour.Fade(0.7))
	case order.Kind == sim.OrderAttack:
		tag(u, "attack", words.Text("cursor.advance"), colour)
	case best != sim.NoCover && len(p.parts) == 1:
		tag(u, render.CoverIcon(best), words.Text("cursor.cover."+coverNames[best]), render.CoverColour(best))
	}
}

var coverNames = [...]string{sim.NoCover: "none", sim.LowCover: "low", sim.HighCover: "high"}

// showAttack says how many could fire from where they stand, and what cover the enemy has against the best placed.
func (c *Commander) showAttack(u *ui.UI, order sim.Order, p *preview) {
	enemy, able, cover := c.unit(order.Target), 0, sim.HighCover
	for _, s := range p.shots {
		if s.hits() {
			able, cover = able+1, min(cover, enemy.Shelter.Against(render.Vec(s.from.Sub(s.mark)).Angle()))
		}
	}
	against := coverNames[cover]
	if enemy.Role == sim.Walker {
		against = "walker"
	}
	text := words.Text("cursor.shot." + against)
	switch {
	case able == 0:
		text = words.Text("cursor.must-close-in")
	case len(p.parts) > 1:
		text = words.Text("cursor.shots."+against, "count", able, "all", len(p.parts))
	}
	tag(u, "attack", text, render.OrderColour(sim.OrderAttack))
}

// showSpecial shows what a special would strike, and where it would be used from.
func (c *Commander) showSpecial(u *ui.UI, order sim.Order, p *preview) {
	camera, part, colour := c.field.Camera, p.parts[0], render.OrderColour(sim.OrderSpecial)
	role, from, at := c.unit(part.Order.Unit).Role, camera.ToScreen(c.field.Scene.Position(part.Order.Unit)), camera.ToScreen(render.Place(order.Point))
	if role == sim.Gunner {
		c.gunArc(u, from, at.Sub(from).Angle())
		tag(u, c.ArmedIcon(), "", render.Chalk)
		return
	}
	radius := role.Special().Radius().Float() * camera.Tile()
	u.Disc(at, radius, colour.Fade(0.18))
	u.Ring(at, radius, 2, colour)
	text := ""
	if len(p.shots) > 0 && !p.shots[0].hits() {
		text = words.Text("cursor.must-close-in")
		u.Ring(camera.ToScreen(render.Place(part.Place)), 0.4*camera.Tile(), 2, colour)
	}
	tag(u, c.ArmedIcon(), text, render.Chalk)
}

// tag labels the pointer: below a mouse, and above a finger, which would hide it.
func tag(u *ui.UI, icon, text string, colour canvas.Colour) {
	const height = 26
	style := canvas.Style{Size: 13, Bold: true, Colour: colour}
	width := float64(height)
	if text != "" {
		width += u.Measure(text, style) + 8
	}
	centre := u.In.Pointer.Moved(18+width/2, 29)
	if u.In.Touch {
		centre = u.In.Pointer.Moved(0, -60)
	}
	box := canvas.Around(u.Bounds().Pad(width/2, height/2).Nearest(centre), width, height)
	u.Round(box, 6, render.Ink.Fade(0.75))
	u.Icon(icon, box.CutLeft(height).Centre(), 17, colour)
	u.Label(text, box, style)
}
