package generator

import (
	"image"

	"wilco/levels"
)

// The widths of roads, in tiles.
const laneWidth, highwayWidth = 2, 3

// road lays a road through some points, with a bridge wherever it meets water.
func (s *sheet) road(width int, through ...image.Point) []image.Point {
	line := curve(through...)
	for _, p := range line {
		brush := image.Rect(p.X-1, p.Y-1, p.X-1+width, p.Y-1+width).Intersect(s.bounds())
		for q := range tiles(brush) {
			switch s.groundAt(q) {
			case levels.Water, levels.Ford, levels.Bridge:
				s.lay(q, levels.Bridge)
			case levels.Rail, levels.Paving:
			default:
				s.lay(q, levels.Road)
			}
			s.put(q, levels.NoProp)
		}
		s.keep(brush)
	}
	return line
}

// river lays a river that runs from north to south through some points, with fords in the given rows.
func (s *sheet) river(fordRows []int, through ...image.Point) {
	const boatOdds = 24
	for _, p := range curve(through...) {
		ground := levels.Water
		for _, row := range fordRows {
			if p.Y >= row-1 && p.Y <= row+1 {
				ground = levels.Ford
			}
		}
		s.flood(image.Rect(p.X-2, p.Y, p.X+2, p.Y+1), ground)
		if ground == levels.Water && s.dice.oneIn(boatOdds) && s.hasNoLandmarkNear(p) {
			s.addLandmark("boat", p)
		}
	}
}

func (s *sheet) hasNoLandmarkNear(p image.Point) bool {
	const apart = 8
	for _, m := range s.Scenery.Landmarks {
		if pointOf(m.Tile).In(around(p, apart)) {
			return false
		}
	}
	return true
}

// flood lays water or a ford on a rectangle, and a bank of mud round it.
func (s *sheet) flood(r image.Rectangle, ground levels.Ground) {
	bank := image.Rect(r.Min.X-s.dice.between(1, 2), r.Min.Y-1, r.Max.X+s.dice.between(1, 2), r.Max.Y+1)
	for p := range tiles(bank.Intersect(s.bounds())) {
		if p.In(r) {
			s.lay(p, ground)
		} else if s.groundAt(p) == levels.Grass {
			s.lay(p, levels.Mud)
		}
	}
	s.keep(bank)
}

// seaDepth is the most rows that a coast takes.
const seaDepth = 6

// coast lays the sea along the north edge or the south.
func (s *sheet) coast(north bool) {
	const bayLength = 11
	var shore []image.Point
	for x := 0; x < s.Width+bayLength; x += bayLength {
		shore = append(shore, image.Pt(x, s.dice.between(2, seaDepth)))
	}
	for _, p := range curve(shore...) {
		column := image.Rect(p.X, 0, p.X+1, p.Y)
		if !north {
			column = column.Add(image.Pt(0, s.Height-p.Y))
		}
		s.flood(column, levels.Water)
		if p.Y >= seaDepth-1 && s.hasNoLandmarkNear(centreOf(column)) {
			s.addLandmark("boat", centreOf(column))
		}
	}
}

// railway lays a track from corner to corner through some points.
func (s *sheet) railway(through ...image.Point) {
	for i, to := range through[1:] {
		from := through[i]
		stretch := around(from, 0).Union(around(to, 0))
		for p := range tiles(stretch.Inset(-1).Intersect(s.bounds())) {
			if p.In(stretch) {
				s.lay(p, levels.Rail)
			} else if s.groundAt(p) != levels.Rail {
				s.lay(p, levels.Gravel)
			}
		}
		s.keep(stretch.Inset(-1))
	}
}

// wagons returns the tiles of some short trains on a level stretch of track, with gaps between them.
func wagons(d dice, track image.Rectangle) (cars []image.Point) {
	const shortest, longest, leastGap, mostGap = 3, 6, 4, 8
	for x := track.Min.X + d.between(1, leastGap); x+shortest < track.Max.X; x += d.between(leastGap, mostGap) {
		for end := min(x+d.between(shortest, longest), track.Max.X-1); x < end; x++ {
			cars = append(cars, image.Pt(x, track.Min.Y))
		}
	}
	return cars
}

// park puts wagons on those tiles of a track that no road crosses.
func (s *sheet) park(cars []image.Point) {
	for _, p := range cars {
		if s.groundAt(p) == levels.Rail && !s.hasGround(around(p, 1), levels.Road) {
			s.put(p, levels.RailCar)
		}
	}
}

func (s *sheet) hasGround(r image.Rectangle, ground levels.Ground) bool {
	for p := range tiles(r) {
		if s.groundAt(p) == ground {
			return true
		}
	}
	return false
}

// wreck leaves a lorry at the edge of a road, if that leaves room to pass.
func (s *sheet) wreck(p image.Point) {
	lorry := image.Rect(p.X, p.Y-1, p.X+2, p.Y)
	if s.groundAt(lorry.Min) == levels.Road && !s.hasGround(lorry.Inset(-2), levels.Bridge) {
		for q := range tiles(lorry) {
			s.put(q, levels.Wreck)
		}
	}
}

// campYard is how far the gravel reaches from a spawn.
const campYard = 3

// camp draws the yard round a spawn, with sandbags and a screen toward the enemy, who is east if facing is 1 and west if it is -1.
func (s *sheet) camp(spawn image.Point, facing int) {
	const yard, screen = campYard, 7
	for p := range tiles(around(spawn, yard)) {
		if d := p.Sub(spawn); max(d.X, -d.X)+max(d.Y, -d.Y) <= yard+1 {
			s.lay(p, levels.Gravel)
		}
	}
	for _, side := range [...]int{-1, 1} {
		for _, offset := range [...]image.Point{{5, 2}, {5, 3}, {4, 3}} {
			if p := spawn.Add(image.Pt(offset.X*facing, offset.Y*side)); s.groundAt(p) != levels.Road {
				s.put(p, levels.Sandbags)
			}
		}
	}
	for y := -2; y <= 2; y++ {
		if p := spawn.Add(image.Pt(screen*facing, y)); !s.hasGround(image.Rect(p.X, spawn.Y-2, p.X+1, spawn.Y+3), levels.Road) {
			s.put(p, s.land.borders[0])
			s.keep(around(p, 0))
		}
	}
	for _, offset := range [...]image.Point{{4, 2}, {4, 3}, {3, 3}} {
		s.put(spawn.Sub(image.Pt(offset.X*facing, offset.Y*facing)), levels.Crate)
	}
	s.keep(around(spawn, yard+1).Union(around(spawn.Add(image.Pt(yard*facing, 0)), yard+1)))
}
