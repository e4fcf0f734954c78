package generator

import (
	"image"

	"wilco/levels"
)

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
