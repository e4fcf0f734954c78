// Package canvas records a frame as a few long lists of triangles, and hands
// them to Ebitengine, or in a page to WebGL.
// Shapes, pictures and text share one texture, so they cost one draw call
// however they are interleaved. Only Submit needs a display.
//
// Everything is measured in points, which a scale turns into pixels.
package canvas

import (
	"image"
	"math"
	"slices"
)

// A Canvas is the frame being drawn. It is not safe for concurrent use.
type Canvas struct {
	// OnText, if set, is told of each line of text, and whether it had to be cut short.
	OnText func(text string, cut bool)
	scale  float64
	bounds Rect
	whole  Rect // It includes the notches.
	clip   Rect
	smooth bool

	atlas    *atlas
	faces    map[faceKey]*face
	lastFace *face

	passes         []pass
	vertices       []vertex
	indices        []uint32
	scratchOutline []corner
}

// A pass is one draw call. It runs from its first vertex and index to those of the next.
type pass struct {
	sheet         *Sheet
	clip          Rect
	smooth        bool
	vertex, index int
}

// New returns an empty canvas.
func New() *Canvas {
	return &Canvas{atlas: newAtlas(firstAtlasSide), faces: map[faceKey]*face{}, scale: 1}
}

// Begin starts a frame of the given size in pixels, with scale pixels to the point.
func (c *Canvas) Begin(width, height int, scale float64) {
	if c.atlas.full {
		c.atlas, c.lastFace = newAtlas(largestAtlasSide), nil
		clear(c.faces)
	}
	c.scale, c.bounds = scale, Rect{0, 0, float64(width) / scale, float64(height) / scale}
	c.whole, c.clip, c.smooth = c.bounds, c.bounds, false
	c.passes, c.vertices, c.indices = c.passes[:0], c.vertices[:0], c.indices[:0]
}

// Insets are the edges of a frame that a notch, a round corner or a system bar may hide.
type Insets struct{ Left, Top, Right, Bottom float64 }

// Times returns the insets scaled by k.
func (e Insets) Times(k float64) Insets {
	return Insets{e.Left * k, e.Top * k, e.Right * k, e.Bottom * k}
}

// SetInsets takes edges off Bounds, and moves the origin to the corner of what is left. Call it before drawing.
func (c *Canvas) SetInsets(edges Insets) {
	corner := c.Snap(Point{edges.Left, edges.Top})
	c.whole.X, c.whole.Y = -corner.X, -corner.Y
	c.bounds, c.clip = Rect{W: c.whole.W - corner.X - edges.Right, H: c.whole.H - corner.Y - edges.Bottom}, c.whole
}

// Bounds returns the part of the frame that is sure to be seen. Its corner is the origin.
func (c *Canvas) Bounds() Rect { return c.bounds }

// Whole returns all of the frame, for what should run to its very edges.
func (c *Canvas) Whole() Rect { return c.whole }

// Pixel returns where a point is in the window.
func (c *Canvas) Pixel(p Point) Point { return p.Sub(c.whole.Min()).Times(c.scale) }

// Scale returns the number of pixels to the point.
func (c *Canvas) Scale() float64 { return c.scale }

// Clip confines drawing to r until restore is called.
func (c *Canvas) Clip(r Rect) (restore func()) {
	before := c.clip
	c.clip = r.Intersect(before)
	return func() { c.clip = before }
}

// Visible returns the part of the frame that can now be drawn on.
func (c *Canvas) Visible() Rect { return c.clip }

// Smooth turns filtering on or off. Sprites that turn or stretch need it, but
// it reads four texels for each pixel, which is what software rendering feels
// most. A frame begins with it off, and each change costs a draw call.
func (c *Canvas) Smooth(on bool) { c.smooth = on }

// DrawCalls returns how many draw calls the frame takes so far.
func (c *Canvas) DrawCalls() int { return len(c.passes) }

