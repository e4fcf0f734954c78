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
	// triesForPiece is how many places are tried for a piece before it is left out.
	triesForPiece = 120
	// The map has one large piece, one small piece and one stray prop tried for so many of its tiles.
	tilesForLarge, tilesForSmall, tilesForStray = 150, 130, 30
	// tilesForTree is the same for the trees that stand round the edge, away from the fight.
	tilesForTree = 6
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
	for range s.Width * s.Height / tilesForTree {
		if p := s.dice.inside(s.bounds()); !s.isAtFront(p) && !p.In(s.bounds().Inset(s.dice.between(spawnPitch, placeWidth))) {
			s.plant(p, s.land.stray[0])
		}
	}
}

// fillInRows lays out one kind of piece in even rows, as fields or streets are, each with its twin exactly opposite.
func (s *sheet) fillInRows(p *piece) {
	size := image.Pt(s.dice.between((p.least.X+p.most.X)/2, p.most.X), p.most.Y)
	s.border = pick(s.dice, s.land.borders...)
	for corner := range tiles(image.Rect(edgeToSpawn+campYard*2, 0, s.Width, s.middle.Y)) {
		for height := size.Y; height >= p.least.Y; height-- {
			at := site{lot: image.Rect(0, 0, size.X, height).Add(corner), hasTwin: true}
			if s.hasRoom(at) && (!p.byRoad || s.hasGround(at.lot.Inset(-1), levels.Road)) {
				for _, lot := range [...]image.Rectangle{at.lot, s.twinOf(at)} {
					s.draw(p, lot)
					s.keep(lot.Union(lot.Add(image.Pt(1, 0))))
				}
			}
		}
	}
}

// A site is where a piece is to stand, and where its twin is, if it has one.
type site struct {
	lot     image.Rectangle
	hasTwin bool
	slack   image.Point // The twin is so far from the place exactly opposite.
}

func (s *sheet) twinOf(at site) image.Rectangle {
	one := image.Pt(1, 1)
	return image.Rectangle{Min: s.opposite(at.lot.Max.Sub(one)), Max: s.opposite(at.lot.Min).Add(one)}.Add(at.slack)
}

func (s *sheet) hasRoom(at site) bool {
	return s.fits(at.lot) && (!at.hasTwin || s.fits(s.twinOf(at)) && !s.twinOf(at).Inset(-1).Overlaps(at.lot))
}

// fits reports whether a lot is free, with a free tile or a road all round it.
func (s *sheet) fits(lot image.Rectangle) bool {
	if !lot.Inset(-1).In(s.bounds()) {
		return false
	}
	for p := range tiles(lot.Inset(-1)) {
		if s.kept[s.index(p)] && (p.In(lot) || s.groundAt(p) != levels.Road || s.Props[s.index(p)] != levels.NoProp) {
			return false
		}
	}
	return true
}

func (s *sheet) addPiece(choices []*piece, twins bool) {
	p := pick(s.dice, choices...)
	s.border = pick(s.dice, s.land.borders...)
	for range triesForPiece {
		least, most := p.least, image.Pt(s.dice.between((p.least.X+p.most.X)/2, p.most.X), s.dice.between((p.least.Y+p.most.Y)/2, p.most.Y))
		if p.mayTurn && s.dice.oneIn(len(directions)) {
			least, most = image.Pt(least.Y, least.X), image.Pt(most.Y, most.X)
		}
		at := site{image.Rectangle{Max: least}.Add(s.dice.inside(s.bounds())), twins, s.dice.near(image.Point{}, twinSlack-1)}
		if !s.hasRoom(at) {
			continue
		}
		if at = s.settle(at, most); p.byRoad && !s.hasGround(at.lot.Inset(-twinSlack), levels.Road) {
			continue
		}
		s.draw(p, at.lot)
		if other := pick(s.dice, choices...); !s.isAtFront(centreOf(at.lot)) && other.suits(at.lot.Size()) {
			p = other
		}
		if twins {
			s.draw(p, s.twinOf(at))
		}
		return
	}
}

// settle slides a lot into a corner of the room that it is in, and then grows it, up to a size. So
// pieces line the roads, fill the room between them, and leave the rest in one part.
func (s *sheet) settle(at site, most image.Point) site {
	try := func(lot image.Rectangle) bool {
		next := site{lot, at.hasTwin, at.slack}
		ok := lot.Dx() <= most.X && lot.Dy() <= most.Y && s.hasRoom(next)
		if ok {
			at = next
		}
		return ok
	}
	steps := [...]image.Point{{0, s.dice.sign()}, {s.dice.sign(), 0}}
	for _, step := range steps {
		for moved := 0; moved < spawnPitch && try(at.lot.Add(step)); {
			moved++
		}
	}
	for grew := true; grew; {
		grew = false
		for _, step := range steps {
			grew = try(at.lot.Union(at.lot.Sub(step))) || grew
		}
	}
	return at
}

func (s *sheet) draw(p *piece, lot image.Rectangle) {
	p.draw(s, lot)
	s.keep(lot)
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
		s.plant(p, prop)
	}
}

// plant puts a prop on a tile, if it would touch nothing.
func (s *sheet) plant(p image.Point, prop levels.Prop) {
	if s.isFree(around(p, 1).Intersect(s.bounds())) && p.In(s.bounds()) {
		s.put(p, prop)
		s.keep(around(p, 0))
	}
}
