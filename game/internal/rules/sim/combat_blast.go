package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// explode starts a blast. Its number is higher than its parent's, so it goes off in this frame.
func (w *World) explode(id objectID, b blast) {
	b.Since = w.frame
	put(w, id, b)
	w.objects.Wake(id)
}

func (w *World) tickBlast(id objectID) {
	b := get[blast](w, id)
	switch {
	case b.Weapon == NoWeapon:
		w.objects.SleepUntil(id, tick.Never)
	case b.Spent == 0:
		b.Spent = 1
		put(w, id, b)
		w.emit(id, EventBlast, Event{Unit: b.Unit, Other: NoUnit, Pos: b.Pos, Weapon: b.Weapon})
		w.blastUnits(&b) // Units come first, so that a wall shields them once.
		w.blastProps(&b)
	case w.due(id, b.Since+blastTime):
		w.remove(id)
	}
}

// falloff returns the share of a blast's force that is left at a point within it.
func (b *blast) falloff(at fixedpoint.Vec) int32 {
	radius := b.Weapon.Radius()
	return 100 - int32(min(Span(b.Pos, at), radius)*(100-rimForce)/radius)
}

// blastUnits spares the thrower's own team. Burning fuel spares nobody.
func (w *World) blastUnits(b *blast) {
	victims, rules := w.fighting, &weapons[b.Weapon]
	if b.Weapon != Fuel {
		victims &= b.Unit.Team().Enemy().units()
	}
	for id := range w.near(victims, b.Pos, rules.radius).all {
		u := &w.units[id]
		if !w.clear(TileOf(b.Pos), TileOf(u.Pos), solid) {
			continue
		}
		damage, flanking := rules.damage, false
		if u.Role == Walker {
			damage = rules.armour
			if b.Weapon.piercing() {
				damage = percent(damage, armourShare(u, b.From))
			}
			flanking = damage > rules.armour
		} else {
			w.suppress(id, blastSuppression, b.From)
			if TileOf(u.Pos) != TileOf(b.Pos) && w.coverFrom(u, b.Pos) != NoCover {
				damage = percent(damage, coveredBlast)
			}
		}
		damage = w.harmTo(id, percent(damage, b.falloff(u.Pos)))
		w.hurt(id, harm{object: objectID(id), by: b.Unit, from: b.Pos, weapon: b.Weapon, damage: damage, flanking: flanking})
	}
}

// armourShare returns how much of a piercing shot gets through the side that it was fired at.
func armourShare(walker *unit, from fixedpoint.Vec) int32 {
	switch off := walker.Facing.Apart(bearing(walker.Pos, from)); {
	case off <= frontArc:
		return 100
	case off <= sideArc:
		return sideArmour
	}
	return rearArmour
}

func (w *World) blastProps(b *blast) {
	rules := &weapons[b.Weapon]
	reach := fixedpoint.Vec{X: rules.radius, Y: rules.radius}
	first, last := TileOf(w.clamp(b.Pos.Sub(reach))), TileOf(w.clamp(b.Pos.Add(reach)))
	for y := first.Y; y <= last.Y; y++ {
		for x := first.X; x <= last.X; x++ {
			if at := (levels.Tile{X: x, Y: y}); Centre(at).Within(b.Pos, rules.radius) {
				w.damageProp(at, percent(rules.demolition, b.falloff(Centre(at))), b.Unit)
			}
		}
	}
}

// diggable reports whether a blast here leaves a crater.
func (c *cell) diggable() bool {
	wet := c.ground == levels.Water || c.ground == levels.Ford || c.ground == levels.Bridge
	return !wet && c.craters == 0 && props[c.prop].cost[onFoot] != barred
}
