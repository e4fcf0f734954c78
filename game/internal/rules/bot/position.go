package bot

import (
	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

// These are distances, in tiles.
const (
	flagRadius  = int(sim.FlagRadius / tile)
	hideReach   = 4 // A unit looks this far for a place to hide from a walker.
	engageReach = 2 // A unit engages an enemy near the objective who is this far beyond its weapon's reach.
	waitNearest = 3 // A unit waits at least this far from an objective that it cannot get to.
	waitSpread  = 5
	setUpAhead  = 4 * tile // A gunner points his gun this far ahead. Only the direction counts.

	casualtyReach   = 14 // A medic is sent this far to a casualty.
	casualtyBeside  = 3  // A move that ends nearer than this is to the casualty.
	casualtyUnasked = 6  // A medic who is nearer, and has no orders, goes of his own accord.
)

// A medic's walk to a casualty is reckoned by these.
const (
	medicSpeed  = 3 // It is in tiles a second.
	reviveSlack = 2 * second
)

// position decides where a unit should stand.
func (s soldier) position() {
	b := s.bot
	if s.Role == sim.Medic && !b.trustsSoldiers && !s.objective.pinged() && s.goToCasualty() {
		return
	}
	enemy := s.nearestEnemy(infantry)
	if walker := s.nearestEnemy(armour); walker != nil && s.Role == sim.Rocketeer {
		enemy = walker
	}
	due := s.rethinkAt
	if haltedOnItsWay := s.State == sim.Idle && s.doing(sim.OrderAttack); haltedOnItsWay && enemy != nil {
		due -= b.rethinkEvery / 2
	}
	if b.view.Frame < due {
		return
	}
	s.rethinkAt = b.view.Frame + b.rethinkEvery + tick.Frame(b.roll(second))
	summoned := s.objective.pinged() && tiles(s.Pos, s.objective.point) > vicinity/2
	switch {
	case s.Pinned && !summoned:
	case s.hideFromWalker():
	case enemy == nil || summoned || !s.shouldEngage(enemy):
		s.advance()
	default:
		s.engage(enemy)
	}
}

// shouldEngage reports whether an enemy is this unit's business.
func (s soldier) shouldEngage(enemy *sim.UnitView) bool {
	if s.Target != sim.NoUnit || s.Suppression > 0 {
		return true
	}
	return tiles(enemy.Pos, s.objective.point) < vicinity && tiles(s.Pos, enemy.Pos) <= s.Role.Weapon().Reach()+engageReach
}

// advance takes the unit to a post at the objective, facing where the enemy will come from.
func (s soldier) advance() {
	b := s.bot
	goal := s.objective.point
	threat := b.expectedThreat(goal)
	if s.Pos.Within(goal, sim.FlagRadius) && s.State != sim.Moving {
		s.hold(threat)
		return
	}
	if s.State == sim.Moving && tiles(s.Orders[0].Point, goal) <= flagRadius+1 {
		return
	}
	kind := sim.OrderAttack
	if s.objective.pinged() {
		kind = sim.OrderMove
	}
	post, ok := s.bestPost(postCriteria{around: goal, radius: flagRadius, threat: threat, cover: b.chance(b.cover)})
	if !ok || !s.send(kind, post) {
		// A walker that cannot get indoors waits on the near side.
		s.send(kind, goal.Add(fixedpoint.Polar(bearing(goal, s.Pos), fixedpoint.FromInt(waitNearest+b.roll(waitSpread)))))
	}
}

// hold readies a unit that has reached its objective for an attack from a point.
func (s soldier) hold(threat fixedpoint.Vec) {
	b, goal := s.bot, s.objective.point
	exposed := s.State == sim.Idle && s.Role != sim.Walker && s.Shelter.Against(bearing(s.Pos, threat)) == sim.NoCover
	if b.liesLow && exposed {
		post, ok := s.bestPost(postCriteria{around: goal, radius: flagRadius, threat: threat, cover: true})
		if ok && b.intel.CoverAt(sim.TileOf(post), bearing(post, threat)) != sim.NoCover && s.send(sim.OrderAttack, post) {
			return
		}
	}
	if s.Role == sim.Gunner && s.State != sim.Deployed && b.chance(b.special) {
		s.order(sim.Order{Kind: sim.OrderSpecial, Point: s.Pos.Add(fixedpoint.Polar(bearing(goal, threat), setUpAhead)), Target: sim.NoUnit})
	}
}

// engage finds the unit a better place to fight from, if there is one.
func (s soldier) engage(enemy *sim.UnitView) {
	b := s.bot
	if s.firingDeployed() || s.relocating() {
		return
	}
	if b.steady && s.dugIn(enemy) {
		return
	}
	if b.trustsSoldiers && s.Target == sim.NoUnit && s.Suppression == 0 {
		s.advance() // It halts in cover when it meets the enemy, whereas a move would walk on under fire.
		return
	}
	w := postCriteria{around: s.Pos, radius: b.postReach, threat: enemy.Pos, enemy: enemy, cover: b.chance(b.cover), settled: true}
	upperHand := enemy.Pinned || s.Suppression == 0
	w.press = s.Role != sim.Sniper && upperHand
	w.flank = b.flankReach > 0 && s.Role != sim.Gunner && s.Role != sim.Medic
	if w.flank && enemy.Pinned {
		w.radius = b.flankReach
	}
	post, ok := s.bestPost(w)
	switch {
	case ok && sim.TileOf(post) != sim.TileOf(s.Pos):
		s.send(sim.OrderMove, post)
	case s.Role == sim.Gunner && s.sees(enemy.Pos, sim.MachineGun) && b.chance(2*b.special):
		s.order(sim.Order{Kind: sim.OrderSpecial, Point: enemy.Pos, Target: sim.NoUnit})
	case s.Target == sim.NoUnit:
		s.advance()
	}
}

func (s soldier) firingDeployed() bool { return s.State == sim.Deployed && s.Target != sim.NoUnit }

// dugIn reports whether a soldier is firing from cover that holds, at an enemy who cannot yet be rushed.
func (s soldier) dugIn(enemy *sim.UnitView) bool {
	firing := s.State != sim.Moving && s.Target != sim.NoUnit
	covered := s.Shelter.Against(bearing(s.Pos, enemy.Pos)) != sim.NoCover && !s.bot.view.Threat(s.id).Flanked
	return firing && covered && !enemy.Pinned
}

// hideFromWalker takes a soldier who cannot hurt a walker out of its sight, or behind something.
func (s soldier) hideFromWalker() bool {
	if s.Role == sim.Walker || s.Role == sim.Rocketeer {
		return false
	}
	walker := s.nearestEnemy(armour)
	targeted := walker != nil && walker.Target == s.id
	if !targeted || !s.bot.chance(s.bot.cover) {
		return false
	}
	post, ok := s.bestPost(postCriteria{around: s.Pos, radius: hideReach, threat: walker.Pos, cover: true, settled: true})
	return ok && sim.TileOf(post) != sim.TileOf(s.Pos) && s.send(sim.OrderMove, post)
}

func (s soldier) goToCasualty() bool {
	b := s.bot
	for id := range sim.UnitID(sim.Units) {
		u := &b.view.Units[id]
		if id.Team() != b.team || u.State != sim.Downed {
			continue
		}
		distance := tiles(s.Pos, u.Pos)
		needed := b.delay + tick.Frame(distance*second/medicSpeed) + reviveSlack
		if inTime := b.view.Frame+needed < u.Until; !inTime || distance >= casualtyReach {
			continue
		}
		sent := s.doing(sim.OrderMove) && tiles(s.Orders[0].Point, u.Pos) < casualtyBeside
		goesUnasked := s.doing(sim.NoOrder) && distance < casualtyUnasked
		if sent || goesUnasked {
			return true
		}
		return b.chance(b.cover) && s.send(sim.OrderMove, u.Pos)
	}
	return false
}

func (s soldier) sees(point fixedpoint.Vec, weapon sim.Weapon) bool {
	return s.hasLine(point, weapon.Reach())
}

// hasLine reports whether a point is within so many tiles, with nothing in the way.
func (s soldier) hasLine(point fixedpoint.Vec, reach int) bool {
	return tiles(s.Pos, point) < reach && s.bot.intel.Clear(sim.TileOf(s.Pos), sim.TileOf(point))
}
