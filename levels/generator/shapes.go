package generator

import (
	"image"
	"slices"
)

// curve returns the tiles along a smooth line through some points. It is a Catmull-Rom spline.
func curve(through ...image.Point) (line []image.Point) {
	const steps = 96
	at := func(i int) image.Point { return through[min(max(i, 0), len(through)-1)] }
	for i := range len(through) - 1 {
		a, b, c, d := at(i-1), at(i), at(i+1), at(i+2)
		for t := range int64(steps + 1) {
			blend := func(a, b, c, d int) int {
				const whole = 2 * steps * steps * steps
				sum := int64(2*b)*steps*steps*steps + int64(c-a)*t*steps*steps + int64(2*a-5*b+4*c-d)*t*t*steps + int64(3*b-a-3*c+d)*t*t*t
				return int((sum + whole/2) / whole)
			}
			line = append(line, image.Pt(blend(a.X, b.X, c.X, d.X), blend(a.Y, b.Y, c.Y, d.Y)))
		}
	}
	return slices.Compact(line)
}

// blob returns the tiles of a round, uneven patch that nearly fills a rectangle.
func blob(d dice, r image.Rectangle) (patch []image.Point) {
	// Each quarter is a quarter of an ellipse, with its own share of the full size.
	const whole, leastShare, roughness = 1000, 750, 90
	shares := [...]int{d.between(leastShare, whole), whole, d.between(leastShare, whole), d.between(leastShare, whole)}
	for p := range tiles(r) {
		x, y := (2*(p.X-r.Min.X)+1-r.Dx())*whole/r.Dx(), (2*(p.Y-r.Min.Y)+1-r.Dy())*whole/r.Dy()
		quarter := 0
		if x > 0 {
			quarter++
		}
		if y > 0 {
			quarter += 2
		}
		if (x*x+y*y)/whole < shares[quarter]+d.within(roughness) {
			patch = append(patch, p)
		}
	}
	return patch
}

// sides returns the four sides of a rectangle without their corners, in the order of directions.
func sides(r image.Rectangle) [4][]image.Point {
	inner := r.Inset(1)
	return [...][]image.Point{
		slices.Collect(tiles(image.Rect(inner.Min.X, r.Min.Y, inner.Max.X, inner.Min.Y))),
		slices.Collect(tiles(image.Rect(inner.Max.X, inner.Min.Y, r.Max.X, inner.Max.Y))),
		slices.Collect(tiles(image.Rect(inner.Min.X, inner.Max.Y, inner.Max.X, r.Max.Y))),
		slices.Collect(tiles(image.Rect(r.Min.X, inner.Min.Y, inner.Min.X, inner.Max.Y))),
	}
}

func corners(r image.Rectangle) [4]image.Point {
	last := r.Max.Sub(image.Pt(1, 1))
	return [...]image.Point{r.Min, {last.X, r.Min.Y}, last, {r.Min.X, last.Y}}
}
