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

// A kind describes a run of objects of one type.
type kind struct {
	first   objectID
	name    string
	fieldAt func(offset int) (name string, start, size int)
	locate  func(*Object) fixedpoint.Vec
}

func kindOf[T state](first objectID, name string, locate func(*T) fixedpoint.Vec) kind {
	k := kind{first: first, name: name, fieldAt: history.FieldAt[T]}
	if locate != nil {
		k.locate = func(o *Object) fixedpoint.Vec { return locate(as[T](o)) }
	}
	return k
}

var (
	blastKind = kindOf(firstBlast, "blast", func(b *blast) fixedpoint.Vec { return b.Pos })
	kinds     = [...]kind{
		kindOf(firstUnit, "unit", func(u *unit) fixedpoint.Vec { return u.Pos }),
		kindOf[route](firstRoute, "route", nil),
		kindOf[memory](firstMemory, "memory", nil),
		kindOf(firstBullet, "bullet", func(b *bullet) fixedpoint.Vec { return b.To }),
		kindOf(firstMissile, "missile", func(m *missile) fixedpoint.Vec { return m.To }),
		blastKind,
		kindOf(firstCloud, "cloud", func(c *cloud) fixedpoint.Vec { return c.Pos }),
		kindOf(firstCrater, "crater", func(c *crater) fixedpoint.Vec { return Centre(c.Tile) }),
		kindOf[Figures](firstFigures, "figures", nil),
		kindOf(firstFlag, "flag", func(f *flag) fixedpoint.Vec { return f.Pos }),
		kindOf[score](scoreObject, "score", nil),
		kindOf(firstProp, "prop", func(p *prop) fixedpoint.Vec { return Centre(p.Tile) }),
	}
)

func (w *World) kind(id objectID) kind {
	if id >= w.endOfProp {
		k := blastKind
		k.first, k.name = w.endOfProp, "drum blast"
		return k
	}
	i := len(kinds) - 1
	for i > 0 && kinds[i].first > id {
		i--
	}
	return kinds[i]
}

// ObjectName names an object by its kind and its number among them, as in "unit 7" or "prop 212".
func (w *World) ObjectName(id history.ID) string {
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
