package generator

import (
	"image"
	"strings"

	"wilco/levels"
)

// The size of every place, in tiles.
const placeWidth, placeHeight = 17, 13

// toGate leads from a flag to where a road meets the east side of its place.
var toGate = image.Pt(placeWidth/2+1, 0)

// A place is what stands round a flag.
type place struct {
	names      []string // The flag has one of these.
	rows       [placeHeight]string
	landmark   string // It is empty if there is none.
	landmarkAt image.Point
}

// The letters of a place's drawing, in the order of levels.Ground and of levels.Prop. A space
// leaves the tile as it is, and a prop stands on the last ground that its row drew.
const (
	groundLetters = `.,=":!_B~-+/`
	propLetters   = ` #ODfshTdcWRoly%t`
)

func roomOfPlace(flag image.Point) image.Rectangle {
	return image.Rect(0, 0, placeWidth, placeHeight).Add(flag.Sub(image.Pt(placeWidth/2, placeHeight/2)))
}

// nextPlace returns one of the landscape's places that the map does not have yet.
func (s *sheet) nextPlace() *place {
	next := s.places[0]
	s.places = s.places[1:]
	return next
}

// addFlag draws a place round a point, flipped at random, and puts the map's next flag there.
func (s *sheet) addFlag(at image.Point, p *place) {
	flip := image.Pt(s.dice.sign(), s.dice.sign())
	onSheet := func(q image.Point) image.Point {
		return at.Add(image.Pt((q.X-placeWidth/2)*flip.X, (q.Y-placeHeight/2)*flip.Y))
	}
	for y, row := range p.rows {
		under := -1
		for x, letter := range row {
			q := onSheet(image.Pt(x, y))
			prop := max(strings.IndexRune(propLetters, letter), 0)
			if prop == 0 {
				under = strings.IndexRune(groundLetters, letter)
			}
			if under >= 0 {
				s.lay(q, levels.Ground(under))
			} else if prop != 0 && s.hasGround(around(q, 0), levels.Water) {
				continue
			}
			s.put(q, levels.Prop(prop))
		}
	}
	if p.landmark != "" {
		s.addLandmark(p.landmark, onSheet(p.landmarkAt))
	}
	s.finishFlag(at, p)
}

func (s *sheet) finishFlag(at image.Point, p *place) {
	s.keep(roomOfPlace(at))
	s.sites = append(s.sites, at)
	s.Flags = append(s.Flags, levels.Flag{Name: pick(s.dice, p.names...), Tile: tileOf(at)})
}
