package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// A gait is a way of getting about.
type gait uint8

const (
	onFoot gait = iota
	onLegs
)

func (r Role) gait() gait {
	if r == Walker {
		return onLegs
	}
	return onFoot
}

// An obstruction is what a tile puts in the way of a line.
type obstruction uint8

const (
	solid obstruction = 1 << iota
	leafy             // It hides nothing from someone who stands next to it.
	smoky

	blinding = solid | leafy | smoky
)

type cell struct {
	cost        [2]uint8 // It is the cost of crossing, by gait.
	obstruction obstruction
	cover       Cover
	prop        levels.Prop
	ground      levels.Ground
	craters     int8
	clouds      int8
}

// A terrain is the level as it stands now, with a barred border one tile wide.
type terrain struct {
	cells         []cell
	width, height int
	stride        int
	// layout identifies which props stand. It is 0 for the level's own.
	layout    uint64
	smokeHash uint64 // It identifies which smoke hangs.
}

func newTerrain(level *levels.Level) terrain {
	t := terrain{width: level.Width, height: level.Height, stride: level.Width + 2}
	t.cells = make([]cell, t.stride*(level.Height+2))
	for i := range t.cells {
		t.cells[i].cost = [2]uint8{barred, barred}
	}
	for y := range level.Height {
		row := t.cells[t.cell(tileAt(0, y)):][:level.Width]
		for x := range row {
			row[x].ground = level.Ground[y*level.Width+x]
			row[x].setProp(level.Props[y*level.Width+x])
		}
	}
	return t
}

func (c *cell) setProp(p levels.Prop) {
	rules := &props[p]
	c.prop, c.cover, c.obstruction = p, rules.cover, c.obstruction&smoky
	for g, extra := range rules.cost {
		c.cost[g] = uint8(min(uint16(groundCost(c.ground))+uint16(extra), barred))
	}
	if rules.leafy {
		c.obstruction |= leafy
	} else if rules.opaque {
		c.obstruction |= solid
	}
}

// Traits are what a tile means to those who fight on it.
type Traits struct {
	Cover                                   Cover // The tile gives this to its neighbours.
	StopsSoldiers, StopsWalkers, StopsSight bool
}

// TraitsOf returns the traits of a tile of some ground with a prop on it.
func TraitsOf(ground levels.Ground, prop levels.Prop) Traits {
	c := cell{ground: ground}
	c.setProp(prop)
	return Traits{Cover: c.cover, StopsSoldiers: c.cost[onFoot] == barred, StopsWalkers: c.cost[onLegs] == barred, StopsSight: c.obstruction != 0}
}

func (t *terrain) cell(at levels.Tile) int { return (int(at.Y)+1)*t.stride + int(at.X) + 1 }

func (t *terrain) contains(at levels.Tile) bool {
	return at.X >= 0 && at.Y >= 0 && int(at.X) < t.width && int(at.Y) < t.height
}

func (t *terrain) cost(g gait, at levels.Tile) uint8 { return t.cells[t.cell(at)].cost[g] }

func (t *terrain) passable(g gait, at levels.Tile) bool {
	return t.contains(at) && t.cost(g, at) != barred
}

// wading reports whether a tile is a ford, which is no place to stop.
func (t *terrain) wading(at levels.Tile) bool { return t.cells[t.cell(at)].ground == levels.Ford }

// isCover reports whether a tile holds something to get behind. Rubble does not count, since one lies in it.
func (t *terrain) isCover(at levels.Tile) bool {
	c := &t.cells[t.cell(at)]
	return c.cover != NoCover && c.prop != levels.Rubble
}

// clamp returns the nearest point that is on the level.
func (t *terrain) clamp(v fixedpoint.Vec) fixedpoint.Vec {
	return fixedpoint.Vec{
		X: min(max(v.X, 0), fixedpoint.FromInt(t.width)-1),
		Y: min(max(v.Y, 0), fixedpoint.FromInt(t.height)-1),
	}
}

func (t *terrain) setProp(at levels.Tile, p levels.Prop) {
	i := t.cell(at)
	t.layout ^= layoutHash(i, t.cells[i].prop) ^ layoutHash(i, p)
	t.cells[i].setProp(p)
}

func layoutHash(cell int, p levels.Prop) uint64 {
	key := uint32(cell)<<8 | uint32(p)
	return uint64(scramble(key))<<32 | uint64(scramble(^key*0x9e3779b1))
}

func (t *terrain) addSmoke(pos fixedpoint.Vec, change int8) {
	middle, radius := TileOf(pos), int(SmokeGrenade.Radius()/tile)
	t.smokeHash += layoutHash(t.cell(middle), levels.NoProp) * uint64(change)
	for y := int(middle.Y) - radius; y <= int(middle.Y)+radius; y++ {
		for x := int(middle.X) - radius; x <= int(middle.X)+radius; x++ {
			if at := tileAt(x, y); t.contains(at) && withinTiles(at, middle, int32(radius)) {
				c := &t.cells[t.cell(at)]
				c.clouds += change
				c.obstruction &^= smoky
				if c.clouds > 0 {
					c.obstruction |= smoky
				}
			}
		}
	}
}

// coverAt returns the cover that a tile gives toward one point of the compass.
// What stands straight ahead also covers the diagonals on either side of it.
func (t *terrain) coverAt(at levels.Tile, toward int) Cover {
	i, step := t.cell(at), compass[toward]
	dx, dy := int(step.X), int(step.Y)*t.stride
	cover := t.cells[i+dx+dy].cover
	if diagonal(toward) {
		cover = max(cover, t.cells[i+dx].cover, t.cells[i+dy].cover)
	}
	if own := &t.cells[i]; own.craters > 0 || own.prop == levels.Rubble {
		cover = max(cover, LowCover)
	}
	return cover
}

func (t *terrain) shelter(at levels.Tile) (s Shelter) {
	for toward := range s {
		s[toward] = t.coverAt(at, toward)
	}
	return s
}