// Snap returns the corner of a pixel nearest to p.
func (c *Canvas) Snap(p Point) Point {
	return Point{math.Floor(p.X*c.scale+0.5) / c.scale, math.Floor(p.Y*c.scale+0.5) / c.scale}
}

// passAfter says where a pass ends.
func (c *Canvas) passAfter(i int) pass {
	if i+1 < len(c.passes) {
		return c.passes[i+1]
	}
	return pass{vertex: len(c.vertices), index: len(c.indices)}
}

func (c *Canvas) pixels(r Rect) image.Rectangle {
	round := func(v float64) int { return int(math.Round(v * c.scale)) }
	r = r.Moved(-c.whole.X, -c.whole.Y)
	return image.Rect(round(r.X), round(r.Y), round(r.X+r.W), round(r.Y+r.H))
}

// use makes the last pass one that draws from sheet, and returns the index
// that the next vertex will have in it.
func (c *Canvas) use(sheet *Sheet) uint32 {
	if n := len(c.passes); n > 0 {
		if last := &c.passes[n-1]; last.sheet == sheet && last.clip == c.clip && last.smooth == c.smooth {
			return uint32(len(c.vertices) - last.vertex)
		}
	}
	c.passes = append(c.passes, pass{sheet, c.clip, c.smooth, len(c.vertices), len(c.indices)})
	return 0
}

// moreVertices returns room for so many, which holds whatever an earlier frame left there.
func (c *Canvas) moreVertices(count int) []vertex {
	n := len(c.vertices)
	if n+count > cap(c.vertices) {
		c.vertices = slices.Grow(c.vertices, count)
	}
	c.vertices = c.vertices[:n+count]
	return c.vertices[n:]
}

func set(v *vertex, x, y, texelX, texelY float32, colour Colour) {
	v.DstX, v.DstY, v.SrcX, v.SrcY = x, y, texelX, texelY
	v.ColorR, v.ColorG, v.ColorB, v.ColorA = colour.R, colour.G, colour.B, colour.A
}

// setShapeVertex sets a vertex of a shape.
func (c *Canvas) setShapeVertex(v *vertex, at Point, colour Colour) {
	set(v, float32((at.X-c.whole.X)*c.scale), float32((at.Y-c.whole.Y)*c.scale), solid, solid, colour)
}

// join fills the quadrilateral whose corners, in order round it, are those vertices.
func (c *Canvas) join(p, q, r, s uint32) { c.indices = append(c.indices, p, q, r, p, r, s) }

// textured maps source, a part of sheet, to the parallelogram with a corner and two sides.
func (c *Canvas) textured(sheet *Sheet, source *Rect, corner, along, across Point, tint Colour) {
	first := c.use(sheet)
	x, y := float32((corner.X-c.whole.X)*c.scale), float32((corner.Y-c.whole.Y)*c.scale)
	ax, ay, bx, by := float32(along.X*c.scale), float32(along.Y*c.scale), float32(across.X*c.scale), float32(across.Y*c.scale)
	left, top, right, bottom := float32(source.X), float32(source.Y), float32(source.X+source.W), float32(source.Y+source.H)
	v := (*[4]vertex)(c.moreVertices(4))
	set(&v[0], x, y, left, top, tint)
	set(&v[1], x+ax, y+ay, right, top, tint)
	set(&v[2], x+ax+bx, y+ay+by, right, bottom, tint)
	set(&v[3], x+bx, y+by, left, bottom, tint)
	c.join(first, first+1, first+2, first+3)
}

func (r Rect) corners() [4]Point {
	return [4]Point{{r.X, r.Y}, {r.X + r.W, r.Y}, {r.X + r.W, r.Y + r.H}, {r.X, r.Y + r.H}}
}

// Blit stretches source, in pixels of the sheet, over target. Nothing beneath shows through.
func (c *Canvas) Blit(sheet *Sheet, source, target Rect) {
	c.textured(sheet, &source, target.Min(), Point{target.W, 0}, Point{0, target.H}, White)
}
