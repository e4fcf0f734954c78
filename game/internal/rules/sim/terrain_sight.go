package sim

import (
	"wilco/levels"
	"wilco/netcode/tick"
)

// Sight goes from tile to tile, so it changes only when a unit crosses into
// another tile or the terrain changes. It is brought up to date between frames,
// and holds still within one.
type sight struct {
	sightProfiles [Units]sightProfile
	sees          [Units]unitSet // These are the enemies that each unit sees.
	reaches       [Units]unitSet // These are those of them that its own weapon can hurt.
	seen          unitSet        // The other team sees these.
	revealed      unitSet        // These are shown by aiming a special, or by a flare.
	stale         unitSet        // The sight profiles of these are out of date.
}

// A sightProfile is all that sight needs to know of a unit. Distances are squared.
type sightProfile struct {
	at                levels.Tile
	sight, reach      int32
	nearest, widest   int32 // These bound how far off it is seen.
	exposed           bool  // Small arms can hurt it.
	armoured, pierces bool  // Only a heavy rifle hurts the armoured, and one that pierces has such a rifle.
	lit               bool  // An enemy flare burns over it.
}

func (w *World) sightProfile(id UnitID) sightProfile {
	u := &w.units[id]
	o := sightProfile{at: TileOf(u.Pos), sight: -1, reach: -1, nearest: -1, widest: -1}
	if !u.State.inField() {
		return o
	}
	o.widest, o.lit = flashSight*flashSight, w.lit(id.Team().Enemy(), o.at)
	if u.Target != NoUnit || o.lit {
		o.nearest = o.widest
	} else if u.Stance != Stand && w.cells[w.cell(o.at)].ground == levels.Field {
		o.widest = cropSight * cropSight
	}
	if u.State.Fighting() {
		o.sight, o.reach = square(w.sightOf(u)), square(u.reach())
		afield := !w.inBase(id)
		o.exposed, o.armoured, o.pierces = afield && u.Role != Walker, afield && u.Role == Walker, u.Role == Rocketeer
	}
	return o
}

// sightOf returns how far a unit sees on this level. A gunner who has set up sees as far as he reaches.
func (w *World) sightOf(u *unit) int32 {
	sight := max(roles[u.Role].sight, u.reach())
	if w.level.Scenery.Night() {
		return percent(sight, nightSight)
	}
	return sight
}

func square(n int32) int32 { return n * n }

func (o *sightProfile) couldSee(other *sightProfile, distance int32) bool {
	return o.sight >= 0 && distance <= min(max(o.sight, other.nearest), other.widest)
}

func (o *sightProfile) couldHurt(other *sightProfile, distance int32) bool {
	pierced := o.pierces && other.armoured
	vulnerable := other.exposed || pierced
	return vulnerable && distance <= o.reach
}

// refreshSight looks again between the stale units and their enemies. It
// returns the units whose choice of targets has changed.
func (w *World) refreshSight() (alerted unitSet) {
	if w.stale == 0 {
		return 0
	}
	saw, reached := w.sees, w.reaches
	for id := range w.stale.all {
		w.sightProfiles[id] = w.sightProfile(id)
		w.revealed.set(id, w.units[id].State == Aiming || w.sightProfiles[id].lit)
	}
	for id := range w.stale.all {
		w.stale.set(id, false)
		for enemy := range (id.Team().Enemy().units() &^ w.stale).all {
			w.look(id, enemy)
		}
	}
	w.seen = w.revealed
	for id := range UnitID(Units) {
		w.seen |= w.sees[id]
		if reached[id] != w.reaches[id] || (saw[id]^w.sees[id])&w.walkers != 0 {
			alerted |= 1 << id
		}
	}
	return alerted
}

func (w *World) look(a, b UnitID) {
	one, other := &w.sightProfiles[a], &w.sightProfiles[b]
	distance := tilesSquared(one.at, other.at)
	if distance > flashSight*flashSight && !w.sees[a].has(b) && !w.sees[b].has(a) {
		return
	}
	there, back := one.couldSee(other, distance), other.couldSee(one, distance)
	inRange := there || back
	if inRange && !w.clear(one.at, other.at, blinding) {
		there, back = false, false
	}
	w.sees[a].set(b, there)
	w.sees[b].set(a, back)
	w.reaches[a].set(b, there && one.couldHurt(other, distance))
	w.reaches[b].set(a, back && other.couldHurt(one, distance))
}

// updateSightings ends a frame: it wakes those who have something new to shoot at, and
// notes who came into sight or left it.
func (w *World) updateSightings() {
	seenBefore := w.seen
	for id := range w.refreshSight().all {
		w.objects.Wake(objectID(id))
	}
	for id := range (seenBefore ^ w.seen).all {
		m, u := get[memory](w, id.own(firstMemory)), &w.units[id]
		if w.seen.has(id) && !m.marked(w.frame) {
			w.announce(id)
		}
		m.LostAt, m.LastSeen, m.SeenAs = tick.Frame(0), spot{}, u.Role
		if u.State == Dead {
			m.SeenAs = NoRole // He may come back as anything.
		}
		if !w.seen.has(id) && u.State.Fighting() {
			m.LostAt, m.LastSeen = w.frame, spotOf(u.Pos)
		}
		put(w, id.own(firstMemory), m)
	}
}

// marked reports whether the enemy still has a mark where it lost sight of the unit.
func (m *memory) marked(now tick.Frame) bool { return m.LostAt != 0 && now-m.LostAt <= markTime }

func (w *World) announce(enemy UnitID) {
	for id := range enemy.Team().Enemy().units().all {
		if w.sees[id].has(enemy) && w.fighting.has(enemy) {
			w.emit(objectID(enemy), EventSpotted, Event{Unit: id, Other: enemy, Pos: w.units[id].Pos, To: w.units[enemy].Pos})
			return
		}
	}
}
