// Package generator makes a map from a number. It uses no floats, no clock and no order of
// a Go map, so that a number gives the same map on every machine.
//
// A map is made in three passes. A layout for the mode says where the water, the roads, the
// flags and the spawns are. Each flag then gets a place, which is drawn by hand in places.go.
// Last, the room that is left is filled with the pieces of the map's landscape.
package generator

import (
	"cmp"
	"fmt"
	"slices"

	"wilco/levels"
)

// The ranges of a request's numbers.
const (
	MaxSquads = 3
	MaxThreat = 5
)

// A Request decides a map.
type Request struct {
	Seed uint32      `json:"seed"`
	Mode levels.Mode `json:"mode,omitzero"` // Mode is Conquest if it is empty.
	// Squads is how many the larger side has. It is MaxSquads if it is 0.
	Squads int `json:"squads,omitzero"`
	// Operation and Threat shape a mission. The seed chooses either one if it is 0.
	Operation Operation `json:"operation,omitzero"`
	Threat    int       `json:"threat,omitzero"`
}

// Make returns the map for a request. A number that is out of its range counts as the nearest that is in it.
func Make(r Request) *levels.Level {
	r.Squads = min(max(cmp.Or(r.Squads, MaxSquads), 1), MaxSquads)
	s := newSheet(r.Seed)
	s.Name = fmt.Sprint(s.land.name(s.dice), " ", r.Seed)
	s.Description, s.Scenery = s.land.about, s.land.scenery(s.dice)
	switch r.Mode {
	case levels.Assault:
		s.layAssault(r.Squads)
	case levels.Holdout:
		s.layHoldout(r.Squads)
	case levels.Mission:
		s.layOperation(r.Operation, r.Threat)
	default:
		s.layConquest(r.Squads)
	}
	return s.Level
}

// Lines returns every text that a generated map may have, apart from its name, for the catalogue.
func Lines() (lines []string) {
	for _, land := range landscapes {
		lines = append(lines, land.about)
	}
	for _, p := range allPlaces {
		lines = append(lines, p.names...)
	}
	return slices.Concat(lines, assaultLines[:], holdoutLines(), operationLines())
}
