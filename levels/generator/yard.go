package generator

import (
	"image"

	"wilco/levels"
)

// yardLandmarks are those that suit the names of each drawn place.
var yardLandmarks = map[*place]string{
	millPlace: "windmill", farmPlace: "windmill", squarePlace: "fountain", manorPlace: "fountain", chapelPlace: "belfry",
	sidingPlace: "turntable", depotPlace: "watertower", lookoutPlace: "watchtower",
}

// addYard stands in for a drawn place, and takes its names. It is an open yard with cover round the flag, and
// something along its north side and its south. No two are alike, so a map's flags are not known from the last map.
func (s *sheet) addYard(at image.Point, like *place) {
	const leastReach, mostReach, backdropDepth = 4, 8, 4
	room := roomOfPlace(at)
	reach := image.Pt(s.dice.between(leastReach, mostReach), s.dice.between(2, leastReach))
	yard := image.Rectangle{Min: at.Sub(reach), Max: at.Add(reach).Add(image.Pt(1, 1))}
	s.cover(image.Rect(room.Min.X, at.Y-1, room.Max.X, at.Y+2), levels.Road)
	if ground := pick(s.dice, levels.Paving, levels.Paving, levels.Gravel, levels.Gravel, levels.Mud); s.dice.oneIn(2) {
		s.cover(yard, ground)
	} else {
		s.patch(yard.Inset(-1).Intersect(room), ground)
	}
	s.coverFlag(at, reach)

	north := image.Rect(room.Min.X+1, room.Min.Y, room.Max.X-1, room.Min.Y+backdropDepth)
	backdrops := shuffled(s.dice, []image.Rectangle{north, north.Add(image.Pt(0, placeHeight-backdropDepth))})
	s.backdrop(backdrops[0])
	if kind := yardLandmarks[like]; kind != "" && s.dice.oneIn(2) {
		s.raiseLandmark(kind, centreOf(backdrops[1]))
	} else {
		s.backdrop(backdrops[1])
	}
	s.finishFlag(at, like)
}

// coverFlag puts short walls round a flag. Each has its like on the other side, so that it is fair.
func (s *sheet) coverFlag(at, reach image.Point) {
	prop := pick(s.dice, levels.Sandbags, levels.LowWall, levels.LowWall)
	for _, north := range [...]int{-1, 1} {
		corner := image.Pt(s.dice.between(2, reach.X), 2*north)
		for _, offset := range [...]image.Point{corner, corner.Sub(image.Pt(1, 0)), corner.Sub(image.Pt(0, north))} {
			s.put(at.Add(offset), prop)
			s.put(at.Sub(offset), prop)
		}
		prop = pick(s.dice, prop, prop, levels.Crate)
	}
}

// backdrop fills a strip beside a yard with something that is as much on the west as on the east.
func (s *sheet) backdrop(strip image.Rectangle) {
	narrowed := func(by int) image.Rectangle {
		return image.Rect(strip.Min.X+by, strip.Min.Y, strip.Max.X-by, strip.Max.Y)
	}
	pick(s.dice,
		func() { s.house(narrowed(s.dice.between(2, strip.Dx()/3))) },
		func() {
			width := s.dice.between(strip.Dy()+1, strip.Dx()/2-1)
			s.house(image.Rect(strip.Min.X, strip.Min.Y, strip.Min.X+width, strip.Max.Y))
			s.house(image.Rect(strip.Max.X-width, strip.Min.Y, strip.Max.X, strip.Max.Y))
		},
		func() { s.ruin(narrowed(s.dice.between(2, strip.Dx()/3))) },
		func() { s.dump(narrowed(s.dice.between(2, strip.Dx()/3))) },
		func() { s.wood(strip) },
	)()
}

func isBuilding(landmark string) bool {
	return landmark != "" && landmark != "fountain" && landmark != "turntable"
}

// raiseLandmark puts rock under one that is a building.
func (s *sheet) raiseLandmark(kind string, at image.Point) {
	if s.addLandmark(kind, at); !isBuilding(kind) {
		s.cover(around(at, 1), levels.Paving)
		return
	}
	for p := range tiles(around(at, 1)) {
		s.put(p, levels.Rock)
	}
}

// addPlace gives a conquest's flag a drawn place or a yard. One on a river or a road must be drawn.
func (s *sheet) addPlace(at image.Point, p *place) {
	const drawnOnceIn = 4
	if p == bridgePlace || p == islandPlace || p == crossroadsPlace || s.dice.oneIn(drawnOnceIn) {
		s.addFlag(at, p)
	} else {
		s.addYard(at, p)
	}
}
