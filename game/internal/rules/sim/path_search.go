package sim

import (
	"wilco/levels"
)

// A query is one search: outward from a seed, until a tile affords its aim.
type query struct {
	gait   gait
	seed   levels.Tile
	aim    shot // If it has no reach, only its own tile will do.
	guide  guide
	budget int // It is in tiles.
}

// search is A*. If it fails with tiles still open, it ran out of budget.
func (p *planner) search(t *terrain, q *query) (levels.Tile, bool) {
	p.round++
	if p.visits == nil || p.round == 0 {
		p.visits, p.round = make([]visit, len(t.cells)), 1
		p.open = make(openList, 0, 1024)
	}
	p.visits[t.cell(q.seed)] = visit{round: p.round}
	p.open = append(p.open[:0], openTile{at: q.seed})
	for budget := q.budget; len(p.open) > 0 && budget > 0; {
		at := p.open.pop().at
		here := &p.visits[t.cell(at)]
		if here.closed {
			continue
		}
		if q.endsAt(t, at) {
			return at, true
		}
		here.closed = true
		p.expand(t, q, at)
		budget--
	}
	return q.seed, false
}

func (p *planner) expand(t *terrain, q *query, at levels.Tile) {
	i, g := t.cell(at), q.gait
	soFar, here := p.visits[i].cost, int32(t.cells[i].cost[g])
	for toward, step := range &compass {
		dx, dy := int(step.X), int(step.Y)*t.stride
		next, there := &p.visits[i+dx+dy], int32(t.cells[i+dx+dy].cost[g])
		visited := next.round == p.round
		done := visited && next.closed
		if done || there == barred {
			continue
		}
		cost := soFar + straightWeight*(here+there)
		if diagonal(toward) {
			if t.cells[i+dx].cost[g] == barred || t.cells[i+dy].cost[g] == barred {
				continue
			}
			cost = soFar + diagonalWeight*(here+there)
		}
		if !visited || cost < next.cost {
			*next = visit{cost: cost, round: p.round, toward: opposite(uint8(toward))}
			neighbour := levels.Tile{X: at.X + step.X, Y: at.Y + step.Y}
			p.open.push(openTile{estimatedCost: cost + q.remaining(t, neighbour), at: neighbour})
		}
	}
}

func (q *query) endsAt(t *terrain, at levels.Tile) bool {
	if q.aim.reach == 0 {
		return at == q.aim.at
	}
	return t.allowsShot(q.aim, at) && !t.wading(at)
}

// remaining estimates the cost from a tile to the end of the query.
func (q *query) remaining(t *terrain, at levels.Tile) int32 {
	crow := max(estimate(at, q.aim.at)-q.aim.reach*stepEstimate, 0)
	if q.guide == nil {
		return crow
	}
	here, there := q.guide[t.cell(at)], q.guide[t.cell(q.aim.at)]
	if here == 0 || there == 0 {
		return crow
	}
	return max(crow, max(here-there, there-here)*stepEstimate)
}

// estimate is the cost between two tiles if nothing is in the way.
func estimate(a, b levels.Tile) int32 {
	dx, dy := int32(max(a.X-b.X, b.X-a.X)), int32(max(a.Y-b.Y, b.Y-a.Y))
	return max(dx, dy)*stepEstimate + min(dx, dy)*(diagonalEstimate-stepEstimate)
}

// An openTile is a tile that a search has yet to look beyond.
type openTile struct {
	estimatedCost int32
	at            levels.Tile
}

// An openList is a binary heap with the most promising on top.
type openList []openTile

func (ls *openList) push(l openTile) {
	*ls = append(*ls, l)
	heap, i := *ls, len(*ls)-1
	for ; i > 0 && heap[(i-1)/2].estimatedCost >= l.estimatedCost; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = l
}

func (ls *openList) pop() openTile {
	heap, last := *ls, len(*ls)-1
	top, moved, i := heap[0], heap[last], 0
	for child := 1; child < last; child = 2*i + 1 {
		if child+1 < last && heap[child+1].estimatedCost < heap[child].estimatedCost {
			child++
		}
		if heap[child].estimatedCost >= moved.estimatedCost {
			break
		}
		heap[i], i = heap[child], child
	}
	heap[i], *ls = moved, heap[:last]
	return top
}
