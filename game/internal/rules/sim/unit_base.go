package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

func (a *actor) home() fixedpoint.Vec { return Centre(a.w.nearestSpawn(a.id.Team(), a.Pos)) }

func (w *World) nearestSpawn(team Team, point fixedpoint.Vec) levels.Tile {
	return nearestOf(w.spawns[team], point)
}

func nearestOf(spawns []levels.Tile, point fixedpoint.Vec) levels.Tile {
	at, nearest := TileOf(point), spawns[0]
	for _, spawn := range spawns {
		if tilesSquared(at, spawn) < tilesSquared(at, nearest) {
			nearest = spawn
		}
	}
	return nearest
}

// inBase reports whether a unit is near one of its team's spawns, where nothing can hurt it.
func (w *World) inBase(id UnitID) bool { return w.atBase(id.Team(), w.units[id].Pos) }

func (w *World) atBase(team Team, point fixedpoint.Vec) bool {
	if team == Blue && w.story.garrison {
		return false
	}
	at := TileOf(point)
	for _, spawn := range w.spawns[team] {
		if withinTiles(at, spawn, int32(BaseRadius/tile)) {
			return true
		}
	}
	return false
}

func (a *actor) healing() bool {
	return a.Health < roles[a.Role].health && a.w.inBase(a.id)
}

func (a *actor) healAtBase() {
	if a.onBeat(careBeat) && a.healing() {
		a.heal(percent(roles[a.Role].health, baseHealing), NoUnit)
	}
}
