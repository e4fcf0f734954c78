package sim

import (
	"wilco/levels"
)

// A search first goes by the crow's flight, for so many tiles and so many more
// for each between its ends. If that finds nothing, it turns to a guide.
const (
	directSearchTiles   = 256
	directSearchPerTile = 12
	unbounded           = levels.MaxSide * levels.MaxSide

	// A step costs the sum of its two tiles' costs, times one of these. Their ratio is close to √2.
	straightWeight = 5
	diagonalWeight = 7

	// stepEstimate is a quarter more than a step over plain ground costs.
	// Overestimating makes a search several times narrower, and its routes hardly longer.
	stepEstimate     = straightWeight * 2 * plainCost * 5 / 4
	diagonalEstimate = stepEstimate * diagonalWeight / straightWeight
)

// A planner finds routes, and remembers the latest so that a catch-up does not
// search again. What it remembers is keyed by everything that a search reads,
// so it cannot go stale and needs no rolling back.
type planner struct {
	level     *levels.Level
	landmarks []landmark
	cache     [512]cachedRoute
	visits    []visit // It is indexed by cell.
	round     uint16
	open      openList
}

// A routeKey asks the way to a tile, or with a reach, for a place from which to strike it.
type routeKey struct {
	layout, smokeHash uint64
	from              levels.Tile
	to                shot
	gait              gait
	asked             bool
}

type cachedRoute struct {
	routeKey
	route route // It has no corners if there is no way.
}

type visit struct {
	cost   int32
	round  uint16
	toward uint8 // This point of the compass leads back to the seed.
	closed bool
}

// lookUp returns the slot for a key's route, and whether it holds that already.
func (p *planner) lookUp(t *terrain, q routeKey) (a *cachedRoute, known bool) {
	q.layout, q.asked = t.layout, true
	a = &p.cache[scramble(uint32(t.cell(q.from))<<11^uint32(t.cell(q.to.at))^uint32(q.to.reach)<<26)%uint32(len(p.cache))]
	if a.routeKey == q {
		return a, true
	}
	*a = cachedRoute{routeKey: q}
	return a, false
}

// plan returns the way between two tiles that can be stood on.
func (p *planner) plan(t *terrain, g gait, from, to levels.Tile) (route, bool) {
	if t.straight(g, from, to, plainCost) {
		return route{Corners: [routeCorners]levels.Tile{to}, Count: 1}, true
	}
	a, known := p.lookUp(t, routeKey{from: from, to: shot{at: to}, gait: g})
	if !known && p.connect(t, g, from, to) {
		a.route = p.trace(t, g, from, to)
	}
	return a.route, a.route.Count > 0
}

// firingPlace returns the tile, nearest by walking, that allows a shot.
func (p *planner) firingPlace(t *terrain, g gait, from levels.Tile, s shot) (levels.Tile, bool) {
	a, known := p.lookUp(t, routeKey{smokeHash: t.smokeHash, from: from, to: s, gait: g})
	if !known {
		if at, found := p.search(t, &query{gait: g, seed: from, aim: s, budget: unbounded}); found {
			a.route = route{Corners: [routeCorners]levels.Tile{at}, Count: 1}
		}
	}
	return a.route.Corners[0], a.route.Count > 0
}

// connect leaves the visits pointing the way from one tile to another, if there is one.
// It starts at the goal, since one in a sealed room then costs only the room.
func (p *planner) connect(t *terrain, g gait, from, to levels.Tile) bool {
	q := query{gait: g, seed: to, aim: shot{at: from}, budget: directSearchTiles + directSearchPerTile*int(estimate(from, to)/stepEstimate)}
	if _, found := p.search(t, &q); found || len(p.open) == 0 {
		return found
	}
	// A guide leads toward its landmark, so the search must end at whichever end has one near.
	mark, gap := p.nearestLandmark(to)
	other, otherGap := p.nearestLandmark(from)
	forward := gap <= max(otherGap, square(flashSight))
	if !forward {
		mark = other
	}
	q.guide, q.budget = p.guideTo(mark, t, g), unbounded
	if fromCutOff, toCutOff := q.guide[t.cell(from)] == 0, q.guide[t.cell(to)] == 0; fromCutOff != toCutOff {
		if t.layout == 0 && t.passable(g, mark.at) {
			return false // One end is cut off, and nothing has been broken through since.
		}
		forward = fromCutOff
	}
	if forward {
		q.seed, q.aim.at = from, to
	}
	_, found := p.search(t, &q)
	if found && forward {
		p.reverse(t, from, to)
	}
	return found
}

// reverse turns round the visits on the way that leads from to back to from.
func (p *planner) reverse(t *terrain, from, to levels.Tile) {
	for at, toward := to, p.visits[t.cell(to)].toward; at != from; {
		at = levels.Tile{X: at.X + compass[toward].X, Y: at.Y + compass[toward].Y}
		v := &p.visits[t.cell(at)]
		toward, v.toward = v.toward, opposite(toward)
	}
}

func opposite(toward uint8) uint8 { return (toward + 4) % 8 }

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
