package art

import (
	"image"
	"math"
)

// A sheet is a picture being painted, from the bottom up.
type sheet struct {
	bounds  image.Rectangle // It is in pixels.
	pixels  []colour
	density float64
	turns   bool // It is lit from above.
	wraps   bool // What leaves one edge comes in at the other.
	dice    dice
}

func newSheet(w, h, density float64) *sheet {
	x, y := int(math.Ceil(w*density/2)), int(math.Ceil(h*density/2))
	return &sheet{bounds: image.Rect(-x, -y, x, y), pixels: make([]colour, 4*x*y), density: density}
}

func (s *sheet) at(x, y int) *colour {
	w := s.bounds.Dx()
	x, y = x-s.bounds.Min.X, y-s.bounds.Min.Y
	if s.wraps {
		x, y = x&(w-1), y&(s.bounds.Dy()-1)
	}
	return &s.pixels[y*w+x]
}

func (s *sheet) image() *image.RGBA {
	out := image.NewRGBA(s.bounds)
	for i, c := range s.pixels {
		c.store(out.Pix[4*i:])
	}
	return out
}

// visit calls paint for each pixel within margin of the shape.
func (s *sheet) visit(form shape, margin float64, paint func(pixel *colour, d, x, y float64)) {
	size := 1 / s.density
	margin += size
	area := image.Rect(int(math.Floor((form.x0-margin)*s.density)), int(math.Floor((form.y0-margin)*s.density)),
		int(math.Ceil((form.x1+margin)*s.density)), int(math.Ceil((form.y1+margin)*s.density)))
	if !s.wraps {
		area = area.Intersect(s.bounds)
	}
	for py := area.Min.Y; py < area.Max.Y; py++ {
		for px := area.Min.X; px < area.Max.X; px++ {
			x, y := (float64(px)+0.5)*size, (float64(py)+0.5)*size
			if d := form.distance(x, y); d < margin {
				paint(s.at(px, py), d, x, y)
			}
		}
	}
}

func (s *sheet) coverage(d float64) float64 { return clamp(0.5 - d*s.density) }

// flat paints shapes in one colour.
func (s *sheet) flat(c colour, forms ...shape) {
	for _, form := range forms {
		s.visit(form, 0, func(pixel *colour, d, _, _ float64) { *pixel = c.fade(s.coverage(d)).over(*pixel) })
	}
}

// haze paints a shape whose edge fades over the given distance.
func (s *sheet) haze(c colour, soft float64, form shape) {
	s.visit(form, soft/2, func(pixel *colour, d, _, _ float64) {
		*pixel = c.fade(ramp(soft/2, -soft/2, d)).over(*pixel)
	})
}

// stain is haze that lands only on what is already painted.
func (s *sheet) stain(c colour, soft float64, form shape) {
	s.visit(form, soft/2, func(pixel *colour, d, _, _ float64) {
		*pixel = c.fade(ramp(soft/2, -soft/2, d) * float64(pixel.a)).over(*pixel)
	})
}

// weather stains all that is painted with blotches of about the given size.
func (s *sheet) weather(c colour, size, share float64) {
	shift := s.dice.between(0, 90)
	s.visit(box(0, 0, 999, 999, 0), 0, func(pixel *colour, _, x, y float64) {
		if pixel.a > 0 {
			*pixel = c.fade(ramp(0.5-share, 0.9-share, billow(x/size+shift, y/size)) * float64(pixel.a)).over(*pixel)
		}
	})
}

// A finish is how a solid takes the light.
type finish struct {
	bevel   float64 // It is how far in from the edge it is rounded.
	outline float64 // It is strength of the dark line round it.
	lift    float64 // It is length of its shadow on what lies beneath.
	grain   float64
	gloss   float64
}

var (
	cloth  = finish{bevel: 3.5, outline: 0.75, lift: 1.5, grain: 0.06}
	metal  = finish{bevel: 1.4, outline: 0.85, lift: 1.2, gloss: 0.25}
	plate  = finish{bevel: 2.6, outline: 0.9, lift: 2.5, grain: 0.05, gloss: 0.2}
	plank  = finish{bevel: 0.9, outline: 0.5, lift: 1, grain: 0.12}
	rock   = finish{bevel: 2.6, outline: 0.45, lift: 1.5, grain: 0.13}
	pebble = finish{bevel: 1.6, outline: 0.2}
)

func (f finish) rounded(bevel float64) finish {
	f.bevel = bevel
	return f
}

// solid paints shapes as raised, shaded things.
func (s *sheet) solid(c colour, f finish, forms ...shape) {
	lx, ly, lz := -0.48, -0.58, 0.66
	if s.turns {
		lx, ly, lz = 0.1, -0.1, 0.99
	}
	const outlineWidth, step = 0.65, 0.25
	for _, form := range forms {
		if f.lift > 0 {
			s.stain(ink.fade(0.42), 2*f.lift, form.placed(-lx*f.lift*1.5, -ly*f.lift*1.5, 0).grown(f.lift*0.25))
		}
		s.visit(form, outlineWidth, func(pixel *colour, d, x, y float64) {
			*pixel = ink.fade(f.outline * s.coverage(d-outlineWidth)).over(*pixel)
			cover := s.coverage(d)
			if cover == 0 {
				return
			}
			facing := lz
			if slope := 0.95 * (1 - clamp(-d/f.bevel)); slope > 0 {
				gx, gy := form.distance(x+step, y)-d, form.distance(x, y+step)-d
				facing = slope*(gx*lx+gy*ly)/(length(gx, gy)+1e-9) + math.Sqrt(1-slope*slope)*lz
			}
			light := max(1+0.72*(facing-lz), 0.42)
			if f.grain > 0 {
				light += f.grain * billow(x/2.2, y/2.2)
			}
			shade := c.lit(light)
			if f.gloss > 0 && !s.turns {
				shade = shade.mix(white, f.gloss*ramp(0.85, 1, facing))
			}
			*pixel = shade.fade(cover).over(*pixel)
		})
	}
}

// rivets dots a line with count rivet heads.
func (s *sheet) rivets(ax, ay, bx, by float64, count int) {
	for i := range count {
		t := float64(i) / float64(count-1)
		x, y := ax+(bx-ax)*t, ay+(by-ay)*t
		s.flat(ink.fade(0.55), disc(x+0.2, y+0.2, 0.8))
		s.flat(white.fade(0.55), disc(x-0.1, y-0.1, 0.45))
	}
}
