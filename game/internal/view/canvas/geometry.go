package canvas

import "math"

// A Point is a place or a step. X runs right and Y down.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Polar returns a step of the given length. Angles are in radians, clockwise from +X.
func Polar(angle, length float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{cos * length, sin * length}
}

// Add returns p+q.
func (p Point) Add(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Sub returns p-q.
func (p Point) Sub(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Moved returns p shifted by x and y.
func (p Point) Moved(x, y float64) Point { return Point{p.X + x, p.Y + y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Len returns the distance from the origin.
func (p Point) Len() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Dist returns the distance to q.
func (p Point) Dist(q Point) float64 { return p.Sub(q).Len() }

// Angle returns the direction from the origin.
func (p Point) Angle() float64 { return math.Atan2(p.Y, p.X) }

// Lerp returns the point a share t of the way to q.
func (p Point) Lerp(q Point, t float64) Point { return p.Add(q.Sub(p).Times(t)) }

// Turned returns p rotated about the origin.
func (p Point) Turned(angle float64) Point {
	sin, cos := math.Sincos(angle)
	return Point{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos}
}

// A Rect is an upright rectangle. Its Cut methods lay out a screen by slicing
// pieces off it.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of the given size centred on p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Spanning returns the rectangle with opposite corners a and b.
func Spanning(a, b Point) Rect {
	return Rect{atMost(a.X, b.X), atMost(a.Y, b.Y), math.Abs(a.X - b.X), math.Abs(a.Y - b.Y)}
}

// Min returns the upper left corner.
func (r Rect) Min() Point { return Point{r.X, r.Y} }

// Max returns the lower right corner.
func (r Rect) Max() Point { return Point{r.X + r.W, r.Y + r.H} }

// Centre returns the middle.
func (r Rect) Centre() Point { return Point{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether p is inside.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.Y >= r.Y && p.X < r.X+r.W && p.Y < r.Y+r.H
}

// Overlaps reports whether r and s have any area in common.
func (r Rect) Overlaps(s Rect) bool {
	return r.X < s.X+s.W && s.X < r.X+r.W && r.Y < s.Y+s.H && s.Y < r.Y+r.H
}

// Nearest returns the point of r that is closest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{Clamp(p.X, r.X, r.X+r.W), Clamp(p.Y, r.Y, r.Y+r.H)}
}

// Intersect returns the part of r that is also in s.
func (r Rect) Intersect(s Rect) Rect { return Spanning(s.Nearest(r.Min()), s.Nearest(r.Max())) }

// Inset returns r with a margin taken off every side.
func (r Rect) Inset(by float64) Rect { return r.Pad(by, by) }

// Pad returns r with x taken off left and right, and y off top and bottom.
func (r Rect) Pad(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W - 2*x, r.H - 2*y} }

// Moved returns r shifted by x and y.
func (r Rect) Moved(x, y float64) Rect { return Rect{r.X + x, r.Y + y, r.W, r.H} }

// Middle returns the centre of r, no larger than w by h.
func (r Rect) Middle(w, h float64) Rect { return Around(r.Centre(), atMost(w, r.W), atMost(h, r.H)) }

// CutTop takes a strip off the top of r, and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom of r, and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Y + r.H, r.W, h}
}

// CutLeft takes a strip off the left of r, and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right of r, and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.X + r.W, r.Y, w, r.H}
}

// Column returns the i'th of count equal columns with a gap between them.
func (r Rect) Column(i, count int, gap float64) Rect {
	pitch := (r.W + gap) / float64(count)
	return Rect{r.X + pitch*float64(i), r.Y, pitch - gap, r.H}
}

// Row returns the i'th of count equal rows with a gap between them.
func (r Rect) Row(i, count int, gap float64) Rect {
	pitch := (r.H + gap) / float64(count)
	return Rect{r.X, r.Y + pitch*float64(i), r.W, pitch - gap}
}

// Clamp returns v, or the nearer limit if it is outside them.
func Clamp(v, low, high float64) float64 { return atMost(atLeast(v, low), high) }

// atLeast and atMost are max and min, which for floats are calls in WebAssembly.
func atLeast(v, low float64) float64 {
	if v < low {
		return low
	}
	return v
}

func atMost(v, high float64) float64 {
	if v > high {
		return high
	}
	return v
}

// Ramp rises smoothly from 0, where v is from, to 1, where v is to.
func Ramp(from, to, v float64) float64 {
	t := Clamp((v-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}
