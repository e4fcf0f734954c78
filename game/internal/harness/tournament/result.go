package tournament

import (
	"cmp"
	"context"
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/play/campaign"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	watchEvery = tick.Rate / 2
	// A unit on its way that stays within this distance is getting nowhere, unless it is pinned.
	stuckWithin = fixedpoint.One / 3
	// A side trails when it is behind by one in so many of the starting tickets.
	trailingShare = 50
	// It is far behind by one in so many.
	routedShare = 4
)

// A Result is how one match went.
type Result struct {
	ForCampaign campaign.Result // It is set if the setup was given.
	sim.Outcome
	Tickets                          [2]int16
	FirstContact                     tick.Frame // The first shot was fired then.
	FlagChanges                      int        // It counts the flags taken that the other side had held.
	Comeback                         bool       // It is set if the winner once trailed.
	FarBehind                        [2]bool    // It is set for each team that was far behind at any time.
	Calls                            [sim.CallCount]int
	RoleChanges, Walkers, Promotions int
	LongestStuck                     tick.Frame
	Orders                           int
	Damage                           [sim.RoleCount]int // Only damage to the enemy counts.
	Fielded                          [sim.RoleCount]int
	Plot                             sim.PlotView
	Medal                            sim.Medal
	Score                            int
	Sense
	Failures [sim.NoTeam][]error // These are the failures of commanders, by team.
	Replay   string              // It is the path of the replay, if one was recorded.
}

// An observer watches a match.
type observer struct {
	Result
	roles   [sim.Units]sim.Role
	view    sim.View
	holders map[int16]sim.Team
	trailed [sim.NoTeam + 1]bool
	anchors [sim.Units]anchor
}

// An anchor is where a unit last got somewhere, and when.
type anchor struct {
	pos   fixedpoint.Vec
	frame tick.Frame
}

// Play plays the fixture to its end, unless ctx ends first.
func (f Fixture) Play(ctx context.Context) (Result, error) {
	bout, err := f.start(ctx)
	if err != nil {
		return Result{}, err
	}
	defer bout.Close()
	if f.Record == "" {
		result := observe(bout, func([]tick.Command) {})
		return result, context.Cause(ctx)
	}
	recorder, path, err := f.newRecorder()
	if err != nil {
		return Result{}, err
	}
	result := observe(bout, recorder.Step)
	result.Replay = path
	return result, cmp.Or(context.Cause(ctx), recorder.Close())
}

// observe plays a bout until it is decided or its context ends, and passes on each frame's commands.
func observe(bout *Bout, onFrame func([]tick.Command)) Result {
	f := bout.fixture
	var inspector inspector
	r := observer{holders: map[int16]sim.Team{}}
	bout.World.View(&r.view)
	for id, u := range r.view.Units {
		r.roles[id] = u.Role
		r.Fielded[u.Role]++
	}
	for w := bout.World; !r.Decided && bout.ctx.Err() == nil; r.Outcome = w.Outcome() {
		commands := bout.Step()
		onFrame(commands)
		r.Orders += len(commands)
		events := w.Events(w.Frame())
		returned := slices.ContainsFunc(events, func(e sim.Event) bool { return e.Kind == sim.EventReturned })
		if f.Inspect || returned || w.Frame()%watchEvery == 0 {
			w.View(&r.view)
		}
		for _, e := range events {
			r.count(e)
		}
		if f.Inspect {
			inspector.inspect(w, &r.view)
		}
		if w.Frame()%watchEvery == 0 {
			r.watch()
		}
	}
	r.Comeback, r.Sense, r.Failures = r.trailed[r.Winner], inspector.Sense, bout.Failures
	if f.Given != nil {
		r.ForCampaign = campaign.ResultOf(bout.World, *f.Given)
	}
	bout.World.View(&r.view)
	r.Tickets, r.Plot, r.Medal, r.Score = r.view.Tickets, r.view.Plot, r.view.Medal(f.Level), r.view.Score()
	return r.Result
}

func (r *observer) countReturn(id sim.UnitID) {
	role := r.view.Units[id].Role
	if role == sim.Walker {
		r.Walkers++
	} else if role != r.roles[id] && r.roles[id] != sim.Walker {
		r.RoleChanges++
	}
	r.roles[id] = role
}

func (r *observer) count(e sim.Event) {
	switch e.Kind {
	case sim.EventShot:
		if r.FirstContact == 0 {
			r.FirstContact = e.Frame
		}
	case sim.EventHit:
		if e.Other.Team() != e.Team && e.Weapon != sim.Shell {
			r.Damage[r.roles[e.Other]] += int(e.Amount)
		}
	case sim.EventCalled:
		r.Calls[e.Amount]++
	case sim.EventPromoted:
		r.Promotions++
	case sim.EventReturned:
		r.countReturn(e.Unit)
	case sim.EventFlagTaken:
		if holder, held := r.holders[e.Amount]; held && holder != e.Team {
			r.FlagChanges++
		}
		r.holders[e.Amount] = e.Team
	case sim.EventStarted:
		r.anchors[e.Unit] = anchor{e.Pos, e.Frame} // Turning back on a new order is not being stuck.
	}
}

func (r *observer) watch() {
	v := &r.view
	for team := range sim.NoTeam {
		if v.Plot.Steps > 0 {
			break // Tickets say nothing of who leads.
		}
		behind := v.Tickets[team.Enemy()] - v.Tickets[team]
		r.trailed[team] = r.trailed[team] || behind >= v.StartTickets/trailingShare
		r.FarBehind[team] = r.FarBehind[team] || behind >= v.StartTickets/routedShare
	}
	for id := range v.Units {
		u, a := &v.Units[id], &r.anchors[id]
		if u.State != sim.Moving || u.Pinned || !u.Pos.Within(a.pos, stuckWithin) {
			*a = anchor{u.Pos, v.Frame}
		}
		r.LongestStuck = max(r.LongestStuck, v.Frame-a.frame)
	}
}
