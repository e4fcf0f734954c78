package hud

import (
	"wilco/game/internal/rules/sim"
	"wilco/game/internal/view/canvas"
	"wilco/game/internal/view/field"
	"wilco/game/internal/view/ui"
)

var roles = [sim.RoleCount]struct{ title, special, about string }{
	sim.NoRole:    {"Nobody", "Special", ""},
	sim.Rifleman:  {"Rifleman", "Grenade", "Takes flags and flanks. His grenade clears cover."},
	sim.Gunner:    {"Gunner", "Set up", "Pins the enemy down. Set him up to cover an arc, and guard his flanks."},
	sim.Sniper:    {"Sniper", "Snipe", "Sees and shoots farthest. His aimed shot fells any soldier who keeps still."},
	sim.Rocketeer: {"Rocketeer", "Rocket", "His rifle and his rocket kill walkers, best from behind. Weak against infantry."},
	sim.Medic:     {"Medic", "Smoke", "Heals, and revives the downed: send him to them. His smoke blocks sight."},
	sim.Walker:    {"Walker", "Cannon", "Shrugs off bullets and breaks walls. Fears rocketeers. Costs as much as a barrage, and slows the meter. Until it is paid for he fights on foot."},
}

// RoleTitle returns what a role is called on the screen.
func RoleTitle(role sim.Role) string { return roles[role].title }

// SpecialTitle returns what a role's special is called on its button.
func SpecialTitle(role sim.Role) string { return roles[role].special }

// RoleHint says what a role is for.
func RoleHint(role sim.Role) string { return roles[role].title + ". " + roles[role].about }

// Portrait draws the head and shoulders of a role, standing on the bottom of r.
func Portrait(u *ui.UI, r canvas.Rect, team sim.Team, role sim.Role, tint canvas.Colour) {
	if role != sim.NoRole {
		size := min(r.H/50, r.W/42)
		u.Picture("portrait", int(team)+2*int(role-sim.Rifleman), canvas.Pt(r.Centre().X, r.Max().Y-26*size), size, tint)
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
	if Upright(u) || width > cards.W {
		cards.Y = sides
	}
	room := u.Slab(canvas.Rect{X: cards.Centre().X - width/2, Y: cards.Y - trayHeight - 4, W: width, H: trayHeight})
	for role := sim.Rifleman; role < sim.RoleCount; role++ {
		b := ui.Button{Name: "Return as " + role.String(), Hint: RoleHint(role), On: c.Wanted(id) == role, Disabled: !c.MayReturnAs(id, role)}
		face, ink, pressed := u.Key(room.Column(int(role-sim.Rifleman), count, 2), b)
		u.Label(RoleTitle(role), face.CutBottom(17).Pad(-4, 0), canvas.Style{Size: 12, Align: canvas.Centre, Colour: ink})
		u.Icon(role.String(), face.Centre().Moved(0, 2), 18, ink)
		if pressed {
			c.ReturnAs(id, role)
		}
	}
}
