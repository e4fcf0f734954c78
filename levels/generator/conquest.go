package generator

import (
	"image"
	"slices"

	"wilco/levels"
)

// conquestSizes bound half the width and half the height of a map, by the squads of a side. Now and then a map is of a smaller size, for a closer fight.
var conquestSizes = [MaxSquads + 1]image.Rectangle{
	1: image.Rect(30, 21, 33, 23),
	2: image.Rect(36, 24, 40, 27),
	3: image.Rect(41, 26, 46, 30),
}

const (
	// edgeToSpawn and spawnPitch place the three spawns of a side, in tiles.
	edgeToSpawn, spawnPitch = 4, 8
	// flagToRiver is how far a river passes from a flag beside it, in tiles.
	flagToRiver = placeWidth/2 + 5
)

// layConquest lays out three lanes, each with a flag. Its plan is the same when it is turned upside down. On most maps the places at
// the flags, the bends of the roads and the pieces between them then differ. Some are exact, as the shipped maps are.
func (s *sheet) layConquest(squads int) {
	const mostTilt, exactOnceIn, crampedOnceIn = 4, 3, 4
	if s.dice.oneIn(crampedOnceIn) {
		squads = s.dice.between(1, squads)
	}
	half := s.dice.inside(conquestSizes[squads])
	s.resizeWithSea(2*half.X+1, 2*half.Y+1)
	top := s.middle.Y - half.Y
	north := image.Pt(s.middle.X+s.dice.within(half.X/len(directions)), top+placeHeight/2+s.dice.between(1, half.Y/spawnPitch))
	flags := []image.Point{north, s.middle, s.opposite(north)}

	// The first spawn is to the north on each side.
	var spawns [2][MaxSquads]image.Point
	tilt, isExact := s.dice.within(mostTilt), !s.land.sea && s.dice.oneIn(exactOnceIn)
	if isExact {
		tilt = 0
	}
	for lane := range MaxSquads {
		spawns[0][lane] = image.Pt(edgeToSpawn, s.middle.Y+tilt+(lane-1)*spawnPitch)
		spawns[1][MaxSquads-1-lane] = s.opposite(spawns[0][lane])
	}

	centre, cars := s.layFeature(north, top)
	s.layLanes(spawns, flags)
	s.park(slices.DeleteFunc(cars, func(p image.Point) bool { return p.In(roomOfPlace(nearest(flags, p))) }))
	northern, southern := s.nextPlace(), s.nextPlace()
	s.addPlace(flags[0], northern)
	s.addPlace(flags[1], centre)
	s.addPlace(flags[2], southern)
	s.addTwinLandmarks()
	for team, side := range spawns {
		for _, spawn := range side {
			s.camp(spawn, 1-2*team)
			s.Spawns = append(s.Spawns, levels.Spawn{Team: uint8(team), Tile: tileOf(spawn)})
		}
	}
	s.land = s.land.narrowed(s.dice)
	if s.dice.oneIn(2) {
		s.fillInRows(s.land.large[len(s.land.large)-1])
	}
	s.fill(true)
	if isExact {
		s.turnNorthOntoSouth()
		others := slices.DeleteFunc(slices.Clone(northern.names), func(name string) bool { return name == s.Flags[0].Name })
		s.Flags[2].Name = pick(s.dice, others...)
	}
}

// addTwinLandmarks gives some maps a pair of landmarks between the lanes.
func (s *sheet) addTwinLandmarks() {
	kind := yardLandmarks[pick(s.dice, s.land.places...)]
	for range triesForPiece {
		if p := s.dice.near(s.middle, frontReach); isBuilding(kind) && s.fits(around(p, 1)) && s.fits(around(s.opposite(p), 1)) {
			for _, at := range [...]image.Point{p, s.opposite(p)} {
				s.raiseLandmark(kind, at)
				s.keep(around(at, 1))
			}
			return
		}
	}
}

// turnNorthOntoSouth replaces the south half with the north, upside down. The middle road must be level, so that no piece is cut.
func (s *sheet) turnNorthOntoSouth() {
	isSouth := func(p image.Point) bool { return s.index(p) > s.index(s.middle) }
	for p := range tiles(s.bounds()) {
		if from := s.opposite(p); isSouth(p) {
			s.lay(p, s.groundAt(from))
			s.put(p, s.Props[s.index(from)])
		}
	}
	s.Scenery.Landmarks = slices.DeleteFunc(s.Scenery.Landmarks, func(m levels.Landmark) bool { return isSouth(pointOf(m.Tile)) })
	for _, m := range s.Scenery.Landmarks {
		s.addLandmark(m.Kind, s.opposite(pointOf(m.Tile)))
	}
}

// resizeWithSea makes the sheet, with more rows along one edge if the landscape has a sea.
func (s *sheet) resizeWithSea(width, height int) {
	if !s.land.sea {
		s.resize(width, height)
		if s.land.yard {
			s.patch(s.bounds().Inset(twinSlack), levels.Gravel)
		}
		return
	}
	s.resize(width, height+seaDepth)
	north := s.dice.oneIn(2)
	if s.middle.Y = height / 2; north {
		s.middle.Y += seaDepth
	}
	s.coast(north)
}
