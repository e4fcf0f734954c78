package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// An Intel answers a team's questions about the world as it is now. It tells
// nothing of enemies that the team does not see. The terrain, the flags and
// anything that is about to explode are known to all. Asking changes nothing.
type Intel struct {
	w    *World
	team Team
}

// Intel returns what a team knows.
func (w *World) Intel(team Team) Intel { return Intel{w, team} }

// Frame returns the frame that ran last.
func (i Intel) Frame() tick.Frame { return i.w.frame }

// Level returns the level as it was at the start.
func (i Intel) Level() *levels.Level { return i.w.level }

// AppendFailures appends the events in which a seat of the team refused or gave up an order in a frame.
func (i Intel) AppendFailures(events []Event, seat tick.Seat, frame tick.Frame) []Event {
	for _, e := range i.w.Events(frame) {
		if e.Kind == EventFailed && e.Team == i.team && e.Unit.Seat() == seat {
			events = append(events, e)
		}
	}
	return events
}

// View fills v as [World.View] does, except that an enemy out of sight is
// Absent, with only the role and the mark that it was last seen with, and that
// one in sight shows neither its orders nor its timers. Nor do the enemy's resources show.
func (i Intel) View(v *View) {
	w := i.w
	w.viewCommon(v)
	clear(v.Resources[i.team.Enemy()*SeatsPerTeam:][:SeatsPerTeam])
	clear(v.Surrendering[i.team.Enemy()*SeatsPerTeam:][:SeatsPerTeam])
	for id := range i.team.units().all {
		u := &v.Units[id]
		w.viewUnit(id, u)
		u.SeenBy[i.team.Enemy()], u.LastSeen, u.LostAt = false, fixedpoint.Vec{}, 0
	}
	for id := range i.team.Enemy().units().all {
		u := &v.Units[id]
		if w.seen.has(id) {
			w.viewUnit(id, u)
			u.Orders, u.SpecialAt, u.Wanted = [1 + MaxQueued]Order{}, 0, NoRole
			continue
		}
		m := get[memory](w, id.own(firstMemory))
		*u = UnitView{Role: m.SeenAs, Target: NoUnit}
		u.LastSeen, u.LostAt = w.lastSeen(&m)
	}
}

// Check returns why a seat's order would be refused if it ran now, or Accepted.
func (i Intel) Check(seat tick.Seat, o Order) Reason {
	_, reason := i.check(seat, o)
	return reason
}

// check also returns where the order would leave the unit.
func (i Intel) check(seat tick.Seat, o Order) (fixedpoint.Vec, Reason) {
	if !i.commands(o.Unit) || o.Unit.Seat() != seat {
		return fixedpoint.Vec{}, NotYourUnit
	}
	a, t := i.w.actor(o.Unit), i.w.taskOf(o)
	switch reason := a.refusal(t, o.Queued); {
	case i.w.score.Decided:
		return a.Pos, MatchOver
	case !o.Kind.known():
		return a.Pos, CannotDo
	case reason != Accepted:
		return a.Pos, reason
	}
	_, place, reason := a.preview(t, a.start())
	return place, reason
}

func (i Intel) commands(id UnitID) bool {
	return i.team.units().has(id) && i.w.units[id].State != Absent && !i.w.garrisoned(id)
}

// AppendPath appends the way that a unit would take to carry out an order: its
// start, each corner, and where it would stop. It appends nothing for an order
// that needs no walking, or that cannot be carried out.
func (i Intel) AppendPath(path []fixedpoint.Vec, o Order) []fixedpoint.Vec {
	if !i.commands(o.Unit) {
		return path
	}
	a := i.w.actor(o.Unit)
	from := a.start()
	if o.Queued {
		from = a.endOfOrders()
	}
	r, goal, _ := a.preview(i.w.taskOf(o), from)
	if r.Count == 0 {
		return path
	}
	path = append(path, from)
	for r.Count > 0 {
		for _, corner := range r.Corners[:r.Count] {
			if corner == TileOf(goal) {
				return append(path, goal)
			}
			path = append(path, Centre(corner))
		}
		r, _ = i.w.planner.plan(&i.w.terrain, a.Role.gait(), r.Corners[r.Count-1], TileOf(goal))
		if len(path) > levels.MaxSide {
			break
		}
	}
	return path
}

