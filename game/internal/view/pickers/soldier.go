package pickers

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/hud"
	"wilco/game/internal/view/render"
	"wilco/game/internal/view/ui"
)

// A Soldier is one as a card shows him, outside a battle.
type Soldier struct {
	sim.Veteran
	Role sim.Role
	// Ordinary is set if he is of no roster, and so has his role's usual face.
	Ordinary bool
	// Note is a few words under his name, in their Colour.
	Note   string
	Colour canvas.Colour
	// Faded is for the dead, and for those who cannot go.
	Faded bool
}

// TraitTitle returns what a trait is called on the screen.
func TraitTitle(trait sim.Trait) string { return words.Text("trait." + trait.String() + ".title") }

// Draw draws his portrait with his name beside it, or under it where r is upright.
func (s Soldier) Draw(u *ui.UI, r canvas.Rect) {
	const line, largestPortrait, stripeWidth = 17, 130, 13
	picture, align, tint := r, canvas.Centre, canvas.White
	if upright := r.H > r.W*0.8 && r.H > 5*line; upright {
		picture = r.Middle(largestPortrait, min(largestPortrait, r.W)+3*line+4)
		r = canvas.Rect{X: r.X, Y: picture.CutBottom(3*line+4).Y + 4, W: r.W, H: 3 * line}
	} else {
		picture, align = r.CutLeft(min(r.H*0.86, r.W/3, largestPortrait)), canvas.Left
		picture, r = picture.Middle(picture.W, picture.W*1.2), r.Middle(r.W, 3*line)
		r.CutLeft(5)
	}
	if s.Faded {
		tint = canvas.White.Times(0.38)
	}
	face := s.Name
	if s.Ordinary {
		face = ""
	}
	hud.PortraitOf(u, picture, sim.Amber, s.Role, face, tint)
	name := r.Row(0, 3, 0)
	width := u.Label(s.Name, name, ui.Strong.Sized(15).Aligned(align))
	stripes := canvas.Pt(name.X+width+stripeWidth, name.Centre().Y-3)
	if align == canvas.Centre {
		stripes = canvas.Pt(picture.Centre().X-min(picture.W, picture.H*0.84)/2+stripeWidth/2, picture.Y+6)
	}
	render.Stripes(u.Canvas, s.Merit, stripes, stripeWidth, 1)
	kind := ui.Small.Sized(13).Aligned(align)
	if s.Trait == sim.NoTrait {
		u.Label(hud.RoleTitle(s.Role), r.Row(1, 3, 0), kind)
	} else {
		u.Label(words.Text("soldier.role-and-trait", "role", hud.RoleTitle(s.Role), "trait", TraitTitle(s.Trait)), r.Row(1, 3, 0), kind.In(render.Gold))
	}
	u.Label(s.Note, r.Row(2, 3, 0), kind.In(s.Colour))
}
