package bot

import (
	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// These say what a target is worth to a special. Each soldier in the blast is worth 1.
const (
	valueWalker   = 10
	valueDeployed = 2 // This is added for a gunner who has set up.
	valuePinned   = 2
	valueInCover  = 1
	valueDrum     = 2 // This is added for a drum beside him.
	valueWall     = 1 // This is taken off if only the wall before him can be struck.
)

const (
	wallReach  = 3 * tile // A wall that is this near to an enemy is worth striking.
	sameMark   = 2 * tile
	mostGuns   = 4 // Each gun that would catch an enemy as he dodges adds 1 to his value, up to so many.
	smokeStand = 6 // An enemy within so many tiles of his victim cannot be smoked off.
)

// useSpecial throws, fires or aims the unit's special, if there is something worth it.
func (s soldier) useSpecial() bool {
	b := s.bot
	if s.Role == sim.Gunner {
		return b.steady && s.setUp()
	}
	ready := !s.Pinned && s.SpecialAt <= b.view.Frame
	if !ready || s.doing(sim.OrderSpecial) {
		return false
	}
	if len(b.enemies) == 0 || !b.chance(b.special) {
		return false
	}
	o := sim.Order{Kind: sim.OrderSpecial, Target: sim.NoUnit}
	var found bool
	if s.Role.Special() == sim.SmokeGrenade {
		o.Point, found = s.screen()
	} else {
		o.Point, o.Target, found = s.mark()
	}
	if !found || !s.order(o) {
		return false
	}
	s.rethinkAt = 0
	return true
}

// setUp turns a gunner who has halted on the nearest soldier in his line of fire, unless he has one in his arc.
func (s soldier) setUp() bool {
	b, enemy := s.bot, s.nearestEnemy(func(u *sim.UnitView) bool { return infantry(u) && s.hasLine(u.Pos, s.Role.SpecialReach()) })
	if enemy == nil || s.State == sim.Moving || !b.chance(b.special) {
		return false
	}
	inArc := s.State == sim.Deployed && s.Facing.Apart(bearing(s.Pos, enemy.Pos)) <= sim.GunArc
	if inArc || s.firingDeployed() {
		return false
	}
	s.rethinkAt = max(s.rethinkAt, b.view.Frame+b.rethinkEvery)
	return s.order(sim.Order{Kind: sim.OrderSpecial, Point: enemy.Pos, Target: sim.NoUnit})
}

// mark returns the best thing to strike. Only what stands still is worth it,
// since the warning gives the rest time to leave.
func (s soldier) mark() (point fixedpoint.Vec, target sim.UnitID, found bool) {
	b, weapon, most := s.bot, s.Role.Special(), 0
	for _, id := range b.enemies {
		enemy := &b.view.Units[id]
		if enemy.State == sim.Moving || tiles(s.Pos, enemy.Pos) >= weapon.Reach() || b.struckAlready(enemy) {
			continue
		}
		aim, aimedAt, value := enemy.Pos, id, s.targetValue(enemy)
		if drum, ok := s.drumBeside(enemy); ok {
			aim, aimedAt, value = drum, sim.NoUnit, value+valueDrum
		}
		if weapon != sim.Grenade && !s.sees(aim, weapon) {
			aim, aimedAt = s.wallBefore(enemy), sim.NoUnit
			if weapon == sim.AimedShot || aim == enemy.Pos {
				continue
			}
			value -= valueWall
		}
		if value > most {
			point, target, found, most = aim, aimedAt, true, value
		}
	}
	return point, target, found
}

// targetValue says how much an enemy is worth to the unit's special.
func (s soldier) targetValue(enemy *sim.UnitView) (value int) {
	weapon := s.Role.Special()
	if enemy.Role == sim.Walker {
		if weapon == sim.Rocket || weapon == sim.Cannon {
			return valueWalker
		}
		return 0
	}
	if weapon == sim.Rocket && s.nearestEnemy(armour) != nil {
		return 0 // The rocket is kept for the walker.
	}
	for _, id := range s.bot.enemies {
		if other := &s.bot.view.Units[id]; infantry(other) && other.Pos.Within(enemy.Pos, weapon.Radius()) {
			value++
		}
	}
	if s.bot.pairsSpecials {
		value += min(s.bot.gunsOn(enemy), mostGuns)
	}
	if enemy.State == sim.Deployed {
		value += valueDeployed
	}
	if enemy.Pinned {
		value += valuePinned
	}
	if enemy.Shelter.Against(bearing(enemy.Pos, s.Pos)) != sim.NoCover {
		value += valueInCover
	}
	return value
}

// gunsOn counts the team's units that could fire at an enemy now.
func (b *Bot) gunsOn(enemy *sim.UnitView) (count int) {
	for id := range unitsOf(b.team) {
		u := &b.view.Units[id]
		if u.State.Fighting() && !u.Pinned && tiles(u.Pos, enemy.Pos) < u.Reach() && b.intel.Clear(sim.TileOf(u.Pos), sim.TileOf(enemy.Pos)) {
			count++
		}
	}
	return count
}

// struckAlready reports whether an ally's special is about to land on a soldier.
func (b *Bot) struckAlready(enemy *sim.UnitView) bool {
	if enemy.Role == sim.Walker {
		return false
	}
	for _, o := range b.orders {
		if o.Kind == sim.OrderSpecial && o.Point.Within(enemy.Pos, sameMark) {
			return true
		}
	}
	for id := range unitsOf(b.team) {
		if u := &b.view.Units[id]; u.State == sim.Aiming && u.Aim.Within(enemy.Pos, sameMark) {
			return true
		}
	}
	for _, p := range b.view.Projectiles {
		if p.Unit.Team() == b.team && p.To.Within(enemy.Pos, p.Radius) {
			return true
		}
	}
	return false
}

func (s soldier) drumBeside(enemy *sim.UnitView) (fixedpoint.Vec, bool) {
	if s.Role.Special() == sim.AimedShot || armour(enemy) {
		return fixedpoint.Vec{}, false
	}
	at := sim.TileOf(enemy.Pos)
	for y := at.Y - 1; y <= at.Y+1; y++ {
		for x := at.X - 1; x <= at.X+1; x++ {
			if beside := (levels.Tile{X: x, Y: y}); s.bot.intel.PropAt(beside) == levels.Drum {
				return sim.Centre(beside), true
			}
		}
	}
	return fixedpoint.Vec{}, false
}

// wallBefore returns the wall that an enemy hides behind, or the enemy's own
// place if no such wall can be struck.
func (s soldier) wallBefore(enemy *sim.UnitView) fixedpoint.Vec {
	for back := tile; back <= wallReach; back += tile {
		point := enemy.Pos.Add(fixedpoint.Polar(bearing(enemy.Pos, s.Pos), back))
		if s.bot.intel.PropAt(sim.TileOf(point)) == levels.Wall && s.sees(point, s.Role.Special()) {
			return sim.Centre(sim.TileOf(point))
		}
	}
	return enemy.Pos
}

// screen returns where smoke would hide a pinned or fallen ally from those who fire on him.
func (s soldier) screen() (fixedpoint.Vec, bool) {
	b := s.bot
	for _, id := range b.enemies {
		enemy := &b.view.Units[id]
		if enemy.Target == sim.NoUnit || enemy.Target.Team() != b.team {
			continue
		}
		victim := &b.view.Units[enemy.Target]
		dire := victim.Pinned || enemy.State == sim.Deployed || enemy.Role == sim.Sniper
		point := victim.Pos.Lerp(enemy.Pos, fixedpoint.Half)
		if dire && tiles(victim.Pos, enemy.Pos) > smokeStand && tiles(s.Pos, point) < sim.SmokeGrenade.Reach()-1 {
			return point, true
		}
	}
	return fixedpoint.Vec{}, false
}
