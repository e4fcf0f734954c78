package generator

import (
	"image"

	"wilco/levels"
)

const (
	// frontReach is how far from a flag a piece still matters to the fight, in tiles.
	frontReach = 20
	// twinSlack is how far a piece's twin may stand from the place exactly opposite, in tiles.
	twinSlack = 3
	// triesForPiece is how many places are tried for a piece before it is made smaller.
	triesForPiece = 40
	// The map has one large piece, one small piece and one stray prop tried for so many of its tiles.
	tilesForLarge, tilesForSmall, tilesForStray = 190, 170, 22
)

// fill puts the landscape's pieces in the room that is left.
//
// With twins, each piece has one of the same kind and size about opposite to it, which is drawn anew. So both sides have as
// much of each kind of cover, though they do not look alike. Far from the flags a twin may be of another kind.
func (s *sheet) fill(twins bool) {
	area := s.Width * s.Height
	if twins {
		area /= 2
	}
	for range area / tilesForLarge {
		s.addPiece(s.land.large, twins)
	}
	for range area / tilesForSmall {
		s.addPiece(s.land.small, twins)
	}
	for range area / tilesForStray {
		s.addStray(twins)
	}
}

func (s *sheet) addPiece(choices []*piece, twins bool) {
	p := pick(s.dice, choices...)
	s.border = pick(s.dice, s.land.borders...)
	size := image.Pt(s.dice.between(p.least.X, p.most.X), s.dice.between(p.least.Y, p.most.Y))
	for _, size := range [...]image.Point{size, size.Add(p.least).Div(2), p.least} {
		for range triesForPiece {
			lot := image.Rectangle{Max: size}
			if p.mayTurn && s.dice.oneIn(len(directions)) {
				lot.Max = image.Pt(size.Y, size.X)
			}
			lot = lot.Add(s.dice.inside(s.bounds()))
			if !s.fits(lot) {
				continue
			}
			if lot = s.slide(lot); p.byRoad && !s.hasGround(lot.Inset(-twinSlack), levels.Road) {
				continue
			}
			if !twins || s.addTwin(lot, p, choices) {
				s.draw(p, lot)
				return
			}
		}
	}
}

// fits reports whether a lot is free, with a free tile all round it.
func (s *sheet) fits(lot image.Rectangle) bool { return s.isFree(lot.Inset(-1)) }

// slide moves a lot until it is next to something, so that pieces line the roads and leave room for each other.
func (s *sheet) slide(lot image.Rectangle) image.Rectangle {
	for _, step := range [...]image.Point{{0, s.dice.sign()}, {s.dice.sign(), 0}} {
		for s.fits(lot.Add(step)) {
			lot = lot.Add(step)
		}
	}
	return lot
}

func (s *sheet) draw(p *piece, lot image.Rectangle) {
	p.draw(s, lot)
	s.keep(lot)
}

// addTwin draws the twin of a piece that is to stand on a lot, and reports whether there was room.
func (s *sheet) addTwin(lot image.Rectangle, p *piece, choices []*piece) bool {
	exact := image.Rectangle{Min: s.opposite(lot.Max.Sub(image.Pt(1, 1))), Max: s.opposite(lot.Min).Add(image.Pt(1, 1))}
	for range triesForPiece {
		twin := exact.Add(s.dice.near(image.Point{}, twinSlack))
		if !s.fits(twin) || twin.Inset(-1).Overlaps(lot) {
			continue
		}
		if other := pick(s.dice, choices...); !s.isAtFront(centreOf(lot)) && other.suits(twin.Size()) {
			p = other
		}
		s.draw(p, twin)
		return true
	}
	return false
}

func (p *piece) suits(size image.Point) bool {
	return size.In(image.Rectangle{Min: p.least, Max: p.most.Add(image.Pt(1, 1))})
}

func (s *sheet) isAtFront(p image.Point) bool {
	return squaredDistance(p, nearest(s.sites, p)) < frontReach*frontReach
}

func (s *sheet) addStray(twins bool) {
	prop, first := pick(s.dice, s.land.stray...), s.dice.inside(s.bounds())
	spots := []image.Point{first}
	if twins {
		spots = append(spots, s.dice.near(s.opposite(first), twinSlack))
	}
	for _, p := range spots {
		if s.isAtFront(p) && !s.fits(around(p, 0)) {
			return
		}
	}
	for _, p := range spots {
		if s.fits(around(p, 0)) {
			s.put(p, prop)
			s.keep(around(p, 0))
		}
	}
}
