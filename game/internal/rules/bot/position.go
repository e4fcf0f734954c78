package bot

import (
	"math"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// position decides where a unit should stand.
func (s soldier) position() {
	b := s.bot
	if s.Role == sim.Medic && !b.objective.pinged() && s.goToCasualty() {
		return
	}
	enemy := s.nearestEnemy(infantry)
	if walker := s.nearestEnemy(armour); walker != nil && s.Role == sim.Rocketeer {
		enemy = walker
	}
	caught := enemy != nil && s.State == sim.Idle && s.Orders[0].Kind == sim.OrderAttack // halted on its way
	if b.view.Frame < s.rethinkAt && (!caught || b.view.Frame < s.rethinkAt-b.patience/2) {
		return
	}
	s.rethinkAt = b.view.Frame + b.patience + tick.Frame(b.roll(second))
	summoned := b.objective.pinged() && tiles(s.Pos, b.objective.point) > vicinity/2
	switch {
	case s.Pinned && !summoned:
	case s.shunArmour():
	case enemy == nil || summoned || !s.drawnInto(enemy):
		s.advance()
	default:
		s.engage(enemy)
	}
}

// drawnInto reports whether an enemy is this unit's business.
func (s soldier) drawnInto(enemy *sim.UnitView) bool {
	if s.Target != sim.NoUnit || s.Suppression > 0 {
		return true
	}
	return tiles(enemy.Pos, s.bot.objective.point) < vicinity && tiles(s.Pos, enemy.Pos) <= s.Role.Weapon().Reach()+2
}

// advance takes the unit to a post at the objective, facing where the enemy will come from.
func (s soldier) advance() {
	b := s.bot
	goal, radius := b.objective.point, int(sim.FlagRadius/tile)-1
	threat := goal.Add(goal.Sub(b.home))
	if s.Pos.Within(goal, sim.FlagRadius) && s.State != sim.Moving {
		if s.Role == sim.Gunner && s.State != sim.Deployed && b.chance(b.special) {
			s.order(sim.Order{Kind: sim.OrderSpecial, Point: s.Pos.Add(fixedpoint.Polar(bearing(goal, threat), 4*tile)), Target: sim.NoUnit})
		}
		return
	}
	if s.State == sim.Moving && tiles(s.Orders[0].Point, goal) <= radius+2 {
		return
	}
	kind := sim.OrderAttack
	if b.objective.pinged() {
		kind = sim.OrderMove
	}
	post, ok := s.bestPost(wish{around: goal, radius: radius + 1, threat: threat, cover: b.chance(b.cover)})
	if !ok || !s.send(kind, post) {
		// A walker that cannot get indoors waits on the near side.
		s.send(kind, goal.Add(fixedpoint.Polar(bearing(goal, s.Pos), fixedpoint.FromInt(3+b.roll(5)))))
	}
}

// engage finds the unit a better place to fight from, if there is one.
func (s soldier) engage(enemy *sim.UnitView) {
	b := s.bot
	if s.State == sim.Deployed && s.Target != sim.NoUnit || s.State == sim.Moving && s.Orders[0].Kind == sim.OrderMove {
		return
	}
	if b.steady && s.dugIn(enemy) {
		return
	}
	w := wish{around: s.Pos, radius: 5, threat: enemy.Pos, enemy: enemy, cover: b.chance(b.cover), settled: true}
	w.press = s.Role != sim.Sniper && (enemy.Pinned || s.Suppression == 0)
	w.flank = b.flank && s.Role != sim.Gunner && s.Role != sim.Medic
	if w.flank && enemy.Pinned {
		w.radius = 8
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

// dugIn reports whether a soldier is firing from cover that holds, at an enemy who cannot yet be rushed.
func (s soldier) dugIn(enemy *sim.UnitView) bool {
	firing := s.State != sim.Moving && s.Target != sim.NoUnit
	covered := s.Shelter.Against(bearing(s.Pos, enemy.Pos)) != sim.NoCover && !s.bot.view.Threat(s.id).Flanked
	return firing && covered && !enemy.Pinned
}

// shunArmour takes a soldier who cannot hurt a walker out of its sight, or behind something.
func (s soldier) shunArmour() bool {
	walker := s.nearestEnemy(armour)
	if walker == nil || walker.Target != s.id || s.Role == sim.Walker || s.Role == sim.Rocketeer || !s.bot.chance(s.bot.cover) {
		return false
	}
	post, ok := s.bestPost(wish{around: s.Pos, radius: 4, threat: walker.Pos, cover: true, settled: true})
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
		if needed := b.delay + tick.Frame(distance*second/3) + 2*second; distance < 14 && b.view.Frame+needed < u.Until {
			// One who is near and has no orders goes of his own accord.
			coming := s.Orders[0].Kind == sim.OrderMove && tiles(s.Orders[0].Point, u.Pos) < 3
			return coming || distance < 6 && s.Orders[0].Kind == sim.NoOrder || b.chance(b.cover) && s.send(sim.OrderMove, u.Pos)
		}
	}
	return false
}

func (s soldier) sees(point fixedpoint.Vec, weapon sim.Weapon) bool {
	return tiles(s.Pos, point) < weapon.Reach() && s.bot.intel.Clear(sim.TileOf(s.Pos), sim.TileOf(point))
}

// A wish is what a unit wants of a place to stand.
type wish struct {
	around  fixedpoint.Vec
	radius  int
	threat  fixedpoint.Vec
	enemy   *sim.UnitView // to shoot at, or nil
	cover   bool          // from the threat
	flank   bool          // a line past the enemy's cover
	press   bool          // on toward the objective
	settled bool          // it would rather not move
}

// bestPost returns the tile that best meets a wish.
func (s soldier) bestPost(w wish) (post fixedpoint.Vec, ok bool) {
	middle, most := sim.TileOf(w.around), math.MinInt
	for dy := -w.radius; dy <= w.radius; dy++ {
		for dx := -w.radius; dx <= w.radius; dx++ {
			at := levels.Tile{X: middle.X + int16(dx), Y: middle.Y + int16(dy)}
			if dx*dx+dy*dy > w.radius*w.radius+1 || !s.bot.intel.Passable(s.Role, at) {
				continue
			}
			if merit := s.merit(&w, at, most); merit > most {
				post, most, ok = sim.Centre(at), merit, true
			}
		}
	}
	return post, ok
}

// Points of merit for a place to stand.
const (
	meritCover    = 30 // and half as much again for high cover
	meritLine     = 35
	meritFlank    = 30
	meritOnFlag   = 20
	meritStaying  = 12
	meritWhim     = 6
	meritDistance = 9  // lost for each tile nearer to an enemy than standOff
	meritElbow    = 12 // lost for each ally on the next tile: one grenade would get both

	standOff = 6
)

// merit scores a tile. It skips the costly questions if the tile cannot beat toBeat.
func (s soldier) merit(w *wish, at levels.Tile, toBeat int) int {
	b, centre := s.bot, sim.Centre(at)
	merit := 0
	if w.around == s.Pos {
		merit -= (3 * sim.Span(s.Pos, centre)).Floor()
	}
	toObjective := sim.Span(centre, b.objective.point)
	if w.press {
		const nearEnough = sim.FlagRadius - tile
		merit += (5 * (max(sim.Span(w.around, b.objective.point), nearEnough) - max(toObjective, nearEnough))).Floor()
	}
	if w.enemy != nil {
		merit -= meritDistance * max(0, standOff-tiles(centre, w.threat))
	}
	if toObjective < sim.FlagRadius-tile/3 {
		merit += meritOnFlag
	} else if w.around == b.objective.point {
		return math.MinInt
	}
	if w.settled && at == sim.TileOf(s.Pos) {
		merit += meritStaying
	}
	if w.cover && s.Role != sim.Walker {
		if cover := b.intel.CoverAt(at, bearing(centre, w.threat)); cover != sim.NoCover {
			merit += meritCover * (1 + int(cover)) / 2
		}
	}
	if merit+meritLine+meritFlank+meritWhim <= toBeat {
		return math.MinInt
	}
	if w.enemy != nil && tiles(centre, w.threat) < s.Role.Weapon().Reach() && b.intel.Clear(at, sim.TileOf(w.threat)) {
		merit += meritLine
		if w.flank && w.enemy.Shelter.Against(bearing(w.threat, centre)) == sim.NoCover {
			merit += meritFlank
		}
	}
	if merit+meritWhim <= toBeat {
		return math.MinInt
	}
	if _, endangered := b.dangerAt(centre); endangered {
		return math.MinInt
	}
	return merit + b.roll(meritWhim) - s.crowding(at)
}

// crowding returns the merit that a tile loses to the allies who are there or have been sent there.
func (s soldier) crowding(at levels.Tile) (loss int) {
	b := s.bot
	first := sim.UnitOf(tick.Seat(b.team)*sim.SeatsPerTeam, 0)
	for id := first; id < first+sim.Units/2; id++ {
		u := &b.view.Units[id]
		place := u.Pos
		if id.Seat() == b.seat && b.view.Frame < b.minds[id.Slot()].busyUntil {
			place = b.minds[id.Slot()].post
		} else if u.State == sim.Moving {
			place = u.Orders[0].Point
		}
		if id == s.id || !u.State.Fighting() {
			continue
		}
		if distance := sim.Span(place, sim.Centre(at)); distance < tile/2 {
			loss += meritCover + meritLine
		} else if distance < tile*3/2 {
			loss += meritElbow
		}
	}
	return loss
}
