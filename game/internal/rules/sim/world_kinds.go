package sim

import (
	"wilco/fixedpoint"
	"wilco/netcode/history"
)

// A kind is a run of objects of one type, and all that the world does with them.
type kind struct {
	first objectID
	name  string
	// tick is nil for what is only ever written to.
	tick func(*World, objectID)
	// observe keeps the index in step with a write or a restore. It is nil for what is not indexed.
	observe func(w *World, id objectID, old, now *Object)
	// view adds one to a view, for the kinds that observeEffect lists.
	view func(*World, objectID, *View)

	fieldAt func(offset int) (name string, start, size int)
	locate  func(*Object) fixedpoint.Vec
}

// holding completes a kind for its type. Its place is nil if such an object has none.
func holding[T state](k kind, place func(*T) fixedpoint.Vec) kind {
	k.fieldAt = history.FieldAt[T]
	if place != nil {
		k.locate = func(o *Object) fixedpoint.Vec { return place(as[T](o)) }
	}
	return k
}

var (
	kinds               []kind
	kindsByID           [firstProp]*kind
	propKind, drumBlast *kind
)

// The table is filled in here, because what it names refers back to it.
func init() {
	type W = *World
	type vec = fixedpoint.Vec
	kinds = []kind{
		holding(kind{first: firstUnit, name: "unit", tick: W.tickUnit, observe: W.observeUnit}, func(u *unit) vec { return u.Pos }),
		holding[route](kind{first: firstRoute, name: "route"}, nil),
		holding[memory](kind{first: firstMemory, name: "memory", observe: W.observeMemory}, nil),
		holding(kind{first: firstBullet, name: "bullet", tick: W.tickBullet}, func(b *bullet) vec { return b.To }),
		holding(kind{first: firstMissile, name: "missile", tick: W.tickMissile, observe: W.observeMissile, view: W.viewMissile},
			func(m *missile) vec { return m.To }),
		holding(kind{first: firstCall, name: "call", tick: W.tickCall, observe: W.observeCall}, func(c *call) vec { return c.Pos }),
		holding(kind{first: firstBlast, name: "blast", tick: W.tickBlast, observe: W.observeEffect, view: W.viewBlast},
			func(b *blast) vec { return b.Pos }),
		holding(kind{first: firstCloud, name: "cloud", tick: W.tickCloud, observe: W.observeCloud, view: W.viewCloud},
			func(c *cloud) vec { return c.Pos }),
		holding(kind{first: firstCrater, name: "crater", observe: W.observeCrater, view: W.viewCrater}, func(c *crater) vec { return Centre(c.Tile) }),
		holding[Figures](kind{first: firstFigures, name: "figures"}, nil),
		holding[SeatResources](kind{first: firstResources, name: "resources", observe: W.observeResources}, nil),
		holding(kind{first: firstFlag, name: "flag", tick: W.tickFlag}, func(f *flag) vec { return f.Pos }),
		holding[plot](kind{first: plotObject, name: "plot", tick: W.tickPlot, observe: W.observePlot}, nil),
		holding[score](kind{first: scoreObject, name: "score", tick: W.tickScore, observe: W.observeScore}, nil),
		holding(kind{first: firstProp, name: "prop", tick: W.tickProp, observe: W.observeProp}, func(p *prop) vec { return Centre(p.Tile) }),
	}
	for i := range kinds {
		for id := kinds[i].first; id < firstProp; id++ {
			kindsByID[id] = &kinds[i]
		}
	}
	propKind, drumBlast = &kinds[len(kinds)-1], kindsByID[firstBlast]
}

func (w *World) kind(id objectID) *kind {
	switch {
	case id < firstProp:
		return kindsByID[id]
	case id < w.endOfProp:
		return propKind
	}
	return drumBlast
}
