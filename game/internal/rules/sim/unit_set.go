package sim

import (
	"math/bits"

	"wilco/fixedpoint"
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
