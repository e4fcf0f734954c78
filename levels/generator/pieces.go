package generator

import (
	"image"
	"slices"

	"wilco/levels"
)

// A piece is something that fills a rectangle of the map. None may close a way, since each has a free tile all round it.
type piece struct {
	least, most image.Point // These bound its size.
	draw        func(*sheet, image.Rectangle)
	byRoad      bool // It stands only beside a road.
	mayTurn     bool // It may have its width and its height swapped.
}

var (
	housePiece   = &piece{least: image.Pt(5, 4), most: image.Pt(9, 6), draw: (*sheet).house, byRoad: true, mayTurn: true}
	wingedPiece  = &piece{least: image.Pt(7, 7), most: image.Pt(9, 8), draw: (*sheet).wingedHouse, byRoad: true}
	ruinPiece    = &piece{least: image.Pt(5, 5), most: image.Pt(8, 6), draw: (*sheet).ruin, mayTurn: true}
	shedPiece    = &piece{least: image.Pt(9, 5), most: image.Pt(16, 8), draw: (*sheet).shed}
	cropPiece    = &piece{least: image.Pt(9, 6), most: image.Pt(16, 11), draw: (*sheet).crop, mayTurn: true}
	ploughPiece  = &piece{least: image.Pt(9, 6), most: image.Pt(15, 10), draw: (*sheet).plough, mayTurn: true}
	paddockPiece = &piece{least: image.Pt(7, 5), most: image.Pt(10, 7), draw: (*sheet).paddock, mayTurn: true}
	orchardPiece = &piece{least: image.Pt(9, 6), most: image.Pt(14, 10), draw: (*sheet).orchard}
	woodPiece    = &piece{least: image.Pt(9, 7), most: image.Pt(18, 12), draw: (*sheet).wood, mayTurn: true}
	copsePiece   = &piece{least: image.Pt(4, 3), most: image.Pt(6, 5), draw: (*sheet).wood, mayTurn: true}
	pondPiece    = &piece{least: image.Pt(8, 5), most: image.Pt(12, 8), draw: (*sheet).pond}
	reedPiece    = &piece{least: image.Pt(7, 4), most: image.Pt(12, 8), draw: (*sheet).reeds}
	cragPiece    = &piece{least: image.Pt(4, 4), most: image.Pt(7, 5), draw: (*sheet).crag, mayTurn: true}
	dumpPiece    = &piece{least: image.Pt(6, 4), most: image.Pt(10, 6), draw: (*sheet).dump, mayTurn: true}
	sidingPiece  = &piece{least: image.Pt(12, 3), most: image.Pt(22, 6), draw: (*sheet).siding}
	postPiece    = &piece{least: image.Pt(2, 3), most: image.Pt(3, 4), draw: (*sheet).post}
	wallPiece    = &piece{least: image.Pt(4, 1), most: image.Pt(6, 3), draw: (*sheet).wall, mayTurn: true}
	hedgePiece   = &piece{least: image.Pt(4, 1), most: image.Pt(8, 1), draw: (*sheet).hedge, mayTurn: true}
)

// gateWidth is that of a gap in a border, or of a shed's doorway.
const gateWidth = 3

func (s *sheet) cover(r image.Rectangle, ground levels.Ground) {
	for p := range tiles(r) {
		s.lay(p, ground)
	}
}

// building draws walls with windows round a floor.
func (s *sheet) building(r image.Rectangle) {
	const windowPitch = 3
	s.cover(r, levels.Floor)
	for _, p := range corners(r) {
		s.put(p, levels.Wall)
	}
	for _, side := range sides(r) {
		first := s.dice.below(min(windowPitch, len(side)))
		for i, p := range side {
			s.put(p, levels.Wall)
			if i%windowPitch == first {
				s.put(p, levels.Window)
			}
		}
	}
}

// house has doors on two sides, so that nobody is trapped in it.
func (s *sheet) house(r image.Rectangle) {
	s.building(r)
	all := sides(r)
	for _, side := range shuffled(s.dice, all[:])[:2] {
		s.put(side[len(side)/2], levels.Door)
	}
	const leastForCrate, leastForRooms = 5, 8
	if r.Dx() >= leastForRooms && r.Dy() >= leastForCrate {
		x := centreOf(r).X - 2
		for p := range tiles(image.Rect(x, r.Min.Y, x+1, r.Max.Y)) {
			s.put(p, levels.Wall)
		}
		s.put(image.Pt(x, centreOf(r).Y), levels.Door)
	} else if min(r.Dx(), r.Dy()) >= leastForCrate {
		s.put(corners(r.Inset(1))[s.dice.below(len(directions))], levels.Crate)
	}
}

// wingedHouse is in the shape of an L.
func (s *sheet) wingedHouse(r image.Rectangle) {
	const depth = 5
	corner := corners(r)[s.dice.below(len(directions))]
	rows, columns := image.Rect(r.Min.X, corner.Y-depth+1, r.Max.X, corner.Y+depth), image.Rect(corner.X-depth+1, r.Min.Y, corner.X+depth, r.Max.Y)
	wings := [...]image.Rectangle{r.Intersect(rows), r.Intersect(columns)}
	for _, wing := range wings {
		s.building(wing)
	}
	for _, wing := range wings {
		for p := range tiles(wing.Inset(1)) {
			s.put(p, levels.NoProp)
		}
		for _, side := range sides(wing) {
			if len(side) == depth-2 {
				s.put(side[1], levels.Door)
			}
		}
	}
}

func (s *sheet) ruin(r image.Rectangle) {
	s.house(r)
	s.cover(r.Inset(1), levels.Gravel)
	for _, side := range sides(r) {
		for _, p := range side[s.dice.below(len(side)):] {
			if s.dice.oneIn(2) {
				s.put(p, levels.Rubble)
			}
		}
	}
}

