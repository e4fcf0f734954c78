//go:build !js

package game

import (
	"flag"
	"math"
	"runtime"

	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/rules/bot"
	"wilco/levels"
)

var tournamentCommand = command{"tournament", "", "play bots against each other, and print win rates, lengths and each role's damage", func(flags *flag.FlagSet) func(*console, []string) error {
	var base tournament.Series
	matches, seed, maps := 20, 1, levels.Names()
	pairings := []tournament.Pairing{{}, {Teams: [2]bot.Difficulty{bot.Hard, bot.Normal}}, {Teams: [2]bot.Difficulty{bot.Normal, bot.Easy}}, {Idle: true}}
	flags.Var(bounded{&matches, 1, 100_000}, "matches", "play `N` matches for each pairing on each map")
	flags.Var(bounded{&seed, 0, math.MaxInt32}, "seed", "of which the first has seed `N`")
	flags.Func("level", "play only the map `NAME_OR_FILE` (default every shipped map)", func(text string) error {
		maps = []string{text}
		return nil
	})
	flags.Func("bots", "play only the pairing `LEVEL[,LEVEL]`; the teams swap sides", func(text string) error {
		teams, err := bot.ParseSides(text)
		pairings = []tournament.Pairing{{Teams: teams}}
		return err
	})
	defineLength(flags, &base.Length)
	asJSON := flags.Bool("json", false, "print JSON instead of a table")
	return func(c *console, args []string) error {
		if err := noArguments(args); err != nil {
			return err
		}
		base.Matches, base.Seed = matches, uint64(seed)
		return c.playTournament(base, maps, pairings, *asJSON)
	}
}}

func (c *console) playTournament(series tournament.Series, maps []string, pairings []tournament.Pairing, asJSON bool) (err error) {
	var summaries []tournament.Summary
	for _, name := range maps {
		if series.Level, _, err = loadPlayable(name); err != nil {
			return err
		}
		for _, series.Pairing = range pairings {
			summary, err := series.Play(runtime.GOMAXPROCS(0))
			if err != nil {
				return err
			}
			summaries = append(summaries, summary)
			if asJSON {
				continue
			}
			if len(summaries) == 1 {
				tournament.WriteHeading(c.out)
			}
			summary.WriteRow(c.out)
		}
	}
	if asJSON {
		return printJSON(c.out, summaries)
	}
	return nil
}
