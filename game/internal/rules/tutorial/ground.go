package tutorial

import (
	_ "embed"
	"strings"

	"wilco/fixedpoint"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// The lessons lean on every distance in their ground, so it is kept here, a
// letter to a tile, and not with the maps that are tuned for matches.
//
//go:embed ground.txt
var sketch string

var legend = map[byte]struct {
	ground levels.Ground
	prop   levels.Prop
}{
	'.': {ground: levels.Road}, '+': {ground: levels.Paving}, '"': {ground: levels.Field}, '=': {ground: levels.Plough},
	'~': {ground: levels.Water}, '_': {ground: levels.Floor},
	'#': {levels.Floor, levels.Wall}, 'W': {levels.Floor, levels.Window}, 'D': {levels.Floor, levels.Door},
	's': {levels.Road, levels.Sandbags}, 'l': {levels.Road, levels.LowWall}, 'c': {levels.Gravel, levels.Crate},
	'd': {levels.Paving, levels.Drum}, 'w': {levels.Mud, levels.Wreck},
	'f': {prop: levels.Fence}, 'H': {prop: levels.Hedge}, 'T': {prop: levels.Tree}, 'y': {prop: levels.Haystack}, 'K': {prop: levels.Rock},
}

// The cast.
const (
	rifleman sim.UnitID = iota
	gunner
	medic
)

const (
	sentry sim.UnitID = sim.SeatsPerTeam*sim.SquadSize + iota
	dugInLeft
	dugInRight
)

// Level returns the training ground.
func Level() *levels.Level {
	rows := strings.Fields(sketch)
	level := &levels.Level{
		Name: "Training ground", Width: len(rows[0]), Height: len(rows),
		Spawns: []levels.Spawn{{Team: 0, Tile: levels.Tile{X: 3, Y: 13}}, {Team: 1, Tile: levels.Tile{X: 76, Y: 3}}},
		Flags:  []levels.Flag{{Name: "Depot", Tile: levels.Tile{X: 59, Y: 13}}},
	}
	for _, letter := range []byte(strings.Join(rows, "")) {
		level.Ground, level.Props = append(level.Ground, legend[letter].ground), append(level.Props, legend[letter].prop)
	}
	return level
}

// Setup returns the match in which the lessons are played, from seat 0. No other seat may give orders.
func Setup() sim.Setup {
	setup := sim.Setup{Seed: 1, Placements: []sim.Placement{
		{Unit: rifleman, X: 8, Y: 13}, {Unit: gunner, X: 6, Y: 11}, {Unit: medic, X: 6, Y: 15},
		{Unit: sentry, X: 33, Y: 13, Facing: fixedpoint.HalfTurn},
		{Unit: dugInLeft, X: 50, Y: 12, Facing: fixedpoint.HalfTurn, Stance: sim.Crouch},
		{Unit: dugInRight, X: 50, Y: 14, Facing: fixedpoint.HalfTurn, Stance: sim.Crouch},
	}}
	setup.Squads[rifleman.Seat()] = sim.Squad{sim.Rifleman, sim.Gunner, sim.Medic}
	setup.Squads[sentry.Seat()] = sim.Squad{sim.Rifleman, sim.Rifleman, sim.Rifleman}
	return setup
}
