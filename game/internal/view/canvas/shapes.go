package canvas

import "math"

// Fill paints a rectangle, on whole pixels.
func (c *Canvas) Fill(r Rect, colour Colour) { c.Gradient(r, colour, colour) }

// Gradient paints a rectangle that shades from top to bottom.
func (c *Canvas) Gradient(r Rect, top, bottom Colour) {
	c.Quad(c.snapRect(r).corners(), [4]Colour{top, top, bottom, bottom})
}

// Shade paints a rectangle with a colour for each corner, clockwise from the upper left.
func (c *Canvas) Shade(r Rect, colours [4]Colour) { c.Quad(r.corners(), colours) }

// Quad paints a quadrilateral with hard edges, so that those of a mesh meet.
func (c *Canvas) Quad(corners [4]Point, colours [4]Colour) {
	first := c.use(c.atlas.sheet)
	v := c.moreVertices(len(corners))
	for i := range corners {
		c.setShapeVertex(&v[i], corners[i], colours[i])
	}
	c.join(first, first+1, first+2, first+3)
}

func (c *Canvas) snapRect(r Rect) Rect { return Spanning(c.Snap(r.Min()), c.Snap(r.Max())) }

// Round paints a rectangle with round corners.
func (c *Canvas) Round(r Rect, radius float64, colour Colour) { c.Plate(r, radius, colour, colour) }

// Plate paints a rectangle with round corners that shades from top to bottom.
func (c *Canvas) Plate(r Rect, radius float64, top, bottom Colour) {
	r = c.snapRect(r)
	if r.W > 0 && r.H > 0 {
		first := len(c.vertices)
		c.convex(c.roundOutline(r, radius), 1/c.scale, top)
		for i := 0; i < len(c.scratchOutline) && top != bottom; i++ {
			v := &c.vertices[first+2*i]
			set(v, v.DstX, v.DstY, solid, solid, top.Mix(bottom, (c.scratchOutline[i].at.Y-r.Y)/r.H))
		}
	}
}

// Glow paints a rectangle whose edge fades out over the distance soft.
func (c *Canvas) Glow(r Rect, soft float64, colour Colour) {
	c.convex(c.roundOutline(r, soft*0.7), soft, colour)
}

// Outline draws a line just inside the edge of a rectangle with round corners.
func (c *Canvas) Outline(r Rect, radius, width float64, colour Colour) {
	width = atLeast(math.Floor(width*c.scale+0.5), 1) / c.scale
	c.stroke(c.roundOutline(c.snapRect(r).Inset(width/2), radius-width/2), true, width, colour)
}

// Disc paints a circle.
func (c *Canvas) Disc(centre Point, radius float64, colour Colour) {
	c.convex(c.arc(centre, radius, 0, 2*math.Pi)[1:], 1/c.scale, colour)
}

// Ring draws the line round a circle.
func (c *Canvas) Ring(centre Point, radius, width float64, colour Colour) {
	c.stroke(c.arc(centre, radius, 0, 2*math.Pi)[1:], true, width, colour)
}

// Arc draws part of a ring, clockwise from an angle.
func (c *Canvas) Arc(centre Point, radius, from, sweep, width float64, colour Colour) {
	if sweep != 0 {
		c.stroke(c.arc(centre, radius, from, sweep), false, width, colour)
	}
}

// Dial draws a share of a ring, clockwise from the top.
func (c *Canvas) Dial(centre Point, radius, share, width float64, colour Colour) {
	c.Arc(centre, radius, -math.Pi/2, 2*math.Pi*Clamp(share, 0, 1), width, colour)
}

// Band paints the part of a sector between two radii, shading from one to the other.
func (c *Canvas) Band(centre Point, inner, outer, from, sweep float64, inside, outside Colour) {
	first := c.use(c.atlas.sheet)
	corners := c.arc(centre, outer, from, sweep)
	v := c.moreVertices(2 * len(corners))
	for i := range corners {
		c.setShapeVertex(&v[2*i], centre.Lerp(corners[i].at, inner/outer), inside)
		c.setShapeVertex(&v[2*i+1], corners[i].at, outside)
		if n := first + 2*uint32(i); i > 0 {
			c.join(n-2, n-1, n+1, n)
		}
	}
}

// Line draws a straight line.
func (c *Canvas) Line(from, to Point, width float64, colour Colour) {
	out := leftOf(from, to)
	c.stroke([]corner{{from, out}, {to, out}}, false, width, colour)
}

// Polyline draws a line through points.
func (c *Canvas) Polyline(points []Point, width float64, colour Colour) {
	c.stroke(c.mitred(points, false), false, width, colour)
}

// Polygon paints a convex shape whose corners run clockwise.
func (c *Canvas) Polygon(points []Point, colour Colour) {
	c.convex(c.mitred(points, true), 1/c.scale, colour)
}
