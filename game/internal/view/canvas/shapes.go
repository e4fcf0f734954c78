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
	for i, corner := range corners {
		c.vertex(corner, solid, colours[i])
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
		c.convex(c.roundOutline(r, radius), 1/c.scale, func(p Point) Colour { return top.Mix(bottom, (p.Y-r.Y)/r.H) })
	}
}

// Glow paints a rectangle whose edge fades out over the distance soft.
func (c *Canvas) Glow(r Rect, soft float64, colour Colour) {
	c.convex(c.roundOutline(r, soft*0.7), soft, func(Point) Colour { return colour })
}

// Outline draws a line just inside the edge of a rectangle with round corners.
func (c *Canvas) Outline(r Rect, radius, width float64, colour Colour) {
	width = max(math.Round(width*c.scale), 1) / c.scale
	c.stroke(c.roundOutline(c.snapRect(r).Inset(width/2), radius-width/2), true, width, colour)
}

// Disc paints a circle.
func (c *Canvas) Disc(centre Point, radius float64, colour Colour) {
	points := c.arc(c.outline[:0], centre, radius, 0, 2*math.Pi)
	c.Polygon(points[1:], colour)
}

// Ring draws the line round a circle.
func (c *Canvas) Ring(centre Point, radius, width float64, colour Colour) {
	c.stroke(c.arc(c.outline[:0], centre, radius, 0, 2*math.Pi)[1:], true, width, colour)
}

// Arc draws part of a ring, clockwise from an angle.
func (c *Canvas) Arc(centre Point, radius, from, sweep, width float64, colour Colour) {
	if sweep != 0 {
		c.stroke(c.arc(c.outline[:0], centre, radius, from, sweep), false, width, colour)
	}
}

// Dial draws a share of a ring, clockwise from the top.
func (c *Canvas) Dial(centre Point, radius, share, width float64, colour Colour) {
	c.Arc(centre, radius, -math.Pi/2, 2*math.Pi*Clamp(share, 0, 1), width, colour)
}

// Band paints the part of a sector between two radii, shading from one to the other.
func (c *Canvas) Band(centre Point, inner, outer, from, sweep float64, inside, outside Colour) {
	first := c.use(c.atlas.sheet)
	for i, p := range c.arc(c.outline[:0], centre, outer, from, sweep) {
		c.vertex(centre.Lerp(p, inner/outer), solid, inside)
		c.vertex(p, solid, outside)
		if n := first + 2*uint32(i); i > 0 {
			c.join(n-2, n-1, n+1, n)
		}
	}
}

// Line draws a straight line.
func (c *Canvas) Line(from, to Point, width float64, colour Colour) {
	c.stroke([]Point{from, to}, false, width, colour)
}

// Polyline draws a line through points.
func (c *Canvas) Polyline(points []Point, width float64, colour Colour) {
	c.stroke(points, false, width, colour)
}

// Polygon paints a convex shape whose corners run clockwise.
func (c *Canvas) Polygon(points []Point, colour Colour) {
	c.convex(points, 1/c.scale, func(Point) Colour { return colour })
}

func (c *Canvas) arc(points []Point, centre Point, radius, from, sweep float64) []Point {
	steps := math.Ceil(math.Abs(sweep) * (1 + 0.95*math.Sqrt(max(radius, 0)*c.scale)))
	for i := 0.0; i <= steps; i++ {
		points = append(points, centre.Add(Polar(from+sweep*i/steps, radius)))
	}
	c.outline = points
	return points
}

func (c *Canvas) roundOutline(r Rect, radius float64) []Point {
	radius = Clamp(radius, 0.3, max(min(r.W, r.H)/2-0.05, 0.3))
	points := c.outline[:0]
	for i, centre := range r.Inset(radius).corners() {
		points = c.arc(points, centre, radius, math.Pi+float64(i)*math.Pi/2, math.Pi/2)
	}
	return points
}

// mitre returns the step from the i'th point to a line one unit to the left of the outline.
func mitre(points []Point, i int, closed bool) Point {
	var sum Point
	count := 0.0
	for _, j := range [2]int{i - 1, i} {
		if !closed && (j < 0 || j+1 >= len(points)) {
			continue
		}
		edge := points[(j+1)%len(points)].Sub(points[(j+len(points))%len(points)])
		if length := edge.Len(); length > 1e-9 {
			sum, count = sum.Add(Point{edge.Y / length, -edge.X / length}), count+1
		}
	}
	mean := sum.Times(1 / max(count, 1))
	return mean.Times(1 / max(mean.X*mean.X+mean.Y*mean.Y, 0.4))
}

// convex paints a fan with a rim that fades out, which is all the antialiasing there is.
func (c *Canvas) convex(points []Point, rim float64, colourAt func(Point) Colour) {
	first, count := c.use(c.atlas.sheet), uint32(len(points))
	for i, p := range points {
		out := mitre(points, i, true).Times(rim / 2)
		c.vertex(p.Sub(out), solid, colourAt(p))
		c.vertex(p.Add(out), solid, Colour{})
		here, next := first+2*uint32(i), first+2*((uint32(i)+1)%count)
		c.join(here, here+1, next+1, next)
		if i > 0 && next != first {
			c.indices = append(c.indices, first, here, next)
		}
	}
}

func (c *Canvas) stroke(points []Point, closed bool, width float64, colour Colour) {
	pixel := 1 / c.scale
	if width < pixel {
		width, colour = pixel, colour.Fade(width/pixel)
	}
	first, count := c.use(c.atlas.sheet), uint32(len(points))
	for i, p := range points {
		out := mitre(points, i, closed)
		core, rim := out.Times((width-pixel)/2), out.Times((width+pixel)/2)
		c.vertex(p.Add(rim), solid, Colour{})
		c.vertex(p.Add(core), solid, colour)
		c.vertex(p.Sub(core), solid, colour)
		c.vertex(p.Sub(rim), solid, Colour{})
		here, next := first+4*uint32(i), first+4*((uint32(i)+1)%count)
		if closed || next != first {
			for lane := range uint32(3) {
				c.join(here+lane, here+lane+1, next+lane+1, next+lane)
			}
		}
	}
}
