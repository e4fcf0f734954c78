package hud

import (
	"hash/crc32"

	"wilco/assets/art"
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/phrase"
	"wilco/game/internal/user/words"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/ui"
)

// RoleTitle returns what a role is called on the screen.
func RoleTitle(role sim.Role) string { return words.Text("role." + role.String() + ".title") }

// SpecialTitle returns what a role's special is called on its button.
func SpecialTitle(role sim.Role) string { return words.Text("role." + role.String() + ".special") }

// RoleHint says what a role is for.
func RoleHint(role sim.Role) string { return words.Text("role." + role.String() + ".hint") }

// TraitHint says what a veteran's trait does.
func TraitHint(trait sim.Trait) string {
	return words.Text("trait."+trait.String()+".hint", "percent", trait.Percent())
}

// SoldierHint says what a role is for, and what a soldier's stripes, battles and trait add to it.
func SoldierHint(role sim.Role, v sim.Veteran) string {
	hint := RoleHint(role)
	if edge := v.Edge(); edge > 0 {
		hint = words.Then(hint, words.Text("card.veteran", "aim", edge*sim.StripeAimPercent, "guard", edge*sim.StripeGuardPercent))
	}
	if v.Trait != sim.NoTrait {
		hint += " " + TraitHint(v.Trait)
	}
	return hint
}

// Portrait draws the head and shoulders of a role, standing on the bottom of r.
func Portrait(u *ui.UI, r canvas.Rect, team sim.Team, role sim.Role, tint canvas.Colour) {
	PortraitOf(u, r, team, role, "", tint)
}

// PortraitOf is Portrait for a veteran, whose name decides his face. With no name it is the role's usual face.
func PortraitOf(u *ui.UI, r canvas.Rect, team sim.Team, role sim.Role, name string, tint canvas.Colour) {
	if role != sim.NoRole {
		size, look := min(r.H/50, r.W/42), int(crc32.ChecksumIEEE([]byte(name))%art.Looks)
		u.Picture("portrait", art.PortraitVariant(int(team), int(role-sim.Rifleman), look), canvas.Pt(r.Centre().X, r.Max().Y-26*size), size, tint)
	}
}

// roleTray offers the roles over the cards, once the card of one who has fallen is pressed.
// Where it would cover the map or the orders it goes above sides, which is their top.
func roleTray(u *ui.UI, f *field.Field, cards canvas.Rect, sides float64) {
	c := f.Commander
	id, open := c.ChoosingRole()
	if !open {
		return
	}
	const count = int(sim.RoleCount - sim.Rifleman)
	width := min(max(cards.W, float64(count)*trayKey), u.Bounds().W-8)
	if IsPortrait(u) || width > cards.W {
		cards.Y = sides
	}
	room := u.Slab(canvas.Rect{X: cards.Centre().X - width/2, Y: cards.Y - trayHeight - 4, W: width, H: trayHeight})
	for role := sim.Rifleman; role < sim.RoleCount; role++ {
		b := ui.Button{ID: phrase.New("roles.return-as", "role", role.String()), Hint: RoleHint(role), On: c.Wanted(id) == role, Disabled: !c.MayReturnAs(id, role)}
		face, ink, pressed := u.BlankButton(room.Column(int(role-sim.Rifleman), count, 2), b)
		u.Label(RoleTitle(role), face.CutBottom(17).Pad(-4, 0), canvas.Style{Size: 12, Align: canvas.Centre, Colour: ink})
		u.Icon(role.String(), face.Centre().Moved(0, 2), 18, ink)
		if pressed {
			c.ReturnAs(id, role)
		}
	}
}
