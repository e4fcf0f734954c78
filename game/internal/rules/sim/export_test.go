package sim

import "wilco/netcode/tick"

// SkipOneRestore breaks the world's rollback: it restores every object but one unit.
func (w *World) SkipOneRestore(id UnitID) { w.objects = forgetful{w.objects, objectID(id)} }

type forgetful struct {
	engine
	skipped objectID
}

func (f forgetful) Rewind(frame tick.Frame) {
	before := f.Get(f.skipped)
	f.engine.Rewind(frame)
	f.Set(f.skipped, &before)
}
