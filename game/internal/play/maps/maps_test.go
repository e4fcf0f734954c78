package maps

import (
	"flag"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/levels"
	"wilco/levels/generator"
)

var seeds = flag.Uint("seeds", 15, "check so many generated maps of each mode and size")

var modes = []levels.Mode{levels.Conquest, levels.Assault, levels.Holdout, levels.Mission}

// check does what "wilco level check" does.
func check(t testing.TB, shape Shape, seed uint32) {
	level, notes, err := shape.Load(generator.Source(seed))
	if err == nil {
		err, notes = sim.Winnable(level), append(notes, sim.LevelWarnings(level)...)
	}
	if err != nil || len(notes) > 0 || level.Mode() != shape.Mode {
		t.Errorf("%v, seed %d: %v %v", shape, seed, err, notes)
	}
}

func TestEveryGeneratedMapPassesTheCheckWithNoNote(t *testing.T) {
	for _, mode := range modes {
		for squads := 1; squads <= sim.SeatsPerTeam; squads++ {
			for seed := range uint32(*seeds) {
				check(t, Shape{mode, sim.Teams{squads, squads}}, seed)
			}
		}
	}
}

func TestTheLargerSideSizesAMapUnlessBlueIsWaves(t *testing.T) {
	size := func(mode levels.Mode, teams sim.Teams) string { return Shape{mode, teams}.Generate(1).Fingerprint() }
	if size(levels.Conquest, sim.Teams{1, 3}) != size(levels.Conquest, sim.Teams{}) || size(levels.Conquest, sim.Teams{1, 1}) == size(levels.Conquest, sim.Teams{}) {
		t.Error("a conquest is not sized by its larger side")
	}
	if size(levels.Holdout, sim.Teams{1, 3}) != size(levels.Holdout, sim.Teams{1, 1}) {
		t.Error("Blue's seats shape a holdout")
	}
}

func BenchmarkGenerateAndCheck(b *testing.B) {
	for _, mode := range modes {
		b.Run(string(mode), func(b *testing.B) {
			for seed := uint32(0); b.Loop(); seed++ {
				check(b, Shape{Mode: mode}, seed)
			}
		})
	}
}
