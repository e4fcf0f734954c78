package sim

import (
	"wilco/levels"
)

// A ray steps through the cells between two tiles, one step of the longer axis
// at a time. It takes the same cells whichever end it is given first.
type ray struct {
	at           int
	along, aside int
	long, short  int
	drift        int
}

func (t *terrain) ray(a, b levels.Tile) ray {
	if b.X < a.X { // a line that is straight up or down has the same cells from either end as it is
		a, b = b, a
	}
	r := ray{at: t.cell(a), along: 1, aside: t.stride, long: int(b.X - a.X), short: int(b.Y - a.Y)}
	if r.short < 0 {
		r.short, r.aside = -r.short, -r.aside
	}
	if r.short > r.long {
		r.long, r.short, r.along, r.aside = r.short, r.long, r.aside, r.along
	}
	r.drift = r.long / 2
	return r
}

// step reports whether it went diagonally.
func (r *ray) step() bool {
	r.at += r.along
	r.drift += r.short
	if r.drift < r.long {
		return false
	}
	r.drift -= r.long
	r.at += r.aside
	return true
}

// clear reports whether none of the given veils lies between two tiles.
func (t *terrain) clear(a, b levels.Tile, veils veil) bool {
	r := t.ray(a, b)
	for left := r.long - 1; left >= 0; left-- {
		if r.step() && t.cells[r.at-r.along].veil&t.cells[r.at-r.aside].veil&solid != 0 {
			return false // between two walls that touch at a corner
		}
		v := t.cells[r.at].veil & veils
		if v == 0 || left == 0 {
			continue
		}
		if besideAnEnd := left == 1 || left == r.long-1; v != leafy || !besideAnEnd {
			return false
		}
	}
	return true
}

// walkable reports whether one can go straight between two tiles, at whatever cost.
func (t *terrain) walkable(g gait, a, b levels.Tile) bool { return t.straight(g, a, b, barred-1) }

// straight reports whether one can go straight between two tiles, brushing
// nothing dearer than limit.
func (t *terrain) straight(g gait, a, b levels.Tile, limit uint8) bool {
	r := t.ray(a, b)
	for left := r.long - 1; left >= 0; left-- {
		if r.step() && max(t.cells[r.at-r.along].cost[g], t.cells[r.at-r.aside].cost[g]) > limit {
			return false
		}
		if left > 0 && t.cells[r.at].cost[g] > limit {
			return false
		}
	}
	return true
}
