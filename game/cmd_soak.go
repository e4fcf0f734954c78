//go:build !js

package game

import (
	"flag"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"wilco/game/internal/harness/trial"
	"wilco/netcode"
)

var soakCommand = command{"soak", "", "put seeded matches through random mixes of network faults", func(flags *flag.FlagSet) func(*console, []string) error {
	matches, seed, frames := 100, 1, 900
	flags.Var(bounded{&matches, 1, math.MaxInt32 / 2}, "matches", "play `N` matches")
	flags.Var(bounded{&seed, 0, math.MaxInt32 / 2}, "seed", "of which the first has seed `N`")
	flags.Var(bounded{&frames, 0, netcode.MaxFrames}, "frames", "each of `N` frames; 0 plays to a winner")
	show := flags.Bool("show", false, "print each match's scenario")
	return func(c *console, args []string) error {
		if err := noArguments(args); err != nil {
			return err
		}
		var next, failures atomic.Int32
		var output sync.Mutex
		var workers sync.WaitGroup
		for range runtime.GOMAXPROCS(0) {
			workers.Go(func() {
				for n := int(next.Add(1)); n <= matches; n = int(next.Add(1)) {
					text := trial.Random(seed+n-1, frames)
					err := trial.Try(text)
					output.Lock()
					if *show {
						fmt.Fprintln(c.out, text)
					}
					if err != nil {
						failures.Add(1)
						fmt.Fprintf(c.out, "FAIL: %v\nTo repeat it: wilco soak --seed %d --matches 1 --frames %d --show\n", err, seed+n-1, frames)
					} else if n%1000 == 0 {
						fmt.Fprintf(c.out, "%d of %d\n", n, matches)
					}
					output.Unlock()
				}
			})
		}
		workers.Wait()
		if failures.Load() > 0 {
			return fmt.Errorf("%d of %d matches failed", failures.Load(), matches)
		}
		_, err := fmt.Fprintf(c.out, "%d matches: no desync, no hang, no confirmed frame changed\n", matches)
		return err
	}
}}
