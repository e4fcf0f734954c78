package tournament

import (
	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	watchEvery = tick.Rate / 2
	// A unit on its way that stays within this distance is getting nowhere.
	stuckWithin = fixedpoint.One / 3
	// A side trails when it is behind by this share of the starting tickets.
	trailingShare = 50
)

// A Result is how one match went.
type Result struct {
	sim.Outcome
	Tickets      [2]int16
	FirstContact tick.Frame // the first shot
	FlagChanges  int        // flags taken that the other side had held
	Comeback     bool       // the winner once trailed
	LongestStuck tick.Frame
	Orders       int
	Damage       [sim.RoleCount]int // dealt to the enemy
	Fielded      [sim.RoleCount]int
	Sense
	Failures []error // of commanders
}

// A referee watches a match.
type referee struct {
	Result
	setup   sim.Setup
	view    sim.View
	holders map[int16]sim.Team
	trailed [3]bool
	anchors [sim.Units]anchor
}

// An anchor is where a unit last got somewhere, and when.
type anchor struct {
	pos   fixedpoint.Vec
	frame tick.Frame
}

// Play plays the fixture to its end.
func (f Fixture) Play() (Result, error) {
	bout, err := f.Start()
	if err != nil {
		return Result{}, err
	}
	defer bout.Close()
	var inspector inspector
	r := referee{setup: f.Setup(), holders: map[int16]sim.Team{}}
	for id := range sim.UnitID(sim.Units) {
		r.Fielded[r.role(id)]++
	}
	for w := bout.World; !r.Decided; r.Outcome = w.Outcome() {
		r.Orders += len(bout.Step())
		for _, e := range w.Events(w.Frame()) {
			r.hear(e)
		}
		w.View(&r.view)
		inspector.inspect(w, &r.view)
		if w.Frame()%watchEvery == 0 {
			r.watch()
		}
	}
	r.Comeback, r.Sense, r.Failures = r.trailed[r.Winner], inspector.Sense, bout.Failures
	r.Tickets = r.view.Tickets
	return r.Result, nil
}

func (r *referee) role(id sim.UnitID) sim.Role { return r.setup.Squads[id.Seat()][id.Slot()] }

func (r *referee) hear(e sim.Event) {
	switch e.Kind {
	case sim.EventShot:
		if r.FirstContact == 0 {
			r.FirstContact = e.Frame
		}
	case sim.EventHit:
		if e.Other.Team() != e.Team {
			r.Damage[r.role(e.Other)] += int(e.Amount)
		}
	case sim.EventFlagTaken:
		if holder, held := r.holders[e.Amount]; held && holder != e.Team {
			r.FlagChanges++
		}
		r.holders[e.Amount] = e.Team
	case sim.EventStarted:
		r.anchors[e.Unit] = anchor{e.Pos, e.Frame} // turning back on a new order is not being stuck
	}
}

func (r *referee) watch() {
	v := &r.view
	for team := range sim.NoTeam {
		r.trailed[team] = r.trailed[team] || v.Tickets[team.Enemy()]-v.Tickets[team] >= v.StartTickets/trailingShare
	}
	for id := range v.Units {
		u, a := &v.Units[id], &r.anchors[id]
		if u.State != sim.Moving || !u.Pos.Within(a.pos, stuckWithin) {
			*a = anchor{u.Pos, v.Frame}
		}
		r.LongestStuck = max(r.LongestStuck, v.Frame-a.frame)
	}
}
