package generator

import (
	"image"
	"slices"

	"wilco/levels"
)

// conquestSizes bound half the width and half the height of a map, by the squads of a side.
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
	const mostTilt, exactOnceIn = 4, 3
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
	s.park(cars)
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

// layFeature lays a river between the sides, or a railway between each two lanes, or neither. It
// returns the place for the middle flag, and where wagons may stand.
func (s *sheet) layFeature(north image.Point, top int) (centre *place, cars []image.Point) {
	between := (north.Y + s.middle.Y) / 2
	switch pick(s.dice, s.land.features...) {
	case riverFeature:
		// The river passes the north flag on the side that is nearer to the middle.
		x := north.X + flagToRiver
		if north.X > s.middle.X {
			x = north.X - flagToRiver
		}
		upper := []image.Point{
			{x + s.dice.within(twinSlack), top - 2*seaDepth}, {x, north.Y - twinSlack}, {x, north.Y + placeHeight/2 - 1},
			{s.middle.X, s.middle.Y - placeHeight/2}, s.middle,
		}
		fords := []int{between, north.Y - placeHeight/2 + 1}
		s.river(fords, upper...)
		s.river([]int{2*s.middle.Y - fords[0], 2*s.middle.Y - fords[1]}, s.opposites(upper)...)
		if s.dice.oneIn(2) {
			return pick(s.dice, bridgePlace, islandPlace), nil
		}
		s.isle()
	case railFeature:
		const edgeToTrack = 14
		west, east := edgeToTrack+s.dice.below(twinSlack), s.Width-1-edgeToTrack-s.dice.below(twinSlack)
		// The track may turn off the map at either end, or stop in the yard.
		track := []image.Point{{west, 0}, {west, between}, {east, between}, {east, 0}}[s.dice.below(2):]
		track = track[:len(track)-s.dice.below(2)]
		s.railway(track...)
		s.railway(s.opposites(track)...)
		cars = wagons(s.dice, image.Rect(west+1, between, east, between+1))
		cars = append(cars, s.opposites(cars)...)
	}
	return s.nextPlace(), cars
}

// isle parts the river round the middle flag's place.
func (s *sheet) isle() {
	room := roomOfPlace(s.middle)
	for _, p := range blob(s.dice, room.Inset(-twinSlack-1)) {
		s.flood(around(p, 0), levels.Water)
		s.flood(around(s.opposite(p), 0), levels.Water)
	}
	s.cover(room, levels.Grass)
	for _, corner := range corners(room) {
		s.lay(corner, levels.Mud)
	}
	s.Scenery.Landmarks = slices.DeleteFunc(s.Scenery.Landmarks, func(m levels.Landmark) bool { return pointOf(m.Tile).In(room.Inset(-1)) })
}

// A roadPlan is the way in which the roads go from the spawns to the flags.
type roadPlan uint8

const (
	// ringRoads curve from each outer spawn to the flag of its lane.
	ringRoads roadPlan = iota
	// forkedRoads leave the middle road, some way from the spawns.
	forkedRoads
	// throughRoads run the whole length of each lane, with a street across them.
	throughRoads
	roadPlans
)

// layLanes lays a road from each side to each flag, and some tracks across from lane to lane.
func (s *sheet) layLanes(spawns [2][MaxSquads]image.Point, flags []image.Point) {
	const middleLane = MaxSquads / 2
	plan, forkTenths := roadPlan(s.dice.below(int(roadPlans))), s.dice.between(3, 4)
	var roads [2][MaxSquads][]image.Point
	for team, side := range spawns {
		back := 2*team - 1
		gateOf := func(lane int) image.Point { return flags[lane].Add(toGate.Mul(back)) }
		highway := s.road(highwayWidth, side[middleLane], image.Pt(side[middleLane].X-back*placeWidth, s.middle.Y), gateOf(middleLane))
		roads[team][middleLane] = highway
		for _, lane := range [...]int{0, MaxSquads - 1} {
			roads[team][lane] = s.flankRoad(plan, side[lane], along(highway, forkTenths), gateOf(lane))
		}
	}
	for lane := range MaxSquads {
		amber, blue := roads[0][lane], roads[1][MaxSquads-1-lane]
		tenths := s.dice.between(5, 8)
		if s.dice.oneIn(2) {
			s.wreck(along(amber, tenths))
			s.wreck(along(blue, tenths))
		} else if lane == middleLane {
			s.plaza(along(amber, tenths))
			s.plaza(along(blue, tenths))
		}
		if lane != middleLane && (plan == throughRoads || plan == ringRoads && s.dice.oneIn(highwayWidth)) {
			s.link(along(amber, tenths), roads[0][middleLane])
			s.link(along(blue, tenths), roads[1][middleLane])
		}
	}
}

// plaza widens a road into a paved square, unless it is by the water.
func (s *sheet) plaza(at image.Point) {
	square := around(at, 2).Union(around(at.Add(image.Pt(2, 0)), 2)).Union(around(at.Sub(image.Pt(2, 0)), 2))
	if !s.hasGround(square.Inset(-1), levels.Mud) {
		s.cover(square, levels.Paving)
		s.keep(square)
	}
}

func along(line []image.Point, tenths int) image.Point { return line[len(line)*tenths/10] }

func (s *sheet) flankRoad(plan roadPlan, spawn, fork, gate image.Point) []image.Point {
	const straight = 9 // A road is straight for so many tiles before a place, where it may have a bridge.
	from := spawn
	switch plan {
	case forkedRoads:
		from = fork
	case throughRoads:
		from = image.Pt(2*spawn.X-gate.X, gate.Y+s.dice.within(1))
		from.X = min(max(from.X, 0), s.Width)
		return s.road(laneWidth, from, image.Pt((from.X+gate.X)/2, gate.Y), gate)
	}
	approach := image.Pt(gate.X+min(max((from.X-gate.X)/2, -straight), straight), gate.Y)
	bend := s.dice.near(image.Pt((2*from.X+approach.X)/3, (from.Y+3*approach.Y)/4), 1)
	return s.road(laneWidth, from, bend, approach, gate)
}

// link lays a straight track from a point to a road, unless water is in the way.
func (s *sheet) link(from image.Point, road []image.Point) {
	to := nearest(road, image.Pt(from.X, s.middle.Y))
	if to.X == from.X && !s.hasGround(around(from, 1).Union(around(to, 1)), levels.Mud) {
		s.road(laneWidth, from, to)
	}
}
