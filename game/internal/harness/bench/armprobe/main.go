// Armprobe is the program whose instructions tools/arm-budget counts. It
// simulates the skirmish several times over without its orders. Given the
// argument "late", it then delivers them: each world rolls back sixty frames and
// catches up, with all ten routes still to be searched for.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime/debug"

	"wilco/game/internal/harness/bench"
	"wilco/game/internal/rules/sim"
	"wilco/levels"
)

const frames = 60

func main() {
	debug.SetGCPercent(-1) // a collection would be counted in one run and not the other
	village, err := levels.Load("village")
	if err != nil {
		log.Fatal(err)
	}
	skirmish := bench.Skirmish(village)
	var worlds [5]*sim.World
	for i := range worlds {
		worlds[i] = skirmish.World(150)
		for range frames {
			worlds[i].Step(nil)
		}
	}
	if len(os.Args) > 1 && os.Args[1] == "late" {
		for _, w := range worlds {
			w.Rewind(0)
			skirmish.Play(w, frames)
		}
	}
	fmt.Println(len(worlds))
}
