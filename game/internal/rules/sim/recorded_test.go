package sim_test

import (
	"flag"
	"slices"
	"testing"

	"wilco/game/internal/rules/sim"
	"wilco/game/internal/rules/sim/simtest"
	"wilco/levels"
	"wilco/netcode/tick"
)

var update = flag.Bool("update", false, "record the matches in testdata again")

// A recording holds its own level and commands, so that changes to the maps or the bots leave it alone.
type recording struct {
	Rules     int
	Level     []byte
	Setup     sim.Setup
	Commands  []tick.Command
	Checksums []uint64 // of each second
}

// This is the test that tools/determinism runs on every processor.
func TestRecordedMatchesKeepTheirChecksums(t *testing.T) {
	happened := map[rule]bool{}
	for name, seconds := range map[string]tick.Frame{"outpost": 420, "railyard": 120, "causeway": 90, "abbey": 90, "raid": 200, "bridge": 200} {
		file := "testdata/" + name + ".json.gz"
		if *update {
			saveRecording(t, file, writeWhole(t, simtest.Level(t, name), seconds*second))
		}
		r := simtest.Load[recording](t, file)
		level, err := levels.Decode(r.Level)
		if err != nil {
			t.Fatal(err)
		}
		w := drillOn(t, level, r.Setup)
		for _, c := range r.Commands {
			w.radio[c.Frame] = append(w.radio[c.Frame], c)
		}
		for _, want := range r.Checksums {
			if r.Rules != sim.RulesVersion || w.Checksum() != want {
				t.Fatalf("%s differs at frame %d. If the rules were meant to change, raise RulesVersion and run this test with -update.", file, w.Frame())
			}
			w.run(second)
		}
		noteRules(happened, w.events)
	}
	requireEveryRule(t, happened)
}

// writeWhole looks for a seed whose match, if it is played out, shows even the rarest rules.
func writeWhole(t *testing.T, level *levels.Level, frames tick.Frame) *script {
	for seed := uint64(1); ; seed++ {
		s, happened := write(t, level, seed, frames), map[rule]bool{}
		noteRules(happened, slices.Concat(s.events...))
		const enough = 20 // then the test says what is missing
		rarest := happened[ruleOf(sim.EventTicketsLow)] && happened[ruleOf(sim.Fleeing)] && happened[ruleOf(sim.Walker)]
		if !s.last.Outcome.Decided || level.Mode() != levels.Conquest || rarest || seed == enough {
			return s
		}
	}
}

func saveRecording(t *testing.T, name string, s *script) {
	r := recording{Rules: sim.RulesVersion, Level: levels.Encode(s.level), Setup: s.setup, Commands: slices.Concat(s.commands...)}
	for checksums := range slices.Chunk(s.checksums, second) {
		r.Checksums = append(r.Checksums, checksums[0])
	}
	simtest.Save(t, name, r)
}
