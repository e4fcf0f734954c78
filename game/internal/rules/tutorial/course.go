// Package tutorial is three minutes of lessons that are played rather than
// read: the radio delay, cover, pin and flank, and flags. It holds the ground,
// the cast and the words, and judges progress from a view. It draws nothing.
package tutorial

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A Lesson is one thing to do. In its words, {select} and {order} stand for a
// click, a right click or a tap, and {special} for the way to a unit's special.
type Lesson struct {
	Title, Words string
	Unit         sim.UnitID  // who should be selected for it, or NoUnit
	Mark         levels.Tile // where to look
	done         func(c *Course, v *sim.View) bool
}

var (
	crossroads = levels.Tile{X: 15, Y: 13}
	sandbags   = levels.Tile{X: 21, Y: 13}
	stoneWall  = levels.Tile{X: 37, Y: 13}
	nest       = levels.Tile{X: 50, Y: 13}
	flank      = levels.Tile{X: 51, Y: 7}
)

// Lessons are in the order in which they are played.
var Lessons = []Lesson{
	{"Your squad", "You command by radio. {select} the rifleman to select him.", rifleman, levels.Tile{X: 8, Y: 13},
		func(c *Course, _ *sim.View) bool { return slices.Contains(c.selected, rifleman) }},
	{"The radio delay", "{order} the marker. He answers at once, and moves when the ring closes: one second later, always.", rifleman, crossroads,
		func(_ *Course, v *sim.View) bool { return near(v, rifleman, crossroads, 2) }},
	{"Think ahead", "Never wait for the ring. Send the gunner to the marker, and straight away the medic.", sim.NoUnit, crossroads,
		func(_ *Course, v *sim.View) bool {
			return near(v, gunner, crossroads, 4) && near(v, medic, crossroads, 4)
		}},
	{"Cover", "A sentry is up the road. Put your rifleman behind the sandbags. The arcs show which sides they protect.", rifleman, sandbags,
		func(c *Course, v *sim.View) bool { return near(v, rifleman, sandbags, 1) || c.beaten[sentry] }},
	{"Cover wins", "Soldiers fire by themselves. He is in the open and you are not. Bring up the others if you like.", sim.NoUnit, levels.Tile{X: 33, Y: 13},
		func(c *Course, _ *sim.View) bool { return c.beaten[sentry] }},
	{"Dug in", "The next two have sandbags of their own, so a charge would fail. Move the gunner to the stone wall.", gunner, stoneWall,
		func(c *Course, v *sim.View) bool { return near(v, gunner, stoneWall, 2) || c.nestCleared() }},
	{"Pin them", "With the gunner selected, {special}, then {select} the enemy. Pinned men can hardly shoot.", gunner, nest,
		func(c *Course, v *sim.View) bool { return v.Units[gunner].State == sim.Deployed || c.nestCleared() }},
	{"Flank them", "While their heads are down, take the rifleman round behind the hedge. Sandbags are no help from the side.", rifleman, flank,
		func(c *Course, v *sim.View) bool { return near(v, rifleman, flank, 3) || c.nestCleared() }},
	{"Finish it", "Let him shoot, or throw a grenade: {special}, then {select} the place. Keep out of red rings.", rifleman, nest,
		func(c *Course, _ *sim.View) bool { return c.nestCleared() }},
	{"Flags", "The side with fewer flags loses tickets, and at none the match. Stand by the flag until it is yours.", sim.NoUnit, levels.Tile{X: 59, Y: 13},
		func(_ *Course, v *sim.View) bool { return v.Flags[0].Owner == sim.Amber }},
}

// A Course is one player's way through the lessons. The zero value is at the start.
type Course struct {
	// Step is the index of the lesson being played, or len(Lessons) after the last.
	Step int

	selected []sim.UnitID
	beaten   [sim.Units]bool // has been down, though it may have returned since
}

// Finished reports whether every lesson is done.
func (c *Course) Finished() bool { return c.Step == len(Lessons) }

// Advance takes in a view and the player's selection, and reports whether they complete a lesson.
func (c *Course) Advance(v *sim.View, selected []sim.UnitID) bool {
	c.selected = selected
	for id := range v.Units {
		c.beaten[id] = c.beaten[id] || v.Units[id].State >= sim.Downed
	}
	if c.Finished() || !Lessons[c.Step].done(c, v) {
		return false
	}
	c.Step++
	return true
}

func (c *Course) nestCleared() bool { return c.beaten[dugInLeft] && c.beaten[dugInRight] }

// near reports whether a unit has stopped within so many tiles and a half of a place.
func near(v *sim.View, unit sim.UnitID, place levels.Tile, tiles int) bool {
	u := &v.Units[unit]
	return u.State != sim.Moving && u.Pos.Within(sim.Centre(place), fixedpoint.FromInt(tiles)+fixedpoint.One/2)
}
