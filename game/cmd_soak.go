//go:build !js

package game

import (
	"flag"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"wilco/game/internal/harness/evening"
	"wilco/game/internal/harness/trial"
	"wilco/netcode"
)

var soakCommand = command{"soak", "", "put seeded matches, or whole evenings, through random mixes of faults", func(flags *flag.FlagSet) func(*console, []string) error {
	const most = math.MaxInt32 / 2
	matches, evenings, seed, frames := 100, 0, 1, 900
	flags.Var(bounded{&matches, 1, most}, "matches", "play `N` matches")
	flags.Var(bounded{&evenings, 0, most}, "evenings", "play `N` evenings instead, from lobby to rematch")
	flags.Var(bounded{&seed, 0, most}, "seed", "of which the first has seed `N`")
	flags.Var(bounded{&frames, 0, netcode.MaxFrames}, "frames", "each match of `N` frames; 0 plays to a winner")
	show := flags.Bool("show", false, "print each scenario")
	return withoutArguments(func(c *console) error {
		s := soak{
			what: "matches", count: matches, repeat: fmt.Sprint("--matches 1 --frames ", frames),
			write: func(seed int) string { return trial.Random(seed, frames) }, try: trial.Try,
			verdict: "no desync, no hang, no confirmed frame changed",
		}
		if evenings > 0 {
			s = soak{
				what: "evenings", count: evenings, repeat: "--evenings 1", write: evening.Random, try: evening.Try,
				verdict: "nobody left apart, stuck, overtaken or left out, no match uncalled for, and nothing forged believed",
			}
		}
		return s.run(c, seed, *show)
	})
}}

// A soak is many scenarios of one kind.
type soak struct {
	what, repeat, verdict string
	count                 int
	write                 func(seed int) string
	try                   func(scenario string) error
}

func (s soak) run(c *console, firstSeed int, show bool) error {
	const tellEvery = 1000
	var next, failures atomic.Int32
	var output sync.Mutex
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n := int(next.Add(1)); n <= s.count; n = int(next.Add(1)) {
				seed := firstSeed + n - 1
				text := s.write(seed)
				err := s.try(text)
				output.Lock()
				if show {
					fmt.Fprintln(c.out, text)
				}
				if err != nil {
					failures.Add(1)
					fmt.Fprintf(c.out, "FAIL: %v\nTo repeat it: wilco soak --seed %d %s --show\n", err, seed, s.repeat)
				} else if n%tellEvery == 0 {
					fmt.Fprintf(c.out, "%d of %d\n", n, s.count)
				}
				output.Unlock()
			}
		})
	}
	workers.Wait()
	if failures.Load() > 0 {
		return fmt.Errorf("%d of %d %s failed", failures.Load(), s.count, s.what)
	}
	_, err := fmt.Fprintf(c.out, "%d %s: %s\n", s.count, s.what, s.verdict)
	return err
}
