package radio

import (
	"maps"
	"slices"

	"wilco/game/internal/rules/sim"
	"wilco/netcode/tick"
)

const (
	heardFrames = 20 * tick.Rate // longer than any rollback
	shiftFrames = 2 * tick.Rate  // by which a rollback may move an event, and it still be the same
)

// A heardSet keeps a sound from playing twice. A rollback may bring an event
// back under its old key, or a few frames off under a new one; a sound cannot
// be unheard, so the cancelled event pays for the one that replaces it.
type heardSet struct {
	heard  map[sim.Key]bool
	credit []sim.Event
	pruned tick.Frame
}

func newHeardSet() heardSet { return heardSet{heard: map[sim.Key]bool{}} }

func (l *heardSet) cancel(e sim.Event) {
	if l.heard[e.Key] {
		l.credit = append(l.credit, e)
	}
}

// admit reports whether an event is new to the ear.
func (l *heardSet) admit(e sim.Event) bool {
	i := slices.IndexFunc(l.credit, func(old sim.Event) bool {
		return old.Kind == e.Kind && old.Unit == e.Unit && old.Weapon == e.Weapon && old.Team == e.Team &&
			max(old.Frame-e.Frame, e.Frame-old.Frame) <= shiftFrames
	})
	fresh := i < 0 && !l.heard[e.Key]
	l.heard[e.Key] = true
	if i >= 0 {
		l.credit = slices.Delete(l.credit, i, i+1)
	}
	return fresh
}

func (l *heardSet) prune(now tick.Frame) {
	if now >= l.pruned+tick.Rate {
		l.pruned = now
		maps.DeleteFunc(l.heard, func(key sim.Key, _ bool) bool { return key.Frame < now-heardFrames })
		l.credit = slices.DeleteFunc(l.credit, func(e sim.Event) bool { return e.Frame < now-heardFrames })
	}
}
