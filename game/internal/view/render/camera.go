package render

import (
	"math"

	"wilco/fixedpoint"
	"wilco/game/internal/view/canvas"
	"wilco/levels"
)

// TileSize is the side of a tile, in points, at a zoom of 1.
const TileSize = 32

const nearestZoom, farthestZoom = 2.0, 0.3

// A Camera shows part of the world in part of the screen.
type Camera struct {
	Frame  canvas.Rect  // It is on the screen, in points.
	Centre canvas.Point // It is in the world, in tiles.
	Zoom   float64
}

// Place returns a position of the simulation as a point of the world.
func Place(v fixedpoint.Vec) canvas.Point { return canvas.Pt(v.X.Float(), v.Y.Float()) }

// Vec returns a point of the world as the simulation takes it.
func Vec(p canvas.Point) fixedpoint.Vec {
	scalar := func(v float64) fixedpoint.Scalar { return fixedpoint.Scalar(math.Round(v * float64(fixedpoint.One))) }
	return fixedpoint.Vec{X: scalar(p.X), Y: scalar(p.Y)}
}

// Middle returns the middle of a tile.
func Middle(t levels.Tile) canvas.Point { return canvas.Pt(float64(t.X)+0.5, float64(t.Y)+0.5) }

func extent(level *levels.Level) canvas.Rect {
	return canvas.Rect{W: float64(level.Width), H: float64(level.Height)}
}

// Whole returns the camera that shows all of a level in a frame.
func Whole(level *levels.Level, frame canvas.Rect) Camera {
	world := extent(level)
	return Camera{frame, world.Centre(), min(frame.W/world.W, frame.H/world.H) / TileSize}
}

// Tile returns the side of a tile on the screen.
func (c Camera) Tile() float64 { return TileSize * c.Zoom }

// ToScreen returns where a point of the world is shown.
func (c Camera) ToScreen(world canvas.Point) canvas.Point {
	return c.Frame.Centre().Add(world.Sub(c.Centre).Times(c.Tile()))
}

// ToWorld returns what is shown at a point of the screen.
func (c Camera) ToWorld(screen canvas.Point) canvas.Point {
	return c.Centre.Add(screen.Sub(c.Frame.Centre()).Times(1 / c.Tile()))
}

// Sees returns the part of the world that is shown.
func (c Camera) Sees() canvas.Rect {
	return canvas.Spanning(c.ToWorld(c.Frame.Min()), c.ToWorld(c.Frame.Max()))
}

func (c Camera) rect(world canvas.Rect) canvas.Rect {
	return canvas.Spanning(c.ToScreen(world.Min()), c.ToScreen(world.Max()))
}

// Pan moves the camera by a step on the screen.
func (c *Camera) Pan(step canvas.Point) { c.Centre = c.Centre.Add(step.Times(1 / c.Tile())) }

// ZoomAt multiplies the zoom, and keeps what is at a point of the screen there.
func (c *Camera) ZoomAt(screen canvas.Point, factor float64) {
	before := c.ToWorld(screen)
	c.Zoom = canvas.Clamp(c.Zoom*factor, farthestZoom, nearestZoom)
	c.Centre = c.Centre.Add(before.Sub(c.ToWorld(screen)))
}

// Confine keeps the camera on the level. It may pass the edges by slack
// points, and the top by half that, so that nothing has to stay hidden under the interface.
func (c *Camera) Confine(level *levels.Level, slack canvas.Point) {
	world, seen := extent(level), c.Sees()
	spare := slack.Times(1 / c.Tile())
	c.Centre = canvas.Around(world.Centre().Moved(0, spare.Y/4), max(world.W-seen.W+2*spare.X, 0), max(world.H-seen.H+1.5*spare.Y, 0)).Nearest(c.Centre)
}
