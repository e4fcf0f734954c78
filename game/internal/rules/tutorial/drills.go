package tutorial

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// The places that the lessons point at.
var (
	crossroads = levels.Tile{X: 15, Y: 13}
	roadside   = levels.Tile{X: 13, Y: 16}
	sandbags   = levels.Tile{X: 21, Y: 13}
	stoneWall  = levels.Tile{X: 37, Y: 13}
	nest       = levels.Tile{X: 50, Y: 13}
	hedgeGap   = levels.Tile{X: 50, Y: 7}
	shelled    = levels.Tile{X: 28, Y: 13}
	aside      = levels.Tile{X: 26, Y: 10}
	parked     = levels.Tile{X: 62, Y: 13}
	depot      = levels.Tile{X: 59, Y: 13}
)

func at(unit sim.UnitID, x, y int16) sim.Placement {
	if unit.Team() == sim.Blue {
		return sim.Placement{Unit: unit, X: x, Y: y, Facing: fixedpoint.HalfTurn}
	}
	return sim.Placement{Unit: unit, X: x, Y: y}
}

func order(unit sim.UnitID, kind sim.OrderKind, place levels.Tile) sim.Order {
	return sim.Order{Unit: unit, Kind: kind, Point: sim.Centre(place), Target: sim.NoUnit}
}

func move(unit sim.UnitID, place levels.Tile) []sim.Order {
	return []sim.Order{order(unit, sim.OrderMove, place)}
}

func beaten(v *sim.View, units ...sim.UnitID) bool {
	return !slices.ContainsFunc(units, func(id sim.UnitID) bool { return v.Units[id].State.Fighting() })
}

func nestCleared(v *sim.View) bool { return beaten(v, dugInLeft, dugInRight) }

// wounded makes sure of a lesson that the dice could otherwise spoil.
func wounded(p sim.Placement) sim.Placement {
	p.Health = 60
	return p
}

// Drills are in the order in which they are played.
var Drills = []Drill{radioDrill, flankDrill, dodgeDrill, reviveDrill, retreatDrill, walkerDrill}

var radioDrill = Drill{
	placements: []sim.Placement{at(rifleman, 8, 13), at(gunner, 6, 11), at(medic, 6, 15), wounded(at(sentry, 33, 13))},
	Lessons: []Lesson{{
		Key:    "lesson.squad",
		Orders: []sim.Order{{Unit: rifleman}},
	}, {
		Key:    "lesson.delay",
		Orders: move(rifleman, crossroads),
		done:   func(v *sim.View) bool { return near(v, rifleman, crossroads, 2) },
	}, {
		Key:    "lesson.ahead",
		Orders: slices.Concat(move(gunner, roadside), move(medic, levels.Tile{X: 12, Y: 10})),
		done:   func(v *sim.View) bool { return near(v, gunner, crossroads, 5) && near(v, medic, crossroads, 5) },
	}, {
		Key:    "lesson.cover",
		Orders: move(rifleman, sandbags),
		done:   func(v *sim.View) bool { return near(v, rifleman, sandbags, 1) || beaten(v, sentry) },
	}, {
		Key:    "lesson.cover-wins",
		Orders: move(rifleman, sandbags),
		done:   func(v *sim.View) bool { return beaten(v, sentry) },
	}},
}

var flankDrill = Drill{
	placements: []sim.Placement{
		at(rifleman, 33, 10), at(gunner, 31, 13), at(medic, 29, 14),
		{Unit: dugInLeft, X: 50, Y: 12, Facing: fixedpoint.HalfTurn, Stance: sim.Crouch},
		{Unit: dugInRight, X: 50, Y: 14, Facing: fixedpoint.HalfTurn, Stance: sim.Crouch},
	},
	Lessons: []Lesson{{
		Key:    "lesson.dug-in",
		Orders: move(gunner, stoneWall),
		done:   func(v *sim.View) bool { return near(v, gunner, stoneWall, 2) || nestCleared(v) },
	}, {
		Key:    "lesson.pin",
		Orders: []sim.Order{order(gunner, sim.OrderSpecial, nest)},
		waits:  func(v *sim.View) bool { return v.Units[gunner].State == sim.Idle },
		done:   func(v *sim.View) bool { return v.Units[gunner].State == sim.Deployed || nestCleared(v) },
	}, {
		Key:    "lesson.flank",
		Orders: move(rifleman, hedgeGap),
		done:   func(v *sim.View) bool { return near(v, rifleman, hedgeGap, 3) || nestCleared(v) },
	}, {
		Key:    "lesson.finish",
		Orders: []sim.Order{order(rifleman, sim.OrderSpecial, nest)},
		done:   nestCleared,
	}},
}

var dodgeDrill = Drill{
	placements:  []sim.Placement{at(rifleman, shelled.X, shelled.Y), at(walker, 42, 13)},
	EnemyOrders: []sim.Order{order(walker, sim.OrderSpecial, shelled)},
	Lessons: []Lesson{{
		Key:    "lesson.dodge",
		Orders: move(rifleman, aside),
		waits: func(v *sim.View) bool {
			return v.Units[walker].State == sim.Aiming && near(v, rifleman, shelled, 2)
		},
		done: func(v *sim.View) bool { return len(v.Craters) > 0 },
	}},
}

var reviveDrill = Drill{
	placements: []sim.Placement{{Unit: rifleman, X: shelled.X, Y: shelled.Y, Downed: true}, at(medic, 18, 13)},
	Lessons: []Lesson{{
		Key:    "lesson.revive",
		Orders: move(medic, shelled),
		waits: func(v *sim.View) bool {
			return v.Units[medic].State == sim.Idle && !near(v, medic, shelled, 2)
		},
		done: func(v *sim.View) bool { return v.Units[rifleman].State.Fighting() },
	}},
}

var retreatDrill = Drill{
	placements:  []sim.Placement{{Unit: rifleman, X: 16, Y: 13, Health: 80}, at(ambusher, 29, 13)},
	EnemyOrders: []sim.Order{order(ambusher, sim.OrderSpecial, crossroads)},
	Lessons: []Lesson{{
		Key:    "lesson.retreat",
		Orders: []sim.Order{{Unit: rifleman, Kind: sim.OrderRetreat}},
		waits:  func(v *sim.View) bool { return v.Units[rifleman].Pinned },
		done:   func(v *sim.View) bool { return v.Units[rifleman].InBase },
	}},
}

var walkerDrill = Drill{
	placements: []sim.Placement{at(rifleman, 45, 10), at(gunner, 43, 15), at(medic, 41, 11), at(rocketeer, 46, 13), {Unit: walker, X: parked.X, Y: parked.Y}},
	Lessons: []Lesson{{
		Key:    "lesson.walker",
		Orders: []sim.Order{{Unit: rocketeer, Kind: sim.OrderAttack, Point: sim.Centre(parked), Target: walker}},
		done:   func(v *sim.View) bool { return beaten(v, walker) },
	}, {
		Key:    "lesson.flags",
		Orders: move(rifleman, depot),
		done:   func(v *sim.View) bool { return v.Flags[0].Owner == sim.Amber },
	}},
}
