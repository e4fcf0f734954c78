// Package debrief follows one squad through a match, and picks the one tip that
// would have helped it most. Every figure in a tip was counted. It draws nothing.
package debrief

import (
	"math"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/user/words"
	"wilco/netcode/tick"
)

// What each habit is reckoned to cost, in tickets, so that they can be compared.
const (
	walkerCost       = 8
	idleShareCost    = 30 // It is the cost of a squad that never does anything.
	noSpecialsCost   = 4
	bledOutCost      = 0.6
	fewerFlagsCost   = 6 // It is the cost of holding fewer all match long.
	leastWorthSaying = 2
)

// A Record is what has happened to one seat's squad. The zero value is ready.
type Record struct {
	seat   tick.Seat
	events map[sim.Key]entry // A rollback takes one back by its key.
	frame  tick.Frame

	watched, framesBehind tick.Frame // They count the match's frames, and those with fewer flags.
	standing, idle        tick.Frame // They add up the frames of each unit.
	alone                 bool       // The squad has no ally.
	hasObjectives         bool       // Otherwise it has flags to fight over.
	hasTickets            bool
	hasMedic              bool
	won                   bool
}

// An entry is an event that a tip may count.
type entry struct {
	kind   entryKind
	cause  sim.Cause
	walker bool
}

type entryKind uint8

const (
	fell entryKind = iota
	bledOut
	usedSpecial
)

// Note takes in a view, with the events since the last one and those that were undone.
func (r *Record) Note(seat tick.Seat, view *sim.View, events, cancelled []sim.Event) {
	if r.events == nil || seat != r.seat {
		*r = Record{seat: seat, events: map[sim.Key]entry{}, frame: view.Frame}
	}
	for _, e := range cancelled {
		delete(r.events, e.Key)
	}
	for _, e := range events {
		if e.Unit < sim.Units && e.Unit.Seat() == seat {
			r.noteEvent(e, view.Units[e.Unit].Role == sim.Walker)
		}
	}
	passed := min(max(view.Frame-r.frame, 0), tick.Rate) // A gap that nobody saw counts for nothing.
	r.frame, r.won = view.Frame, view.Outcome.Decided && view.Outcome.Winner == sim.TeamOf(seat)
	if passed > 0 && view.Planning() == 0 {
		r.noteTime(view, passed)
	}
}

func (r *Record) noteEvent(e sim.Event, walker bool) {
	switch {
	case e.Kind == sim.EventDowned, e.Kind == sim.EventKilled && walker:
		r.events[e.Key] = entry{fell, e.Cause, walker}
	case e.Kind == sim.EventKilled:
		r.events[e.Key] = entry{kind: bledOut}
	case e.Kind == sim.EventAim, e.Kind == sim.EventDeployed:
		r.events[e.Key] = entry{kind: usedSpecial}
	}
}

func (r *Record) noteTime(view *sim.View, passed tick.Frame) {
	team, lead := sim.TeamOf(r.seat), 0
	for _, flag := range view.Flags {
		switch flag.Owner {
		case team:
			lead++
		case team.Enemy():
			lead--
		}
	}
	r.watched, r.alone = r.watched+passed, view.Plot.Squads == 1
	r.hasObjectives, r.hasTickets = view.Plot.Steps > 0, view.StartTickets > 0
	if lead < 0 && !r.hasObjectives {
		r.framesBehind += passed
	}
	for slot := range sim.SquadSize {
		id := sim.UnitOf(r.seat, slot)
		r.hasMedic = r.hasMedic || view.Units[id].Role == sim.Medic
		if view.Units[id].State.Fighting() {
			r.standing += passed
		}
		if view.Idle(id) {
			r.idle += passed
		}
	}
}

func (r *Record) count(wanted func(entry) bool) (count int) {
	for _, d := range r.events {
		if wanted(d) {
			count++
		}
	}
	return count
}

var losses = [...]struct {
	cause sim.Cause
	key   string
}{
	{sim.InTheOpen, "tip.open"},
	{sim.Flanked, "tip.flanked"},
	{sim.Outgunned, "tip.outgunned"},
	{sim.InWarning, "tip.ring"},
	{sim.Fleeing, "tip.fleeing"},
}

// Tip returns the most useful true thing to say of the match, or "" if none of it was seen.
func (r *Record) Tip() string {
	if r.watched == 0 {
		return ""
	}
	falls := r.count(func(d entry) bool { return d.kind == fell })
	best, dearest := words.Text("tip.no-habit", "count", falls), float64(leastWorthSaying)
	if falls == 0 {
		best = words.Text("tip.no-falls")
	}
	pingKey, idleKey := "tip.ping-flag", "tip.idle-flag"
	if r.hasObjectives {
		pingKey, idleKey = "tip.ping-objective", "tip.idle-objective"
	}
	walkerKey := "tip.walker"
	bledKey := "tip.bled"
	if r.hasTickets {
		walkerKey = "tip.walker-priced"
		bledKey = "tip.bled-priced"
	}
	if !r.alone {
		best = words.Then(best, words.Text(pingKey))
	}
	consider := func(cost float64, tip string) {
		if cost >= dearest {
			best, dearest = tip, cost
		}
	}
	for _, loss := range losses {
		n := r.count(func(d entry) bool { return d == entry{fell, loss.cause, false} })
		consider(float64(n), words.Text(loss.key, "count", n, "all", falls))
	}
	wrecks := r.count(func(d entry) bool { return d.walker })
	consider(float64((wrecks-1)*walkerCost), words.Text(walkerKey, "count", wrecks, "price", walkerCost))
	if bled := r.count(func(d entry) bool { return d.kind == bledOut }); r.hasMedic {
		consider(float64(bled)*bledOutCost, words.Text(bledKey, "count", bled))
	}
	if r.count(func(d entry) bool { return d.kind == usedSpecial }) == 0 {
		consider(noSpecialsCost, words.Text("tip.no-specials"))
	}
	idle, behind := float64(r.idle)/float64(max(r.standing, 1)), float64(r.framesBehind)/float64(r.watched)
	// Whoever won with no ally did enough, and may have held men back on purpose.
	if wonAlone := r.won && r.alone; !wonAlone {
		consider(idle*idleShareCost, words.Text(idleKey, "percent", int(math.Round(100*idle))))
	}
	consider(behind*fewerFlagsCost, words.Text("tip.fewer-flags", "percent", int(math.Round(100*behind))))
	return best
}
