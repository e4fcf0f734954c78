//go:build !js

package game

import (
	"flag"
	"os"

	"wilco/game/internal/harness/bench"
)

var benchCommand = command{"bench", "", "measure rollback against whole-world snapshots; takes about a minute", func(flags *flag.FlagSet) func(*console, []string) error {
	plan := bench.Full()
	flags.Var(bounded{&plan.Rounds, 1, 100}, "rounds", "time everything `N` times, and keep the best")
	asJSON := flags.Bool("json", false, "print JSON instead of tables")
	plot := flags.String("plot", "", "also draw cost against world size, as SVG in `FILE`")
	return withoutArguments(func(c *console) error {
		report, err := plan.Run()
		if err != nil {
			return err
		}
		if *asJSON {
			err = printJSON(c.out, report)
		} else {
			err = report.Print(c.out)
		}
		if err != nil || *plot == "" {
			return err
		}
		return os.WriteFile(*plot, []byte(report.Plot()), 0o644)
	})
}}
