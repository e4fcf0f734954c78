package sim

import (
	"cmp"
	"math/bits"
	"slices"

	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A unitSet has a bit for each UnitID.
type unitSet uint32

const everyone unitSet = 1<<Units - 1

func (t Team) units() unitSet { return (1<<unitsPerTeam - 1) << (t * unitsPerTeam) }

func squadOf(seat tick.Seat) unitSet { return (1<<SquadSize - 1) << UnitOf(seat, 0) }

func (s unitSet) has(u UnitID) bool { return u < Units && s>>u&1 != 0 }

func (s *unitSet) set(u UnitID, member bool) {
	*s &^= 1 << u
	if member {
		*s |= 1 << u
	}
}

// all yields the members in order.
func (s unitSet) all(yield func(UnitID) bool) {
	for ; s != 0 && yield(UnitID(bits.TrailingZeros32(uint32(s)))); s &= s - 1 {
	}
}

// The index answers questions about the objects without walking them. Only
// observe writes to it, so it follows a rollback as it follows a frame.
type index struct {
	terrain
	sight
	propIDs []objectID // by cell
	spawns  [2][]levels.Tile

	units                            [Units]unit // copies, to read in place
	fighting, needy, medics, walkers unitSet
	aiming, piercers                 unitSet
	columns, rows                    []unitSet
	score                            score

	live  []objectID // the missiles, blasts, clouds and craters that exist, in order
	scars []PropView // the props that differ from the level, in order
	fires []Warning  // the drums that burn, in the order of their tiles
}

func newIndex(level *levels.Level) (x index) {
	x.terrain = newTerrain(level)
	x.propIDs = make([]objectID, len(x.cells))
	x.columns, x.rows = make([]unitSet, level.Width), make([]unitSet, level.Height)
	x.fires = make([]Warning, 0, Units)
	x.live, x.scars = make([]objectID, 0, 256), make([]PropView, 0, 512)
	for _, s := range level.Spawns {
		x.spawns[s.Team] = append(x.spawns[s.Team], s.Tile)
	}
	return x
}

// observe is told of every write and every restore.
func (w *World) observe(id objectID, old, now *Object) {
	switch {
	case id < firstRoute:
		w.observeUnit(UnitID(id), as[unit](now))
	case id < firstMissile:
	case id < firstFigures || id >= w.endOfProp:
		w.observeEffect(id, old, now)
	case id == scoreObject:
		w.score = *as[score](now)
	case id >= firstProp:
		w.observeProp(as[prop](now))
	}
}

func (w *World) observeUnit(id UnitID, now *unit) {
	old := &w.units[id]
	from, to := TileOf(old.Pos), TileOf(now.Pos)
	if from != to || old.State != now.State || old.Stance != now.Stance || old.Target != now.Target {
		w.stirred.set(id, true)
		w.columns[from.X].set(id, false)
		w.rows[from.Y].set(id, false)
		w.columns[to.X].set(id, true)
		w.rows[to.Y].set(id, true)
	}
	if old.State != now.State || old.Health != now.Health {
		hurt := now.State != Dead && now.Health < roles[now.Role].health
		w.fighting.set(id, now.State.Fighting())
		w.needy.set(id, hurt && now.Role != Walker)
		w.aiming.set(id, now.State == Aiming)
		w.piercers.set(id, now.Role.Special().piercing())
		w.medics.set(id, now.Role == Medic)
		w.walkers.set(id, now.Role == Walker)
	}
	*old = *now
}

func (w *World) observeEffect(id objectID, old, now *Object) {
	i, listed := slices.BinarySearch(w.live, id)
	if exists := *now != (Object{}); exists && !listed {
		w.live = slices.Insert(w.live, i, id)
	} else if !exists && listed {
		w.live = slices.Delete(w.live, i, i+1)
	}
	w.mark(id, old, -1)
	w.mark(id, now, +1)
}

// mark adds a cloud or a crater to the terrain, or takes it away.
func (w *World) mark(id objectID, o *Object, change int8) {
	switch {
	case id < firstCloud || id >= firstFigures || *o == Object{}:
	case id < firstCrater:
		w.addSmoke(as[cloud](o).Pos, change)
		w.stirred = everyone
	default:
		w.cells[w.cell(as[crater](o).Tile)].craters += change
	}
}

func (w *World) observeProp(p *prop) {
	if was := w.cells[w.cell(p.Tile)].prop; was != p.Kind {
		w.setProp(p.Tile, p.Kind)
		if props[was].opaque != props[p.Kind].opaque {
			w.stirred = everyone
		}
	}
	w.observeFire(p)
	scar := PropView{Tile: p.Tile, Prop: p.Kind, Burning: p.Bursts != 0}
	if whole := int32(props[p.Kind].health); int32(p.Health) < whole {
		scar.Damage = uint8(100 - int32(p.Health)*100/whole)
	}
	i, listed := slices.BinarySearchFunc(w.scars, p.Tile, func(s PropView, t levels.Tile) int {
		return cmp.Or(cmp.Compare(s.Tile.Y, t.Y), cmp.Compare(s.Tile.X, t.X))
	})
	if listed {
		w.scars = slices.Delete(w.scars, i, i+1)
	}
	if scar != (PropView{Tile: p.Tile, Prop: w.level.PropAt(int(p.Tile.X), int(p.Tile.Y))}) {
		w.scars = slices.Insert(w.scars, i, scar)
	}
}

func (w *World) observeFire(p *prop) {
	fire := Warning{Pos: Centre(p.Tile), Radius: Fuel.Radius(), Until: p.Bursts, Weapon: Fuel}
	i, listed := slices.BinarySearchFunc(w.fires, fire, func(a, b Warning) int {
		return cmp.Or(cmp.Compare(a.Pos.Y, b.Pos.Y), cmp.Compare(a.Pos.X, b.Pos.X))
	})
	if listed {
		w.fires = slices.Delete(w.fires, i, i+1)
	}
	if p.Bursts != 0 {
		w.fires = slices.Insert(w.fires, i, fire)
	}
}

// nearest returns the one of a set that is nearest to a point, or NoUnit.
func (w *World) nearest(among unitSet, point fixedpoint.Vec) UnitID {
	nearest, least := NoUnit, fixedpoint.Max
	for id := range among.all {
		if distance := Span(point, w.units[id].Pos); distance < least {
			nearest, least = id, distance
		}
	}
	return nearest
}

// near returns those of a set that are within radius of a point.
func (w *World) near(among unitSet, point fixedpoint.Vec, radius fixedpoint.Scalar) unitSet {
	among &= band(w.columns, point.X, radius)
	if among == 0 {
		return 0
	}
	among &= band(w.rows, point.Y, radius)
	for id := range among.all {
		among.set(id, w.units[id].Pos.Within(point, radius))
	}
	return among
}

func band(lines []unitSet, middle, radius fixedpoint.Scalar) (s unitSet) {
	for i := max(0, (middle - radius).Floor()); i <= min(len(lines)-1, (middle+radius).Floor()); i++ {
		s |= lines[i]
	}
	return s
}

// inBase reports whether a unit is near one of its team's spawns, where nothing can hurt it.
func (w *World) inBase(id UnitID) bool { return w.atBase(id.Team(), w.units[id].Pos) }

func (w *World) atBase(team Team, point fixedpoint.Vec) bool {
	at := TileOf(point)
	for _, spawn := range w.spawns[team] {
		if withinTiles(at, spawn, int32(BaseRadius/tile)) {
			return true
		}
	}
	return false
}
