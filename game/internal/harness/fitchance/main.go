// Fitchance fits the model of package analysis to tournament matches, and checks it on others.
// Run it from the top of the repository after any change to the rules or the bots:
//
//	go run ./game/internal/harness/fitchance -fit 3000
//	go run ./game/internal/harness/fitchance -check 1000 -clock 200 -idle 500
package main

import (
	"encoding/json"
	"flag"
	"log"
	"os"

	"wilco/game/internal/play/analysis"
)

const modelPath = "game/internal/play/analysis/model.json"

// The four uses have seeds that are far apart.
const fittingSeed, checkingSeed, idlingSeed, clockSeed = 1_000_000, 2_000_000, 3_000_000, 4_000_000

func main() {
	fit := flag.Int("fit", 0, "write a model that is fitted to `N` matches")
	check := flag.Int("check", 0, "compare the built-in model's chances with the results of `N` other matches")
	clock := flag.Int("clock", 0, "do the same for the last seconds of `N` matches that have a round's clock")
	idle := flag.Int("idle", 0, "leave a squad idle for a minute in each of `N` matches, and look for that among the turning points")
	offset := flag.Uint64("seed", 0, "add `N` to every seed")
	flag.Parse()
	if *fit > 0 {
		matches := playAll(fittingSeed+*offset, *fit, sampleMatch)
		model := analysis.Model{Conquest: regress(examplesOf(matches, false, analysis.Position.Features)), Assault: regress(examplesOf(matches, true, analysis.Position.Features))}
		must(0, os.WriteFile(modelPath, append(must(json.MarshalIndent(model, "", " ")), '\n'), 0o644))
	}
	if *check > 0 {
		printCheck(os.Stdout, analysis.Fitted(), playAll(checkingSeed+*offset, *check, sampleMatch))
	}
	if *clock > 0 {
		printClocked(os.Stdout, analysis.Fitted(), playAll(clockSeed+*offset, *clock, clockedMatch))
	}
	if *idle > 0 {
		printIdling(os.Stdout, playAll(idlingSeed+*offset, *idle, idleMatch))
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
