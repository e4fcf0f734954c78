package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

func (w *World) tickBullet(id objectID) {
	b := get[bullet](w, id)
	if !w.due(id, b.Arrives) {
		return
	}
	w.remove(id)
	enemies := w.fighting & b.Unit.Team().Enemy().units()
	wasPinned := w.units[b.Target].pinned(w.frame)
	for near := range w.near(enemies&^w.walkers, b.To, suppressionRadius).all {
		amount := b.Suppression
		if near != b.Target {
			amount = percent(amount, nearMissSuppression)
		}
		w.suppress(near, percent(amount, covers[w.coverFrom(&w.units[near], b.From)].suppression), b.From)
	}
	if b.Hits && (enemies & w.walkers).has(b.Target) {
		share := armourShare(&w.units[b.Target], b.From)
		w.hurt(b.Target, harm{object: id, by: b.Unit, from: b.From, weapon: b.Weapon, damage: percent(percent(weapons[b.Weapon].armour, share), 100+w.handicaps[b.Target.Seat()].ExtraHarm()), flanking: share > 100})
		return
	}
	if b.Hits && enemies.has(b.Target) {
		w.strike(id, &b, wasPinned)
		return
	}
	if walkers := w.near(enemies&w.walkers, b.To, suppressionRadius); walkers != 0 {
		for walker := range walkers.all {
			w.emit(id, EventRicochet, Event{Unit: walker, Other: b.Unit, Pos: w.units[walker].Pos, To: b.From, Weapon: b.Weapon})
		}
		return
	}
	struck := w.cells[w.cell(TileOf(b.To))].prop // A miss strays less than the border is wide.
	w.emit(id, EventMiss, Event{Unit: b.Unit, Other: NoUnit, Pos: b.To, To: b.From, Weapon: b.Weapon, Prop: struck})
	if struck == levels.Drum || props[struck].flimsy {
		w.damageProp(TileOf(b.To), weapons[b.Weapon].damage/strayDamageShare, b.Unit)
	}
}

// strike deals a bullet's damage. Fire pins before it kills: a bullet that
// would down a soldier who is not pinned, retreating or flushed pins him instead.
func (w *World) strike(id objectID, b *bullet, wasPinned bool) {
	victim, damage := &w.units[b.Target], w.harmTo(b.Target, weapons[b.Weapon].damage)
	warned := wasPinned || victim.retreating() || victim.flushed(w.frame) || victim.Health == 1
	if damage >= victim.Health && !warned {
		damage = victim.Health - 1
	}
	if victim.Health-damage <= woundedHealth {
		w.suppress(b.Target, pinAt, b.From)
	}
	w.hurt(b.Target, harm{object: id, by: b.Unit, from: b.From, weapon: b.Weapon, damage: damage})
}

// suppress adds to the time that a soldier needs to recover his nerve.
func (w *World) suppress(id UnitID, amount tick.Frame, from fixedpoint.Vec) {
	a := w.actor(id)
	if a.retreating() || w.inBase(id) {
		return
	}
	if a.Role == Sniper {
		amount = percent(amount, sniperSuppression)
	}
	amount = withTrait(w, id, Steady, amount)
	a.CalmAt = min(max(a.CalmAt, w.frame)+amount, w.frame+mostSuppression)
	if pinned := w.frame < a.PinnedUntil; pinned || a.CalmAt >= w.frame+pinAt {
		a.PinnedUntil = a.CalmAt - unpinAt
		if !pinned {
			a.say(EventPinned, Event{Other: NoUnit})
			a.duck(from)
			w.objects.Wake(objectID(id))
		}
	}
	a.save()
}
