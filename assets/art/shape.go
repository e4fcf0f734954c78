package art

import "math"

// A shape is a signed distance, negative inside, and a box that holds it.
type shape struct {
	x0, y0, x1, y1 float64
	distance       func(x, y float64) float64
}

func length(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

func clamp(v float64) float64 {
	if v < 0 {
		return 0
	}
	if v > 1 {
		return 1
	}
	return v
}

// ramp rises smoothly from 0 at from to 1 at to.
func ramp(from, to, v float64) float64 {
	t := clamp((v - from) / (to - from))
	return t * t * (3 - 2*t)
}

func disc(cx, cy, r float64) shape {
	return shape{cx - r, cy - r, cx + r, cy + r, func(x, y float64) float64 { return length(x-cx, y-cy) - r }}
}

func oval(cx, cy, rx, ry float64) shape {
	return shape{cx - rx, cy - ry, cx + rx, cy + ry, func(x, y float64) float64 {
		x, y = (x-cx)/rx, (y-cy)/ry
		k := length(x, y)
		if k < 1e-6 {
			return -min(rx, ry)
		}
		return k * (k - 1) / length(x/rx, y/ry)
	}}
}

// box is centred on (cx, cy), with corners of radius r.
func box(cx, cy, w, h, r float64) shape {
	return shape{cx - w/2, cy - h/2, cx + w/2, cy + h/2, func(x, y float64) float64 {
		x, y = math.Abs(x-cx)-w/2+r, math.Abs(y-cy)-h/2+r
		switch {
		case x > 0 && y > 0:
			return length(x, y) - r
		case x > y:
			return x - r
		}
		return y - r
	}}
}

// rod is a line with round ends.
func rod(ax, ay, bx, by, r float64) shape { return taper(ax, ay, bx, by, r, r) }

func taper(ax, ay, bx, by, ra, rb float64) shape {
	dx, dy, r := bx-ax, by-ay, max(ra, rb)
	inverse := 1 / (dx*dx + dy*dy + 1e-9)
	return shape{min(ax, bx) - r, min(ay, by) - r, max(ax, bx) + r, max(ay, by) + r, func(x, y float64) float64 {
		t := clamp(((x-ax)*dx + (y-ay)*dy) * inverse)
		return length(x-ax-dx*t, y-ay-dy*t) - ra - (rb-ra)*t
	}}
}

// polygon takes x and y of each corner in turn.
func polygon(xy ...float64) shape {
	s := shape{x0: xy[0], y0: xy[1], x1: xy[0], y1: xy[1]}
	for i := 0; i < len(xy); i += 2 {
		s.x0, s.y0, s.x1, s.y1 = min(s.x0, xy[i]), min(s.y0, xy[i+1]), max(s.x1, xy[i]), max(s.y1, xy[i+1])
	}
	s.distance = func(x, y float64) float64 {
		nearest, sign := math.Inf(1), 1.0
		for i, j := 0, len(xy)-2; i < len(xy); i, j = i+2, i {
			ex, ey, px, py := xy[j]-xy[i], xy[j+1]-xy[i+1], x-xy[i], y-xy[i+1]
			t := clamp((px*ex + py*ey) / (ex*ex + ey*ey))
			if d := (px-ex*t)*(px-ex*t) + (py-ey*t)*(py-ey*t); d < nearest {
				nearest = d
			}
			if (xy[i+1] > y) != (xy[j+1] > y) && px < ex*py/ey {
				sign = -sign
			}
		}
		return sign * math.Sqrt(nearest)
	}
	return s
}

func union(parts ...shape) shape {
	s := parts[0]
	for _, p := range parts {
		s.x0, s.y0, s.x1, s.y1 = min(s.x0, p.x0), min(s.y0, p.y0), max(s.x1, p.x1), max(s.y1, p.y1)
	}
	s.distance = func(x, y float64) float64 {
		nearest := math.Inf(1)
		for _, p := range parts {
			if d := p.distance(x, y); d < nearest {
				nearest = d
			}
		}
		return nearest
	}
	return s
}

// reshaped returns a shape, at most margin larger, whose distance is a function of this one's.
func (s shape) reshaped(margin float64, change func(d, x, y float64) float64) shape {
	return shape{s.x0 - margin, s.y0 - margin, s.x1 + margin, s.y1 + margin, func(x, y float64) float64 {
		return change(s.distance(x, y), x, y)
	}}
}

func (s shape) without(hole shape) shape {
	return s.reshaped(0, func(d, x, y float64) float64 { return max(d, -hole.distance(x, y)) })
}

func (s shape) within(limit shape) shape {
	return s.reshaped(0, func(d, x, y float64) float64 { return max(d, limit.distance(x, y)) })
}

func (s shape) grown(by float64) shape {
	return s.reshaped(max(by, 0), func(d, _, _ float64) float64 { return d - by })
}

// edge is the shape's outline, as a band of the given width.
func (s shape) edge(width float64) shape {
	return s.reshaped(width/2, func(d, _, _ float64) float64 { return math.Abs(d) - width/2 })
}

// ragged roughens the outline with bumps of about the given size.
func (s shape) ragged(by, size float64) shape {
	return s.reshaped(by, func(d, x, y float64) float64 { return d + by*noise(x/size, y/size) })
}

// placed turns the shape about the origin and then moves it.
func (s shape) placed(dx, dy, angle float64) shape {
	sin, cos := math.Sincos(angle)
	cx, cy, w, h := (s.x0+s.x1)/2, (s.y0+s.y1)/2, (s.x1-s.x0)/2, (s.y1-s.y0)/2
	cx, cy = dx+cx*cos-cy*sin, dy+cx*sin+cy*cos
	w, h = w*math.Abs(cos)+h*math.Abs(sin), w*math.Abs(sin)+h*math.Abs(cos)
	return shape{cx - w, cy - h, cx + w, cy + h, func(x, y float64) float64 {
		x, y = x-dx, y-dy
		return s.distance(x*cos+y*sin, y*cos-x*sin)
	}}
}
