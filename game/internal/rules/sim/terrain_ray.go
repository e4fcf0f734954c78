package sim

import (
	"wilco/levels"
)

// A ray steps through the cells between two tiles, one step of the longer axis
// at a time. It takes the same cells whichever end it is given first.
// It is kept apart from its tip, so that both are small enough to stay in registers.
type ray struct {
	along, aside int // These are a step on the longer axis and on the shorter, in cells.
	long, short  int // These are the lengths on the two axes.
}

// A tip is how far a ray has got.
type tip struct {
	at, drift int
	diagonal  bool // It is set if the last step was diagonal.
}

func (t *terrain) ray(a, b levels.Tile) (ray, tip) {
	if b.X < a.X { // A line that is straight up or down has the same cells from either end as it is.
		a, b = b, a
	}
	r := ray{along: 1, aside: t.stride, long: int(b.X - a.X), short: int(b.Y - a.Y)}
	if r.short < 0 {
		r.short, r.aside = -r.short, -r.aside
	}
	if r.short > r.long {
		r = ray{along: r.aside, aside: r.along, long: r.short, short: r.long}
	}
	return r, tip{at: t.cell(a), drift: r.long / 2}
}

func (r ray) step(p tip) tip {
	at, drift := p.at+r.along, p.drift+r.short
	if drift < r.long {
		return tip{at, drift, false}
	}
	return tip{at + r.aside, drift - r.long, true}
}

// clear reports whether none of the given obstructions lies between two tiles.
func (t *terrain) clear(a, b levels.Tile, obstructions obstruction) bool {
	r, p := t.ray(a, b)
	for left := r.long - 1; left >= 0; left-- {
		p = r.step(p)
		if p.diagonal && t.cells[p.at-r.along].obstruction&t.cells[p.at-r.aside].obstruction&solid != 0 {
			return false // The line passes between two walls that touch at a corner.
		}
		v := t.cells[p.at].obstruction & obstructions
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
	r, p := t.ray(a, b)
	for left := r.long - 1; left >= 0; left-- {
		p = r.step(p)
		if p.diagonal && max(t.cells[p.at-r.along].cost[g], t.cells[p.at-r.aside].cost[g]) > limit {
			return false
		}
		if left > 0 && t.cells[p.at].cost[g] > limit {
			return false
		}
	}
	return true
}
