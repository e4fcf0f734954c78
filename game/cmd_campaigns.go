//go:build !js

package game

import (
	"flag"
	"math"
	"runtime"

	"wilco/game/internal/harness/tournament"
	"wilco/game/internal/play/campaign"
	"wilco/game/internal/rules/bot"
)

var campaignsCommand = command{"campaigns", "", "have a bot play whole campaigns, and print how many it wins", func(flags *flag.FlagSet) func(*console, []string) error {
	cs, seed := tournament.Campaigns{Count: 20}, 1
	flags.Var(bounded{&cs.Count, 1, 10_000}, "count", "play `N` campaigns")
	flags.Var(bounded{&seed, 0, math.MaxInt32}, "seed", "of which the first has seed `N`")
	flags.TextVar(&cs.Difficulty, "difficulty", campaign.Normal, "the campaign's `LEVEL`: easy, normal or hard")
	flags.TextVar(&cs.Bot, "bots", bot.Hard, "the bot's `LEVEL`: easy, normal, hard or expert")
	flags.Func("script", "the cheap strategy `NAME` plays as a recruit, in place of the bot: "+tournament.ScriptNames(), func(text string) (err error) {
		cs.Entrant.Recruit = true
		cs.Entrant.Script, err = tournament.ScriptNamed(text)
		return err
	})
	flags.BoolVar(&cs.Green, "green", false, "every soldier is green in every battle, to show what veterans are worth")
	flags.StringVar(&cs.Record, "record", "", "write each battle's replay into the folder `DIR`")
	asJSON := flags.Bool("json", false, "print JSON instead of a table")
	return withoutArguments(func(c *console) error {
		ctx, stop := interruptibleContext()
		defer stop()
		cs.Seed = uint32(seed)
		summary, err := cs.Play(ctx, runtime.GOMAXPROCS(0))
		switch {
		case err != nil:
			return err
		case *asJSON:
			return printJSON(c.out, summary)
		}
		summary.Write(c.out)
		return nil
	})
}}
