package sim

import (
	"fmt"

	"wilco/fixedpoint"
	"wilco/netcode/history"
)

// Store returns the world's history, for the lab and for desync reports to
// read. It is nil in an oracle. Writing to it is a desync.
func (w *World) Store() *history.Store[Object] { return w.store }

// Ticked returns how many objects the last frame ticked.
func (w *World) Ticked() int { return w.ticked }

// ObjectName names an object by its kind and its number among them, as in "unit 7" or "prop 212".
func (w *World) ObjectName(id history.ID) string {
	if id >= w.endOfProp {
		return fmt.Sprintf("drum blast %d", id-w.endOfProp)
	}
	k := w.kind(id)
	return fmt.Sprintf("%s %d", k.name, id-k.first)
}

// FieldAt names the field that covers a byte of an object, and gives its place and size.
func (w *World) FieldAt(id history.ID, offset int) (name string, start, size int) {
	return w.kind(id).fieldAt(offset)
}

// Locate returns where an object is when it has the given state. It reports
// false for one that has no place, or does not exist then.
func (w *World) Locate(id history.ID, o Object) (fixedpoint.Vec, bool) {
	k := w.kind(id)
	if k.locate == nil || o == (Object{}) {
		return fixedpoint.Vec{}, false
	}
	return k.locate(&o), true
}

// Corrupt changes a unit's Health behind the other peers' backs, to show or
// test how a desync is found. The change belongs to the frame that ran last.
func (w *World) Corrupt(id UnitID) {
	a := w.actor(id)
	a.Health ^= 2
	a.save()
	w.objects.Wake(objectID(id))
}
