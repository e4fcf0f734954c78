package tournament

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
)

// A Sense counts, over the frames of a match, what soldiers with sense would not do.
type Sense struct {
	// Blunders are steps into a warning by a unit that was under no order to move.
	Blunders int
	// HeapFrames have two units on their feet that overlap by more than half;
	// in StillHeapFrames neither of the two is moving.
	HeapFrames, StillHeapFrames int
}

// An inspector watches every frame for lapses of sense. It goes by views alone,
// and shares no code with the rules that it checks.
type inspector struct {
	Sense
	places   [sim.Units]fixedpoint.Vec
	standing [sim.Units]bool
	sent     [sim.Units]bool           // It is as of the frame before, since the last step of a move ends the move.
	warnings [sim.NoTeam][]sim.Warning // These are from the frame before.
	fresh    []sim.Warning
}

func (in *inspector) inspect(world *sim.World, v *sim.View) {
	for _, e := range world.Events(v.Frame) {
		if e.Kind == sim.EventStarted && sim.OrderKind(e.Amount) == sim.OrderMove {
			in.sent[e.Unit] = true // A move of one step begins and ends between two views.
		}
	}
	for team := range sim.NoTeam {
		in.fresh = world.Intel(team).AppendWarnings(in.fresh[:0])
		for _, warning := range in.fresh {
			if slices.Contains(in.warnings[team], warning) {
				in.countBlunders(v, team, warning)
			}
		}
		in.warnings[team], in.fresh = in.fresh, in.warnings[team]
	}
	heap, still := false, false
	for id := range v.Units {
		u := &v.Units[id]
		in.places[id], in.standing[id], in.sent[id] = u.Pos, u.State.Fighting(), sent(u)
		for other := range id {
			if o := &v.Units[other]; in.standing[id] && in.standing[other] && overlap(u, o) {
				bothStill := u.State != sim.Moving && o.State != sim.Moving
				heap, still = true, still || bothStill
			}
		}
	}
	if heap {
		in.HeapFrames++
	}
	if still {
		in.StillHeapFrames++
	}
}

func (in *inspector) countBlunders(v *sim.View, team sim.Team, warning sim.Warning) {
	for id := range sim.UnitID(sim.Units) {
		if id.Team() != team || !in.standing[id] {
			continue
		}
		u := &v.Units[id]
		entered := u.Pos.Within(warning.Pos, warning.Radius) && !in.places[id].Within(warning.Pos, warning.Radius)
		ordered := sent(u) || in.sent[id]
		if entered && !ordered {
			in.Blunders++
		}
	}
}

func sent(u *sim.UnitView) bool { return u.Orders[0].Kind == sim.OrderMove }

// overlap reports whether two units' centres are nearer than half of their radii together.
func overlap(a, b *sim.UnitView) bool {
	if (a.Pos.X - b.Pos.X).Abs() > fixedpoint.One {
		return false
	}
	return a.Pos.Within(b.Pos, (a.Role.Bulk()+b.Role.Bulk())/2)
}
