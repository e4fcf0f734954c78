package generator

import (
	"image"
	"slices"

	"wilco/levels"
)

// layFeature lays what crosses a conquest: a river, railways, a road or a border fence. It
// returns the place for the middle flag, and where wagons may stand.
func (s *sheet) layFeature(north image.Point, top int) (centre *place, cars []image.Point) {
	switch pick(s.dice, s.land.features...) {
	case riverFeature:
		s.layRiver(north, top)
		if s.dice.oneIn(2) {
			return pick(s.dice, bridgePlace, islandPlace), nil
		}
		s.isle()
	case railFeature:
		cars = s.layTracks(north)
	default:
		if s.dice.oneIn(2) {
			s.road(laneWidth, image.Pt(north.X, top), north, s.middle, s.opposite(north), s.opposite(image.Pt(north.X, top)))
			return crossroadsPlace, nil
		}
		s.layBorder(image.Pt(north.X, top), north, s.middle)
	}
	return s.nextPlace(), cars
}

// layRiver passes the north flag on the side that is nearer to the middle.
func (s *sheet) layRiver(north image.Point, top int) {
	away := 1
	if north.X > s.middle.X {
		away = -1
	}
	x := north.X + away*flagToRiver
	upper := []image.Point{
		{x + away*s.dice.below(placeHeight), top - 2*seaDepth}, {x + s.dice.within(2), top}, {x, north.Y}, {x, north.Y + placeHeight/2 - 1},
		{s.middle.X, s.middle.Y - placeHeight/2}, s.middle,
	}
	fords := []int{(north.Y + s.middle.Y) / 2, north.Y - placeHeight/2 + 1}
	s.river(fords, upper...)
	s.river([]int{2*s.middle.Y - fords[0], 2*s.middle.Y - fords[1]}, s.opposites(upper)...)
}

// isle parts the river round the middle flag's place, with fords near its corners.
func (s *sheet) isle() {
	room := roomOfPlace(s.middle)
	for _, p := range blob(s.dice, room.Inset(-twinSlack-2)) {
		ground := levels.Water
		if fromEdge := min(p.X, s.opposite(p).X) - room.Min.X; fromEdge > 0 && fromEdge <= gateWidth {
			ground = levels.Ford
		}
		s.flood(around(p, 0), ground)
		s.flood(around(s.opposite(p), 0), ground)
	}
	s.cover(room, levels.Grass)
	for _, corner := range corners(room) {
		s.lay(corner, levels.Mud)
	}
	s.Scenery.Landmarks = slices.DeleteFunc(s.Scenery.Landmarks, func(m levels.Landmark) bool { return pointOf(m.Tile).In(room.Inset(-1)) })
}

// layTracks lays a railway between each two lanes, or at a works a whole yard of them. It returns where wagons may stand.
func (s *sheet) layTracks(north image.Point) (cars []image.Point) {
	const edgeToTrack, pitch = 13, 4
	between := (north.Y + s.middle.Y) / 2
	rows := []int{between}
	if s.land.yard {
		rows = []int{between + pitch/2, between - pitch/2, north.Y - pitch}
	}
	west, east := edgeToTrack+s.dice.below(twinSlack), s.Width-1-edgeToTrack-s.dice.below(twinSlack)
	for i, y := range rows {
		// A track may turn off the map at either end, or stop in the yard. A later one branches from the first.
		track := []image.Point{{west, 0}, {west, y}, {east, y}, {east, 0}}
		if i == 1 {
			west, east = west+s.dice.between(pitch, placeHeight), east-s.dice.between(pitch, placeHeight)
			track = []image.Point{{west, rows[0]}, {west, y}, {east, y}, {east, rows[0]}}
		} else if !s.land.yard {
			track = track[s.dice.below(2) : len(track)-s.dice.below(2)]
		}
		s.railway(track...)
		s.railway(s.opposites(track)...)
		cars = append(cars, wagons(s.dice, image.Rect(west+1, y, east, y+1))...)
	}
	if turntable := image.Pt(s.dice.between(west, east), between); s.land.yard {
		s.addLandmark("turntable", turntable)
		s.addLandmark("turntable", s.opposite(turntable))
	}
	return append(cars, s.opposites(cars)...)
}

// layBorder runs a fence or a low wall, with gaps, through some points and their opposites. Roads and places are drawn over it.
func (s *sheet) layBorder(through ...image.Point) {
	const gapPitch = 7
	prop := pick(s.dice, levels.Fence, levels.LowWall)
	for i, to := range through[1:] {
		from := through[i]
		corner := image.Pt(from.X, (from.Y+to.Y)/2)
		for _, stretch := range [...][2]image.Point{{from, corner}, {corner, {to.X, corner.Y}}, {{to.X, corner.Y}, to}} {
			for p := range tiles(around(stretch[0], 0).Union(around(stretch[1], 0))) {
				if (p.X+p.Y)%gapPitch != 0 && !p.In(around(nearest(through[1:], p), placeHeight/2)) {
					s.put(p, prop)
					s.put(s.opposite(p), prop)
				}
				s.keep(around(p, 0))
				s.keep(around(s.opposite(p), 0))
			}
		}
	}
}
