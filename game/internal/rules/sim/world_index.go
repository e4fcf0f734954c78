package sim

import (
	"cmp"
	"slices"

	"wilco/levels"
)

// The index answers questions about the objects without walking them. Only
// observe writes to it, so it follows a rollback as it follows a frame.
type index struct {
	terrain
	sight
	propIDs []objectID // It is indexed by cell.
	spawns  [2][]levels.Tile

	units                              [Units]unit // These are copies, which can be read in place.
	fighting, wounded, medics, walkers unitSet
	aiming, piercers                   unitSet
	columns, rows                      []unitSet
	score                              score
	plot                               plot
	skilled                            unitSet // These units of the waves have instincts.
	resources                          [Seats]SeatResources
	merits                             [Units]uint8
	traits                             [Units]Trait
	seasonings                         [Units]uint8
	calls                              [Seats * CallCount]call
	calling                            uint32 // It has a bit for each of those calls that exists.

	live         []objectID     // These are the missiles, blasts, clouds and craters that exist, in order.
	changedProps []PropView     // These props differ from the level, and are in order.
	fires        []Warning      // These are the drums that burn, in the order of their tiles.
	warned       [2]warningList // It is indexed by Team.
}

func newIndex(level *levels.Level) (x index) {
	x.terrain = newTerrain(level)
	x.propIDs = make([]objectID, len(x.cells))
	x.columns, x.rows = make([]unitSet, level.Width), make([]unitSet, level.Height)
	x.fires = make([]Warning, 0, Units)
	for team := range x.warned {
		x.warned[team].all = make([]Warning, 0, 2*Units)
	}
	x.live, x.changedProps = make([]objectID, 0, 256), make([]PropView, 0, 512)
	for _, s := range level.Spawns {
		x.spawns[s.Team] = append(x.spawns[s.Team], s.Tile)
	}
	return x
}

// observe is told of every write and every restore.
func (w *World) observe(id objectID, old, now *Object) {
	if k := w.kind(id); k.observe != nil {
		k.observe(w, id, old, now)
	}
}

func (w *World) observeMemory(id objectID, _, now *Object) {
	w.merits[id-firstMemory] = as[memory](now).Merit
	veteran, _ := w.veterans.In(UnitID(id-firstMemory), as[memory](now).Life)
	w.traits[id-firstMemory], w.seasonings[id-firstMemory] = veteran.Trait, veteran.Seasoning
	w.skilled.set(UnitID(id-firstMemory), as[memory](now).Skill != green)
}

func (w *World) observeResources(id objectID, _, now *Object) {
	w.resources[id-firstResources] = *as[SeatResources](now)
}

func (w *World) observeScore(_ objectID, _, now *Object) { w.score = *as[score](now) }

func (w *World) observeUnit(object objectID, _, written *Object) {
	id, now := UnitID(object), as[unit](written)
	old := &w.units[id]
	from, to := TileOf(old.Pos), TileOf(now.Pos)
	changed := old.State != now.State || old.Role != now.Role
	looksDifferent := changed || old.Stance != now.Stance || old.Target != now.Target
	if from != to || looksDifferent {
		w.stale.set(id, true)
		w.columns[from.X].set(id, false)
		w.rows[from.Y].set(id, false)
		w.columns[to.X].set(id, true)
		w.rows[to.Y].set(id, true)
	}
	if changed || old.Health != now.Health {
		hurt := now.State != Dead && now.Health < roles[now.Role].health
		w.fighting.set(id, now.State.Fighting())
		w.wounded.set(id, hurt && now.Role != Walker)
		w.aiming.set(id, now.State == Aiming)
		w.piercers.set(id, now.Role.Special().piercing())
		w.medics.set(id, now.Role == Medic)
		w.walkers.set(id, now.Role == Walker)
	}
	if old.State == Aiming || now.State == Aiming {
		w.outdateWarnings()
	}
	*old = *now
}

func (w *World) observeCall(id objectID, _, written *Object) {
	n, now := id-firstCall, as[call](written)
	if Call(n/Seats) == Flare {
		w.stale = everyone
	}
	w.outdateWarnings()
	w.calls[n] = *now
	w.calling &^= 1 << n
	if now.Since != 0 {
		w.calling |= 1 << n
	}
}

func (w *World) observeEffect(id objectID, _, now *Object) {
	i, listed := slices.BinarySearch(w.live, id)
	if exists := *now != (Object{}); exists && !listed {
		w.live = slices.Insert(w.live, i, id)
	} else if !exists && listed {
		w.live = slices.Delete(w.live, i, i+1)
	}
}

func (w *World) observeMissile(id objectID, old, now *Object) {
	w.observeEffect(id, old, now)
	w.outdateWarnings()
}

func (w *World) observeCloud(id objectID, old, now *Object) {
	w.observeEffect(id, old, now)
	if *old != (Object{}) {
		w.addSmoke(as[cloud](old).Pos, -1)
	}
	if *now != (Object{}) {
		w.addSmoke(as[cloud](now).Pos, +1)
	}
	w.stale = everyone
}

func (w *World) observeCrater(id objectID, old, now *Object) {
	w.observeEffect(id, old, now)
	if *old != (Object{}) {
		w.cells[w.cell(as[crater](old).Tile)].craters--
	}
	if *now != (Object{}) {
		w.cells[w.cell(as[crater](now).Tile)].craters++
	}
}

func (w *World) observeProp(_ objectID, _, now *Object) {
	p := as[prop](now)
	if was := w.cells[w.cell(p.Tile)].prop; was != p.Kind {
		w.setProp(p.Tile, p.Kind)
		if props[was].opaque != props[p.Kind].opaque {
			w.stale = everyone
		}
	}
	w.observeFire(p)
	change := PropView{Tile: p.Tile, Prop: p.Kind, Burning: p.Bursts != 0}
	if whole := int32(props[p.Kind].health); int32(p.Health) < whole {
		change.Damage = uint8(100 - int32(p.Health)*100/whole)
	}
	i, listed := slices.BinarySearchFunc(w.changedProps, p.Tile, func(s PropView, t levels.Tile) int {
		return cmp.Or(cmp.Compare(s.Tile.Y, t.Y), cmp.Compare(s.Tile.X, t.X))
	})
	if listed {
		w.changedProps = slices.Delete(w.changedProps, i, i+1)
	}
	if change != (PropView{Tile: p.Tile, Prop: w.level.PropAt(int(p.Tile.X), int(p.Tile.Y))}) {
		w.changedProps = slices.Insert(w.changedProps, i, change)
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
	w.outdateWarnings()
}
