package generator

import (
	"image"
	"iter"

	"wilco/levels"
)

// A sheet is a map while it is being drawn. Drawing off its edge does nothing.
type sheet struct {
	*levels.Level
	dice dice
	land *landscape
	// places are those of the landscape that no flag has yet.
	places []*place
	// border is what the next field has round it.
	border levels.Prop
	// kept marks the tiles on which no further piece may stand.
	kept []bool
	// sites are where the fighting will be, which the filling uses to tell front from rear.
	sites []image.Point
	// middle is the point about which a conquest is fair.
	middle image.Point
}

func newSheet(seed uint32) *sheet {
	d := newDice(seed)
	land := pick(d, landscapes...)
	return &sheet{Level: &levels.Level{}, dice: d, land: land, places: shuffled(d, land.places)}
}

func (s *sheet) resize(width, height int) {
	s.Width, s.Height, s.middle = width, height, image.Pt(width/2, height/2)
	s.Ground, s.Props, s.kept = make([]levels.Ground, width*height), make([]levels.Prop, width*height), make([]bool, width*height)
}

func (s *sheet) bounds() image.Rectangle { return image.Rect(0, 0, s.Width, s.Height) }

func (s *sheet) index(p image.Point) int { return p.Y*s.Width + p.X }

func (s *sheet) groundAt(p image.Point) levels.Ground { return s.GroundAt(p.X, p.Y) }

func (s *sheet) lay(p image.Point, g levels.Ground) {
	if p.In(s.bounds()) {
		s.Ground[s.index(p)] = g
	}
}

func (s *sheet) put(p image.Point, prop levels.Prop) {
	if p.In(s.bounds()) {
		s.Props[s.index(p)] = prop
	}
}

func (s *sheet) keep(r image.Rectangle) {
	for p := range tiles(r.Intersect(s.bounds())) {
		s.kept[s.index(p)] = true
	}
}

// isFree reports whether a rectangle is on the sheet, and nothing in it is kept.
func (s *sheet) isFree(r image.Rectangle) bool {
	if !r.In(s.bounds()) {
		return false
	}
	for p := range tiles(r) {
		if s.kept[s.index(p)] {
			return false
		}
	}
	return true
}

// opposite returns where a point is when the map is turned upside down.
func (s *sheet) opposite(p image.Point) image.Point { return s.middle.Mul(2).Sub(p) }

func (s *sheet) opposites(points []image.Point) (turned []image.Point) {
	for _, p := range points {
		turned = append(turned, s.opposite(p))
	}
	return turned
}

func (s *sheet) addLandmark(kind string, p image.Point) {
	if p.In(s.bounds()) {
		s.Scenery.Landmarks = append(s.Scenery.Landmarks, levels.Landmark{Kind: kind, Tile: tileOf(p)})
	}
}

// openGround returns the tiles out of doors to which a walker can get from a point without breaking anything.
func (s *sheet) openGround(from image.Point) []image.Point {
	found, seen := []image.Point{from}, make([]bool, len(s.kept))
	seen[s.index(from)] = true
	for i := 0; i < len(found); i++ {
		for _, step := range directions {
			p := found[i].Add(step)
			if !p.In(s.bounds()) || seen[s.index(p)] {
				continue
			}
			seen[s.index(p)] = true
			if g := s.groundAt(p); s.Props[s.index(p)] == levels.NoProp && g != levels.Water && g != levels.Floor {
				found = append(found, p)
			}
		}
	}
	return found
}

// directions are north, east, south and west.
var directions = [...]image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func tileOf(p image.Point) levels.Tile { return levels.Tile{X: int16(p.X), Y: int16(p.Y)} }

func pointOf(t levels.Tile) image.Point { return image.Pt(int(t.X), int(t.Y)) }

func nearest(points []image.Point, to image.Point) image.Point {
	best := points[0]
	for _, p := range points {
		if squaredDistance(p, to) < squaredDistance(best, to) {
			best = p
		}
	}
	return best
}

func squaredDistance(a, b image.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// around returns the square of the tiles within some reach of a point.
func around(p image.Point, reach int) image.Rectangle {
	return image.Rect(p.X-reach, p.Y-reach, p.X+reach+1, p.Y+reach+1)
}

func centreOf(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }

func tiles(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}
