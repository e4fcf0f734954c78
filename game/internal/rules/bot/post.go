package bot

import (
	"math"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A postCriteria value is what a unit wants of a place to stand.
type postCriteria struct {
	around  fixedpoint.Vec
	radius  int
	threat  fixedpoint.Vec
	enemy   *sim.UnitView // The unit wants to shoot at this enemy, unless it is nil.
	cover   bool          // It wants cover from the threat.
	flank   bool          // It wants a line past the enemy's cover.
	press   bool          // It wants to get nearer to the objective.
	settled bool          // It would rather not move.
}

// bestPost returns the tile that best meets some criteria.
func (s soldier) bestPost(w postCriteria) (post fixedpoint.Vec, ok bool) {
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

// These are points of merit for a place to stand.
const (
	meritCover    = 30 // High cover is worth half as much again.
	meritLine     = 35
	meritFlank    = 30
	meritOnFlag   = 20
	meritRandom   = 6
	meritWalk     = 3  // This is lost for each tile from where the unit stands.
	meritPress    = 5  // This is gained for each tile nearer to the objective.
	meritDistance = 9  // This is lost for each tile nearer to an enemy than standOff.
	meritAdjacent = 12 // This is lost for each ally on the next tile, since one grenade would get both.

	standOff   = 6 // It is in tiles.
	wellOnFlag = sim.FlagRadius - tile/3
	sameTile   = tile / 2
	nextTile   = tile * 3 / 2
)

// merit scores a tile. It skips the costly questions if the tile cannot beat toBeat.
func (s soldier) merit(w *postCriteria, at levels.Tile, toBeat int) int {
	b, centre := s.bot, sim.Centre(at)
	merit := 0
	if w.around == s.Pos {
		merit -= (meritWalk * sim.Span(s.Pos, centre)).Floor()
	}
	toObjective := sim.Span(centre, s.objective.point)
	if w.press {
		const nearEnough = sim.FlagRadius - tile
		merit += (meritPress * (max(sim.Span(w.around, s.objective.point), nearEnough) - max(toObjective, nearEnough))).Floor()
	}
	if w.enemy != nil {
		merit -= meritDistance * max(0, standOff-tiles(centre, w.threat))
	}
	if toObjective < wellOnFlag {
		merit += meritOnFlag
	} else if w.around == s.objective.point {
		return math.MinInt
	}
	if w.settled && at == sim.TileOf(s.Pos) {
		merit += b.staying
	}
	if w.cover && s.Role != sim.Walker {
		if cover := b.intel.CoverAt(at, bearing(centre, w.threat)); cover != sim.NoCover {
			merit += meritCover * (1 + int(cover)) / 2
		}
	}
	if merit+meritLine+meritFlank+meritRandom <= toBeat {
		return math.MinInt
	}
	if w.enemy != nil && tiles(centre, w.threat) < s.Role.Weapon().Reach() && b.intel.Clear(at, sim.TileOf(w.threat)) {
		merit += meritLine
		if w.flank && w.enemy.Shelter.Against(bearing(w.threat, centre)) == sim.NoCover {
			merit += meritFlank
		}
	}
	if merit+meritRandom <= toBeat {
		return math.MinInt
	}
	if _, endangered := b.dangerAt(centre); endangered {
		return math.MinInt
	}
	return merit + b.roll(meritRandom) - s.crowding(at)
}

// crowding returns the merit that a tile loses to the allies who are there or have been sent there.
func (s soldier) crowding(at levels.Tile) (loss int) {
	b := s.bot
	first := sim.UnitOf(tick.Seat(b.team)*sim.SeatsPerTeam, 0)
	for id := first; id < first+sim.Units/2; id++ {
		u := &b.view.Units[id]
		place := u.Pos
		if id.Seat() == b.seat && b.view.Frame < b.memories[id.Slot()].busyUntil {
			place = b.memories[id.Slot()].post
		} else if u.State == sim.Moving {
			place = u.Orders[0].Point
		}
		if id == s.id || !u.State.Fighting() {
			continue
		}
		if distance := sim.Span(place, sim.Centre(at)); distance < sameTile {
			loss += meritCover + meritLine
		} else if distance < nextTile {
			loss += meritAdjacent
		}
	}
	return loss
}
