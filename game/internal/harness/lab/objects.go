package lab

import (
	"slices"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/netcode/history"
	"wilco/netcode/tick"
)

// An Object is one of the world's, where it is now.
type Object struct {
	ID     history.ID
	Pos    fixedpoint.Vec
	Active bool // It is being ticked; otherwise it was only touched within the window.
}

// AppendObjects appends those that a rollback could have to restore, and that have a place.
func AppendObjects(objects []Object, world *sim.World) []Object {
	store := world.Store()
	ids := store.AppendTouched(nil)
	for id := store.NextActive(history.None); id != history.None; id = store.NextActive(id) {
		if !slices.Contains(ids, id) {
			ids = append(ids, id)
		}
	}
	for _, id := range ids {
		if pos, ok := world.Locate(id, store.Get(id)); ok {
			objects = append(objects, Object{id, pos, store.IsActive(id)})
		}
	}
	return objects
}

// AppendTrail appends where each node of an object's linked history has it, newest first.
func AppendTrail(trail []fixedpoint.Vec, world *sim.World, id history.ID) []fixedpoint.Vec {
	world.Store().Past(id, func(_ tick.Frame, value sim.Object) {
		if pos, ok := world.Locate(id, value); ok {
			trail = append(trail, pos)
		}
	})
	return trail
}

// AppendDifferences appends the objects that two peers have differently at the last
// frame that both have run, where the first has them.
func (l *Lab) AppendDifferences(objects []Object, n, other int) []Object {
	if l.Peer(n) == nil || l.Peer(other) == nil {
		return objects
	}
	world := l.Peer(n).World()
	ours, theirs := world.Store(), l.Peer(other).World().Store()
	frame := min(ours.Frame(), theirs.Frame())
	if frame < max(ours.Oldest(), theirs.Oldest()) {
		return objects // One is far behind.
	}
	ids := theirs.AppendTouched(ours.AppendTouched(nil))
	slices.Sort(ids)
	for _, id := range slices.Compact(ids) {
		if pos, ok := world.Locate(id, ours.Get(id)); ok && ours.At(id, frame) != theirs.At(id, frame) {
			objects = append(objects, Object{ID: id, Pos: pos})
		}
	}
	return objects
}
