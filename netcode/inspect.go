package netcode

import "wilco/netcode/tick"

// maxDifferences bounds what a store is asked to list.
const maxDifferences = 100

// A store is what a game has from embedding a history.Store.
type store interface {
	Dump(frame tick.Frame) []byte
	Diff(ours, theirs []byte, differs func(object, field, ours, theirs string) bool)
}

type storeInspector struct{ store }

func (s storeInspector) Compare(ours, theirs []byte) (differences []Difference) {
	s.Diff(ours, theirs, func(object, field, ours, theirs string) bool {
		differences = append(differences, Difference{object, field, ours, theirs})
		return len(differences) < maxDifferences
	})
	return differences
}

// inspectorOf returns a game's own Inspector, or its store's, or nil.
func inspectorOf(game Game) Inspector {
	switch game := game.(type) {
	case Inspector:
		return game
	case store:
		return storeInspector{game}
	}
	return nil
}
