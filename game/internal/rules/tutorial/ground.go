package tutorial

import (
	_ "embed"
	"slices"
	"strings"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

// The lessons lean on every distance in their ground, so it is kept here, a
// letter to a tile, and not with the maps that are tuned for matches.
//
//go:embed ground.txt
var groundLetters string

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
	rocketeer
)

const (
	sentry sim.UnitID = sim.SeatsPerTeam*sim.SquadSize + iota
	dugInLeft
	dugInRight
	ambusher
	walker
)

var roles = map[sim.UnitID]sim.Role{
	rifleman: sim.Rifleman, gunner: sim.Gunner, medic: sim.Medic, rocketeer: sim.Rocketeer,
	sentry: sim.Rifleman, dugInLeft: sim.Rifleman, dugInRight: sim.Rifleman, ambusher: sim.Gunner, walker: sim.Walker,
}

// Level returns the training ground.
func Level() *levels.Level {
	rows := strings.Fields(groundLetters)
	level := &levels.Level{
		Name: "Training ground", Width: len(rows[0]), Height: len(rows),
		Spawns: []levels.Spawn{{Team: 0, Tile: levels.Tile{X: 3, Y: 13}}, {Team: 1, Tile: levels.Tile{X: 76, Y: 3}}},
		Flags:  []levels.Flag{{Name: "Depot", Tile: depot}},
	}
	for _, letter := range []byte(strings.Join(rows, "")) {
		level.Ground, level.Props = append(level.Ground, legend[letter].ground), append(level.Props, legend[letter].prop)
	}
	return level
}

// Setup returns the match in which a drill is played, from seat 0. No other seat may give orders but its EnemyOrders.
func (d Drill) Setup() sim.Setup {
	// Without reinforcements the beaten stay away, but a casualty would never bleed out.
	bleeding := slices.ContainsFunc(d.placements, func(p sim.Placement) bool { return p.Downed })
	setup := sim.Setup{Seed: 1, Placements: d.placements, NoReinforcements: !bleeding}
	for _, p := range d.placements {
		setup.Squads[p.Unit.Seat()][p.Unit.Slot()] = roles[p.Unit]
	}
	return setup
}
