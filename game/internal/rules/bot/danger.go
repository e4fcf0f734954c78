package bot

import (
	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
)

const (
	refugeReach    = 2 // A refuge is at most so many tiles beyond a warning's rim.
	medicReach     = 8 // With a medic within so many tiles, the hurt stay in the field.
	healedQuarters = 3 // A unit leaves its base with so many quarters of its health.
)

func (b *Bot) findDangers() {
	b.dangers = b.intel.AppendWarnings(b.dangers[:0])
	if b.view.Frame < b.avoided.Until {
		b.dangers = append(b.dangers, b.avoided)
	}
}

func (b *Bot) dangerAt(point fixedpoint.Vec) (sim.Warning, bool) {
	for _, d := range b.dangers {
		if d.Near(point) {
			return d, true
		}
	}
	return sim.Warning{}, false
}

// dodge gets out from under a warning, if the bot notices it. A barrage is twice as hard to miss.
func (s soldier) dodge() bool {
	b := s.bot
	d, endangered := b.dangerAt(s.Pos)
	if !endangered || s.leaves(d) || d == s.judged {
		return false
	}
	s.judged = d
	notice := b.dodge
	if d.Weapon == sim.Shell {
		notice *= 2
	}
	if pinged := d == b.avoided; !pinged && !b.chance(notice) {
		return false
	}
	threat := d.Pos
	if enemy := s.nearestEnemy(anyone); enemy != nil {
		threat = enemy.Pos
	}
	refuge, ok := s.bestPost(postCriteria{around: s.Pos, radius: d.Radius.Floor() + refugeReach, threat: threat, cover: true})
	s.rethinkAt = b.view.Frame + sim.Fuel.Flight()
	if d.Weapon != sim.Shell {
		s.rethinkAt = min(s.rethinkAt, d.Until)
	}
	return ok && s.send(sim.OrderMove, refuge)
}

// leaves reports whether the unit is on its way out of a warning, or has been told to go.
func (s soldier) leaves(d sim.Warning) bool {
	if s.awaitsOrder() {
		return s.sent && !d.Near(s.post)
	}
	return s.relocating() && !s.Pinned && !d.Near(s.Orders[0].Point)
}

// relocating reports whether the unit is on a move, and so will not halt to fight.
func (s soldier) relocating() bool { return s.State == sim.Moving && s.doing(sim.OrderMove) }

// fallBack sends the badly hurt home, and keeps them there until they are well.
func (s soldier) fallBack() bool {
	if s.InBase {
		return s.Health < s.MaxHealth/4*healedQuarters
	}
	threshold := s.bot.retreat
	if s.Role == sim.Walker {
		threshold = s.bot.walkerRetreat
	}
	if int(s.Health)*100 > int(s.MaxHealth)*threshold {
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
		ownMedic := id.Team() == s.bot.team && u.Role == sim.Medic
		if ownMedic && u.State.Fighting() && tiles(u.Pos, s.Pos) < medicReach {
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
	least := fixedpoint.FromInt(max(s.Role.Sight(), s.Role.SpecialReach()) + 1)
	for _, id := range s.bot.enemies {
		u := &s.bot.view.Units[id]
		if d := sim.Span(s.Pos, u.Pos); d < least && sort(u) {
			nearest, least = u, d
		}
	}
	return nearest
}
