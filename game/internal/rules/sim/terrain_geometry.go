package sim

import (
	"wilco/fixedpoint"
	"wilco/levels"
)

// TileOf returns the tile that a point is on.
func TileOf(v fixedpoint.Vec) levels.Tile { return tileAt(v.X.Floor(), v.Y.Floor()) }

// Centre returns the middle of a tile.
func Centre(t levels.Tile) fixedpoint.Vec {
	return fixedpoint.Vec{X: fixedpoint.Scalar(t.X)*tile + tile/2, Y: fixedpoint.Scalar(t.Y)*tile + tile/2}
}

func tileAt(x, y int) levels.Tile { return levels.Tile{X: int16(x), Y: int16(y)} }

// compass is the step to each neighbouring tile, in the order of a Shelter.
var compass = [8]levels.Tile{{X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: -1, Y: 1}, {X: -1}, {X: -1, Y: -1}, {Y: -1}, {X: 1, Y: -1}}

// octant returns the point of the compass that is nearest to a direction.
func octant(a fixedpoint.Angle) int { return int((a + eighthTurn/2) / eighthTurn) }

const eighthTurn = fixedpoint.QuarterTurn / 2

// diagonal reports whether a point of the compass is between two axes.
func diagonal(toward int) bool { return toward%2 == 1 }

// Against returns the cover against fire that comes from the given direction.
func (s Shelter) Against(from fixedpoint.Angle) Cover { return s[octant(from)] }

func bearing(from, to fixedpoint.Vec) fixedpoint.Angle { return to.Sub(from).Angle() }

func tilesSquared(a, b levels.Tile) int32 {
	dx, dy := int32(a.X-b.X), int32(a.Y-b.Y)
	return dx*dx + dy*dy
}

func withinTiles(a, b levels.Tile, tiles int32) bool { return tilesSquared(a, b) <= tiles*tiles }

// Span returns the distance between two points to within 4%, without a root.
func Span(a, b fixedpoint.Vec) fixedpoint.Scalar {
	dx, dy := (a.X - b.X).Abs(), (a.Y - b.Y).Abs()
	long, short := max(dx, dy), min(dx, dy)
	return max(long, long-long/8+short/2)
}

// percent returns a share of an amount, rounded toward zero.
func percent[T ~int16 | ~int32](amount T, share int32) T { return T(int32(amount) * share / 100) }
