package field

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/binding"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// cursor shows what a click would do.
func (c *Commander) cursor(u *ui.UI) {
	f, in := c.field, &u.In
	if id, ok := c.Specialist(); ok && c.Armed == binding.Special {
		c.aim(u, id)
	}
	switch {
	case in.Touch:
	case f.pressed && in.Left.Down && in.Left.Dragged && c.Armed == Unarmed && !c.Classic:
		box := canvas.Spanning(in.Left.From, in.Pointer)
		u.Fill(box, render.Chalk.Fade(0.1))
		u.Outline(box, 2, 1, render.Chalk)
	case !f.under(u):
	case c.Armed != Unarmed:
		tag(u, c.ArmedIcon(), "", render.Chalk)
	case len(c.selected) == 0:
	case c.hovered != sim.NoUnit && c.hovered.Team() != sim.TeamOf(c.seat):
		tag(u, "attack", "", render.Danger)
	case c.hovered == sim.NoUnit:
		c.cover(u)
	}
}

// ArmedIcon returns the name of the icon of the armed action.
func (c *Commander) ArmedIcon() string {
	if id, ok := c.Specialist(); ok && c.Armed == binding.Special {
		return render.SpecialIcon(c.unit(id).Role)
	}
	return c.Armed.String()
}

// aim shows how far a special reaches, and what it would strike.
func (c *Commander) aim(u *ui.UI, id sim.UnitID) {
	camera, role := c.field.Camera, c.unit(id).Role
	from, colour := camera.ToScreen(c.field.Scene.Position(id)), render.OrderColour(sim.OrderSpecial)
	if role == sim.Medic {
		colour = render.Chalk
	}
	pointing := c.field.under(u) && !u.In.Touch
	if role == sim.Gunner {
		half, reach := sim.GunArc.Radians(), float64(role.Weapon().Reach())*camera.Tile()
		if pointing {
			u.Band(from, 20, reach, u.In.Pointer.Sub(from).Angle()-half, 2*half, colour.Fade(0.3), colour.Fade(0.1))
		}
		return
	}
	reach := float64(role.Special().Reach()) * camera.Tile()
	u.Band(from, reach-14, reach, 0, 2*math.Pi, canvas.Colour{}, colour.Fade(0.25))
	u.Ring(from, reach, 1.5, colour.Fade(0.8))
	if radius := role.Special().Radius().Float() * camera.Tile(); pointing {
		u.Disc(u.In.Pointer, radius, colour.Fade(0.18))
		u.Ring(u.In.Pointer, radius, 2, colour)
	}
}

// cover shows what shelter the spot under the pointer gives, and from where.
func (c *Commander) cover(u *ui.UI) {
	camera, spot := c.field.Camera, c.onLevel(c.field.Camera.ToWorld(u.In.Pointer))
	shelter := c.intel().ShelterAt(spot)
	best := shelter.Best()
	if best == sim.NoCover || len(c.selected) == 1 && c.unit(c.selected[0]).Role == sim.Walker {
		return
	}
	at := camera.ToScreen(render.Middle(sim.TileOf(spot)))
	u.Disc(at, 0.4*camera.Tile(), render.CoverColour(best).Fade(0.2))
	render.DrawShelter(u.Canvas, shelter, at, 0.45*camera.Tile())
	tag(u, render.CoverIcon(best), [...]string{sim.LowCover: "Low cover", sim.HighCover: "High cover"}[best], render.CoverColour(best))
}

func tag(u *ui.UI, icon, text string, colour canvas.Colour) {
	style := canvas.Style{Size: 13, Bold: true, Colour: colour}
	box := canvas.Rect{X: u.In.Pointer.X + 18, Y: u.In.Pointer.Y + 16, W: 26, H: 26}
	if text != "" {
		box.W += u.Measure(text, style) + 8
	}
	u.Round(box, 6, render.Ink.Fade(0.75))
	u.Icon(icon, box.CutLeft(26).Centre(), 17, colour)
	u.Label(text, box, style)
}