// preview plans a task without starting it. The route is empty if the task needs no walking.
func (a *actor) preview(t task, from fixedpoint.Vec) (route, fixedpoint.Vec, Reason) {
	point, target := t.Spot.vec(), t.target()
	if target != NoUnit && a.targetRefusal(target) == Accepted {
		point = a.w.units[target].Pos
	} else {
		target = NoUnit
	}
	switch {
	case t.Kind == OrderRetreat:
		point = a.home()
	case t.Kind == OrderSpecial && a.Role != Gunner:
		return a.previewShot(from, a.specialShot(point, target))
	case t.Kind == OrderAttack && target != NoUnit:
		if a.w.reaches[a.id].has(target) {
			return route{}, from, Accepted
		}
		return a.previewShot(from, a.shotAt(target))
	case !t.Kind.travels():
		return route{}, from, Accepted
	}
	if r, goal, ok := a.way(from, point, t.Kind == OrderAttack); ok {
		return r, goal, Accepted
	}
	return route{}, from, NoPath
}

func (a *actor) previewShot(from fixedpoint.Vec, s shot) (route, fixedpoint.Vec, Reason) {
	if a.w.allowsShot(s, TileOf(from)) {
		return route{}, from, Accepted
	}
	if place, ok := a.firingPlace(from, s); ok {
		r, _ := a.plan(from, place) // It was found by walking.
		return r, place, Accepted
	}
	return route{}, from, NoLineOfFire
}

// endOfOrders returns where the unit's present orders will leave it.
func (a *actor) endOfOrders() fixedpoint.Vec {
	end := a.start()
	if a.State == Moving {
		end = a.Goal.vec()
	}
	m := a.memory()
	for _, t := range m.Queue[:m.Queued] {
		if !t.Kind.travels() {
			continue
		}
		if goal, ok := a.destination(t.Spot.vec()); ok {
			end = goal
		}
	}
	return end
}

// ShelterAt returns the cover that a soldier would have at a point.
func (i Intel) ShelterAt(point fixedpoint.Vec) Shelter {
	if !i.Passable(Rifleman, TileOf(point)) {
		return Shelter{}
	}
	return i.w.shelter(TileOf(point))
}

// CoverAt returns the cover that a tile of the level gives against fire from one direction.
func (i Intel) CoverAt(at levels.Tile, from fixedpoint.Angle) Cover {
	return i.w.coverAt(at, octant(from))
}

// Passable reports whether a role can stand on a tile.
func (i Intel) Passable(role Role, at levels.Tile) bool { return i.w.passable(role.gait(), at) }

// Clear reports whether nothing blocks sight between two tiles, however far apart.
func (i Intel) Clear(a, b levels.Tile) bool {
	return i.w.contains(a) && i.w.contains(b) && i.w.clear(a, b, blinding)
}

// LineOfFire returns how far a weapon's shot would get from one point toward
// another, whatever its reach, and whether that is all the way.
func (i Intel) LineOfFire(weapon Weapon, from, to fixedpoint.Vec) (end fixedpoint.Vec, clear bool) {
	from, to = i.w.clamp(from), i.w.clamp(to)
	if i.w.clear(TileOf(from), TileOf(to), weapon.stoppedBy()) || weapon.lobbed() {
		return to, true
	}
	const step = tile / 2
	for length := step; length < Span(from, to); length += step {
		end = i.w.clamp(from.Add(fixedpoint.Polar(bearing(from, to), length)))
		struck := i.w.cells[i.w.cell(TileOf(end))].obstruction&weapon.stoppedBy()&^leafy != 0
		if struck || !i.w.clear(TileOf(from), TileOf(end), weapon.stoppedBy()) {
			return end, false
		}
	}
	return to, false
}

// PropAt returns what stands on a tile.
func (i Intel) PropAt(at levels.Tile) levels.Prop {
	if !i.w.contains(at) {
		return levels.NoProp
	}
	return i.w.cells[i.w.cell(at)].prop
}
