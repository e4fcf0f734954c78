package sim

import (
	"wilco/levels"
)

// maxSearch bounds the tiles that one search visits. A way that takes more to
// find counts as no way.
const maxSearch = 1 << 16

// A planner finds routes, and remembers the latest so that a catch-up does not
// search again. What it remembers is keyed by everything that a search reads,
// so it cannot go stale and needs no rolling back.
type planner struct {
	answers [256]answer
	visits  []visit // by cell
	round   uint16
	open    leads
}

type question struct {
	layout   uint64
	from, to levels.Tile
	gait     gait
	asked    bool
}

type answer struct {
	question
	route route // of no corners if there is no way
}

type visit struct {
	cost   int32
	round  uint16
	toward uint8 // the point of the compass that leads to the goal
	closed bool
}

// plan returns the way between two tiles that can be stood on.
func (p *planner) plan(t *terrain, g gait, from, to levels.Tile) (route, bool) {
	if t.straight(g, from, to, plainCost) {
		return route{Corners: [15]levels.Tile{to}, Count: 1}, true
	}
	q := question{layout: t.layout, from: from, to: to, gait: g, asked: true}
	a := &p.answers[scramble(uint32(t.cell(from))<<11^uint32(t.cell(to)))%uint32(len(p.answers))]
	if a.question != q {
		*a = answer{question: q}
		if p.search(t, g, from, to) {
			a.route = p.trace(t, g, from, to)
		}
	}
	return a.route, a.route.Count > 0
}

// search is A*, from the goal back to the start: a goal in a sealed room then
// costs only the room.
func (p *planner) search(t *terrain, g gait, from, to levels.Tile) bool {
	p.round++
	if p.visits == nil || p.round == 0 {
		p.visits, p.round = make([]visit, len(t.cells)), 1
		p.open = make(leads, 0, 1024)
	}
	p.visits[t.cell(to)] = visit{round: p.round}
	p.open = append(p.open[:0], lead{at: to})
	for budget := maxSearch; len(p.open) > 0 && budget > 0; {
		at := p.open.pop().at
		if at == from {
			return true
		}
		if here := &p.visits[t.cell(at)]; !here.closed {
			here.closed = true
			p.expand(t, g, at, from)
			budget--
		}
	}
	return false
}

func (p *planner) expand(t *terrain, g gait, at, start levels.Tile) {
	i := t.cell(at)
	soFar, here := p.visits[i].cost, int32(t.cells[i].cost[g])
	for toward, step := range &compass {
		dx, dy := int(step.X), int(step.Y)*t.stride
		next, there := &p.visits[i+dx+dy], int32(t.cells[i+dx+dy].cost[g])
		if there == barred || next.round == p.round && next.closed {
			continue
		}
		cost := soFar + 5*(here+there)
		if toward%2 == 1 {
			if t.cells[i+dx].cost[g] == barred || t.cells[i+dy].cost[g] == barred {
				continue
			}
			cost = soFar + 7*(here+there)
		}
		if next.round != p.round || cost < next.cost {
			*next = visit{cost: cost, round: p.round, toward: uint8(toward+4) % 8}
			neighbour := levels.Tile{X: at.X + step.X, Y: at.Y + step.Y}
			p.open.push(lead{promise: cost + estimate(neighbour, start), at: neighbour})
		}
	}
}

// estimate is a quarter more than the cost over plain ground. Overestimating
// makes the search several times narrower, and its routes hardly longer.
func estimate(a, b levels.Tile) int32 {
	dx, dy := int32(max(a.X-b.X, b.X-a.X)), int32(max(a.Y-b.Y, b.Y-a.Y))
	return (10*max(dx, dy) + 4*min(dx, dy)) * plainCost * 5 / 4
}

// trace follows the last search to the goal, and keeps only the corners that
// cannot be cut.
func (p *planner) trace(t *terrain, g gait, from, to levels.Tile) (r route) {
	anchor, corner := from, from
	for at := from; at != to; {
		toward := p.visits[t.cell(at)].toward
		at = levels.Tile{X: at.X + compass[toward].X, Y: at.Y + compass[toward].Y}
		if at != to && p.visits[t.cell(at)].toward == toward {
			continue
		}
		if corner != anchor && !t.straight(g, anchor, at, max(t.cost(g, corner), plainCost)) {
			r.Corners[r.Count], anchor = corner, corner
			r.Count++
			if int(r.Count) == len(r.Corners) {
				return r
			}
		}
		corner = at
	}
	r.Corners[r.Count] = to
	r.Count++
	return r
}

// A lead is a tile that a search has yet to look beyond.
type lead struct {
	promise int32
	at      levels.Tile
}

// leads are a binary heap with the most promising on top.
type leads []lead

func (ls *leads) push(l lead) {
	*ls = append(*ls, l)
	heap, i := *ls, len(*ls)-1
	for ; i > 0 && heap[(i-1)/2].promise >= l.promise; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = l
}

func (ls *leads) pop() lead {
	heap, last := *ls, len(*ls)-1
	top, moved, i := heap[0], heap[last], 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && heap[child+1].promise < heap[child].promise {
			child++
		}
		if heap[child].promise >= moved.promise {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *ls = moved, heap[:last]
	return top
}
