package sim

import (
	"wilco/levels"
	"wilco/netcode/tick"
)

// damageProp records damage to whatever stands on a tile. Only a drum that catches fire wakes.
func (w *World) damageProp(at levels.Tile, damage int16, by UnitID) {
	if props[w.cells[w.cell(at)].prop].health == 0 {
		return
	}
	id := w.propIDs[w.cell(at)]
	p := get[prop](w, id)
	if p.Bursts != 0 {
		return
	}
	p.Health = max(p.Health-damage, 0)
	switch {
	case p.Health > 0:
	case p.Kind == levels.Drum:
		// The fuse is rolled by place, as drums are not numbered alike on every level.
		fuse := weapons[Fuel].flight + tick.Frame(w.roll(objectID(at.X)<<10|objectID(at.Y), rollFuse, fuseJitter))
		p.Bursts, p.Blame = w.frame+fuse, by
		w.objects.SleepUntil(id, p.Bursts)
		w.emit(id, EventIgnited, Event{Unit: by, Other: NoUnit, Pos: Centre(at), Prop: p.Kind, Amount: int16(fuse)})
	default:
		w.demolish(id, &p, by)
	}
	put(w, id, p)
}

func (w *World) demolish(id objectID, p *prop, by UnitID) {
	w.emit(id, EventBroken, Event{Unit: by, Other: NoUnit, Pos: Centre(p.Tile), Prop: p.Kind})
	w.credit(by, Figures{Demolished: 1})
	p.Kind, p.Bursts = props[p.Kind].remains, 0
}

func (w *World) tickProp(id objectID) {
	p := get[prop](w, id)
	if !w.due(id, p.Bursts) {
		return
	}
	w.demolish(id, &p, p.Blame)
	put(w, id, p)
	w.explode(p.Blast, blast{Pos: Centre(p.Tile), From: Centre(p.Tile), Weapon: Fuel, Unit: p.Blame})
}