func (s *sheet) shed(r image.Rectangle) {
	s.building(r)
	s.openGates(r)
	s.scatter(r.Inset(2), r.Dx()/gateWidth, levels.Crate, levels.Crate, levels.Crate, levels.Drum)
}

// openGates clears a gap in each side of a rectangle.
func (s *sheet) openGates(r image.Rectangle) {
	for _, side := range sides(r) {
		width := min(gateWidth, len(side)-1)
		first := s.dice.between((len(side)-width)/3, (len(side)-width)*2/3)
		for _, p := range side[first : first+width] {
			s.put(p, levels.NoProp)
		}
	}
}

func (s *sheet) scatter(r image.Rectangle, count int, props ...levels.Prop) {
	for range count {
		if !r.Empty() {
			s.put(s.dice.inside(r), pick(s.dice, props...))
		}
	}
}

// enclose puts a border with four gates round a rectangle.
func (s *sheet) enclose(r image.Rectangle, border levels.Prop) {
	for p := range tiles(r) {
		if !p.In(r.Inset(1)) {
			s.put(p, border)
		}
	}
	s.openGates(r)
	if border == levels.Hedge {
		s.put(corners(r)[s.dice.below(len(directions))], levels.Tree)
	}
}

func (s *sheet) crop(r image.Rectangle) {
	s.cover(r.Inset(1), levels.Field)
	s.enclose(r, s.border)
}

func (s *sheet) plough(r image.Rectangle) {
	const haystacks = 3
	s.cover(r.Inset(1), levels.Plough)
	s.enclose(r, s.border)
	s.scatter(r.Inset(gateWidth), haystacks, levels.Haystack)
}

func (s *sheet) paddock(r image.Rectangle) {
	s.cover(r.Inset(1), pick(s.dice, levels.Plough, levels.Plough, levels.Grass))
	s.enclose(r, pick(s.dice, levels.Fence, levels.LowWall))
	s.scatter(r.Inset(2), 1, levels.Haystack)
}

func (s *sheet) orchard(r image.Rectangle) {
	const pitch = 3
	s.enclose(r, pick(s.dice, levels.Fence, levels.LowWall))
	for p := range tiles(r.Inset(2)) {
		if q := p.Sub(r.Inset(2).Min); q.X%pitch == 0 && q.Y%pitch == 0 {
			s.put(p, levels.Tree)
		}
	}
}

// wood keeps its trees from touching, so that there is always a way between them.
func (s *sheet) wood(r image.Rectangle) {
	const stumpOdds = 9
	for _, p := range shuffled(s.dice, blob(s.dice, r)) {
		if !s.hasProp(around(p, 1)) {
			s.put(p, levels.Tree)
			if s.dice.oneIn(stumpOdds) {
				s.put(p, levels.Stump)
			}
		}
	}
}

func (s *sheet) hasProp(r image.Rectangle) bool {
	for p := range tiles(r) {
		if s.PropAt(p.X, p.Y) != levels.NoProp {
			return true
		}
	}
	return false
}

func (s *sheet) patch(r image.Rectangle, ground levels.Ground) {
	for _, p := range blob(s.dice, r) {
		s.lay(p, ground)
	}
}

func (s *sheet) pond(r image.Rectangle) {
	s.patch(r, levels.Mud)
	s.patch(r.Inset(1), levels.Water)
	s.put(corners(r)[s.dice.below(len(directions))], pick(s.dice, levels.Tree, levels.Rock))
}

func (s *sheet) reeds(r image.Rectangle) {
	s.patch(r, levels.Field)
	s.put(corners(r)[s.dice.below(len(directions))], levels.Rock)
}

func (s *sheet) crag(r image.Rectangle) {
	s.patch(r, levels.Gravel)
	core := s.dice.inside(r.Inset(1))
	for _, p := range [...]image.Point{core, core.Add(pick(s.dice, directions[:]...)), core.Add(pick(s.dice, directions[:]...))} {
		s.put(p, levels.Rock)
	}
	s.put(corners(r)[s.dice.below(len(directions))], levels.Rubble)
}

func (s *sheet) dump(r image.Rectangle) {
	s.cover(r, levels.Gravel)
	for _, prop := range [...]levels.Prop{levels.Drum, levels.Crate, levels.Crate} {
		p := s.dice.inside(r.Inset(1))
		s.put(p, prop)
		s.put(p.Add(pick(s.dice, directions[:]...)), prop)
	}
}

func (s *sheet) siding(r image.Rectangle) {
	const pitch = 3
	s.cover(r, levels.Gravel)
	for y := r.Min.Y + 1; y < r.Max.Y-1; y += pitch {
		track := image.Rect(r.Min.X+1, y, r.Max.X-1, y+1)
		s.cover(track, levels.Rail)
		s.park(wagons(s.dice, track))
	}
}

// bend returns two sides of a rectangle that meet, as an L.
func (s *sheet) bend(r image.Rectangle) []image.Point {
	corner := corners(r)[s.dice.below(len(directions))]
	return slices.DeleteFunc(slices.Collect(tiles(r)), func(p image.Point) bool { return p.X != corner.X && p.Y != corner.Y })
}

func (s *sheet) line(r image.Rectangle, prop levels.Prop) {
	for _, p := range s.bend(r) {
		s.put(p, prop)
	}
}

func (s *sheet) post(r image.Rectangle)  { s.line(r, levels.Sandbags) }
func (s *sheet) wall(r image.Rectangle)  { s.line(r, levels.LowWall) }
func (s *sheet) hedge(r image.Rectangle) { s.line(r, levels.Hedge) }
