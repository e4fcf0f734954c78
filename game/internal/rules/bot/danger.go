package bot

import (
	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// A danger is a warning: somewhere not to be.
type danger struct {
	at     fixedpoint.Vec
	radius fixedpoint.Scalar
	until  tick.Frame
}

func (b *Bot) findDangers() {
	b.dangers = b.dangers[:0]
	add := func(at fixedpoint.Vec, weapon sim.Weapon, until tick.Frame) {
		if weapon != sim.SmokeGrenade {
			b.dangers = append(b.dangers, danger{at, weapon.Radius() + tile/3, until})
		}
	}
	for _, id := range b.enemies {
		if u := &b.view.Units[id]; u.State == sim.Aiming {
			add(u.Aim, u.Role.Special(), u.Until+u.Role.Special().Flight())
		}
	}
	for _, p := range b.view.Projectiles {
		if p.Unit.Team() != b.team {
			add(p.To, p.Weapon, p.Bursts)
		}
	}
	for _, p := range b.view.Props {
		if p.Burning {
			add(sim.Centre(p.Tile), sim.Fuel, b.view.Frame+2*second)
		}
	}
}

func (b *Bot) dangerAt(point fixedpoint.Vec) (danger, bool) {
	for _, d := range b.dangers {
		if d.at.Within(point, d.radius) {
			return d, true
		}
	}
	return danger{}, false
}

// dodge gets out from under a warning, if the bot notices it.
func (s soldier) dodge() bool {
	b := s.bot
	d, endangered := b.dangerAt(s.Pos)
	if !endangered || s.State == sim.Moving || b.view.Frame < s.warnedOf {
		return false
	}
	s.warnedOf = d.until
	if !b.chance(b.dodge) {
		return false
	}
	threat := d.at
	if enemy := s.nearestEnemy(anyone); enemy != nil {
		threat = enemy.Pos
	}
	refuge, ok := s.bestPost(wish{around: s.Pos, radius: d.radius.Floor() + 2, threat: threat, cover: true})
	s.rethinkAt = d.until
	return ok && s.send(sim.OrderMove, refuge)
}

// fallBack sends the badly hurt home, and keeps them there until they are well.
func (s soldier) fallBack() bool {
	if s.InBase {
		return s.Health < s.MaxHealth/4*3
	}
	if int(s.Health)*100 > int(s.MaxHealth)*int(s.bot.retreat) {
		return false
	}
	if s.Role != sim.Walker && s.Suppression == 0 && s.medicNear() {
		return false
	}
	return s.order(sim.Order{Kind: sim.OrderRetreat})
}

func (s soldier) medicNear() bool {
	for id := range sim.UnitID(sim.Units) {
		u := &s.bot.view.Units[id]
		if id.Team() == s.bot.team && u.Role == sim.Medic && u.State.Fighting() && tiles(u.Pos, s.Pos) < 8 {
			return true
		}
	}
	return false
}

func anyone(*sim.UnitView) bool     { return true }
func infantry(u *sim.UnitView) bool { return u.Role != sim.Walker }
func armour(u *sim.UnitView) bool   { return u.Role == sim.Walker }

// nearestEnemy returns the nearest enemy of a sort that is close enough to matter, or nil.
func (s soldier) nearestEnemy(sort func(*sim.UnitView) bool) (nearest *sim.UnitView) {
	least := fixedpoint.FromInt(s.Role.Sight() + 1)
	for _, id := range s.bot.enemies {
		u := &s.bot.view.Units[id]
		if d := sim.Span(s.Pos, u.Pos); d < least && sort(u) {
			nearest, least = u, d
		}
	}
	return nearest
}
