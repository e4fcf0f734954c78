// Package tutorial is four minutes of lessons that are played rather than read:
// the radio delay, cover, pin and flank, dodging, reviving, retreating, walkers
// and flags. It holds the ground and the cast, and judges progress
// from a view. It draws nothing.
package tutorial

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// A Drill is a few lessons that are played in one short match of their own,
// so that each starts as its words expect and a lost one is soon tried again.
type Drill struct {
	Lessons []Lesson
	// EnemyOrders are the enemy's orders, to be given as the drill starts.
	EnemyOrders []sim.Order

	placements []sim.Placement
}

// A Lesson is one thing to do.
type Lesson struct {
	// Key is the start of its three messages' keys in the catalogue. They end in title, mouse and touch.
	Key string
	// Orders are one way to do it. An order of no kind asks only that its unit be selected.
	Orders []sim.Order

	waits func(*sim.View) bool // The match is to stand still, so that there is time to read.
	done  func(*sim.View) bool // It is nil if the lesson asks only for a selection.
}

// A Pupil is what a view does not show of the player.
type Pupil interface {
	Selected() []sim.UnitID
	// HasPendingOrder reports whether an order to a unit is on the air.
	HasPendingOrder(sim.UnitID) bool
}

// A Course is one player's way through the drills. The zero value is at the start.
type Course struct {
	drill, lesson int
}

// Drill returns the drill that is being played.
func (c *Course) Drill() Drill { return Drills[c.drill] }

// Lesson returns the lesson that is being played, or the last of a drill that is passed.
func (c *Course) Lesson() Lesson { return c.Drill().Lessons[min(c.lesson, len(c.Drill().Lessons)-1)] }

// Progress returns how many lessons are done, and how many there are.
func (c *Course) Progress() (done, all int) {
	for i, drill := range Drills {
		if i == c.drill {
			done = all + c.lesson
		}
		all += len(drill.Lessons)
	}
	return done, all
}

// Passed reports whether every lesson of the drill is done.
func (c *Course) Passed() bool { return c.lesson == len(c.Drill().Lessons) }

// Finished reports whether the last drill is passed.
func (c *Course) Finished() bool { return c.Passed() && c.drill == len(Drills)-1 }

// Failed reports whether the drill has cost the life of one of the squad.
func (c *Course) Failed(v *sim.View) bool {
	return !c.Passed() && slices.ContainsFunc(c.Drill().placements, func(p sim.Placement) bool {
		state := v.Units[p.Unit].State
		fellInDrill := state == sim.Downed && !p.Downed
		lost := state == sim.Dead || fellInDrill
		return p.Unit.Team() == sim.Amber && lost
	})
}

// NextDrill goes to the start of the next drill if this one is passed, and otherwise back to the start of this one.
func (c *Course) NextDrill() {
	if c.Passed() && !c.Finished() {
		c.drill++
	}
	c.lesson = 0
}

// Advance takes in a view, and reports whether it completes a lesson.
func (c *Course) Advance(v *sim.View, pupil Pupil) bool {
	if c.Passed() || c.Failed(v) {
		return false
	}
	lesson := c.Lesson()
	done := slices.Contains(pupil.Selected(), lesson.Orders[0].Unit)
	if lesson.done != nil {
		done = lesson.done(v)
	}
	if done {
		c.lesson++
	}
	return done
}

// Next returns the order that the pupil should give now, if any is wanted.
func (c *Course) Next(v *sim.View, pupil Pupil) (sim.Order, bool) {
	for _, o := range c.Lesson().Orders {
		if !c.Passed() && !pupil.HasPendingOrder(o.Unit) && !isBeingDone(v, o) {
			return o, true
		}
	}
	return sim.Order{}, false
}

// Waits reports whether the match should stand still until the pupil gives an order.
func (c *Course) Waits(v *sim.View, pupil Pupil) bool {
	if _, wanted := c.Next(v, pupil); !wanted || c.Lesson().waits == nil {
		return false
	}
	busy := slices.ContainsFunc(c.Drill().placements, func(p sim.Placement) bool { return pupil.HasPendingOrder(p.Unit) })
	return !busy && c.Lesson().waits(v)
}

// isBeingDone reports whether a unit is carrying out an order much like this one, or has done so.
func isBeingDone(v *sim.View, o sim.Order) bool {
	const closeEnough = 2 * fixedpoint.One
	u := &v.Units[o.Unit]
	switch now := u.Orders[0]; o.Kind {
	case sim.OrderMove:
		onItsWay := now.Kind == o.Kind && now.Point.Within(o.Point, closeEnough)
		return onItsWay || near(v, o.Unit, sim.TileOf(o.Point), 1)
	case sim.OrderSpecial, sim.OrderAttack:
		used := u.SpecialAt > v.Frame || u.State == sim.Deployed || u.State == sim.Aiming
		return now.Kind == o.Kind || used
	case sim.OrderRetreat:
		return u.Retreating
	}
	return false
}

// near reports whether a unit has stopped within so many tiles and a half of a place.
func near(v *sim.View, unit sim.UnitID, place levels.Tile, tiles int) bool {
	u := &v.Units[unit]
	return u.State != sim.Moving && u.Pos.Within(sim.Centre(place), fixedpoint.FromInt(tiles)+fixedpoint.One/2)
}
