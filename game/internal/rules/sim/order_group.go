package sim

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/levels"
	"wilco/netcode/tick"
)

// A Part is one unit's share of an order to a selection.
type Part struct {
	Order  Order          // It is to be sent if Reason is Accepted.
	Reason Reason         // It says why the unit refuses. It is FallingBack for one who is left to his retreat.
	Place  fixedpoint.Vec // The unit will stand here.
}

// AppendParts appends what an order does to a selection of a seat's units: a
// part for each, in the selection's order. A group that is sent to one place
// spreads out there, in cover if there is any, and so does one soldier who is
// sent to the cover itself. A group leaves the retreating alone,
// unless all are. A special is for one unit, the Specialist, and has one part; so has a call, whatever the selection.
func (i Intel) AppendParts(parts []Part, seat tick.Seat, selection []UnitID, o Order) []Part {
	o.Queued = o.Queued && o.Kind != OrderStop && o.Kind != OrderRetreat
	o.Point = i.w.clamp(o.Point)
	if o.Kind == OrderCall {
		selection = []UnitID{i.Caller(seat)}
	} else if o.Kind == OrderSpecial && len(selection) > 0 {
		selection = []UnitID{i.Specialist(selection)}
	}
	staying := slices.ContainsFunc(selection, func(id UnitID) bool { return i.commands(id) && !i.w.units[id].retreating() })
	endsRetreat := o.Kind != OrderRetreat && o.Kind != OrderRole
	first := len(parts)
	for _, id := range selection {
		part := Part{Order: o}
		part.Order.Unit = id
		switch {
		case !i.commands(id) || id.Seat() != seat:
			part.Reason = NotYourUnit
		case staying && endsRetreat && i.w.units[id].retreating():
			part.Reason, part.Place = FallingBack, i.w.units[id].Pos
		}
		parts = append(parts, part)
	}
	advancing := o.Kind == OrderAttack && o.Target == NoUnit
	walking := o.Kind == OrderMove || advancing
	if walking && (len(selection) > 1 || i.sendsSoldierOntoCover(selection, o.Point)) {
		i.spread(parts[first:], o)
	}
	for n := first; n < len(parts); n++ {
		if part := &parts[n]; part.Reason == Accepted {
			part.Place, part.Reason = i.check(seat, part.Order)
		}
	}
	return parts
}

func (i Intel) sendsSoldierOntoCover(selection []UnitID, point fixedpoint.Vec) bool {
	return len(selection) == 1 && !i.w.walkers.has(selection[0]) && i.w.isCover(TileOf(point))
}

// Specialist returns the one of a selection that would use its special: the first that is ready to, or else the first.
func (i Intel) Specialist(selection []UnitID) UnitID {
	for _, id := range selection {
		if !i.commands(id) {
			continue
		}
		u := &i.w.units[id]
		if u.State.Fighting() && !u.retreating() && u.specialReady(i.w.frame) {
			return id
		}
	}
	if len(selection) == 0 {
		return NoUnit
	}
	return selection[0]
}

// A groupLayout is a group that is finding its places around a point.
type groupLayout struct {
	size   int
	goal   fixedpoint.Vec
	middle fixedpoint.Vec   // It is the middle of the group as it stands.
	front  fixedpoint.Angle // The enemy is expected this way.
	flag   *fixedpoint.Vec  // It is the flag that the goal is at, or nil.
	taken  []claim          // Each claim's room is the bulk of the unit that has it.
}

// spread gives each part that is still accepted a place of its own.
func (i Intel) spread(parts []Part, o Order) {
	m := groupLayout{goal: o.Point}
	for _, part := range parts {
		if part.Reason == Accepted {
			a := i.w.actor(part.Order.Unit)
			m.size++
			m.middle = m.middle.Lerp(a.start(), fixedpoint.One/fixedpoint.Scalar(m.size))
		}
	}
	m.front = i.front(m.middle, o)
	for _, f := range i.w.level.Flags {
		if Centre(f.Tile).Within(m.goal, FlagRadius) {
			m.flag = new(Centre(f.Tile))
		}
	}
	for role := Rifleman; role < RoleCount; role++ { // Walkers come last, since they need no cover.
		for n := range parts {
			if part := &parts[n]; part.Reason == Accepted && i.w.units[part.Order.Unit].Role == role {
				a := i.w.actor(part.Order.Unit)
				part.Order.Point = m.place(&a)
			}
		}
	}
}

// front is the facing that was ordered; or else toward the nearest enemy in sight; or else onward.
func (i Intel) front(from fixedpoint.Vec, o Order) fixedpoint.Angle {
	if o.Faced {
		return o.Facing
	}
	enemies := i.w.near(i.w.seen&i.w.fighting&i.team.Enemy().units(), o.Point, flashSight*tile)
	enemies &^= i.w.near(enemies, o.Point, groupReach*tile) // No side of the place is safe from those.
	if nearest := i.w.nearest(enemies, o.Point); nearest != NoUnit {
		return bearing(o.Point, i.w.units[nearest].Pos)
	}
	return bearing(from, o.Point)
}

// place takes the best free tile that is near the goal and in sight of it.
func (m *groupLayout) place(a *actor) fixedpoint.Vec {
	abreast := a.start().Sub(m.middle)
	wanted := m.goal.Add(fixedpoint.Polar(abreast.Angle(), min(abreast.Len(), groupSpacing)))
	if a.Role.trails() && m.size > 1 {
		wanted = wanted.Sub(fixedpoint.Polar(m.front, groupSpacing))
	}
	origin, best, least := TileOf(m.goal), m.goal, fixedpoint.Max
	for y := origin.Y - groupReach; y <= origin.Y+groupReach; y++ {
		for x := origin.X - groupReach; x <= origin.X+groupReach; x++ {
			at := levels.Tile{X: x, Y: y}
			if !a.w.passable(a.Role.gait(), at) {
				continue
			}
			cost := Span(Centre(at), wanted) + Span(Centre(at), m.goal)/2 + m.penaltyOf(a, at)
			if cost < least && a.w.clear(origin, at, solid|leafy) {
				best, least = Centre(at), cost
			}
		}
	}
	m.taken = append(m.taken, claim{TileOf(best), bulk[a.Role.gait()]})
	return best
}

// penaltyOf says how much further a unit would rather stand than on a tile.
func (m *groupLayout) penaltyOf(a *actor, at levels.Tile) (cost fixedpoint.Scalar) {
	w, g, centre := a.w, a.Role.gait(), Centre(at)
	for _, other := range m.taken {
		if room := other.room + bulk[g]; centre.Within(Centre(other.at), room) {
			cost += takenPenalty
		} else if centre.Within(Centre(other.at), room+tile) {
			cost += adjacentPenalty
		}
	}
	if g == onFoot && w.coverAt(at, octant(m.front)) == NoCover {
		cost += openPenalty
	}
	if onTop := g == onFoot && w.isCover(at); onTop || !w.walkable(g, TileOf(m.goal), at) || w.wading(at) {
		cost += awkwardPenalty
	}
	if m.flag != nil && !centre.Within(*m.flag, FlagRadius) {
		cost += awkwardPenalty
	}
	if w.threatens(a.id.Team(), centre) {
		cost += takenPenalty
	}
	return cost
}

// start returns where the unit will be when it takes up an order that is given now.
func (a *actor) start() fixedpoint.Vec {
	if a.State == Dead {
		return a.w.fresh(a.id, a.Role).Pos
	}
	return a.Pos
}
