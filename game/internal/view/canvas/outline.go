package canvas

import "math"

// A corner is a point of an outline, and the step from it to a line one unit to the outline's left.
type corner struct{ at, out Point }

// straying is how far, in pixels, the sides of a polygon may lie from the circle that it stands for.
const straying = 0.2

// sides returns how many make up a part of a circle.
func (c *Canvas) sides(radius, sweep float64) int {
	return int(math.Ceil(math.Abs(sweep) * math.Sqrt(atLeast(radius*c.scale, 1)/(8*straying))))
}

// arc returns the corners of a part of a circle. They last until the next outline is made.
func (c *Canvas) arc(centre Point, radius, from, sweep float64) []corner {
	sides := max(c.sides(radius, sweep), 1)
	out, turn := Polar(from, 1), Polar(sweep/float64(sides), 1)
	c.scratchOutline = c.scratchOutline[:0]
	for range sides + 1 {
		c.scratchOutline = append(c.scratchOutline, corner{centre.Add(out.Times(radius)), out})
		out = Point{out.X*turn.X - out.Y*turn.Y, out.X*turn.Y + out.Y*turn.X}
	}
	return c.scratchOutline
}

// quarters holds the directions of the corners of a quarter circle, by its number of sides.
var quarters = func() (all [24][]Point) {
	for sides := 1; sides < len(all); sides++ {
		for i := range sides + 1 {
			all[sides] = append(all[sides], Polar(math.Pi*(1+float64(i)/float64(2*sides)), 1))
		}
	}
	return all
}()

func (c *Canvas) roundOutline(r Rect, radius float64) []corner {
	const sharpest = 0.3
	radius = Clamp(radius, sharpest, atLeast(atMost(r.W, r.H)/2-0.05, sharpest))
	quarter := quarters[min(max(c.sides(radius, math.Pi/2), 2), len(quarters)-1)]
	c.scratchOutline = c.scratchOutline[:0]
	turn := Point{1, 0}
	for _, centre := range r.Inset(radius).corners() {
		for _, way := range quarter {
			out := Point{way.X*turn.X - way.Y*turn.Y, way.X*turn.Y + way.Y*turn.X}
			c.scratchOutline = append(c.scratchOutline, corner{centre.Add(out.Times(radius)), out})
		}
		turn = Point{-turn.Y, turn.X}
	}
	return c.scratchOutline
}

// leftOf returns the step of one unit to the left of a line, or none if the line has no length.
func leftOf(from, to Point) Point {
	edge := to.Sub(from)
	if length := edge.Len(); length > 1e-9 {
		return Point{edge.Y / length, -edge.X / length}
	}
	return Point{}
}

func (c *Canvas) mitred(points []Point, closed bool) []corner {
	const sharpest = 0.4 // It bounds the length of a mitre.
	c.scratchOutline = c.scratchOutline[:0]
	var before Point
	if closed && len(points) > 0 {
		before = leftOf(points[len(points)-1], points[0])
	}
	for i, p := range points {
		var after Point
		if closed || i+1 < len(points) {
			after = leftOf(p, points[(i+1)%len(points)])
		}
		mean := before.Add(after)
		if before != (Point{}) && after != (Point{}) {
			mean = mean.Times(0.5)
		}
		c.scratchOutline = append(c.scratchOutline, corner{p, mean.Times(1 / atLeast(mean.X*mean.X+mean.Y*mean.Y, sharpest))})
		before = after
	}
	return c.scratchOutline
}

// convex paints a fan with a rim that fades out, which is all the antialiasing there is.
func (c *Canvas) convex(corners []corner, rim float64, colour Colour) {
	first, count := c.use(c.atlas.sheet), uint32(len(corners))
	v := c.moreVertices(2 * len(corners))
	for i := range count {
		at, out := corners[i].at, corners[i].out.Times(rim/2)
		c.setShapeVertex(&v[2*i], at.Sub(out), colour)
		c.setShapeVertex(&v[2*i+1], at.Add(out), Colour{})
		here, next := first+2*i, first+2*((i+1)%count)
		c.join(here, here+1, next+1, next)
		if i > 0 && next != first {
			c.indices = append(c.indices, first, here, next)
		}
	}
}

// stroke draws a line as a core with a rim on each side. One no wider than a pixel is all rim.
func (c *Canvas) stroke(corners []corner, closed bool, width float64, colour Colour) {
	pixel, lanes := 1/c.scale, uint32(3)
	if width < pixel*1.01 {
		width, colour, lanes = pixel, colour.Fade(width/pixel), 2
	}
	first, count, across := c.use(c.atlas.sheet), uint32(len(corners)), lanes+1
	v := c.moreVertices(int(across * count))
	for i := range count {
		at, core, rim := corners[i].at, corners[i].out.Times((width-pixel)/2), corners[i].out.Times((width+pixel)/2)
		c.setShapeVertex(&v[across*i], at.Add(rim), Colour{})
		c.setShapeVertex(&v[across*i+1], at.Add(core), colour)
		c.setShapeVertex(&v[across*i+lanes-1], at.Sub(core), colour)
		c.setShapeVertex(&v[across*i+lanes], at.Sub(rim), Colour{})
		if here, next := first+across*i, first+across*((i+1)%count); closed || next != first {
			for lane := range lanes {
				c.join(here+lane, here+lane+1, next+lane+1, next+lane)
			}
		}
	}
}
